package desugar.runtime.net.http;

import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Parses one response of HTTP/1.1, as RFC 9112 frames it: the head at once, and the body piece by piece. */
final class ResponseReader implements HttpResponse.ResponseInfo {
    private static final long CHUNKED = -1;
    private static final long UNTIL_CLOSED = -2;

    /** Each field counts for this much more than its text, against the limit of a head. */
    private static final int FIELD_OVERHEAD = 32;

    final Connection connection;

    private final int statusCode;
    private final HttpHeaders headers;
    private final long length;
    private final boolean isPersistent;
    private final int headLimit;
    private int headRoom;

    /** The bytes that are left of the body, or of the current chunk. */
    private long remaining;
    private boolean inChunks;
    private boolean ended;

    ResponseReader(Connection connection, String method) throws IOException {
        this.connection = connection;
        int limit = NetProperties.getInt("jdk.http.maxHeaderSize", 384 * 1024);
        headRoom = headLimit = limit > 0 ? limit : Integer.MAX_VALUE;
        String statusLine = headLine("status line");
        statusCode = statusOf(statusLine);
        headers = HttpHeaders.of(readFields(), (name, value) -> true);
        length = lengthOf(method);
        remaining = length == UNTIL_CLOSED ? Long.MAX_VALUE : Math.max(length, 0);
        ended = length == 0;
        List<String> options = headers.allValues("Connection");
        isPersistent = length != UNTIL_CLOSED && !Syntax.lists(options, "close") && (!statusLine.startsWith("HTTP/1.0") || Syntax.lists(options, "keep-alive"));
    }

    private String headLine(String part) throws IOException {
        String line = connection.readLine(headRoom);
        if (line == null) {
            throw new IOException("parsing HTTP/1.1 " + part + ", the connection was closed", new EOFException("EOF reached while reading"));
        }
        headRoom -= line.length() + FIELD_OVERHEAD;
        return line;
    }

    private static int statusOf(String line) throws ProtocolException {
        long code = line.startsWith("HTTP/1.") && line.length() >= 12 ? number(line.substring(9, 12), 10) : -1;
        if (code < 100) {
            throw new ProtocolException("Invalid status line: \"" + line + "\"");
        }
        return (int) code;
    }

    /** Returns a negative number for anything but digits that fit a long. */
    private static long number(String digits, int radix) {
        try {
            return digits.startsWith("+") ? -1 : Long.parseLong(digits, radix);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    private Map<String, List<String>> readFields() throws IOException {
        Map<String, List<String>> fields = new HashMap<>();
        for (String next = headLine("header"); !next.isEmpty(); ) {
            StringBuilder line = new StringBuilder(next);
            for (next = headLine("header"); next.startsWith(" ") || next.startsWith("\t"); next = headLine("header")) {
                line.append(' ').append(next, 1, next.length());
            }
            int colon = line.indexOf(":");
            if (colon <= 0) {
                continue;
            }
            String name = line.substring(0, colon);
            String value = line.substring(colon + 1).replace('\t', ' ').trim();
            if (!Syntax.isToken(name)) {
                throw new ProtocolException("Invalid header name \"" + name + "\"");
            }
            if (!Syntax.isFieldValue(value)) {
                throw new ProtocolException("Invalid header value \"" + name + ": " + value + "\"");
            }
            fields.computeIfAbsent(name.toLowerCase(Locale.ROOT), absent -> new ArrayList<>(1)).add(value);
        }
        return fields;
    }

    private long lengthOf(String method) throws IOException {
        if (statusCode < 200 || statusCode == 304 || method.equals("HEAD") || method.equals("CONNECT")) {
            return 0;
        }
        List<String> lengths = headers.allValues("Content-Length");
        List<String> codings = headers.allValues("Transfer-Encoding");
        long declared = lengths.isEmpty() ? 0 : number(lengths.get(0), 10);
        if (statusCode == 204) {
            if (declared != 0 || !codings.isEmpty()) {
                throw new IOException("unexpected content length header with 204 response");
            }
            return 0;
        }
        if (Syntax.lists(codings, "chunked")) {
            return CHUNKED;
        }
        for (String other : lengths) {
            if (Long.parseLong(other) != declared || declared < 0) {
                throw new ProtocolException("Invalid Content-Length: " + String.join(", ", lengths));
            }
        }
        return lengths.isEmpty() ? UNTIL_CLOSED : declared;
    }

    @Override
    public int statusCode() {
        return statusCode;
    }

    @Override
    public HttpHeaders headers() {
        return headers;
    }

    @Override
    public HttpClient.Version version() {
        return HttpClient.Version.HTTP_1_1;
    }

    boolean isEnded() {
        return ended;
    }

    boolean leavesConnectionUsable() {
        return ended && isPersistent;
    }

    /** Reads past a body that nobody wants, if that is cheaper than a new connection. */
    void skipIfShort() throws IOException {
        while (isPersistent && length >= 0 && length <= 4 * Connection.BUFFER_SIZE && !ended) {
            next();
        }
    }

    /** Returns the next piece of the body, or null at its end. */
    ByteBuffer next() throws IOException {
        if (length == CHUNKED && remaining == 0 && !ended) {
            startChunk();
        }
        if (ended) {
            return null;
        }
        ByteBuffer piece = connection.read(remaining);
        if (piece == null && length != UNTIL_CLOSED) {
            throw truncated();
        }
        remaining -= piece == null ? 0 : piece.remaining();
        ended = piece == null || remaining == 0 && length != CHUNKED;
        return piece;
    }

    private void startChunk() throws IOException {
        headRoom = headLimit;
        if (inChunks && !chunkLine().isEmpty()) {
            throw new IOException("chunked transfer encoding, a chunk is longer than its size");
        }
        inChunks = true;
        String line = chunkLine();
        int extension = line.indexOf(';');
        remaining = number((extension < 0 ? line : line.substring(0, extension)).trim(), 16);
        if (remaining < 0) {
            throw new IOException("chunked transfer encoding, invalid chunk header: " + line);
        }
        if (remaining == 0) {
            readFields(); // The API has no place for trailers.
            ended = true;
        }
    }

    private String chunkLine() throws IOException {
        String line = connection.readLine(headRoom);
        if (line == null) {
            throw truncated();
        }
        return line;
    }

    private IOException truncated() {
        String state = length == CHUNKED ? "chunked transfer encoding, state: " + (remaining > 0 ? "READING_DATA" : "READING_LENGTH")
                : "fixed content-length: " + length + ", bytes received: " + (length - remaining);
        return new IOException(state, new EOFException("EOF reached while reading"));
    }
}

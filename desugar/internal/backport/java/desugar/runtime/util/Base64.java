package desugar.runtime.util;

import desugar.backport.Replaces;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** The encodings of RFC 4648 and RFC 2045. A unit is four symbols, which stand for three bytes. */
@Replaces(value = java.util.Base64.class, downTo = 5)
public final class Base64 {
    private static final String SHARED_SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final byte[] BASIC = latin1(SHARED_SYMBOLS + "+/");
    private static final byte[] URL_SAFE = latin1(SHARED_SYMBOLS + "-_");
    private static final byte PAD = '=';

    private static final Encoder ENCODER = new Encoder(BASIC, 0, null, true);
    private static final Encoder URL_ENCODER = new Encoder(URL_SAFE, 0, null, true);
    private static final Encoder MIME_ENCODER = new Encoder(BASIC, 76, latin1("\r\n"), true);
    private static final Decoder DECODER = new Decoder(BASIC, false);
    private static final Decoder URL_DECODER = new Decoder(URL_SAFE, false);
    private static final Decoder MIME_DECODER = new Decoder(BASIC, true);

    private Base64() {}

    public static Encoder getEncoder() {
        return ENCODER;
    }

    public static Encoder getUrlEncoder() {
        return URL_ENCODER;
    }

    public static Encoder getMimeEncoder() {
        return MIME_ENCODER;
    }

    public static Encoder getMimeEncoder(int lineLength, byte[] lineSeparator) {
        for (byte b : lineSeparator) {
            if (b == PAD || DECODER.values[b & 0xFF] >= 0) {
                throw new IllegalArgumentException("Illegal base64 line separator character 0x" + Integer.toString(b, 16));
            }
        }
        return lineLength < 4 ? ENCODER : new Encoder(BASIC, lineLength & -4, lineSeparator.clone(), true);
    }

    public static Decoder getDecoder() {
        return DECODER;
    }

    public static Decoder getUrlDecoder() {
        return URL_DECODER;
    }

    public static Decoder getMimeDecoder() {
        return MIME_DECODER;
    }

    private static byte[] latin1(String text) {
        byte[] bytes = new byte[text.length()];
        int count = 0;
        for (int i = 0; i < text.length(); count++) {
            int c = text.codePointAt(i);
            bytes[count] = (byte) (c > 0xFF ? '?' : c);
            i += Character.charCount(c);
        }
        return trimmed(bytes, count);
    }

    private static byte[] trimmed(byte[] bytes, int length) {
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }

    private static byte[] remainderOf(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return bytes;
    }

    public static class Encoder {
        private final byte[] symbols;
        /** It is 0 if the output is one line. */
        private final int lineLength;
        private final byte[] separator;
        private final boolean pads;

        private Encoder(byte[] symbols, int lineLength, byte[] separator, boolean pads) {
            this.symbols = symbols;
            this.lineLength = lineLength;
            this.separator = separator;
            this.pads = pads;
        }

        public byte[] encode(byte[] source) {
            long length = encodedLength(source.length);
            if (length > Integer.MAX_VALUE) {
                throw new OutOfMemoryError("Encoded size is too large");
            }
            byte[] target = new byte[(int) length];
            encode(source, target);
            return target;
        }

        public int encode(byte[] source, byte[] target) {
            if (encodedLength(source.length) > target.length) {
                throw new IllegalArgumentException("Output byte array is too small for encoding all input bytes");
            }
            int bytesInLine = lineLength == 0 ? source.length : lineLength / 4 * 3;
            int written = 0;
            for (int read = 0; read < source.length; ) {
                if (read > 0) {
                    System.arraycopy(separator, 0, target, written, separator.length);
                    written += separator.length;
                }
                int count = Math.min(bytesInLine, source.length - read);
                written = encodeLine(source, read, read + count, target, written);
                read += count;
            }
            return written;
        }

        @SuppressWarnings("deprecation")
        public String encodeToString(byte[] source) {
            return new String(encode(source), 0);
        }

        public ByteBuffer encode(ByteBuffer buffer) {
            byte[] encoded = encode(remainderOf(buffer));
            buffer.position(buffer.limit());
            return ByteBuffer.wrap(encoded);
        }

        public OutputStream wrap(OutputStream out) {
            return new EncodingStream(Objects.requireNonNull(out), this);
        }

        public Encoder withoutPadding() {
            return pads ? new Encoder(symbols, lineLength, separator, false) : this;
        }

        private long encodedLength(long bytes) {
            long length = pads ? (bytes + 2) / 3 * 4 : (bytes * 4 + 2) / 3;
            return lineLength == 0 || length == 0 ? length : length + (length - 1) / lineLength * separator.length;
        }

        /** Returns the next free index of the target. */
        private int encodeLine(byte[] source, int from, int to, byte[] target, int at) {
            for (; to - from >= 3; from += 3) {
                int unit = (source[from] & 0xFF) << 16 | (source[from + 1] & 0xFF) << 8 | source[from + 2] & 0xFF;
                target[at++] = symbols[unit >> 18];
                target[at++] = symbols[unit >> 12 & 63];
                target[at++] = symbols[unit >> 6 & 63];
                target[at++] = symbols[unit & 63];
            }
            int left = to - from;
            if (left > 0) {
                int unit = (source[from] & 0xFF) << 16 | (left == 2 ? (source[from + 1] & 0xFF) << 8 : 0);
                for (int i = 0; i < (pads ? 4 : left + 1); i++) {
                    target[at++] = i <= left ? symbols[unit >> 18 - 6 * i & 63] : PAD;
                }
            }
            return at;
        }
    }

    private static final class EncodingStream extends FilterOutputStream {
        private final Encoder encoder;
        private final byte[] encoded = new byte[4096];
        /** These are the bytes of a unit that is not complete yet. */
        private final byte[] held = new byte[3];
        private int heldCount;
        private int column;
        private boolean isClosed;

        EncodingStream(OutputStream out, Encoder encoder) {
            super(out);
            this.encoder = encoder;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (isClosed) {
                throw new IOException("Stream is closed");
            }
            if (offset < 0 || length < 0 || length > bytes.length - offset) {
                throw new ArrayIndexOutOfBoundsException();
            }
            for (int end = offset + length; offset < end; ) {
                if (heldCount == 0 && end - offset >= 3) {
                    offset += emit(bytes, offset, (end - offset) / 3 * 3);
                    continue;
                }
                held[heldCount++] = bytes[offset++];
                if (heldCount == 3) {
                    heldCount = 0;
                    emit(held, 0, 3);
                }
            }
        }

        /** Writes as many of the bytes as fit in the line and the buffer, and returns their number. */
        private int emit(byte[] bytes, int offset, int length) throws IOException {
            int room = encoded.length;
            if (encoder.lineLength > 0) {
                if (column == encoder.lineLength) {
                    out.write(encoder.separator);
                    column = 0;
                }
                room = Math.min(room, encoder.lineLength - column);
            }
            int taken = Math.min(length, room / 4 * 3);
            int count = encoder.encodeLine(bytes, offset, offset + taken, encoded, 0);
            column += count;
            out.write(encoded, 0, count);
            return taken;
        }

        @Override
        public void close() throws IOException {
            if (!isClosed) {
                isClosed = true;
                if (heldCount > 0) {
                    emit(held, 0, heldCount);
                }
                out.close();
            }
        }
    }

    public static class Decoder {
        /** This has the value of each symbol, and -1 for any other byte. */
        private final byte[] values = new byte[256];
        private final boolean skipsOthers;

        private Decoder(byte[] symbols, boolean skipsOthers) {
            Arrays.fill(values, (byte) -1);
            for (byte value = 0; value < symbols.length; value++) {
                values[symbols[value]] = value;
            }
            this.skipsOthers = skipsOthers;
        }

        public byte[] decode(byte[] source) {
            byte[] target = new byte[decodedLength(source)];
            return trimmed(target, decodeInto(source, target));
        }

        public byte[] decode(String source) {
            return decode(latin1(source));
        }

        public int decode(byte[] source, byte[] target) {
            if (decodedLength(source) > target.length) {
                throw new IllegalArgumentException("Output byte array is too small for decoding all input bytes");
            }
            return decodeInto(source, target);
        }

        public ByteBuffer decode(ByteBuffer buffer) {
            byte[] decoded = decode(remainderOf(buffer));
            buffer.position(buffer.limit());
            return ByteBuffer.wrap(decoded);
        }

        public InputStream wrap(InputStream in) {
            return new DecodingStream(Objects.requireNonNull(in), this);
        }

        /** The result is exact for a valid source, and enough for whatever comes before the fault in another. */
        private int decodedLength(byte[] source) {
            if (source.length == 1 && !skipsOthers) {
                throw new IllegalArgumentException("Input byte[] should at least have 2 bytes for base64 bytes");
            }
            long count = 0;
            if (skipsOthers) {
                for (int i = 0; i < source.length && source[i] != PAD; i++) {
                    count += values[source[i] & 0xFF] >= 0 ? 1 : 0;
                }
            } else {
                count = source.length;
                while (count > Math.max(0, source.length - 2) && source[(int) count - 1] == PAD) {
                    count--;
                }
            }
            return (int) (count * 3 / 4);
        }

        private int decodeInto(byte[] source, byte[] target) {
            int unit = 0;
            int count = 0;
            int read = 0;
            int written = 0;
            while (read < source.length) {
                byte symbol = source[read++];
                int value = values[symbol & 0xFF];
                if (value >= 0) {
                    unit = unit << 6 | value;
                    if (++count == 4) {
                        target[written++] = (byte) (unit >> 16);
                        target[written++] = (byte) (unit >> 8);
                        target[written++] = (byte) unit;
                        count = 0;
                    }
                } else if (symbol == PAD) {
                    if (count == 0 || count == 2 && (read == source.length || source[read++] != PAD)) {
                        throw new IllegalArgumentException("Input byte array has wrong 4-byte ending unit");
                    }
                    break;
                } else if (!skipsOthers) {
                    throw new IllegalArgumentException("Illegal base64 character " + Integer.toString(symbol, 16));
                }
            }
            if (count == 1) {
                throw new IllegalArgumentException("Last unit does not have enough valid bits");
            }
            for (int bits = 6 * count; bits >= 8; bits -= 8) {
                target[written++] = (byte) (unit >> bits - 8);
            }
            for (; read < source.length; read++) {
                if (!skipsOthers || values[source[read] & 0xFF] >= 0) {
                    throw new IllegalArgumentException("Input byte array has incorrect ending byte at " + (skipsOthers ? read + 1 : read));
                }
            }
            return written;
        }
    }

    /** It reads one symbol at a time, so that whatever follows the padding stays in the source. */
    private static final class DecodingStream extends InputStream {
        private final InputStream in;
        private final Decoder decoder;
        /** Its lowest bits, as many as {@link #bits} says, are yet to be given out. */
        private int unit;
        private int bits;
        private boolean isAtEnd;
        private boolean isClosed;

        DecodingStream(InputStream in, Decoder decoder) {
            this.in = in;
            this.decoder = decoder;
        }

        @Override
        public int read() throws IOException {
            requireOpen();
            while (bits < 8 && !isAtEnd) {
                int symbol = in.read();
                if (symbol < 0 || symbol == PAD) {
                    isAtEnd = true;
                    checkEnding(symbol == PAD);
                } else if (decoder.values[symbol] >= 0) {
                    unit = unit << 6 | decoder.values[symbol];
                    bits += 6;
                } else if (!decoder.skipsOthers) {
                    throw new IOException("Illegal base64 character 0x" + Integer.toHexString(symbol));
                }
            }
            if (bits < 8) {
                return -1;
            }
            bits -= 8;
            return unit >> bits & 0xFF;
        }

        /** After one, two and three symbols of a unit, 6, 4 and 2 bits are left over. */
        private void checkEnding(boolean isPadded) throws IOException {
            if (isPadded && (bits == 0 || bits == 6 || bits == 4 && in.read() != PAD)) {
                throw new IOException("Illegal base64 ending sequence");
            }
            if (bits == 6) {
                throw new IOException("Base64 stream has one un-decoded dangling byte.");
            }
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            requireOpen();
            if (offset < 0 || length < 0 || length > bytes.length - offset) {
                throw new IndexOutOfBoundsException();
            }
            for (int count = 0; count < length; count++) {
                int b = read();
                if (b < 0) {
                    return count == 0 ? -1 : count;
                }
                bytes[offset + count] = (byte) b;
            }
            return length;
        }

        @Override
        public int available() throws IOException {
            requireOpen();
            return in.available();
        }

        @Override
        public void close() throws IOException {
            if (!isClosed) {
                isClosed = true;
                in.close();
            }
        }

        private void requireOpen() throws IOException {
            if (isClosed) {
                throw new IOException("Stream is closed");
            }
        }
    }
}

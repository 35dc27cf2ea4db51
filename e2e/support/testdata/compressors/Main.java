package compressors;

import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.util.Random;
import java.util.TimeZone;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;

/** The compressed bytes depend on the JVM's zlib, so only what comes back from them is printed. */
public class Main {
    static final Random RANDOM = new Random(3);

    public static void main(String[] args) throws Exception {
        var deflater = new Deflater();
        var inflater = new Inflater();
        for (int round = 0; round < 60; round++) {
            ByteBuffer text = buffer(RANDOM.nextInt(40_000) + 1);
            while (text.hasRemaining()) {
                text.put((byte) RANDOM.nextInt(20));
            }
            ByteBuffer dictionary = round % 3 == 0 ? text.slice(0, 1) : null;
            ByteBuffer packed = deflate(deflater, round % 5 == 0 ? text.flip().asReadOnlyBuffer() : text.flip(), dictionary, round);
            ByteBuffer unpacked = inflate(inflater, packed.put(new byte[round]).flip(), dictionary, round);
            System.out.println(unpacked.flip().equals(text.rewind()) + " " + packed.remaining() + " " + inflater.getRemaining() + " " + inflater.getBytesWritten());
            deflater.reset();
            inflater.reset();
            System.out.println(inflater.needsInput() + " " + inflater.getRemaining());
        }
        try {
            inflater.inflate(buffer(1).asReadOnlyBuffer());
        } catch (RuntimeException e) {
            System.out.println(e);
        }

        TimeZone.setDefault(TimeZone.getTimeZone("Europe/Paris"));
        for (String time : new String[] {"1980-02-01T00:00", "2021-03-28T02:30:01.500", "1970-01-01T12:00", "2200-01-01T00:00:07"}) {
            var entry = new ZipEntry("entry");
            entry.setTimeLocal(LocalDateTime.parse(time));
            System.out.println(entry.getTimeLocal() + " " + entry.getTime());
        }
    }

    static ByteBuffer deflate(Deflater deflater, ByteBuffer text, ByteBuffer dictionary, int round) {
        ByteBuffer packed = buffer(60_000);
        if (dictionary != null) {
            deflater.setDictionary(dictionary);
        }
        deflater.setInput(text);
        deflater.finish();
        while (!deflater.finished()) {
            byte[] piece = new byte[500 + round];
            if (round % 4 == 0) {
                packed.put(piece, 0, deflater.deflate(piece));
            } else {
                deflater.deflate(packed.limit(packed.position() + piece.length), round % 2 == 0 ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH);
            }
        }
        System.out.println(text.remaining() + " " + deflater.needsInput());
        return packed.limit(packed.capacity());
    }

    /** The inflater is given its buffer once. It sees more input whenever the limit moves. */
    static ByteBuffer inflate(Inflater inflater, ByteBuffer packed, ByteBuffer dictionary, int round) throws Exception {
        ByteBuffer unpacked = buffer(40_001);
        int end = packed.limit();
        inflater.setInput(packed.limit(0));
        while (!inflater.finished()) {
            if (inflater.needsDictionary()) {
                inflater.setDictionary(dictionary.rewind());
            } else if (inflater.needsInput()) {
                packed.limit(Math.min(end, packed.limit() + 7000));
            }
            byte[] piece = new byte[777];
            if (round % 7 == 0) {
                unpacked.put(piece, 0, inflater.inflate(piece));
            } else {
                inflater.inflate(unpacked);
            }
        }
        packed.limit(end);
        return unpacked;
    }

    static int buffers;

    static ByteBuffer buffer(int size) {
        return ++buffers % 5 < 2 ? ByteBuffer.allocateDirect(size) : ByteBuffer.allocate(size + 3).position(3).slice();
    }
}

// Newer methods of buffers, streams and writers keep their locks and error state, and call what the JDK's call.
package text_and_io;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;

public class Main {
    interface Step {
        Object run() throws Exception;
    }

    static void show(String label, Step step) {
        try {
            System.out.println(label + ": " + step.run());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getSimpleName());
        }
    }

    static class Dashes implements CharSequence {
        final Object lock;

        Dashes(Object lock) { this.lock = lock; }
        @Override public int length() { return 2; }
        @Override public char charAt(int index) { return lock == null || Thread.holdsLock(lock) ? "-=".charAt(index) : '?'; }
        @Override public CharSequence subSequence(int from, int to) { throw new UnsupportedOperationException(); }
    }

    static class Broken extends OutputStream {
        @Override public void write(int b) throws IOException { throw new IOException(); }
    }

    static class Own extends InputStream {
        @Override public int read() { return 'r'; }
        @Override public int read(byte[] bytes, int offset, int length) { return -1; }
        @Override public long transferTo(OutputStream out) throws IOException { out.write('t'); return 1; }
    }

    static String transferred(InputStream in) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override public byte[] toByteArray() { return new byte[] {'?'}; }
        };
        return in.transferTo(out) + " " + out.toString(StandardCharsets.UTF_8);
    }

    static boolean isLockedWhileWriting(InputStream in) throws IOException {
        boolean[] isLocked = new boolean[1];
        in.transferTo(new OutputStream() {
            @Override public void write(int b) { isLocked[0] = Thread.holdsLock(in); }
        });
        return isLocked[0];
    }

    static ByteArrayInputStream abc() {
        return new ByteArrayInputStream(new byte[] {'a', 'b', 'c'});
    }

    public static void main(String[] args) throws Exception {
        StringBuffer buffer = new StringBuffer();
        System.out.println(new StringBuilder().repeat(new Dashes(null), 2) + " " + buffer.repeat(new Dashes(buffer), 2));
        char[] chars = new char[2];
        System.out.println(Reader.of(new Dashes(null)).read(chars) + " " + new String(chars));
        synchronized (buffer) {
            Thread comparing = new Thread(() -> System.out.println(new StringBuffer("-").compareTo(buffer)));
            comparing.start();
            comparing.join();
        }

        ByteArrayInputStream whole = new ByteArrayInputStream(new byte[] {1, 2}) {
            @Override public int read(byte[] bytes, int offset, int length) { return readAllBytes().length; }
        };
        System.out.println(whole.read(new byte[9], 0, 9));
        InputStream closed = new BufferedInputStream(abc());
        closed.close();
        show("no bytes of a closed stream", () -> closed.readNBytes(0).length);
        InputStream kept = abc();
        show("a failed transfer", () -> kept.transferTo(new Broken()));
        System.out.println(kept.available() + " " + isLockedWhileWriting(abc()) + " " + isLockedWhileWriting(new BufferedInputStream(abc())));

        PushbackInputStream pushback = new PushbackInputStream(new Own(), 4);
        pushback.unread('p');
        BufferedInputStream begun = new BufferedInputStream(abc(), 2);
        begun.read();
        System.out.println(transferred(new BufferedInputStream(new Own())) + ", " + transferred(begun) + ", " + transferred(pushback) + ", "
                + transferred(new SequenceInputStream(abc(), new Own())));

        PrintWriter writer = new PrintWriter(new PrintStream(new Broken()), true, StandardCharsets.UTF_16BE);
        writer.println("lost");
        PrintStream nowhere = new PrintStream(null, true, StandardCharsets.UTF_8);
        System.out.print(writer.checkError() + " " + nowhere.checkError());
        nowhere.print("lost");
        System.out.println(" " + nowhere.checkError());

        File file = File.createTempFile("locked", null);
        try (FileWriter out = new FileWriter(file, StandardCharsets.UTF_8)) {
            Thread direct = new Thread(() -> show("written", () -> out.append('y') == out));
            synchronized (out) {
                direct.start();
                while (direct.isAlive() && direct.getState() != Thread.State.BLOCKED) {
                    Thread.yield();
                }
                System.out.println("the writer is its own lock");
            }
            direct.join();
        } finally {
            file.delete();
        }
    }
}

package desugar.backport;

import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;

/** Counts a last line that has no terminator. */
@Changed(in = 16, of = LineNumberReader.class)
class LineCounter extends LineNumberReader {
    private boolean isInLine;

    public LineCounter(Reader in) {
        super(in);
    }

    public LineCounter(Reader in, int size) {
        super(in, size);
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            int line = super.getLineNumber();
            int c = super.read();
            note(c, line);
            return c;
        }
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            int line = super.getLineNumber();
            int count = super.read(chars, offset, length);
            if (count != 0) {
                note(count < 0 ? -1 : chars[offset + count - 1], line);
            }
            return count;
        }
    }

    @Override
    public String readLine() throws IOException {
        synchronized (lock) {
            int line = super.getLineNumber();
            String text = super.readLine();
            note(text == null ? -1 : '\n', line);
            return text;
        }
    }

    /** A newer JVM does not count a last line whose end was skipped, unless that same call ran into the end of the input. */
    @Override
    public long skip(long count) throws IOException {
        synchronized (lock) {
            long skipped = super.skip(count);
            isInLine &= skipped == 0;
            return skipped;
        }
    }

    /** A newer JVM has counted the line already, and then the number differs from the one before the read. */
    private void note(int last, int lineBefore) {
        if (last < 0 && isInLine && super.getLineNumber() == lineBefore) {
            super.setLineNumber(lineBefore + 1);
        }
        isInLine = last >= 0 && last != '\n' && last != '\r';
    }
}

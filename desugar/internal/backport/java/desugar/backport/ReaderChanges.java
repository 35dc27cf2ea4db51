package desugar.backport;

import java.io.LineNumberReader;
import java.io.Reader;

/** The end of the input ends a line. */
@Backports
@Changed(in = 16, of = LineNumberReader.class)
final class ReaderChanges {
    public static LineNumberReader create(Reader in) {
        return Jvm.release() >= 16 ? new LineNumberReader(in) : new LineCounter(in);
    }

    public static LineNumberReader create(Reader in, int size) {
        return Jvm.release() >= 16 ? new LineNumberReader(in, size) : new LineCounter(in, size);
    }
}

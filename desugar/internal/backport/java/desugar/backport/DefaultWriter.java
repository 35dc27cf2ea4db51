package desugar.backport;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;

/** What a PrintWriter over a stream writes to. It passes on the errors that a PrintStream hides, so that checkError finds them. */
final class DefaultWriter extends BufferedWriter {
    private final OutputStream out;

    private DefaultWriter(OutputStream out) throws IOException {
        super(new OutputStreamWriter(out, StreamCharset.nameFor(out)));
        this.out = out;
    }

    static Writer over(OutputStream out) throws IOException {
        return new DefaultWriter(out);
    }

    @Override
    public void flush() throws IOException {
        super.flush();
        if (out instanceof PrintStream && ((PrintStream) out).checkError()) {
            throw new IOException();
        }
    }
}

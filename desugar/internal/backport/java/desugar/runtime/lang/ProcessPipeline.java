package desugar.runtime.lang;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Connects processes. Java 8 cannot hand one's pipe to another, so there a thread copies the bytes. */
public final class ProcessPipeline {
    /** Programs compare this with ==, so all packages must get the same object. */
    public static final Redirect DISCARD = discard();

    private ProcessPipeline() {}

    private static Redirect discard() {
        try {
            return (Redirect) Redirect.class.getField("DISCARD").get(null);
        } catch (ReflectiveOperationException beforeJava9) {
            return Redirect.to(new File(File.separatorChar == '\\' ? "NUL" : "/dev/null"));
        }
    }

    @SuppressWarnings("unchecked")
    public static List<Process> start(List<ProcessBuilder> builders) throws IOException {
        JdkMethod real = new JdkMethod(ProcessBuilder.class, "startPipeline", List.class);
        if (real.exists()) {
            return (List<Process>) real.call(null, builders);
        }
        int last = builders.size() - 1;
        for (int i = 0; i <= last; i++) {
            ProcessBuilder builder = builders.get(i);
            if (i > 0 && builder.redirectInput() != Redirect.PIPE) {
                throw new IllegalArgumentException("builder redirectInput() must be PIPE except for the first builder: " + builder.redirectInput());
            } else if (i < last && builder.redirectOutput() != Redirect.PIPE) {
                throw new IllegalArgumentException("builder redirectOutput() must be PIPE except for the last builder: " + builder.redirectOutput());
            }
        }
        List<Process> started = new ArrayList<>(), stages = new ArrayList<>();
        try {
            for (ProcessBuilder builder : builders) {
                started.add(builder.start());
            }
        } catch (IOException | RuntimeException e) {
            for (Process process : started) {
                process.destroyForcibly().onExit().join();
            }
            throw e;
        }
        for (int i = 0; i <= last; i++) {
            if (i > 0) {
                connect(started.get(i - 1).getInputStream(), started.get(i).getOutputStream());
            }
            stages.add(new Stage(started.get(i), i == 0, i == last));
        }
        return stages;
    }

    private static void connect(InputStream source, OutputStream sink) {
        Thread copier = new Thread(null, () -> {
            try (InputStream in = source; OutputStream out = sink) {
                byte[] buffer = new byte[8192];
                for (int count; (count = in.read(buffer)) >= 0; out.flush()) {
                    out.write(buffer, 0, count);
                }
            } catch (IOException oneHasEnded) {
                return; // Closing the streams has told the other, as a broken pipe would.
            }
        }, "process pipeline", 0, false);
        copier.setDaemon(true);
        copier.start();
    }

    /** Keeps the program away from the streams that connect a process with its neighbours. */
    private static final class Stage extends Process {
        private final Process process;
        private final InputStream input;
        private final OutputStream output;

        Stage(Process process, boolean isFirst, boolean isLast) {
            this.process = process;
            input = isLast ? process.getInputStream() : new ByteArrayInputStream(new byte[0]);
            output = isFirst ? process.getOutputStream() : new OutputStream() {
                @Override
                public void write(int b) throws IOException {
                    throw new IOException("Stream closed");
                }
            };
        }

        @Override
        public OutputStream getOutputStream() {
            return output;
        }

        @Override
        public InputStream getInputStream() {
            return input;
        }

        @Override
        public InputStream getErrorStream() {
            return process.getErrorStream();
        }

        @Override
        public int waitFor() throws InterruptedException {
            return process.waitFor();
        }

        @Override
        public boolean waitFor(long timeout, TimeUnit unit) throws InterruptedException {
            return process.waitFor(timeout, unit);
        }

        @Override
        public int exitValue() {
            return process.exitValue();
        }

        @Override
        public void destroy() {
            process.destroy();
        }

        @Override
        public Process destroyForcibly() {
            process.destroyForcibly();
            return this;
        }

        @Override
        public boolean supportsNormalTermination() {
            return process.supportsNormalTermination();
        }

        @Override
        public java.lang.ProcessHandle toHandle() {
            return process.toHandle();
        }
    }
}

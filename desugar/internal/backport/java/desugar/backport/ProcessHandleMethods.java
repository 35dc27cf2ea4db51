package desugar.backport;

import desugar.runtime.lang.ProcessPipeline;
import desugar.runtime.lang.ProcessText;
import desugar.runtime.lang.Processes;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

@Backports(Process.class)
final class ProcessHandleMethods {
    public static desugar.runtime.lang.ProcessHandle toHandle(Process self) {
        return Processes.handleOf(self);
    }

    public static long pid(Process self) {
        return self.toHandle().pid();
    }

    public static ProcessHandle.Info info(Process self) {
        return self.toHandle().info();
    }

    public static Stream<ProcessHandle> children(Process self) {
        return self.toHandle().children();
    }

    public static Stream<ProcessHandle> descendants(Process self) {
        return self.toHandle().descendants();
    }

    public static boolean supportsNormalTermination(Process self) {
        if (!self.getClass().getName().startsWith("java.lang.")) {
            throw new UnsupportedOperationException(self.getClass() + ".supportsNormalTermination() not supported");
        }
        return File.separatorChar != '\\';
    }

    public static CompletableFuture<Process> onExit(Process self) {
        CompletableFuture<Process> exit = new CompletableFuture<>();
        Thread waiter = new Thread(() -> {
            while (!exit.isDone()) {
                try {
                    self.waitFor();
                    exit.complete(self);
                } catch (InterruptedException ignored) {
                    continue;
                } catch (RuntimeException e) {
                    exit.completeExceptionally(e);
                }
            }
        }, "process reaper");
        waiter.setDaemon(true);
        waiter.start();
        return exit;
    }

    public static BufferedReader inputReader(Process self) {
        return self.inputReader(ProcessText.nativeCharset());
    }

    public static BufferedReader inputReader(Process self, Charset charset) {
        return ProcessText.input(self, charset);
    }

    public static BufferedReader errorReader(Process self) {
        return self.errorReader(ProcessText.nativeCharset());
    }

    public static BufferedReader errorReader(Process self, Charset charset) {
        return ProcessText.error(self, charset);
    }

    public static BufferedWriter outputWriter(Process self) {
        return self.outputWriter(ProcessText.nativeCharset());
    }

    public static BufferedWriter outputWriter(Process self, Charset charset) {
        return ProcessText.output(self, charset);
    }
}

@Backports({ProcessBuilder.class, ProcessBuilder.Redirect.class})
final class ProcessBuilderMethods {
    public static List<Process> startPipeline(List<ProcessBuilder> builders) throws IOException {
        return ProcessPipeline.start(builders);
    }

    public static ProcessBuilder.Redirect DISCARD() {
        return ProcessPipeline.DISCARD;
    }
}

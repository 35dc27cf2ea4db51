package processes;

import java.io.*;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

/** It signals only the processes that it has started. */
public class Main {
    static class Bare extends Process {
        public OutputStream getOutputStream() { return OutputStream.nullOutputStream(); }
        public InputStream getInputStream() { return new ByteArrayInputStream("bare".getBytes()); }
        public InputStream getErrorStream() { return InputStream.nullInputStream(); }
        public int waitFor() { return 0; }
        public int exitValue() { return 0; }
        public void destroy() {}
    }

    static ProcessBuilder shell(String script) {
        return new ProcessBuilder("/bin/sh", "-c", script);
    }

    public static void main(String[] args) throws Exception {
        ProcessHandle self = ProcessHandle.current();
        show("self", () -> List.of(self.isAlive(), self.equals(ProcessHandle.of(self.pid()).get()), self.toString().equals("" + self.pid()), self.hashCode() == self.pid(),
                self.compareTo(self), self.supportsNormalTermination(), self.parent().get().children().anyMatch(self::equals), ProcessHandle.allProcesses().anyMatch(self::equals),
                self.info().command().get().endsWith("java"), self.info().user().get().equals(System.getProperty("user.name")), self.info().totalCpuDuration().get().isZero()));
        show("own exit", self::onExit);
        show("absent", () -> List.of(ProcessHandle.of(Integer.MAX_VALUE), ProcessHandle.of(-1)));

        Process shell = new ProcessBuilder("/bin/sh", "-c", "sleep 60 & echo $! $PPID; wait; echo ended; read line", "two words").start();
        String[] ids = shell.inputReader().readLine().split(" ");
        ProcessHandle handle = shell.toHandle(), sleeper = ProcessHandle.of(Long.parseLong(ids[0])).get();
        show("tree", () -> List.of(ids[1].equals("" + self.pid()), shell.pid() == handle.pid(), sleeper.parent().get().equals(handle), shell.children().toList().equals(List.of(sleeper)),
                shell.descendants().map(ProcessHandle::pid).toList().equals(List.of(sleeper.pid())), self.children().toList().equals(List.of(handle)),
                self.descendants().toList().equals(List.of(handle, sleeper)), shell.supportsNormalTermination()));
        ProcessHandle.Info info = shell.info();
        show("info", () -> List.of(info.command(), info.commandLine(), List.of(info.arguments().get()), Duration.between(info.startInstant().get(), Instant.now()).abs().toMinutes()));
        show("as text", () -> info.toString().replaceAll("Time: Optional\\[.*?]", "Time"));
        CompletableFuture<ProcessHandle> sleeperExit = sleeper.onExit(), handleExit = handle.onExit();
        CompletableFuture<Process> shellExit = shell.onExit();
        shell.onExit().cancel(true);
        show("running", () -> List.of(sleeperExit.isDone(), handleExit.isDone(), shellExit.isDone()));
        show("destroy", () -> List.of(sleeper.destroy(), sleeperExit.get() == sleeper, sleeper.isAlive(), sleeper.destroy(), sleeper.info().toString(), shell.inputReader().readLine()));
        show("force", () -> List.of(handle.destroyForcibly(), shellExit.get().exitValue(), handleExit.get().equals(handle), handle.isAlive(), handle.parent(), handle.children().count()));

        Process echo = shell("read line; echo \"$line\"; echo error >&2").start();
        show("text", () -> {
            echo.outputWriter(StandardCharsets.UTF_8).append("\u00e9\n").flush();
            return List.of(echo.inputReader(StandardCharsets.ISO_8859_1).readLine().length(), echo.errorReader().readLine(), echo.errorReader() == echo.errorReader());
        });
        show("other charset", () -> echo.inputReader(StandardCharsets.UTF_8));
        show("other writer", () -> echo.outputWriter(StandardCharsets.UTF_16));
        show("no charset", () -> echo.inputReader(null));
        show("discarded", () -> {
            ProcessBuilder builder = shell("echo lost").redirectOutput(Redirect.DISCARD);
            return List.of(builder.start().getInputStream().read(), builder.redirectOutput() == Redirect.DISCARD, Redirect.DISCARD.type(), Redirect.DISCARD.file());
        });

        show("pipeline", () -> {
            List<Process> stages = ProcessBuilder.startPipeline(List.of(shell("cat"), shell("tr a-z A-Z"), shell("sort; exit 3")));
            try (Writer in = stages.get(0).outputWriter()) {
                in.write("b\na\n");
            }
            show("inner stream", () -> {
                stages.get(1).getOutputStream().write(1);
                return "written";
            });
            return List.of(stages.get(0).getInputStream().read(), stages.get(2).inputReader().lines().toList(), stages.get(2).onExit().get().exitValue(), stages.get(1).pid() > 0);
        });
        show("broken pipe", () -> {
            Process endless = ProcessBuilder.startPipeline(List.of(new ProcessBuilder("yes"), shell("head -1"))).get(0);
            if (Runtime.version().feature() > 8 && Runtime.version().feature() < 21) {
                endless.destroy(); // The JDK's own pipeline keeps the pipe open there.
            }
            return endless.waitFor(Duration.ofMinutes(1));
        });
        show("empty", () -> ProcessBuilder.startPipeline(List.of()));
        show("redirected output", () -> ProcessBuilder.startPipeline(List.of(shell("true").redirectOutput(Redirect.INHERIT), shell("true"))));
        show("redirected input", () -> ProcessBuilder.startPipeline(List.of(shell("true"), shell("true").redirectInput(Redirect.INHERIT))));

        Process bare = new Bare(), wrapper = new Bare() {
            @Override
            public ProcessHandle toHandle() {
                return handle;
            }
        };
        show("bare handle", bare::toHandle);
        show("bare pid", bare::pid);
        show("bare termination", bare::supportsNormalTermination);
        show("bare", () -> List.of(bare.onExit().get() == bare, bare.inputReader().readLine()));
        show("wrapper", () -> List.of(wrapper.toHandle() == handle, wrapper.pid() == handle.pid(), wrapper.children().count(), wrapper.info().toString()));
    }

    interface Step {
        Object run() throws Throwable;
    }

    static void show(String name, Step step) {
        try {
            System.out.println(name + ": " + step.run());
        } catch (Throwable e) {
            System.out.println(name + ": " + e.getClass().getSimpleName() + (e instanceof NullPointerException ? "" : " " + e.getMessage()));
        }
    }
}

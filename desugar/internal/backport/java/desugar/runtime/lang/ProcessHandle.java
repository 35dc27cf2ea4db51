package desugar.runtime.lang;

import desugar.backport.Replaces;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

@Replaces(java.lang.ProcessHandle.class)
public interface ProcessHandle extends Comparable<ProcessHandle> {
    interface Info {
        Optional<String> command();

        Optional<String> commandLine();

        Optional<String[]> arguments();

        Optional<Instant> startInstant();

        Optional<Duration> totalCpuDuration();

        Optional<String> user();
    }

    static Optional<ProcessHandle> of(long pid) {
        return Processes.find(pid);
    }

    static ProcessHandle current() {
        return Processes.current();
    }

    static Stream<ProcessHandle> allProcesses() {
        return Processes.all();
    }

    static ProcessHandle fromJdk(Object real) {
        return Processes.wrap(real);
    }

    static Object toJdk(ProcessHandle self) {
        return Processes.unwrap(self);
    }

    long pid();

    Optional<ProcessHandle> parent();

    Stream<ProcessHandle> children();

    Stream<ProcessHandle> descendants();

    Info info();

    CompletableFuture<ProcessHandle> onExit();

    boolean supportsNormalTermination();

    boolean destroy();

    boolean destroyForcibly();

    boolean isAlive();

    @Override
    int hashCode();

    @Override
    boolean equals(Object other);

    @Override
    int compareTo(ProcessHandle other);
}

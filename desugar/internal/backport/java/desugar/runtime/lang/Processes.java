package desugar.runtime.lang;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TimeZone;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Makes the handles of processes. They wrap the JVM's own, or on Java 8 ask the operating system. */
public final class Processes {
    private static final Class<?> JDK_CLASS = JdkMethod.classNamed("java.lang.ProcessHandle");
    private static final boolean IS_WINDOWS = File.separatorChar == '\\';

    private Processes() {}

    static Optional<ProcessHandle> find(long pid) {
        if (JDK_CLASS != null) {
            return ((Optional<?>) JdkHandle.call("of", pid)).map(Processes::wrap);
        }
        return Optional.ofNullable(pid > 0 ? Table.INSTANCE.find(pid) : null).map(Row::handle);
    }

    static ProcessHandle current() {
        return JDK_CLASS != null ? JdkHandle.CURRENT : new Handle(Table.OWN_PID, 0, null);
    }

    static Stream<ProcessHandle> all() {
        return JDK_CLASS != null ? fromJdk((Stream<?>) new JdkMethod(JDK_CLASS, "allProcesses").call(null)) : Table.INSTANCE.list().stream().map(Row::handle);
    }

    /** Does what Process.toHandle does in the JDK's own classes. */
    public static ProcessHandle handleOf(Process process) {
        if (JDK_CLASS != null) {
            return wrap(new JdkMethod(Process.class, "toHandle").call(process));
        }
        try {
            if (process.getClass().getName().startsWith("java.lang.")) {
                Field field = process.getClass().getDeclaredField("pid");
                field.setAccessible(true);
                return new Handle(field.getInt(process), 0, process);
            }
        } catch (ReflectiveOperationException onWindows) {
            throw new UnsupportedOperationException("This JVM does not tell the id of a process", onWindows);
        }
        throw new UnsupportedOperationException(process.getClass() + ".toHandle() not supported");
    }

    static ProcessHandle wrap(Object handle) {
        return handle == null ? null : new JdkHandle(handle);
    }

    static Object unwrap(ProcessHandle handle) {
        return handle == null ? null : ((JdkHandle) handle).real;
    }

    private static Stream<ProcessHandle> fromJdk(Stream<?> handles) {
        return handles.map(Processes::wrap);
    }

    private static final class JdkHandle implements ProcessHandle {
        static final JdkHandle CURRENT = new JdkHandle(new JdkMethod(JDK_CLASS, "current").call(null));

        final Object real;
        private final long pid;

        JdkHandle(Object real) {
            this.real = real;
            pid = (Long) get("pid");
        }

        static Object call(String name, long pid) {
            return new JdkMethod(JDK_CLASS, name, long.class).call(null, pid);
        }

        private Object get(String name) {
            return new JdkMethod(JDK_CLASS, name).call(real);
        }

        @Override
        public long pid() {
            return pid;
        }

        @Override
        public Optional<ProcessHandle> parent() {
            return ((Optional<?>) get("parent")).map(Processes::wrap);
        }

        @Override
        public Stream<ProcessHandle> children() {
            return fromJdk((Stream<?>) get("children"));
        }

        @Override
        public Stream<ProcessHandle> descendants() {
            return fromJdk((Stream<?>) get("descendants"));
        }

        @Override
        public Info info() {
            Object info = get("info");
            Row row = new Row();
            row.command = (String) part(info, "command");
            row.commandLine = (String) part(info, "commandLine");
            row.arguments = (String[]) part(info, "arguments");
            row.user = (String) part(info, "user");
            row.cpuTime = (Duration) part(info, "totalCpuDuration");
            Instant start = (Instant) part(info, "startInstant");
            row.startMillis = start == null ? 0 : start.toEpochMilli();
            return row;
        }

        private static Object part(Object info, String name) {
            return ((Optional<?>) new JdkMethod(JdkMethod.classNamed("java.lang.ProcessHandle$Info"), name).call(info)).orElse(null);
        }

        @Override
        public CompletableFuture<ProcessHandle> onExit() {
            return ((CompletableFuture<?>) get("onExit")).thenApply(ended -> this);
        }

        @Override
        public boolean supportsNormalTermination() {
            return (Boolean) get("supportsNormalTermination");
        }

        @Override
        public boolean destroy() {
            return (Boolean) get("destroy");
        }

        @Override
        public boolean destroyForcibly() {
            return (Boolean) get("destroyForcibly");
        }

        @Override
        public boolean isAlive() {
            return (Boolean) get("isAlive");
        }

        @Override
        public int compareTo(ProcessHandle other) {
            return Long.compare(pid, ((JdkHandle) other).pid);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof JdkHandle && real.equals(((JdkHandle) other).real);
        }

        @Override
        public int hashCode() {
            return real.hashCode();
        }

        @Override
        public String toString() {
            return real.toString();
        }
    }

    private static final class Handle implements ProcessHandle {
        private static final long LONGEST_PAUSE_MILLIS = 1000;

        private final long pid;

        /** This tells the process from a later one with the same id. It is 0 for the JVM itself and for its own children. */
        private final long startMillis;

        /** This is null unless the handle was made from it. */
        private final Process child;

        Handle(long pid, long startMillis, Process child) {
            this.pid = pid;
            this.startMillis = startMillis;
            this.child = child;
        }

        /** Returns null if the process has ended. */
        private Row row() {
            Row row = child == null || child.isAlive() ? Table.INSTANCE.find(pid) : null;
            return row != null && isSameStart(row.startMillis) ? row : null;
        }

        private boolean isSameStart(long millis) {
            return startMillis == 0 || millis == 0 || startMillis == millis;
        }

        @Override
        public long pid() {
            return pid;
        }

        @Override
        public boolean isAlive() {
            return child != null ? child.isAlive() : pid == Table.OWN_PID || row() != null;
        }

        @Override
        public Optional<ProcessHandle> parent() {
            Row row = row(), parent = row == null || row.parent <= 0 ? null : Table.INSTANCE.find(row.parent);
            return parent != null && row.mayBeChildOf(parent) ? Optional.of(parent.handle()) : Optional.empty();
        }

        @Override
        public Stream<ProcessHandle> children() {
            return below(false);
        }

        @Override
        public Stream<ProcessHandle> descendants() {
            return below(true);
        }

        private Stream<ProcessHandle> below(boolean isRecursive) {
            Row own = row();
            if (own == null) {
                return Stream.empty();
            }
            Map<Long, List<Row>> byParent = new HashMap<>();
            for (Row row : Table.INSTANCE.list()) {
                byParent.computeIfAbsent(row.parent, parent -> new ArrayList<>()).add(row);
            }
            List<Row> found = new ArrayList<>();
            found.add(own);
            for (int i = 0; i < (isRecursive ? found.size() : 1); i++) {
                Row parent = found.get(i);
                List<Row> children = byParent.remove(parent.pid);
                if (children != null) {
                    children.stream().filter(row -> row.mayBeChildOf(parent)).forEach(found::add);
                }
            }
            return found.stream().skip(1).map(Row::handle);
        }

        @Override
        public Info info() {
            Row row = row();
            if (row == null) {
                return new Row();
            }
            Table.INSTANCE.describe(row);
            return row;
        }

        @Override
        public CompletableFuture<ProcessHandle> onExit() {
            if (pid == Table.OWN_PID) {
                throw new IllegalStateException("onExit for current process not allowed");
            } else if (child != null) {
                return child.onExit().thenApply(ended -> this);
            }
            CompletableFuture<ProcessHandle> exit = new CompletableFuture<>();
            Thread watcher = new Thread(null, () -> watch(exit), "process reaper (pid " + pid + ")", 0, false);
            watcher.setDaemon(true);
            watcher.start();
            return exit;
        }

        /** Only its parent can wait for a process, so any other has to ask again and again. */
        private void watch(CompletableFuture<ProcessHandle> exit) {
            for (long pause = 5; !exit.isDone() && isAlive(); pause = Math.min(pause + pause / 4 + 1, LONGEST_PAUSE_MILLIS)) {
                try {
                    Thread.sleep(pause);
                } catch (InterruptedException ignored) {
                    continue;
                }
            }
            exit.complete(this);
        }

        @Override
        public boolean supportsNormalTermination() {
            return !IS_WINDOWS;
        }

        @Override
        public boolean destroy() {
            return kill("TERM");
        }

        @Override
        public boolean destroyForcibly() {
            return kill("KILL");
        }

        /** Process.destroy would also close the streams of a child. */
        private boolean kill(String signal) {
            if (pid == Table.OWN_PID) {
                throw new IllegalStateException("destroy of current process not allowed");
            } else if (!isAlive()) {
                return false;
            }
            Command kill = IS_WINDOWS ? new Command("taskkill", "/F", "/PID", Long.toString(pid)) : new Command("/bin/sh", "-c", "kill -s " + signal + " " + pid);
            if (!kill.hasStarted && child != null) {
                if (signal.equals("KILL")) {
                    child.destroyForcibly();
                } else {
                    child.destroy();
                }
                return true;
            }
            return kill.hasSucceeded;
        }

        @Override
        public int compareTo(ProcessHandle other) {
            return Long.compare(pid, ((Handle) other).pid);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Handle && pid == ((Handle) other).pid && isSameStart(((Handle) other).startMillis);
        }

        @Override
        public int hashCode() {
            return Long.hashCode(pid);
        }

        @Override
        public String toString() {
            return Long.toString(pid);
        }
    }

    /** What is known about a process. */
    private static final class Row implements ProcessHandle.Info {
        long pid, parent, startMillis;
        String command, commandLine, user;
        String[] arguments;
        Duration cpuTime;

        ProcessHandle handle() {
            return new Handle(pid, startMillis, null);
        }

        /** The parent may have ended, and its id gone to a later process. */
        boolean mayBeChildOf(Row other) {
            return pid != other.pid && startMillis >= other.startMillis;
        }

        @Override
        public Optional<String> command() {
            return Optional.ofNullable(command);
        }

        @Override
        public Optional<String> commandLine() {
            return Optional.ofNullable(commandLine);
        }

        @Override
        public Optional<String[]> arguments() {
            return Optional.ofNullable(arguments);
        }

        @Override
        public Optional<Instant> startInstant() {
            return startMillis > 0 ? Optional.of(Instant.ofEpochMilli(startMillis)) : Optional.empty();
        }

        @Override
        public Optional<Duration> totalCpuDuration() {
            return Optional.ofNullable(cpuTime);
        }

        @Override
        public Optional<String> user() {
            return Optional.ofNullable(user);
        }

        @Override
        public String toString() {
            StringJoiner parts = new StringJoiner(", ", "[", "]");
            user().ifPresent(known -> parts.add("user: " + user()));
            command().ifPresent(known -> parts.add("cmd: " + known));
            arguments().filter(known -> known.length > 0).ifPresent(known -> parts.add("args: " + Arrays.toString(known)));
            startInstant().ifPresent(known -> parts.add("startTime: " + startInstant()));
            totalCpuDuration().ifPresent(known -> parts.add("totalTime: " + totalCpuDuration()));
            return parts.toString();
        }
    }

    /** A program of the operating system that has been run to its end. */
    private static final class Command {
        final List<String> lines = new ArrayList<>();
        boolean hasStarted, hasSucceeded;
        Process process;

        Command(String... words) {
            ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
            builder.environment().put("LC_ALL", "C");
            builder.environment().put("TZ", "UTC");
            try {
                process = builder.start();
                hasStarted = true;
                process.getOutputStream().close();
                try (BufferedReader output = new BufferedReader(new InputStreamReader(process.getInputStream(), "UTF-8"))) {
                    for (String line; (line = output.readLine()) != null;) {
                        lines.add(line);
                    }
                }
                hasSucceeded = process.onExit().join().exitValue() == 0;
            } catch (IOException absent) {
                lines.clear();
            }
        }
    }

    /** The processes of the operating system. */
    private abstract static class Table {
        private static final boolean HAS_PROC = !IS_WINDOWS && new File("/proc/self/stat").exists();

        static final Table INSTANCE = HAS_PROC ? new ProcTable() : IS_WINDOWS ? new WindowsTable() : new PsTable();
        static final long OWN_PID = ownPid();

        private static long ownPid() {
            String text = HAS_PROC ? ProcTable.read("self/stat") : ManagementFactory.getRuntimeMXBean().getName();
            return Long.parseLong(text.split("\\D", 2)[0]);
        }

        /** Returns all processes if the id is 0. */
        abstract List<Row> select(long pid);

        /** Adds what only {@link ProcessHandle#info} needs. */
        void describe(Row row) {}

        final List<Row> list() {
            return select(0);
        }

        final Row find(long pid) {
            List<Row> rows = select(pid);
            return rows.isEmpty() ? null : rows.get(0);
        }
    }

    /** Reads the files that proc(5) describes, on Linux. */
    private static final class ProcTable extends Table {
        /** Linux reports times to programs in hundredths of a second, whatever its own clock does. */
        private static final long MILLIS_PER_TICK = 10;

        /** These are the positions in the file stat, counted from the field after the name. */
        private static final int PARENT = 1, USER_TIME = 11, SYSTEM_TIME = 12, START_TIME = 19;

        private final long bootMillis = bootMillis();

        private static long bootMillis() {
            for (String line : read("stat").split("\n")) {
                if (line.startsWith("btime ")) {
                    return Long.parseLong(line.substring("btime ".length()).trim()) * 1000;
                }
            }
            return 0;
        }

        /** Returns an empty text if the process has ended, or may not be seen. */
        static String read(String file) {
            // Unlike a channel, this stream can be read by a thread that has been interrupted.
            try (java.io.InputStream in = new java.io.FileInputStream("/proc/" + file)) {
                return new String(in.readAllBytes(), Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")));
            } catch (IOException absent) {
                return "";
            }
        }

        @Override
        List<Row> select(long pid) {
            List<Row> rows = new ArrayList<>();
            for (String name : pid == 0 ? new File("/proc").list() : new String[] {Long.toString(pid)}) {
                String stat = Character.isDigit(name.charAt(0)) ? read(name + "/stat") : "";
                String[] fields = stat.substring(stat.lastIndexOf(')') + 1).trim().split(" ");
                if (fields.length > START_TIME) {
                    Row row = new Row();
                    row.pid = Long.parseLong(name);
                    row.parent = Long.parseLong(fields[PARENT]);
                    row.startMillis = bootMillis + Long.parseLong(fields[START_TIME]) * MILLIS_PER_TICK;
                    row.cpuTime = Duration.ofMillis((Long.parseLong(fields[USER_TIME]) + Long.parseLong(fields[SYSTEM_TIME])) * MILLIS_PER_TICK);
                    rows.add(row);
                }
            }
            return rows;
        }

        @Override
        void describe(Row row) {
            Path directory = Paths.get("/proc/" + row.pid);
            try {
                row.user = Files.getOwner(directory).getName();
                row.command = Files.readSymbolicLink(directory.resolve("exe")).toString();
            } catch (IOException ofAnotherUser) {
                row.command = null;
            }
            String line = read(row.pid + "/cmdline");
            if (!line.isEmpty()) {
                String[] words = (line.endsWith("\0") ? line.substring(0, line.length() - 1) : line).split("\0", -1);
                words[0] = row.command = row.command != null ? row.command : words[0];
                row.commandLine = String.join(" ", words);
                row.arguments = words.length > 1 ? Arrays.copyOfRange(words, 1, words.length) : null;
            }
        }
    }

    /** Runs ps, on macOS and the other systems like Unix. Its output does not show where one argument ends, so none are given. */
    private static final class PsTable extends Table {
        /** These are the positions in a line. The start takes five words. */
        private static final int PID = 0, PARENT = 1, CPU_TIME = 2, START = 3, USER = 8, COMMAND_LINE = 9;

        @Override
        List<Row> select(long pid) {
            Command ps = new Command("/bin/ps", "-ww", pid == 0 ? "-A" : "-p" + pid, "-opid=", "-oppid=", "-otime=", "-olstart=", "-ouser=", "-oargs=");
            SimpleDateFormat starts = new SimpleDateFormat("EEE MMM d HH:mm:ss yyyy", Locale.US);
            starts.setTimeZone(TimeZone.getTimeZone("UTC"));
            List<Row> rows = new ArrayList<>();
            for (String line : ps.lines) {
                String[] words = line.trim().split(" +", COMMAND_LINE + 1);
                if (words.length > COMMAND_LINE && words[PID].matches("\\d+") && Long.parseLong(words[PID]) != handleOf(ps.process).pid()) {
                    Row row = new Row();
                    row.pid = Long.parseLong(words[PID]);
                    row.parent = Long.parseLong(words[PARENT]);
                    Date start = starts.parse(String.join(" ", Arrays.copyOfRange(words, START, USER)), new ParsePosition(0));
                    row.startMillis = start == null ? 0 : start.getTime();
                    row.cpuTime = duration(words[CPU_TIME]);
                    row.user = words[USER];
                    row.commandLine = words[COMMAND_LINE];
                    rows.add(row);
                }
            }
            return rows;
        }

        /** Reads [[days-]hours:]minutes:seconds[.fraction]. */
        private static Duration duration(String text) {
            int[] unitsInSeconds = {1, 60, 3600, 86400};
            String[] parts = text.split("[-:]");
            double seconds = 0;
            for (int i = 0; i < parts.length; i++) {
                seconds += Double.parseDouble(parts[parts.length - 1 - i]) * unitsInSeconds[i];
            }
            return Duration.ofMillis(Math.round(seconds * 1000));
        }

        @Override
        void describe(Row row) {
            Command ps = new Command("/bin/ps", "-ww", "-p" + row.pid, "-ocomm=");
            row.command = ps.hasSucceeded && !ps.lines.isEmpty() ? ps.lines.get(0).trim() : null;
        }
    }

    /** Asks Windows Management Instrumentation, through PowerShell. Windows keeps a command line as one text, so no arguments are given. */
    private static final class WindowsTable extends Table {
        /** Windows counts time in units of 100 nanoseconds, and dates from the year 1601. */
        private static final long NANOS_PER_UNIT = 100, UNITS_PER_MILLI = 10000, MILLIS_UNTIL_1970 = 11644473600000L;

        private static List<String> query(long pid, String script) {
            String filter = pid == 0 ? "" : " -Filter 'ProcessId=" + pid + "'";
            return new Command("powershell", "-NoProfile", "-NonInteractive", "-Command",
                    "[Console]::OutputEncoding = New-Object Text.UTF8Encoding; Get-CimInstance Win32_Process" + filter + " | " + script).lines;
        }

        @Override
        List<Row> select(long pid) {
            List<Row> rows = new ArrayList<>();
            for (String line : query(pid, "Where-Object { $_.CreationDate -and $_.ProcessId -ne $PID -and $_.ParentProcessId -ne $PID } | ForEach-Object { "
                    + "($_.ProcessId, $_.ParentProcessId, $_.CreationDate.ToFileTimeUtc(), ($_.KernelModeTime + $_.UserModeTime), $_.ExecutablePath) -join '|' }")) {
                String[] fields = line.split("\\|", -1);
                if (line.matches("(\\d+\\|){4}.*")) {
                    Row row = new Row();
                    row.pid = Long.parseLong(fields[0]);
                    row.parent = Long.parseLong(fields[1]);
                    row.startMillis = Long.parseLong(fields[2]) / UNITS_PER_MILLI - MILLIS_UNTIL_1970;
                    row.cpuTime = Duration.ofNanos(Long.parseLong(fields[3]) * NANOS_PER_UNIT);
                    row.command = fields[4].isEmpty() ? null : fields[4];
                    rows.add(row);
                }
            }
            return rows;
        }

        @Override
        void describe(Row row) {
            for (String line : query(row.pid, "Invoke-CimMethod -MethodName GetOwner | Where-Object User | ForEach-Object { '|' + $_.Domain + '\\' + $_.User }")) {
                row.user = line.startsWith("|") ? line.substring(1) : row.user;
            }
        }
    }
}

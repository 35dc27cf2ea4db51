// release: 8
// Default and static method bodies keep their source file, lines, handlers, monitors and assertions.
package bodies_keep_lines_and_handlers;

public class Main {
    interface Job {
        default void fail() { throw new IllegalStateException(); }
        static void failStatically() { throw new IllegalStateException(); }

        default String guarded(long rounds) {
            StringBuilder log = new StringBuilder();
            for (long i = 0; i < rounds; i++) {
                synchronized (this) {
                    try {
                        if (i == 1) fail();
                        assert i < 2 : "assertion";
                        log.append(Thread.holdsLock(this));
                    } catch (IllegalStateException | AssertionError e) {
                        log.append(e.getMessage());
                    } finally {
                        log.append(' ');
                    }
                }
            }
            return log.append(Thread.holdsLock(this)).toString();
        }
    }

    static class Worker implements Job { }

    static void where(Runnable action) {
        try {
            action.run();
        } catch (IllegalStateException e) {
            StackTraceElement top = e.getStackTrace()[0];
            System.out.println(top.getFileName() + ":" + top.getLineNumber());
        }
    }

    public static void main(String[] args) {
        Main.class.getClassLoader().setDefaultAssertionStatus(true);
        where(new Worker()::fail);
        where(Job::failStatically);
        System.out.println(new Worker().guarded(3));
    }
}

package desugar.backport;

@Backports
public final class ThreadGroups {
    /** Returns the group that holds all others. */
    public static ThreadGroup root() {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) {
            group = group.getParent();
        }
        return group;
    }
}

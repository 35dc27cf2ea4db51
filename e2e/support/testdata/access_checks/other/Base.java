package access_checks.other;

public class Base {
    public static final Object HIDDEN = new Hidden();

    public int open;
    protected int guarded;
    protected static int shared;
    int local;
    private int own;

    protected Base() {}

    public Base(int any) {}

    static class Hidden {
        public int open;
    }
}

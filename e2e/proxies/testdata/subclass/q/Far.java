package q;

public class Far {
    protected String guarded(long n) { return "far"; }
    String unreachable() { return "far"; }
    public String open() { return "far"; }
    protected static class Guarded { public Guarded() {} public void run() {} }
    protected static String shared() { return "far"; }
}

package q;

public class Far {
    protected String guarded(long n) { return "far"; }
    String unreachable() { return "far"; }
    public String open() { return "far"; }
    protected static String shared() { return "far"; }
}

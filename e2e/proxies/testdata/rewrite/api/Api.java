package api;

public interface Api extends Base {
    String name();
    default String greet(long times, String end) { return "hello " + name() + times + end; }
    default String replaced() { return "api"; }
    default int[] fail() throws java.io.IOException { throw new java.io.IOException(); }
    static String make() { return "static"; }
}

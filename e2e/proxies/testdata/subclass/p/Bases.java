package p;

import java.io.IOException;
import java.util.*;

public class Bases {
    public static class Eager {
        public Eager() { hook("none"); }
        protected Eager(long a, String b, double c) throws IOException { hook(a + b + c); }
        Eager(int... rest) { hook("rest"); }
        private Eager(char c) {}
        protected void hook(String from) {}
    }
    public static class Access extends q.Far {
        public int open(int a, long b) { return 1; }
        protected double guarded() throws IOException { return 1; }
        char near(char c) { return c; }
        public final String fixed() { return "fixed"; }
        public final String open() { return "final here"; }
        public synchronized void locked(String... rest) {}
        public native boolean outside();
        private String own() { return "own"; }
    }
    public static class Box<T> {
        public T get() { return null; }
        public void put(T t) {}
        protected T swap(T t, int n) { return t; }
    }
    public static class TextBox extends Box<String> {
        public String get() { return "text"; }
        public void put(String s) {}
        public void put(Integer overload) {}
    }
    public static class InheritsBox extends Box<String> {}
    public static class FinalBox extends Box<String> { public final void put(String s) {} }
    static class Hidden { public String shown() { return "hidden"; } public void take(Object o) {} }
    public static class Visible extends Hidden { public void take(String overload) {} }
    public interface Sink<T> { void accept(T t); default String name() { return "sink"; } }
    public static class Accepts { public void accept(String s) {} }
    public static class BridgesUp extends Accepts implements Sink<String> {}
    public abstract static class Partial implements Sink<String>, Comparable<Partial> {
        protected abstract long size();
        public abstract String toString();
    }
    public interface TextSink extends Sink<String> { default void accept(String s) {} }
    public abstract static class UsesTextSink implements TextSink {}
    public static class Finalizes { protected void finalize() {} public Finalizes clone() { return this; } }
    public interface Extra { int extra(); Object clone(); String open(); default int more() { return 1; } }
    public interface GivesObject { Object get(); }
    public static class GivesString { public String get() { return "body"; } }
    static class NotPublic { NotPublic() {} void run() {} }
    public class Inner { public void run() {} }
}

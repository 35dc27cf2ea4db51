package p;

import java.io.*;

public class Edges {
    public interface Empty {}
    public interface Primitives {
        boolean z(boolean a); byte b(byte a); char c(char a); short s(short a);
        int i(int a); long j(long a); float f(float a); double d(double a); void v();
        Object all(long a, int b, double c, String d, float e, byte f, long[][] g, char h, Object... rest);
        int[] ints(); String[][] strings(); Integer boxed(Integer a); Void nothing(); Number number();
    }
    public interface ThrowsIO { void run() throws IOException, InterruptedException; }
    public interface ThrowsNotFound { void run() throws FileNotFoundException, java.sql.SQLException; }
    public interface ThrowsAll { void run() throws Throwable; }
    public interface ThrowsException { void run() throws Exception, IOException, IllegalStateException; }
    public interface ThrowsBoth extends ThrowsIO, ThrowsNotFound {}
    public interface ThrowsLess extends ThrowsAll { void run() throws IOException; }
    public interface GivesObject { Object get() throws IOException; }
    public interface GivesText { CharSequence get(); }
    public interface GivesSerializable { Serializable get(); }
    public interface GivesString { String get() throws InterruptedException; }
    public interface GivesStrings { String[] get(); }
    public interface GivesObjects { Object[] get(); }
    public interface GivesInt { int get(); }
    public interface GivesLong { long get(); }
    public interface GivesVoid { void get(); }
    public interface Narrows extends GivesObject { String get(); }
    public interface Generic<T> { T apply(T t); <E extends Exception> void fail(E e) throws E; }
    public interface Specific extends Generic<String> { String apply(String s); }
    public interface Redeclares { boolean equals(Object o); int hashCode(); String toString(); Object clone(); void finalize(); int toString(int radix); }
    public interface Bodies {
        Object CONSTANT = new Object();
        static int twice(int n) { return 2 * n; }
        default String name() { Runnable r = () -> name(); return "body"; }
    }
    public interface Reabstracts extends Bodies { String name(); }
    public interface Left extends Bodies {}
    public interface Right extends Bodies { default String name() { return "right"; } }
    public interface Diamond extends Left, Right {}
    public interface StaticGet { static int get() { return 1; } }
    public interface Names { void m0(); void h(); void größe(); void \uD835\uDC9C(); void handler$(); }
    public @interface Note { int value() default 1; }
    interface Hidden { Secret reveal(Secret s) throws Oops; }
    protected interface Guarded { void run(); }
    private interface Private { void run(); }
    public interface ExtendsHidden extends Plain {}
    interface Plain { int plain(); }
    public interface TakesSecret { void take(Secret s, Secret[] more); }
    static class Secret {}
    static class Oops extends Exception {}
}

package diamonds_across_jars.lib;

public class Library {
    public interface Top { default String name() { return "top"; } }
    public interface Left extends Top { default String name() { return "left"; } }
    public interface Right extends Top { }
    public interface Erased extends Top { String name(); }

    public static class InheritsTop implements Top { }
    public static class InheritsLeft implements Right, Left { }
    public abstract static class InheritsErased extends InheritsTop implements Erased { }

    public static class Declares implements Top {
        public String name() { return "declared"; }
    }

    public static class CallsSuper implements Top {
        public String name() { return Top.super.name(); }
    }

    public static String nameOf(Top top) { return top.name(); }
}

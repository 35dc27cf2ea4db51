import java.lang.reflect.*;

public class Main {
    public interface Named {
        String name();
        default String greet(long times, String end) { return "hello " + name() + times + end; }
        default String replaced() { return "named"; }
        default String withdrawn() { return "named"; }
        default Object narrowed() { return "named"; }
        default void fail() throws Exception { throw new Exception("from the body"); }
    }
    public interface Api extends Named {
        default String replaced() { return "api over " + Named.super.replaced(); }
        String withdrawn();
        default String narrowed() { return "api"; }
    }
    public interface Other { default int count() { return 3; } }
    public abstract static class Base implements Api { public String replaced() { return "base"; } }

    public static void main(String[] args) throws Exception {
        InvocationHandler handler = (proxy, method, arguments) -> "<" + method.getName() + ">";
        for (String name : new String[] {"Plain", "Sub"}) {
            Api api = (Api) Class.forName(name).getConstructor(InvocationHandler.class).newInstance(handler);
            System.out.print(api.greet(2, "!") + ", " + api.replaced() + ", " + api.withdrawn() + ", " + ((Named) api).narrowed() + ", " + ((Other) api).count() + ", " + api);
            try {
                api.fail();
            } catch (Exception e) {
                System.out.println(", " + e.getMessage());
            }
        }
    }
}

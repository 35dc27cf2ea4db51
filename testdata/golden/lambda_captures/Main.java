// Each site becomes a class, and the captures get under the new object by the shortest way.
// release 8; targets 7 5
import java.util.concurrent.Callable;

public class Main {
    Callable<Object> self() {
        return () -> this;
    }

    static Callable<Long> sum(long a, int b, String c) {
        return () -> a + b + c.length();
    }

    public static void main(String[] args) throws Exception {
        Runnable none = () -> System.out.println("none");
        none.run();
        System.out.println(new Main().self().call() instanceof Main);
        System.out.println(args.length == 0 ? sum(1, 2, "abc").call() : null);
    }
}

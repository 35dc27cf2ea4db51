import java.util.concurrent.Callable;

public class Hello {
    public static void main(String[] args) throws Exception {
        String name = args.length > 0 ? args[0] : "world";
        Callable<String> greeting = () -> "Hello, " + name + "!";
        System.out.println(greeting.call());

        Runnable farewell = () -> System.out.println("Goodbye.");
        farewell.run();
    }
}

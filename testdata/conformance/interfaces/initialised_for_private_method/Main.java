// release: 9
// A private instance method makes an interface initialise with its implementers, as a default does.
// Private static methods and lambdas that do not use "this" do not.
package initialised_for_private_method;

public class Main {
    static String log(String what) {
        System.out.println("initialising " + what);
        return what;
    }

    interface PrivateInstance {
        String INSTANCE = log("PrivateInstance");
        private void unused() { }
    }

    interface PrivateStatic {
        String STATIC = log("PrivateStatic");
        Runnable TASK = () -> unused();
        private static void unused() { }
    }

    static class Both implements PrivateStatic, PrivateInstance { }

    public static void main(String[] args) {
        new Both();
        System.out.println("made");
        PrivateStatic.TASK.run();
    }
}

// release: 17
// flags: --allow-missing *
// An interface still loads when its initialiser catches an exception type that the JVM lacks.
package catch_in_interface_initializer;

import java.time.DateTimeException;

public class Main {
    static String fail() { throw new IllegalStateException("closed"); }

    interface Settings {
        String STATE = switch (1) {
            default -> {
                try {
                    yield fail();
                } catch (DateTimeException e) {
                    yield "input";
                } catch (IllegalStateException e) {
                    yield e.getMessage();
                }
            }
        };
    }

    public static void main(String[] args) {
        System.out.println(Settings.STATE);
    }
}

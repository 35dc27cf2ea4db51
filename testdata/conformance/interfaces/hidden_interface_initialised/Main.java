// release: 8
// A package-private interface with a default is initialised with an implementer in another package and jar,
// which can name neither it nor the type of its field.
package hidden_interface_initialised;

import hidden_interface_initialised.lib.Api;

public class Main {
    static class Client implements Api.Visible {
        static { System.out.println("initialising Client"); }
    }

    public static void main(String[] args) {
        System.out.println("start");
        Client client = new Client();
        System.out.println("made a client");
        System.out.println(client.greet());
        Api.Task task = () -> System.out.println("ran");
        System.out.println("made a lambda");
        task.run();
    }
}

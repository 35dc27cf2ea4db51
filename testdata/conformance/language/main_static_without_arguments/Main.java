// release: 25
// A static main without parameters is launched without constructing the class. A private main that takes
// arguments is passed over, and can still be called.
package main_static_without_arguments;

public class Main {
    private Main() { System.out.println("constructed"); }

    private static void main(String[] args) { System.out.println("private main with " + args.length); }

    static void main() {
        System.out.println("static main");
        main(new String[2]);
    }
}

// release: 25
// A main that is a default method of an interface is launched on an instance of the implementing class.
package main_default_method;

public class Main implements Application {
    public String name() { return "the implementer"; }
}

interface Application {
    String name();

    default void main() { System.out.println("running " + name()); }
}

// release: 25
// An instance main inherited from an abstract superclass runs on an instance of the launched class.
package main_inherited_from_class;

public class Main extends Application {
    static { System.out.println("Main initialised"); }

    @Override String name() { return "the subclass"; }
}

abstract class Application {
    abstract String name();

    protected void main() { System.out.println("running " + name()); }
}

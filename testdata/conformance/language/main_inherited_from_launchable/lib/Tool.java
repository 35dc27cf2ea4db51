package main_inherited_from_launchable.lib;

public class Tool {
    protected String name() { return "the superclass"; }

    public void main() { System.out.println("running " + name()); }
}

package package_private_superclass_method.lib;

public class Base {
    String name() { return "package-private"; }
    public String own() { return name(); }
}

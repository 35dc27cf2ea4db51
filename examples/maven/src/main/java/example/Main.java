package example;

public class Main {
    public static void main(String[] args) {
        Style greet = new Greeting("Hello").then(Style.suffix("!"));
        System.out.println(greet.apply("Java " + System.getProperty("java.specification.version")));
    }
}

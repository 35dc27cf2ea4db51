package example.app;

import example.greeting.Greeting;
import example.text.Style;
import java.time.LocalDate;

public class Main {
    public static void main(String[] args) {
        Style trim = String::trim;
        Style greet = new Greeting("Hello").then(Style.suffix("!"));
        System.out.println(trim.then(greet).apply(" Java " + System.getProperty("java.specification.version")));
        System.out.println("Java 7 came out on a " + LocalDate.of(2011, 7, 28).getDayOfWeek() + ".");
    }
}

package patterns_at_every_entry;

import java.util.Arrays;
import java.util.Scanner;
import java.util.regex.Pattern;

/** Each member that compiles a pattern takes the syntax of Java 8, as a constant or computed. */
public class Main {
    interface Splitter {
        String[] split(String text, String regex);
    }

    public static void main(String[] args) {
        String text = "a\r\nb\u2028c\td";
        String computed = "\\".concat(args.length == 0 ? "R" : "n");
        Splitter splitter = String::split;
        System.out.println(text.split("\\R").length + " " + text.split(computed, 2).length + " " + splitter.split(text, "\\v+|\\h").length);
        System.out.println(Arrays.toString("a b".split("\\h*")) + Arrays.toString("ab".split("")) + Arrays.toString(",a".split(",")));
        System.out.println(text.replaceAll("[\\v\\h]", "_") + " " + "a\tb\tc".replaceFirst("\\h", args.length > 0 ? "+" : "-").length());
        System.out.println("\n".matches("\\v") + " " + Pattern.matches("\\H\\V", "ab"));
        System.out.println(Pattern.compile("\\R").pattern() + " " + Pattern.compile(computed, Pattern.MULTILINE) + " " + Pattern.compile("\\R", Pattern.LITERAL).matcher("\\R").matches());

        Scanner scanner = new Scanner("one\r\ntwo\u2028three four\tfive six").useDelimiter("\\R");
        System.out.println(scanner.hasNext("\\H+") + " " + scanner.next("\\V+") + " " + scanner.next() + " " + scanner.delimiter());
        System.out.println(scanner.skip("\\v").findInLine("\\H+") + scanner.findWithinHorizon("\\h\\H+", 0));
    }
}

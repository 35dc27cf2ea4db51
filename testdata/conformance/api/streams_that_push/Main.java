// release: 17
// min-target: 8
// mapMulti passes each result on at once, and takeWhile and dropWhile never buffer an endless inner stream.
// A stream of tokens or matches notices other use of its source.
package streams_that_push;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class Main {
    interface Step {
        Object run() throws Exception;
    }

    static void show(String label, Step step) {
        try {
            System.out.println(label + ": " + step.run());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getSimpleName());
        }
    }

    static Stream<Integer> endless() {
        return Stream.of(0).flatMap(start -> Stream.iterate(start, n -> n + 1));
    }

    static IntStream endlessInts() {
        return IntStream.of(0).flatMap(start -> IntStream.iterate(start, n -> n + 1));
    }

    public static void main(String[] args) {
        show("a reused builder", () -> Stream.of("ab").<StringBuilder>mapMulti((text, sink) -> {
            StringBuilder builder = new StringBuilder();
            text.chars().forEach(c -> sink.accept(builder.append((char) c)));
        }).map(String::valueOf).toList());
        List<Object> order = new ArrayList<>();
        Stream.of(1).mapMultiToInt((n, sink) -> {
            sink.accept(n);
            order.add("after");
        }).forEach(order::add);
        System.out.println(order + " " + Stream.of(1, 2).mapMulti((n, sink) -> List.of(n, n).forEach(sink)).limit(3).toList());

        show("dropWhile", () -> endless().dropWhile(n -> n < 3).limit(2).toList());
        show("takeWhile", () -> endless().takeWhile(n -> n < 3).skip(1).findFirst());
        show("both", () -> endless().dropWhile(n -> n < 3).takeWhile(n -> n < 6).toList());
        show("parallel", () -> endless().parallel().takeWhile(n -> n < 3).toList());
        show("ints", () -> endlessInts().dropWhile(n -> n < 3).anyMatch(n -> n == 5));
        show("an iterator", () -> Stream.iterate(0, n -> n + 1).flatMap(Stream::of).dropWhile(n -> n < 3).iterator().next());

        Scanner scanner = new Scanner("a b c d");
        show("tokens", () -> scanner.tokens().map(token -> token + scanner.next()).toList());
        scanner.close();
        show("closed", scanner::tokens);
        Matcher matcher = Pattern.compile(".").matcher("abcd");
        show("matches", () -> matcher.results().filter(match -> matcher.find()).count());
    }
}

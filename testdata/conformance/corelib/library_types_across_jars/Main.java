// release: 17
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// Library types in another jar's interface, in records, annotations, signatures and stored lambdas.
package library_types_across_jars;

import java.io.*;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.time.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import library_types_across_jars.lib.Pipeline;

public class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Due { DayOfWeek day() default DayOfWeek.FRIDAY; Class<?> as(); }

    @Due(as = LocalDate.class)
    record Task(Optional<String> owner, List<Instant> times) { }

    static class Fixed implements Pipeline<String> {
        @Override public Optional<String> get() { return Optional.of("fixed"); }
    }

    private static Optional<String> secret(Supplier<String> source) { return Optional.of(source.get()); }

    static String describe(Object value) {
        return value instanceof Optional<?> o && o.isEmpty() ? "empty" : value instanceof Duration d ? d.toMinutesPart() + " min" : "other";
    }

    public static void main(String[] args) throws Exception {
        System.out.println(Pipeline.of("abc").map(String::length).get() + " " + new Fixed().map(String::toUpperCase).get() + " " + describe(new Fixed().patience()));
        System.out.println(new Task(Optional.empty(), List.of(Instant.EPOCH)) + " " + describe(Optional.empty()));
        System.out.println(new Object() { Object peek() { return secret(() -> "nested"); } }.peek());

        Due due = Task.class.getAnnotation(Due.class);
        ParameterizedType times = (ParameterizedType) Task.class.getDeclaredField("times").getGenericType();
        System.out.println(due.day().plus(1) + " " + (due.as() == LocalDate.class) + " " + (times.getActualTypeArguments()[0] == Instant.class));
        System.out.println(Fixed.class.getMethod("map", Function.class).getGenericParameterTypes().length);

        LocalDate day = LocalDate.of(2020, 2, 28);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ObjectOutputStream out = new ObjectOutputStream(bytes);
        out.writeObject((IntFunction<LocalDate> & Serializable) n -> day.plusDays(n));
        out.close();
        System.out.println(((IntFunction<?>) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject()).apply(2));

        try (Stream<String> lines = "b\na\n\nc".lines().onClose(() -> System.out.println("closed"))) {
            System.out.println(lines.filter(Predicate.not(String::isBlank)).sorted().toList() + " " + "xy".chars().sum());
        }
    }
}

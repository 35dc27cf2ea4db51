// release: 8
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// Futures, concurrent maps and atomics, and the java.time interfaces that are classes in ThreeTen.
package futures_and_chronologies;

import java.time.*;
import java.time.chrono.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Executor fresh = task -> new Thread(task).start();
        CompletionStage<Integer> sum = CompletableFuture.supplyAsync(() -> 20, fresh).thenCombine(CompletableFuture.completedFuture(22), Integer::sum);
        System.out.println(sum.thenApply(n -> "answer " + n).toCompletableFuture().get());
        try {
            CompletableFuture.runAsync(() -> { throw new IllegalStateException("boom"); }, fresh).join();
        } catch (CompletionException e) {
            System.out.println(e.getCause().getMessage());
        }

        Map<Integer, Integer> counts = new ConcurrentHashMap<>(), locked = Collections.synchronizedMap(new HashMap<>());
        Runnable counting = () -> IntStream.range(0, 20000).forEach(n -> {
            counts.merge(n % 2, 1, Integer::sum);
            locked.merge(n % 2, 1, Integer::sum);
        });
        Thread other = new Thread(counting);
        other.start();
        counting.run();
        other.join();
        System.out.println(new TreeMap<>(counts) + " " + new TreeMap<>(locked));
        System.out.println(new AtomicInteger(3).updateAndGet(n -> n * n) + " " + ThreadLocal.withInitial(() -> "initial").get());
        System.out.println(new StringJoiner("/", "<", ">").add("a").add("b"));

        ChronoLocalDate date = LocalDate.of(2024, 2, 29);
        Function<ChronoLocalDate, Integer> length = ChronoLocalDate::lengthOfYear;
        System.out.println(date.isLeapYear() + " " + length.apply(date) + " " + date.getChronology().getId() + " " + Chronology.of("ISO").dateEpochDay(1));
        System.out.println(ChronoLocalDate.timeLineOrder().compare(date, LocalDate.MIN) > 0);
        System.out.println(TimeZone.getTimeZone("Asia/Tokyo").toZoneId() + " " + java.sql.Timestamp.from(Instant.ofEpochSecond(1, 5)).toInstant());
    }
}

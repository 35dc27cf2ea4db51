// release: 8
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// A report built with streams over lists, arrays and ranges: collectors, Optional results,
// primitive streams and Comparator combinators.
package stream_sales_report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class Main {
    static class Sale {
        final String region, product;
        final int units;

        Sale(String region, String product, int units) {
            this.region = region;
            this.product = product;
            this.units = units;
        }

        String region() { return region; }
        int units() { return units; }
        @Override public String toString() { return region + "/" + product + "/" + units; }
    }

    static Optional<Sale> best(List<Sale> sales, String region) {
        return sales.stream().filter(s -> s.region.equals(region)).max(Comparator.comparingInt(Sale::units));
    }

    public static void main(String[] args) {
        List<Sale> sales = Stream.of("west tea 4", "east tea 9", "west jam 9", "east oil 2", "north jam 1")
                .map(line -> line.split(" "))
                .map(f -> new Sale(f[0], f[1], Integer.parseInt(f[2])))
                .collect(Collectors.toList());
        Map<String, Integer> byRegion = sales.stream()
                .collect(Collectors.groupingBy(Sale::region, TreeMap::new, Collectors.summingInt(Sale::units)));
        System.out.println(byRegion);
        System.out.println(sales.stream()
                .sorted(Comparator.comparingInt(Sale::units).reversed().thenComparing(Sale::region))
                .limit(3).map(Object::toString).collect(Collectors.joining(", ", "top [", "]")));
        System.out.println(best(sales, "west").map(s -> s.product).orElse("none"));
        System.out.println(best(sales, "south").map(s -> s.product).orElseGet(() -> "none"));

        IntSummaryStatistics units = sales.stream().mapToInt(Sale::units).summaryStatistics();
        System.out.println(units.getMin() + ".." + units.getMax() + " mean " + units.getAverage());
        System.out.println(IntStream.rangeClosed(1, 4).map(n -> n * n).boxed().collect(Collectors.toList()));
        System.out.println(Arrays.stream(new String[] {"a b", "b c"})
                .flatMap(text -> Arrays.stream(text.split(" "))).distinct().count());
    }
}

package desugar.backport;

import java.lang.reflect.Field;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.LongSummaryStatistics;
import java.util.Map;

@Backports({IntSummaryStatistics.class, LongSummaryStatistics.class, DoubleSummaryStatistics.class})
final class SummaryConstructors {
    public static IntSummaryStatistics create(long count, int min, int max, long sum) throws ReflectiveOperationException {
        return of(IntSummaryStatistics.class, int.class, long.class, count, min, max, sum, min > max);
    }

    public static LongSummaryStatistics create(long count, long min, long max, long sum) throws ReflectiveOperationException {
        return of(LongSummaryStatistics.class, long.class, long.class, count, min, max, sum, min > max);
    }

    public static DoubleSummaryStatistics create(long count, double min, double max, double sum) throws ReflectiveOperationException {
        if (count > 0 && !(min > max) && (Double.isNaN(min) != Double.isNaN(max) || Double.isNaN(min) != Double.isNaN(sum))) {
            throw new IllegalArgumentException("Some, not all, of the minimum, maximum, or sum is NaN");
        }
        return of(DoubleSummaryStatistics.class, double.class, double.class, count, min, max, sum, min > max);
    }

    private static <T> T of(Class<T> type, Class<?> ofBounds, Class<?> ofSum, long count, Object min, Object max, Object sum, boolean isCrossed)
            throws ReflectiveOperationException {
        if (count < 0 || count > 0 && isCrossed) {
            throw new IllegalArgumentException(count < 0 ? "Negative count value" : "Minimum greater than maximum");
        } else if (Jvm.release() >= 10) {
            return type.getConstructor(long.class, ofBounds, ofBounds, ofSum).newInstance(count, min, max, sum);
        }
        T summary = type.getConstructor().newInstance();
        Map<String, Object> values = Map.of("count", count, "min", min, "max", max, "sum", sum, "simpleSum", sum);
        for (Field field : type.getDeclaredFields()) {
            if (count > 0 && values.containsKey(field.getName())) {
                field.setAccessible(true);
                field.set(summary, values.get(field.getName()));
            }
        }
        return summary;
    }
}

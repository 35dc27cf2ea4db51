import java.time.Duration;
import java.util.*;
import java.util.stream.Collectors;
import org.apache.commons.lang3.*;
import org.apache.commons.lang3.builder.*;
import org.apache.commons.lang3.concurrent.LazyInitializer;
import org.apache.commons.lang3.concurrent.locks.LockingVisitors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.math.*;
import org.apache.commons.lang3.reflect.*;
import org.apache.commons.lang3.stream.LangCollectors;
import org.apache.commons.lang3.stream.Streams;
import org.apache.commons.lang3.time.*;
import org.apache.commons.lang3.tuple.Pair;

public class UsesLang3 {
    static class Point implements java.io.Serializable {
        int x = 1;
        List<String> tags = new ArrayList<>(Arrays.asList("a"));
    }

    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        show(StringUtils.abbreviate("abcdefghij", 7), StringUtils.join(Arrays.asList(1, null, 3), "-"), StringUtils.stripAccents("d\u00e9j\u00e0"),
                StringUtils.splitByCharacterTypeCamelCase("fooBar9"), StringUtils.leftPad("x", 4, "ab"), Strings.CI.replace("aAa", "a", "b"),
                StringUtils.toCodePoints("a\ud83d\ude00"), RegExUtils.removeAll((CharSequence) "a1b2", java.util.regex.Pattern.compile("\\d")));
        show(ArrayUtils.addAll(new int[] {1}, 2, 3), ArrayUtils.removeElements(new String[] {"a", "b", "a"}, "a"), ArrayUtils.toObject(new long[] {4}),
                ObjectUtils.firstNonNull(null, "b"), ObjectUtils.getIfNull(null, () -> "supplied"), ObjectUtils.median(3, 1, 2));
        show(NumberUtils.createNumber("0x1F"), Fraction.getFraction(0.75).add(Fraction.ONE_THIRD), Range.of(1, 5).intersectionWith(Range.of(4, 9)),
                BooleanUtils.toBooleanObject("on"), EnumUtils.getEnumMap(Thread.State.class).size(), Pair.of("k", 1), LocaleUtils.toLocale("de_CH"));

        Point point = new Point();
        show(ToStringBuilder.reflectionToString(point, ToStringStyle.JSON_STYLE), EqualsBuilder.reflectionEquals(point, SerializationUtils.clone(point)),
                HashCodeBuilder.reflectionHashCode(point), FieldUtils.readField(point, "x", true), ClassUtils.getAllSuperclasses(ArrayList.class),
                TypeUtils.toString(Point.class.getDeclaredField("tags").getGenericType()));

        show(MethodUtils.invokeMethod("abc", "substring", 1), MethodUtils.invokeStaticMethod(String.class, "format", "%s-%s", 1, "b"),
                MethodUtils.getMatchingAccessibleMethod(StringBuilder.class, "append", Integer.class), ConstructorUtils.invokeConstructor(StringBuilder.class, "made"),
                LockingVisitors.stampedLockVisitor(point).applyReadLocked(locked -> locked.x));
        try {
            Failable.run(() -> { throw new java.io.EOFException("end"); });
        } catch (java.io.UncheckedIOException e) {
            show(e.getCause());
        }

        FastDateFormat format = FastDateFormat.getInstance("yyyy-MM-dd HH:mm", TimeZone.getTimeZone("UTC"), Locale.US);
        StopWatch watch = StopWatch.createStarted();
        watch.stop();
        show(format.format(DateUtils.addHours(format.parse("2020-02-28 23:00"), 2)), DurationFormatUtils.formatDurationWords(93784000, true, true),
                DurationUtils.toMillisInt(Duration.ofSeconds(3)), watch.getDuration().isNegative());

        show(Streams.failableStream(Arrays.asList("1", "2")).map(Integer::valueOf).collect(Collectors.toList()),
                Streams.of("a", "b").collect(LangCollectors.joining("+")), Failable.apply(String::length, "four"),
                LazyInitializer.<String>builder().setInitializer(() -> "lazy").get().get(),
                ExceptionUtils.getRootCauseMessage(new RuntimeException(new IllegalStateException("root"))), RandomStringUtils.insecure().nextNumeric(5).length());
        try {
            Validate.inclusiveBetween(1, 2, 3);
        } catch (IllegalArgumentException e) {
            show(e.getMessage());
        }
    }
}

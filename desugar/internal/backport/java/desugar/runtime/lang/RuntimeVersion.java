package desugar.runtime.lang;

import desugar.backport.Replaces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

@Replaces(Runtime.Version.class)
public final class RuntimeVersion implements Comparable<RuntimeVersion> {
    private static RuntimeVersion current;

    private final List<Integer> numbers;
    private final String pre, optional;
    private final Integer build;

    private RuntimeVersion(List<Integer> numbers, String pre, Integer build, String optional) {
        this.numbers = Collections.unmodifiableList(numbers);
        this.pre = pre;
        this.build = build;
        this.optional = optional;
    }

    /** Returns the version of the running JVM. */
    public static synchronized RuntimeVersion current() {
        if (current == null) {
            JdkMethod version = new JdkMethod(Runtime.class, "version");
            current = version.exists() ? fromJdk(version.call(null)) : ofJava8(System.getProperty("java.runtime.version", ""));
        }
        return current;
    }

    /** Java 8 calls itself 1.8.0_472-ea-b08, which is 8.0.472-ea+8 in the newer scheme. Vendors add their own words. */
    private static RuntimeVersion ofJava8(String text) {
        Matcher update = Pattern.compile("^1\\.8\\.0_0*([1-9]\\d{0,8})").matcher(text), build = Pattern.compile("-b0*(\\d{1,9})$").matcher(text);
        return parse("8" + (update.find() ? ".0." + update.group(1) : "") + (text.contains("-ea") ? "-ea" : "") + (build.find() ? "+" + build.group(1) : ""));
    }

    public static RuntimeVersion fromJdk(Object real) {
        return real == null ? null : parse(real.toString());
    }

    public static Object toJdk(RuntimeVersion self) {
        return self == null ? null : new JdkMethod(JdkMethod.classNamed("java.lang.Runtime$Version"), "parse", String.class).call(null, self.toString());
    }

    public static RuntimeVersion parse(String text) {
        if (text.isEmpty()) {
            throw new NumberFormatException("For input string: \"\"");
        }
        Matcher m = Syntax.VERSION.matcher(text);
        if (!m.matches()) {
            throw new IllegalArgumentException("Invalid version string: '" + text + "'");
        }
        List<Integer> numbers = new ArrayList<>();
        for (String number : m.group(1).split("\\.")) {
            numbers.add(Integer.valueOf(number));
        }
        String pre = m.group(2), build = m.group(4), optional = m.group(5);
        boolean hasPlus = m.group(3) != null;
        Integer buildNumber = build == null ? null : Integer.valueOf(build);
        if (build == null && hasPlus && optional == null) {
            throw new IllegalArgumentException("'+' found with neither build or optional components: '" + text + "'");
        } else if (build == null && hasPlus && pre != null) {
            throw new IllegalArgumentException("'+' found with pre-release and optional components:'" + text + "'");
        } else if (!hasPlus && pre == null && optional != null) {
            throw new IllegalArgumentException("optional component must be preceded by a pre-release component or '+': '" + text + "'");
        }
        return new RuntimeVersion(numbers, pre, buildNumber, optional);
    }

    private static final class Syntax {
        static final Pattern VERSION = Pattern.compile(
                "([1-9]\\d*(?:(?:\\.0)*\\.[1-9]\\d*)*)(?:-([a-zA-Z\\d]+))?(?:(\\+)(0|[1-9]\\d*)?)?(?:-([-a-zA-Z\\d.]+))?");
    }

    private int number(int index) {
        return index < numbers.size() ? numbers.get(index) : 0;
    }

    public int feature() {
        return number(0);
    }

    public int interim() {
        return number(1);
    }

    public int update() {
        return number(2);
    }

    public int patch() {
        return number(3);
    }

    public int major() {
        return feature();
    }

    public int minor() {
        return interim();
    }

    public int security() {
        return update();
    }

    public List<Integer> version() {
        return numbers;
    }

    public Optional<String> pre() {
        return Optional.ofNullable(pre);
    }

    public Optional<Integer> build() {
        return Optional.ofNullable(build);
    }

    public Optional<String> optional() {
        return Optional.ofNullable(optional);
    }

    @Override
    public int compareTo(RuntimeVersion other) {
        int order = compareToIgnoreOptional(other);
        return order != 0 ? order : compareAbsentFirst(optional, other.optional);
    }

    public int compareToIgnoreOptional(RuntimeVersion other) {
        for (int i = 0; i < Math.min(numbers.size(), other.numbers.size()); i++) {
            if (number(i) != other.number(i)) {
                return number(i) - other.number(i);
            }
        }
        int order = numbers.size() - other.numbers.size();
        order = order != 0 ? order : comparePre(pre, other.pre);
        return order != 0 ? order : compareAbsentFirst(build, other.build);
    }

    /** A release comes after its pre-releases, and among those a number comes before a word. */
    private static int comparePre(String a, String b) {
        if (a == null || b == null) {
            return -compareAbsentFirst(a, b);
        }
        boolean isNumber = a.matches("\\d+");
        if (isNumber != b.matches("\\d+")) {
            return isNumber ? -1 : 1;
        }
        return isNumber ? new java.math.BigInteger(a).compareTo(new java.math.BigInteger(b)) : a.compareTo(b);
    }

    private static <T extends Comparable<T>> int compareAbsentFirst(T a, T b) {
        return a == null || b == null ? Boolean.compare(a != null, b != null) : a.compareTo(b);
    }

    @Override
    public boolean equals(Object other) {
        return equalsIgnoreOptional(other) && Objects.equals(optional, ((RuntimeVersion) other).optional);
    }

    public boolean equalsIgnoreOptional(Object other) {
        if (!(other instanceof RuntimeVersion)) {
            return false;
        }
        RuntimeVersion that = (RuntimeVersion) other;
        return numbers.equals(that.numbers) && Objects.equals(pre, that.pre) && Objects.equals(build, that.build);
    }

    @Override
    public int hashCode() {
        return ((((17 + numbers.hashCode()) * 17 + Objects.hashCode(pre)) * 17) + Objects.hashCode(build)) * 17 + Objects.hashCode(optional);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int number : numbers) {
            text.append(text.length() == 0 ? "" : ".").append(number);
        }
        if (pre != null) {
            text.append('-').append(pre);
        }
        if (build != null) {
            text.append('+').append(build);
        } else if (pre == null && optional != null) {
            text.append('+');
        }
        return (optional == null ? text : text.append('-').append(optional)).toString();
    }
}

import java.math.BigInteger;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Samples of strings, numerals and regular expressions. */
final class TextSamples {
    static void register() {
        Samples.type("String", d -> d.oneIn(2) ? d.pick("", "a", " a b ", "\u00e9\ud83d\ude00") : text(d, 5, "a", "b", " ", "\n", "\u00e9", "\ud83d\ude00"));
        Samples.type("StringBuilder", d -> new StringBuilder(d.<String>of("String")));
        Samples.type("StringBuffer", d -> new StringBuffer(d.<String>of("String")));
        Samples.type("CharSequence", d -> d.oneIn(4) ? CharBuffer.wrap(d.<String>of("String")) : d.of(d.pick("String", "StringBuilder", "StringBuffer")));
        Samples.type("CharSequence[]", d -> Arrays.copyOf(new CharSequence[] {d.of("CharSequence"), d.of("CharSequence"), d.of("CharSequence")}, d.between(0, 4)));
        registerStrings();
        registerNumerals();
        registerPatterns();

        Samples.arguments("Locale\\.of\\(.*", d -> Arrays.copyOf(
                new Object[] {d.pick("", "en", "DE", "ja", "th", null), d.pick("", "us", "JP", "TH", null), d.pick("", "JP", "TH", "Posix", null)},
                NumberAndTextSamples.parametersOf(d.label).length));
        Samples.result("Locale\\.(of|ROOT)\\(.*", v -> v + " " + v.equals(Locale.US));
    }

    private static String text(Draw d, int most, String... fragments) {
        StringBuilder text = new StringBuilder();
        for (int n = d.between(0, most); n > 0; n--) {
            text.append(d.pick(fragments));
        }
        return text.toString();
    }

    private static String lines(Draw d) {
        return text(d, 12, "a", "bc", " ", " ", "  ", "\t", "\n", "\n ", "\r", "\r\n", "\u2003", "\u00a0", "\f", "\0");
    }

    private static int codePoint(Draw d) {
        return d.pick((int) 'a', (int) 'b', 0xE9, 0xD83D, 0xDE00, 0xFFFF, 0x10000, 0x1F600, 0x10FFFF, 0x110000, -1);
    }

    private static Charset charset(Draw d) {
        return d.oneIn(16) ? null : Charset.forName(d.pick("UTF-8", "UTF-16", "UTF-16LE", "ISO-8859-1", "US-ASCII"));
    }

    private static void registerStrings() {
        Samples.arguments("String\\.(isBlank|strip|stripLeading|stripTrailing|stripIndent|lines)\\(\\)", d -> new Object[] {lines(d)});
        Samples.arguments("String\\.indent\\(.*", d -> new Object[] {lines(d), d.oneIn(8) ? Integer.MIN_VALUE : d.between(-3, 3)});
        Samples.arguments("String\\.translateEscapes\\(\\)", d -> new Object[] {
            text(d, 6, "\\", "\\0", "\\3", "\\4", "0", "7", "8", "\\b\\f\\n\\r\\s\\t", "\\'\\\"", "\\\\", "\\\r", "\\\n", "\n", "u")});
        Samples.arguments("String\\.repeat\\(.*", d -> d.oneIn(16) ? new Object[] {"abc", Integer.MAX_VALUE} : new Object[] {d.of("String"), d.between(-1, 7)});
        Samples.arguments("StringBu\\w+\\.repeat\\(.*", d -> {
            Object self = d.of(d.label.substring(0, d.label.indexOf('.')));
            return new Object[] {self, d.label.contains("(int") ? codePoint(d) : d.<Object>pick(null, self, d.of("CharSequence"), d.of("String")), d.between(-1, 4)};
        });
        Samples.arguments("Character\\.(toString|isBmpCodePoint|highSurrogate|lowSurrogate)\\(.*", d -> d.oneIn(3) ? null : new Object[] {codePoint(d)});
        Samples.arguments("String\\.indexOf\\(.*", d -> {
            String self = text(d, 9, "a", "b", "\ud83d\ude00");
            Object part = d.label.contains("(int") ? codePoint(d) : d.pick("", "a", "ab", "\ude00", null);
            return new Object[] {self, part, d.between(-1, 3), self.length() + d.between(-3, 1)};
        });
        Samples.arguments("String\\.join\\(.*Iterable\\)", d -> new Object[] {
            d.oneIn(8) ? null : d.of("CharSequence"), d.oneIn(16) ? null : Arrays.asList(d.<CharSequence[]>of("CharSequence[]"))});
        Samples.arguments("String\\.formatted\\(.*", d -> new Object[] {d.pick("", "%s", "%2$s%%%1$3s"), d.oneIn(16) ? null : new Object[] {d.of("Object"), d.of("int")}});
        Samples.arguments("String\\.transform\\(.*", d -> new Object[] {d.of("String"), d.oneIn(8) ? null : new Replacer(d.pick("x", null))});
        Samples.arguments("String\\.getBytes\\(.*", d -> new Object[] {text(d, 5, "a", "\u00e9", "\ud83d\ude00", "\ud83d", "\ude00"), charset(d)});
        Samples.arguments("String\\.new\\(.*", d -> {
            // JVMs differ in how many replacement characters they give for malformed input, except for stray bytes.
            Charset charset = charset(d);
            byte[] bytes = d.oneIn(16) ? null : text(d, 8, "a", "b", "\u00ff").getBytes("ISO-8859-1");
            if (d.label.contains("int")) {
                return new Object[] {bytes, d.between(-1, 2), d.between(-1, 4), charset};
            }
            return new Object[] {charset == null || d.oneIn(2) ? bytes : d.<String>of("String").getBytes(charset.name()), charset};
        });
        Samples.arguments("CharSequence\\.getChars\\(.*", d -> new Object[] {
            d.oneIn(2) ? new Letters() : CharBuffer.wrap("-abcde", 1, 6), // the other JDK classes have always had the method
            d.between(-1, 2), d.between(1, 6), d.oneIn(16) ? null : new char[6], d.between(-1, 4)});
        String sequences = "(CharSequence|String|StringBuilder|StringBuffer)\\.(chars|codePoints)\\(\\)";
        Samples.arguments(sequences, d -> d.oneIn(2) || d.label.matches("StringBu.*") ? null : new Object[] {text(d, 6, "a", "\ud83d", "\ude00")});
        Samples.result(sequences, v -> Arrays.toString(((IntStream) v).toArray()));
        Samples.result("String\\.lines.*|Pattern\\.splitAsStream.*", v -> Samples.describe(((Stream<?>) v).toArray()));
    }

    private static void registerNumerals() {
        Samples.arguments("(Integer|Long)\\.toUnsignedString\\(.*,int\\)", d -> new Object[] {d.of(NumberAndTextSamples.parametersOf(d.label)[0]), d.between(0, 38)});
        Samples.arguments("(Integer|Long)\\.parse.*", d -> {
            int count = NumberAndTextSamples.parametersOf(d.label).length;
            int radix = count == 1 || d.oneIn(2) ? 10 : d.between(2, 36);
            BigInteger size = d.oneIn(2) ? new BigInteger(d.between(0, 70), d.random)
                    : BigInteger.ONE.shiftLeft(d.pick(31, 32, 63, 64)).add(BigInteger.valueOf(d.between(-2, 1)));
            String numeral = d.pick("", "", "", "-", "+", "00") + (d.oneIn(10) ? "" : size.toString(radix)) + (d.oneIn(4) ? d.pick("_", "\u0661", "0", "-1") : "");
            radix = d.oneIn(16) ? d.pick(1, 37) : radix;
            if (count < 4) {
                return Arrays.copyOf(new Object[] {d.oneIn(16) ? null : numeral, radix}, count);
            }
            return new Object[] {d.oneIn(16) ? null : new StringBuilder("<" + numeral + ">"),
                d.oneIn(8) ? d.between(-1, 3) : 1, numeral.length() + (d.oneIn(8) ? d.between(-1, 3) : 1), radix};
        });
    }

    private static void registerPatterns() {
        Samples.type("Pattern", d -> Pattern.compile(d.pick("", ",", "(a)", "a*", "(,)+", "\\b", "^", "$", "(a)|b", "(?=b)", ".*")));
        Samples.type("Matcher", d -> {
            String text = subject(d);
            Matcher matcher = d.<Pattern>of("Pattern").matcher(text);
            if (d.oneIn(4)) {
                matcher.region(d.between(0, text.length()), text.length());
            }
            for (int n = d.between(0, 2); n > 0; n--) {
                matcher.find();
            }
            return matcher;
        });
        Samples.describer("Matcher", v -> ((Matcher) v).pattern() + " at " + match((Matcher) v) + " before " + ((Matcher) v).appendTail(new StringBuffer()));
        Samples.arguments("(Pattern|String)\\.split(AsStream|WithDelimiters).*", d -> {
            Pattern pattern = d.of("Pattern");
            String text = subject(d);
            return d.label.startsWith("String") ? new Object[] {text, d.oneIn(16) ? null : pattern.pattern(), d.between(-1, 4)}
                    : d.label.contains("int") ? new Object[] {pattern, d.oneIn(16) ? null : text, d.between(-1, 4)} : new Object[] {pattern, d.oneIn(16) ? null : text};
        });
        Samples.result("Pattern\\.as(Match)?Predicate.*", v -> {
            @SuppressWarnings("unchecked")
            Predicate<String> test = (Predicate<String>) v;
            return test.test("") + " " + test.test("a") + " " + test.test("b,a") + " " + Samples.attempt(() -> test.test(null));
        });
        // Old JVMs word a bad replacement differently.
        Samples.arguments("Matcher\\.appendReplacement.*", d -> {
            Matcher matcher = d.of("Matcher");
            return new Object[] {matcher, d.oneIn(16) ? null : d.of("StringBuilder"), d.pick("", "x", "<$0>", "\\$", null)};
        });
        Samples.arguments("Matcher\\.replace(All|First).*", d -> new Object[] {d.of("Matcher"), d.oneIn(16) ? null : new Replacer(d.pick("", "x", "<$0>", "\\$", "reset", null))});
        Samples.result("Matcher\\.results.*", v -> {
            List<String> matches = new ArrayList<>();
            for (Object result : ((Stream<?>) v).limit(4).toArray()) {
                matches.add(match((MatchResult) result));
            }
            return matches.toString();
        });
    }

    private static String subject(Draw d) {
        return text(d, 7, "a", "b", ",");
    }

    private static String match(MatchResult result) {
        try {
            return result.start() + ":" + result.group();
        } catch (IllegalStateException e) {
            return "no match";
        }
    }

    static final class Replacer implements Function<Object, String> {
        final String replacement;
        final List<String> seen = new ArrayList<>();

        Replacer(String replacement) {
            this.replacement = replacement;
        }

        @Override
        public String apply(Object value) {
            seen.add(value instanceof MatchResult ? match((MatchResult) value) : value.toString());
            if ("reset".equals(replacement)) {
                ((Matcher) value).reset();
            }
            return replacement;
        }

        @Override
        public String toString() {
            return "gives " + replacement + " for " + seen;
        }
    }

    /** Has only the methods of Java 5. */
    static final class Letters implements CharSequence {
        @Override
        public int length() {
            return 5;
        }

        @Override
        public char charAt(int index) {
            return toString().charAt(index);
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return toString().substring(from, to);
        }

        @Override
        public String toString() {
            return "vwxyz";
        }
    }
}

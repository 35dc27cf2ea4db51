import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Matches computed patterns against random texts. These use only characters whose properties are the same in all JDKs. */
public class Patterns {
    static final String[] PATTERNS = {
        "\\R", "\\R\\R", "\\R{2}", "\\R\\n", "\\R?\\n", "\\R+", "(\\R){2}", "a\\Rb", "(?<=\\R)a", "\\h+", "\\H", "\\v", "\\V+", "[\\h\\v]", "[^\\h]+",
        "[^\\H]", "[^\\Va]", "[\\H&&\\V]", "[\\h-]", "[\\h-a]", "[\\v-\\x20]", "[\\x01-\\v]", "\\\\R", "\\Q\\R\\E\\h", "\\h\\Qa", "\\c\\\\h", "[]\\h]", "[^]\\H]",
        "(?x) \\h # \\R [ (\n a", "(?x)\\h #", "(?x: a )# \\h", "(?x)[ a # ]\n \\h]", "(?<name>\\h)\\k<name>", "(a)(\\h)\\2",
        "[^a[b]]", "[^[a]]", "[^[^a]]+", "[^a-b&&[b]]", "[a[^b[1]]]", "[\\w&&[^a[b]]]", "[^a[b]^]", "[^\\w&&[^a]&&[^b]]", "[a&&[^b]]", "[^a-[b]1]",
        "\\b", "\\B", "\\ba\\b", "(?U)(?<!\u200d)\\b(?![\u200d\u0301])", "((?U)a)\\b", "\\b\\w+\\b", "(?i)\\p{Lu}", "(?i)\\P{Ll}", "(?i:\\p{Upper})", "(?i)[^\\p{IsLowercase}]", "(?i)(?-i)\\p{Lu}",
        "(?iU)\\p{Lower}", "(?i)\\p{javaUpperCase}", "\\p{IsAlpha}", "\\P{IsLower}", "\\p{IsPunct}", "\\p{IsSpace}", "\\p{IsXDigit}", "\\p{IsJoin_Control}",
        "\\p{IsEmoji}", "\\P{IsEmoji}", "\\p{IsEmoji_Presentation}+", "[\\p{IsEmoji_Modifier}a]", "\\p{IsEmoji_Modifier_Base}", "\\p{IsEmoji_Component}",
        "[^\\p{IsExtended_Pictographic}]", "\\X", "\\X{2}", "\\b{g}", "\\N{LATIN SMALL LETTER E WITH ACUTE}+", "[\\N{digit one}\\N{SPACE}]",
        "\\h[", "\\h(", "\\h)", "\\h\\", "\\N{NO SUCH}", "[\\R]", "\\p{IsEmojis}",
    };

    static final String[] PARTS = {
        "a", "a", "b", "A", "1", "_", "-", "#", "^", "]", "\\R", " ", " ", "\t", "\u00a0", "\u2003", "\r", "\n", "\r\n", "\013", "\f", "\u0085", "\u2028", "\u00e9", "\u00c9", "\u0301",
        "\u200d", "\u00bf", "\u1100", "\u1161", "\u11a8", "\uac00", "\uac01", "\u0600", "\ud83d\udc68", "\ud83d\udc68\u200d", "\ud83c\udffd", "\ud83c\udde9", "\ud83c\udde9\ud83c\uddea",
    };

    static String matches(Pattern pattern, String text) {
        StringBuilder found = new StringBuilder();
        for (Matcher m = pattern.matcher(text); m.find(); ) {
            // Whether a search may start within a surrogate pair has changed several times.
            if (m.start() == text.length() || !Character.isLowSurrogate(text.charAt(m.start()))) {
                found.append(m.start()).append('-').append(m.end()).append(' ');
            }
        }
        return found.toString();
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        for (String regex : PATTERNS) {
            Show.show(regex, () -> Pattern.compile(regex).pattern() + Pattern.compile(regex).matcher("").groupCount());
            Show.show(regex, () -> matches(Pattern.compile(regex, Pattern.LITERAL), "a" + regex));
            Pattern[] pattern = new Pattern[1];
            for (int i = 0; i < 150; i++) {
                StringBuilder text = new StringBuilder();
                for (int n = random.nextInt(12); n > 0; n--) {
                    text.append(PARTS[random.nextInt(i % 2 == 0 ? PARTS.length : 22)]);
                }
                boolean isFirst = i == 0;
                Show.show(regex + " in " + text, () -> matches(isFirst ? pattern[0] = Pattern.compile(regex) : pattern[0], text.toString()));
            }
        }
        Show.show("flags", () -> matches(Pattern.compile("\\p{Lu} \\h # [", Pattern.CASE_INSENSITIVE | Pattern.COMMENTS), "a A\t"));
        Show.show("constants", () -> "b".matches("[^a[b]]") + " " + "\r\n".matches("\\R\\n") + " " + "e\u0301x".replaceAll("\\X", ".")
                + " " + "\u00e9a".replaceAll("\\b", "|") + " " + "a".matches("(?i)\\p{Lu}"));
        Show.show("long text", () -> "x".repeat(100_000).matches("[^a[b]]*") + " " + "\n".repeat(100_000).matches("\\R+"));
    }
}

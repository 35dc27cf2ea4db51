package desugar.backport;

import java.time.chrono.JapaneseEra;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The properties of emoji are those of Unicode 16. Names and eras are the running JVM's. */
@Backports({Character.class, Currency.class, JapaneseEra.class})
final class TextDataMethods {
    public static String getNumericCodeAsString(Currency self) {
        return Integer.toString(1000 + self.getNumericCode()).substring(1);
    }

    public static JapaneseEra REIWA() {
        return JapaneseEra.of(3);
    }

    public static int codePointOf(String name) {
        String character = UnicodeSets.characterNamed(name);
        if (character == null) {
            throw new IllegalArgumentException("Unrecognized character name :" + name.trim().toUpperCase(Locale.ROOT));
        }
        return character.startsWith("\\u") ? Integer.parseInt(character.substring(2), 16) : character.codePointAt(0);
    }

    public static boolean isEmoji(int codePoint) {
        return EmojiSets.has("EMOJI", codePoint);
    }

    public static boolean isEmojiPresentation(int codePoint) {
        return EmojiSets.has("EMOJI_PRESENTATION", codePoint);
    }

    public static boolean isEmojiModifier(int codePoint) {
        return EmojiSets.has("EMOJI_MODIFIER", codePoint);
    }

    public static boolean isEmojiModifierBase(int codePoint) {
        return EmojiSets.has("EMOJI_MODIFIER_BASE", codePoint);
    }

    public static boolean isEmojiComponent(int codePoint) {
        return EmojiSets.has("EMOJI_COMPONENT", codePoint);
    }

    public static boolean isExtendedPictographic(int codePoint) {
        return EmojiSets.has("EXTENDED_PICTOGRAPHIC", codePoint);
    }

    static final class EmojiSets {
        private static final Map<String, Pattern> SETS = new ConcurrentHashMap<>();

        static boolean has(String property, int codePoint) {
            Pattern set = SETS.get(property);
            if (set == null) {
                SETS.put(property, set = Pattern.compile("[" + UnicodeSets.named(property) + "]"));
            }
            return Character.isValidCodePoint(codePoint) && set.matcher(new String(Character.toChars(codePoint))).matches();
        }
    }
}

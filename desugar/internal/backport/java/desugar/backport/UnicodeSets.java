package desugar.backport;

import java.lang.reflect.Method;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The parts of Unicode that newer patterns name, in the syntax of older ones. The sets are those of Unicode 16. */
final class UnicodeSets {
    private static final Map<String, String> CHARACTERS = new ConcurrentHashMap<>();

    /** Returns the members of a property of emoji, for use between brackets, or null. */
    static String named(String name) {
        if (name.equals("EMOJI")) {
            return decode("z 1 6 1 5 a 33 1 4 1 68d 1 c 1 60 1 m 1 2i 6 f 2 a7 2 c 1 4m 1 p b 4 3 5j 1 6f 2 a 1 9 1 1m 4 1 5 9 1 2 1 2 2 2 1 4 1 2 "
                    + "1 1 2 2 1 3 1 3 2 8 3 5 1 1 1 5 c b 2 2 1 1 2 1 1 i 1 2 2 i 6 1 1 1 2 3 2 5 1 2 2 4 2 b 2 5 2 2 1 5 2 1 1 1 2 k 2 5 6 1 "
                    + "4 2 1 4 1 2 1 2 6 1 1 2 1 1 1 1 1 6 1 3 1 6 1 a 2 f 1 2 1 4 1 1 1 4 3 1 1 b 2 1c 3 9 1 e 1 e 1 ac 2 cv 3 j 2 1f 1 4 1 yi "
                    + "1 c 1 gp 1 1 1 2fze 1 5m 1 4g 2 c 2 e 1 2 a 23 q 1 2 n 1 k 1 2 9 l 2 4u y 2 34 2 2 1 3 2 2b 2 3 1 7b 1 1r b 6 1 o 7 2 2 "
                    + "8 c 1 2 4 2 1 4 2 d 2 2 1 8 2 9 1 5 3 c 3 8 3 2 1 1 1 4 1 6 1 3 1 6 2e 1c 1y 5 8 2 3 4 a 3 1 1 2 3 1 2 a 6b c 4 1 7v 1b "
                    + "1 a 1 55 34 d 3 a 5 1k 7 f 2 b 6 9");
        }
        if (name.equals("EMOJI_PRESENTATION")) {
            return decode("6xm 2 5p 4 3 1 2 1 eh 2 l 2 1e c 17 1 j 1 d 1 8 2 h 2 5 2 8 1 5 1 l 1 7 2 1 1 4 1 2 1 7 1 4 2 s 1 z 1 1 1 4 3 1 1 1p 3 o "
                    + "1 e 1 nv 2 1f 1 4 1 2hf2 1 5m 1 5a 1 2 a 23 q 1 1 o 1 k 1 2 5 1 3 l 2 4u x c 9 1 1y 1 m c 17 4 5 c h 3 1 3 1z 1 1 1 57 2 "
                    + "1r d 4 1 o i 1 q 2 d 1 2e 2d 1c 1y 6 1 3 3 2 3 4 4 b 2 7 9 6b c 4 1 7v 1b 1 a 1 55 34 d 3 a 5 1k 7 f 2 b 6 9");
        }
        if (name.equals("EMOJI_MODIFIER")) {
            return decode("2qrf 5");
        }
        if (name.equals("EMOJI_MODIFIER_BASE")) {
            return decode("7j1 1 63 1 g 4 2iyf 1 1o 3 2 1 2 3 39 2 2 b l j 3 1 4 3 1 3 7 1 1 1 o 1 5l 2 4 1 l 1 4 2 4u 3 3 5 2b 1 g 3 9 1 b 1 fz 1 "
                    + "2 1 8 8 6 1 9 a 2 3 1k 1 1p 2 1 2 1 1 h 3 1 d 6d 3 16 9");
        }
        if (name.equals("EMOJI_COMPONENT")) {
            return decode("z 1 6 1 5 a 6ab 1 5x 1 17or 1 1c5y q e3 5 14g 4 gw30 2o");
        }
        if (name.equals("EXTENDED_PICTOGRAPHIC")) {
            return decode("4p 1 4 1 68d 1 c 1 60 1 m 1 2i 6 f 2 a7 2 c 1 2n 1 1y 1 p b 4 3 5j 1 6f 2 a 1 9 1 1m 4 1 6 1 c 1 36 a 3a 2 b 1 1 1 1 6 1 "
                    + "3 1 6 1 a 2 f 1 2 1 4 1 1 1 4 3 1 1 b 5 19 3 9 1 e 1 e 1 ac 2 cv 3 j 2 1f 1 4 1 yi 1 c 1 gp 1 1 1 2fza 74 d 3 v 1 1o 6 c "
                    + "2 e 1 2 a i 1l r f a 1 k 1 2 9 1 4 9 c2 5 8u 8 7e 1c 3k 38 c 2d 17 c 4 1k 8 a 6 14 8 u 2a c 1b 1 a 1 c9 74 se");
        }
        return null;
    }

    /** Returns a pattern that matches where Unicode's rules for grapheme clusters forbid a break. */
    static String insideGrapheme() {
        String joiners = decode("2sz 1 3j 1 3fc 2 185s 2 1c9n 5 gx7k 2o");
        String prefixes = decode("16o 6 5z 1 1d 1 ao 2 28 1 vf 1 1f8u 1 f 1 6s 2 el 1 12l 1 1 1 6w 1 21 6 jg 1 cb 1");
        String extender = "[\\p{M}" + joiners + "&&[^" + decode("36z 2 b 1 15 3 2 7 l 1 3 6 2 1 a 3 1xg 1 1 2 sgm 1 1 1") + "]]";
        String control = "[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^" + joiners + prefixes + "]]";
        String picture = "[" + named("EXTENDED_PICTOGRAPHIC") + "]";
        String flagHalf = "[" + character(0x1f1e6) + "-" + character(0x1f1ff) + "]";

        String leading = "\\u1100-\\u115f\\ua960-\\ua97c";
        String vowel = "\\u1160-\\u11a7\\ud7b0-\\ud7c6";
        String trailing = "\\u11a8-\\u11ff\\ud7cb-\\ud7fb";
        String syllable = "\\uac00-\\ud7a3";
        StringBuilder openSyllable = new StringBuilder();
        for (char c = 0xac00; c < 0xd7a3; c += 28) {
            openSyllable.append(c);
        }
        return "(?<=\\r)\\n|(?=[^\\x00-\\xff])(?:[\\udc00-\\udfff]"
                + "|(?<=[\\s\\S])(?<!" + control + ")" + extender
                + "|(?<=[" + leading + "])[" + leading + vowel + syllable + "]"
                + "|(?=[" + vowel + "])(?<=[" + vowel + openSyllable + "])"
                + "|(?<=[" + vowel + trailing + syllable + "])[" + trailing + "])"
                + "|(?<=[^\\x00-\\xff])(?:(?<=[" + prefixes + "])(?!" + control + ")[\\s\\S]"
                + "|(?<=\\u200d)(?<=(?<![" + prefixes + "])" + picture + extender + "{1,9})" + picture
                + "|(?=" + flagHalf + ")(?<=(?<!" + flagHalf + ")(?:" + flagHalf + flagHalf + "){0,99}" + flagHalf + "))";
    }

    /** Returns the character that has a name, as a pattern, or null. An older JDK can only look up the other way. */
    static String characterNamed(String name) {
        String wanted = name.trim().toUpperCase(Locale.ENGLISH);
        try {
            Method nameOf = Character.class.getMethod("getName", int.class); // Java 6 lacks it.
            for (int c = 0; c < 0xf0000 && !CHARACTERS.containsKey(wanted); c++) {
                if (Character.isDefined(c) && wanted.equals(nameOf.invoke(null, c))) {
                    CHARACTERS.put(wanted, character(c));
                }
            }
        } catch (Exception beforeJava7) {
            return null;
        }
        return CHARACTERS.get(wanted);
    }

    /** Each number, in base 36, is the distance to the next code point at which the set begins or ends. */
    private static String decode(String distances) {
        StringBuilder members = new StringBuilder();
        String[] numbers = distances.split(" ");
        for (int i = 0, c = 0; i < numbers.length; i += 2) {
            c += Integer.parseInt(numbers[i], 36);
            members.append(character(c)).append('-');
            c += Integer.parseInt(numbers[i + 1], 36);
            members.append(character(c - 1));
        }
        return members.toString();
    }

    /** Only a supplementary character that stands for itself makes an older engine step and look behind by code points. */
    private static String character(int c) {
        return c > 0xffff ? new String(Character.toChars(c)) : "\\u".concat(Integer.toHexString(0x10000 + c).substring(1));
    }
}

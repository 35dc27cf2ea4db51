package desugar.backport;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Rewrites a pattern so that it means on the running JVM what it means on a newer one. It adds no capturing group. */
final class RegexTranslator {
    private static final int JVM = Jvm.release();
    private static final int UNICODE_CLASSES = 0x100;

    // Each set ends in a range, so that a hyphen after it stays a hyphen.
    private static final String HORIZONTAL = "\\x20\\t\\xa0\\u1680\\u180e\\u202f\\u205f\\u3000\\u2000-\\u200a";
    private static final String VERTICAL = "\\x85\\u2028\\u2029\\n-\\r";

    // A mark counts as a part of a word if it sits on any letter or digit.
    private static final String WORD_BEFORE = "(?:(?<=\\w)|(?<=\\p{Mn})(?<=[\\p{L}\\p{Nd}]\\p{Mn}{1,9}))";
    private static final String WORD_AFTER = "(?:\\w|\\p{Mn}(?<=[\\p{L}\\p{Nd}]\\p{Mn}{1,9}))";

    private final String text;
    private final int release;
    private int flags;
    private int at;
    private boolean hasChanged;

    private RegexTranslator(String text, int flags, int release) {
        this.text = text;
        this.flags = flags;
        this.release = release;
    }

    static String translate(String regex, int release) {
        return translate(regex, 0, release);
    }

    static String translatePath(String pattern, int release) {
        return pattern.regionMatches(true, 0, "regex:", 0, 6) ? "regex:".concat(translate(pattern.substring(6), release)) : pattern;
    }

    static String translate(String regex, int flags, int release) {
        if (JVM >= release || regex == null || (flags & Pattern.LITERAL) != 0 || !mayDiffer(regex)) {
            return regex;
        }
        RegexTranslator translator = new RegexTranslator(regex, flags, release);
        StringBuilder out = new StringBuilder();
        try {
            translator.appendSequence(out);
        } catch (IndexOutOfBoundsException endsTooSoon) {
            return regex; // The JDK says what is wrong with it.
        }
        if (!translator.hasChanged || translator.at < regex.length()) {
            return regex;
        }
        String original = (char) out.length() + regex;
        out.append(RegexSource.COMMENT);
        for (int i = 0; i < original.length(); i++) {
            out.append(Integer.toHexString(0x10000 + original.charAt(i)), 1, 5);
        }
        return out.append("\n)").toString();
    }

    private static boolean mayDiffer(String regex) {
        for (int i = regex.indexOf('\\'); i >= 0 && i + 1 < regex.length(); i = regex.indexOf('\\', i + 2)) {
            if ("RhHvVXNbBpPc".indexOf(regex.charAt(i + 1)) >= 0) {
                return true;
            }
        }
        return JVM < 9 && regex.contains("[^");
    }

    /** Reports whether the pattern counts on a change that the JVM lacks. */
    private boolean lacks(int change) {
        return JVM < change && change <= release;
    }

    private boolean take(String expected) {
        boolean isThere = text.startsWith(expected, at);
        at += isThere ? expected.length() : 0;
        return isThere;
    }

    /** Goes up to the end, or to the parenthesis that closes the group. */
    private void appendSequence(StringBuilder out) {
        for (skipComments(); at < text.length() && text.charAt(at) != ')'; skipComments()) {
            if (take("[")) {
                out.append(characterClass());
            } else if (take("(")) {
                appendGroup(out);
            } else if (take("\\")) {
                out.append(escape());
            } else {
                out.append(text.charAt(at++));
            }
        }
    }

    private void skipComments() {
        while ((flags & Pattern.COMMENTS) != 0 && at < text.length() && "# \t\n\013\f\r".indexOf(text.charAt(at)) >= 0) {
            if (text.charAt(at++) == '#') {
                String ends = (flags & Pattern.UNIX_LINES) != 0 ? "\n" : "\n\r\u0085\u2028\u2029";
                while (at < text.length() && ends.indexOf(text.charAt(at)) < 0) {
                    at++;
                }
            }
        }
    }

    private void appendGroup(StringBuilder out) {
        int outer = flags;
        int start = at;
        skipComments();
        if (take("?")) {
            for (boolean isOn = true; "-dixmsucU".indexOf(text.charAt(at)) >= 0; at++) {
                int index = "dix     U".indexOf(text.charAt(at));
                int flag = index < 0 ? 0 : 1 << index;
                isOn &= text.charAt(at) != '-';
                flags = isOn ? flags | flag : flags & ~flag;
            }
        }
        out.append('(').append(text, start, at);
        if (at == start || !take(")")) { // Flags that stand alone last to the end of the enclosing group.
            appendSequence(out);
            flags = outer;
            at += text.charAt(at) == ')' ? 1 : 0;
        }
        out.append(')');
    }

    /** Translates what follows a backslash outside a class. */
    private String escape() {
        String translation = null;
        if (text.startsWith("R", at) && lacks(JVM < 8 ? 8 : 9)) {
            at++;
            translation = (release < 9 || isRepeated() ? "(?>" : "(?:") + "\\r\\n|[" + VERTICAL + "])";
        } else if (lacks(JVM < 9 ? 9 : 13) && take("X")) {
            translation = "(?>[\\s\\S](?:(?=" + UnicodeSets.insideGrapheme() + ")[\\s\\S])*+)";
        } else if (lacks(JVM < 9 ? 9 : 13) && take("b{g}")) {
            translation = "(?!" + UnicodeSets.insideGrapheme() + ")";
        } else if (lacks(19) && (flags & UNICODE_CLASSES) == 0 && !text.startsWith("b{g}", at) && (take("b") || take("B"))) {
            translation = (text.charAt(at - 1) == 'b' ? "(?=" : "(?!") + WORD_BEFORE + "(?!" + WORD_AFTER + ")|(?!" + WORD_BEFORE + ")" + WORD_AFTER + ")";
        }
        if (translation != null) {
            hasChanged = true;
            return translation;
        }
        boolean isComplement = Character.isUpperCase(text.charAt(at));
        String members = set();
        return members == null ? plainEscape() : (isComplement ? "[^" : "[") + members + "]";
    }

    /** The JDK does not go back into a line break that has a quantifier, or that ends a group with one. */
    private boolean isRepeated() {
        skipComments();
        int next = text.startsWith(")", at) ? at + 1 : at;
        return next < text.length() && (next == at ? "*+?{" : "*+{").indexOf(text.charAt(next)) >= 0;
    }

    /** If the escape names a set that the JVM gets wrong, this takes it and returns the members. Otherwise it returns null. */
    private String set() {
        char letter = Character.toLowerCase(text.charAt(at));
        int end = text.startsWith("{", at + 1) && letter == 'p' ? text.indexOf('}', at) : at;
        String members = null;
        if (lacks(8) && (letter == 'h' || letter == 'v')) {
            members = letter == 'h' ? HORIZONTAL : VERTICAL;
        } else if (end > at) {
            members = property(text.substring(at + 2, end));
        }
        if (members != null) {
            hasChanged = true;
            at = end + 1;
        }
        return members;
    }

    private String property(String name) {
        String binary = name.startsWith("Is") ? name.substring(2).toUpperCase(Locale.ENGLISH) : "";
        if (lacks(15) && (flags & Pattern.CASE_INSENSITIVE) != 0) {
            if (name.matches("(Is|gc=|general_category=)?L[lut]")) {
                return "\\p{Lu}\\p{Ll}\\p{Lt}";
            } else if (name.matches("Lower|Upper") && (flags & UNICODE_CLASSES) == 0) {
                return "a-zA-Z";
            } else if (name.matches("Lower|Upper|(Is)?java(Lower|Upper|Title)Case") || binary.matches("LOWER(CASE)?|UPPER(CASE)?|TITLECASE")) {
                return "\\p{javaLowerCase}\\p{javaUpperCase}\\p{javaTitleCase}";
            }
        }
        if (lacks(9)) {
            String[] posix = "ALPHA Alphabetic LOWER Lowercase UPPER Uppercase SPACE White_Space PUNCT Punctuation XDIGIT Hex_Digit CNTRL Control".split(" ");
            for (int i = 0; i < posix.length; i += 2) {
                if (posix[i].equals(binary)) {
                    return "\\p{Is" + posix[i + 1] + "}";
                }
            }
        }
        if (lacks(8) && binary.matches("JOIN_?CONTROL")) {
            return "\\u200c-\\u200d";
        }
        return lacks(21) && binary.startsWith("E") ? UnicodeSets.named(binary) : null;
    }

    /** Takes an escape that stands for the same inside a class and outside. */
    private String plainEscape() {
        int start = at - 1;
        if (take("Q")) {
            int end = text.indexOf("\\E", at);
            at = end < 0 ? text.length() : end + 2;
            return text.substring(start, end < 0 ? at : end).concat("\\E");
        }
        if (lacks(9) && text.startsWith("N{", at)) {
            int end = text.indexOf('}', at);
            String character = UnicodeSets.characterNamed(text.substring(at + 2, end));
            if (character != null) {
                hasChanged = true;
                at = end + 1;
                return character;
            }
        }
        at += text.charAt(at) == 'c' ? 2 : 1;
        return text.substring(start, at);
    }

    /**
     * Translates what follows an opening bracket. Before Java 9 a caret does not apply to nested classes and
     * intersections, so a class with both becomes a lookahead, and then so does each class around it.
     */
    private String characterClass() {
        boolean isNegated = take("^");
        boolean needsLookahead = false;
        StringBuilder asClass = new StringBuilder(isNegated ? "[^" : "[");
        StringBuilder asLookahead = new StringBuilder();
        List<String> union = new ArrayList<>();
        StringBuilder members = new StringBuilder();
        for (boolean isFirst = true; ; isFirst = false) {
            skipComments();
            String nested = null;
            boolean isEnd = !isFirst && take("]");
            boolean isIntersection = !isEnd && take("&&");
            if (isEnd || isIntersection) {
                needsLookahead |= isIntersection && isNegated && lacks(9);
            } else if (take("[")) {
                nested = characterClass();
                needsLookahead |= isNegated && lacks(9) || nested.startsWith("(");
            } else if (!take("\\")) {
                char c = text.charAt(at++);
                members.append(c == '^' || c == ']' ? "\\" : "").append(c);
                continue;
            } else {
                boolean isComplement = Character.isUpperCase(text.charAt(at));
                boolean isEndOfRange = text.charAt(at) == 'v' && (text.startsWith("-", at + 1) || members.length() > 1 && text.charAt(at - 2) == '-');
                String set = isEndOfRange ? null : set();
                if (set == null || !isComplement) {
                    members.append(set == null ? plainEscape() : set);
                    continue;
                }
                nested = "[^" + set + "]";
                needsLookahead |= isNegated && JVM < 9;
            }
            if (members.length() > 0) {
                union.add("[" + members + "]");
            }
            asClass.append(members).append(isEnd ? "]" : isIntersection ? "&&" : nested);
            members.setLength(0);
            if (nested != null) {
                union.add(nested);
                continue;
            }
            for (int i = 0; i < union.size(); i++) {
                asLookahead.append(i == 0 ? "(?=" : "|").append(union.get(i)).append(i == union.size() - 1 ? ")" : "");
            }
            union.clear();
            if (isEnd) {
                hasChanged |= needsLookahead;
                return needsLookahead ? (isNegated ? "(?:(?!" : "(?:(?=") + asLookahead + ")[\\s\\S])" : asClass.toString();
            }
        }
    }
}

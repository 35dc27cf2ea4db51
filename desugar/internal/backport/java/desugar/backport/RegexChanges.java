package desugar.backport;

import desugar.backport.Changed.InPlace;
import desugar.backport.Changed.OfType;
import desugar.backport.Changed.Regex;
import desugar.backport.Changed.Release;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.PathMatcher;
import java.util.Scanner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.RowFilter;

/** Each member that compiles a pattern. Android's engine is ICU, which lacked only what came with Java 8. */
@Backports
@Changed(in = {8, 9, 13, 15, 19, 21}, of = {Pattern.class, String.class, Scanner.class, FileSystem.class, RowFilter.class}, onAndroid = 8)
@InPlace
final class RegexChanges {
    public static Pattern compile(@Regex String regex, @Release int release) {
        return Pattern.compile(RegexTranslator.translate(regex, release));
    }

    public static Pattern compile(@Regex String regex, int flags, @Release int release) {
        return Pattern.compile(RegexTranslator.translate(regex, flags, release), flags);
    }

    @Changed(of = Pattern.class)
    public static boolean matches(@Regex String regex, CharSequence text, @Release int release) {
        return Pattern.matches(RegexTranslator.translate(regex, release), text);
    }

    public static boolean matches(String self, @Regex String regex, @Release int release) {
        return self.matches(RegexTranslator.translate(regex, release));
    }

    public static String replaceAll(String self, @Regex String regex, String replacement, @Release int release) {
        return self.replaceAll(RegexTranslator.translate(regex, release), replacement);
    }

    public static String replaceFirst(String self, @Regex String regex, String replacement, @Release int release) {
        return self.replaceFirst(RegexTranslator.translate(regex, release), replacement);
    }

    public static String[] split(String self, @Regex String regex, @Release int release) {
        return self.split(RegexTranslator.translate(regex, release));
    }

    public static String[] split(String self, @Regex String regex, int limit, @Release int release) {
        return self.split(RegexTranslator.translate(regex, release), limit);
    }

    public static String[] splitWithDelimiters(String self, @Regex String regex, int limit, @Release int release) {
        return self.splitWithDelimiters(RegexTranslator.translate(regex, release), limit);
    }

    public static Scanner useDelimiter(Scanner self, @Regex String regex, @Release int release) {
        return self.useDelimiter(RegexTranslator.translate(regex, release));
    }

    public static boolean hasNext(Scanner self, @Regex String regex, @Release int release) {
        return self.hasNext(RegexTranslator.translate(regex, release));
    }

    public static String next(Scanner self, @Regex String regex, @Release int release) {
        return self.next(RegexTranslator.translate(regex, release));
    }

    public static String findInLine(Scanner self, @Regex String regex, @Release int release) {
        return self.findInLine(RegexTranslator.translate(regex, release));
    }

    public static String findWithinHorizon(Scanner self, @Regex String regex, int horizon, @Release int release) {
        return self.findWithinHorizon(RegexTranslator.translate(regex, release), horizon);
    }

    public static Scanner skip(Scanner self, @Regex String regex, @Release int release) {
        return self.skip(RegexTranslator.translate(regex, release));
    }

    public static Stream<MatchResult> findAll(Scanner self, @Regex String regex, @Release int release) {
        return self.findAll(RegexTranslator.translate(regex, release));
    }

    public static PathMatcher getPathMatcher(FileSystem self, @Regex String pattern, @Release int release) {
        return self.getPathMatcher(RegexTranslator.translatePath(pattern, release));
    }

    public static <M, I> RowFilter<M, I> regexFilter(@Regex String regex, int[] columns, @Release int release) {
        return RowFilter.regexFilter(RegexTranslator.translate(regex, release), columns);
    }
}

/** A pattern shows the text that it was given, and not its translation. */
@Backports
@Changed(in = {8, 9, 13, 15, 19, 21}, of = {Pattern.class, String.class, StringBuilder.class, PrintStream.class}, onAndroid = 8)
@InPlace
final class RegexTextChanges {
    public static String pattern(Pattern self) {
        return RegexSource.of(self);
    }

    public static String toString(Pattern self) {
        return RegexSource.of(self);
    }

    public static String valueOf(@OfType(Pattern.class) Object pattern) {
        return String.valueOf(RegexSource.printable(pattern));
    }

    public static StringBuilder append(StringBuilder self, @OfType(Pattern.class) Object pattern) {
        return self.append(RegexSource.printable(pattern));
    }

    public static void println(PrintStream self, @OfType(Pattern.class) Object pattern) {
        self.println(RegexSource.printable(pattern));
    }
}

package desugar.backport;

import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Objects;
import java.util.Scanner;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

@Backports(Pattern.class)
final class PatternMethods {
    public static Predicate<String> asPredicate(Pattern self) {
        return text -> self.matcher(text).find();
    }

    public static Predicate<String> asMatchPredicate(Pattern self) {
        return text -> self.matcher(text).matches();
    }

    public static Stream<String> splitAsStream(Pattern self, CharSequence text) {
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        return StreamSupport.stream(() -> Spliterators.<String>spliterator(split(self, text, 0, false), traits), traits, false);
    }

    public static String[] splitWithDelimiters(Pattern self, CharSequence text, int limit) {
        return split(self, text, limit, true);
    }

    /** Before Java 8, Pattern.split gives an empty first part for an empty match at the start. */
    private static String[] split(Pattern pattern, CharSequence text, int limit, boolean withDelimiters) {
        List<String> pieces = new ArrayList<String>();
        Matcher matcher = pattern.matcher(text);
        int start = 0;
        for (int count = 1; count != limit && matcher.find();) {
            if (matcher.end() > 0) {
                pieces.add(text.subSequence(start, matcher.start()).toString());
                if (withDelimiters) {
                    pieces.add(matcher.group());
                }
                start = matcher.end();
                count++;
            }
        }
        pieces.add(text.subSequence(start, text.length()).toString());
        while (limit == 0 && start > 0 && !pieces.isEmpty() && pieces.get(pieces.size() - 1).length() == 0) {
            pieces.remove(pieces.size() - 1);
        }
        return pieces.toArray(new String[pieces.size()]);
    }
}

@Backports(Scanner.class)
final class ScannerStreams {
    public static Stream<String> tokens(Scanner self) {
        try {
            self.hasNext((Pattern) null);
        } catch (NullPointerException isOpen) {
            // A closed scanner has thrown before it looked at the pattern.
        }
        return StreamSupport.stream(new Tokens(self), false).onClose(self::close);
    }

    static final class Tokens extends Spliterators.AbstractSpliterator<String> {
        private static final Hidden POSITION = Hidden.named("position");
        private final Scanner scanner;

        /** The scanner's state after the last token, or null. */
        private Object expected;

        Tokens(Scanner scanner) {
            super(Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL | Spliterator.IMMUTABLE);
            this.scanner = scanner;
        }

        @Override
        public boolean tryAdvance(Consumer<? super String> action) {
            checkUnused();
            String token = scanner.hasNext() ? scanner.next() : null;
            expected = state();
            if (token != null) {
                action.accept(token);
                checkUnused();
            }
            return token != null;
        }

        /** The scanner's description shows its position too, but takes longer. */
        private Object state() {
            Object position = POSITION.get(scanner);
            return position != null ? position : scanner.toString();
        }

        private void checkUnused() {
            if (expected != null && !expected.equals(state())) {
                throw new ConcurrentModificationException();
            }
        }
    }
}

@Backports(Matcher.class)
final class MatcherMethods {
    public static Matcher appendReplacement(Matcher self, StringBuilder target, String replacement) {
        if (!hasMatch(self)) {
            throw new IllegalStateException("No match found");
        }
        Objects.requireNonNull(target);
        StringBuffer piece = new StringBuffer();
        try {
            return self.appendReplacement(piece, replacement);
        } finally {
            if (piece.length() > 0) { // a bad replacement may leave some text too
                target.append(piece);
            }
        }
    }

    public static StringBuilder appendTail(Matcher self, StringBuilder target) {
        return target.append(self.appendTail(new StringBuffer()));
    }

    public static boolean hasMatch(Matcher self) {
        try {
            return self.start() >= 0;
        } catch (IllegalStateException noMatch) {
            return false;
        }
    }

    public static String replaceAll(Matcher self, Function<MatchResult, String> replacer) {
        return replace(self, replacer, true);
    }

    public static String replaceFirst(Matcher self, Function<MatchResult, String> replacer) {
        return replace(self, replacer, false);
    }

    private static String replace(Matcher matcher, Function<MatchResult, String> replacer, boolean all) {
        Objects.requireNonNull(replacer);
        matcher.reset();
        StringBuffer result = new StringBuffer();
        for (boolean found = matcher.find(); found; found = all && matcher.find()) {
            int start = matcher.start();
            int end = matcher.end();
            String replacement = replacer.apply(matcher);
            if (!hasMatch(matcher) || matcher.start() != start || matcher.end() != end) {
                throw new ConcurrentModificationException();
            }
            matcher.appendReplacement(result, replacement);
        }
        return matcher.appendTail(result).toString();
    }

    public static Stream<MatchResult> results(Matcher self) {
        return StreamSupport.stream(new Results(self), false);
    }

    static final class Results extends Spliterators.AbstractSpliterator<MatchResult> {
        private final Matcher matcher;
        private boolean done;
        private MatchResult last;

        Results(Matcher matcher) {
            super(Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL);
            this.matcher = matcher;
        }

        @Override
        public boolean tryAdvance(Consumer<? super MatchResult> action) {
            checkUnused();
            done = done || !matcher.find();
            last = done ? null : ResultWithPattern.of(matcher.toMatchResult(), matcher.pattern());
            if (!done) {
                action.accept(last);
                checkUnused();
            }
            return !done;
        }

        private void checkUnused() {
            if (last != null && (!hasMatch(matcher) || matcher.start() != last.start() || matcher.end() != last.end())) {
                throw new ConcurrentModificationException();
            }
        }
    }
}

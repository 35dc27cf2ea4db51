package desugar.backport;

import desugar.runtime.lang.JdkMethod;
import java.util.Map;
import java.util.Objects;
import java.util.Scanner;
import java.util.Spliterators;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

@Backports({Pattern.class, MatchResult.class})
final class NamedGroups {
    @SuppressWarnings("unchecked")
    public static Map<String, Integer> namedGroups(Pattern self) {
        if (Jvm.release() >= 20) {
            return (Map<String, Integer>) new JdkMethod(Pattern.class, "namedGroups").call(self);
        } else if (Hidden.named("pattern").get(self) == null) {
            throw new UnsupportedOperationException("namedGroups() needs the module jdk.unsupported");
        }
        self.matcher(""); // A pattern that was read from a stream is compiled at its first use.
        Map<String, Integer> groups = (Map<String, Integer>) Hidden.named("namedGroups").get(self);
        return groups == null ? Map.<String, Integer>of() : Map.copyOf(groups);
    }

    public static Map<String, Integer> namedGroups(MatchResult self) throws Exception {
        if (suppliesPattern(self)) {
            return namedGroups((Pattern) ((Callable<?>) self).call());
        } else if (!(self instanceof Matcher)) {
            throw new UnsupportedOperationException("namedGroups()");
        }
        return namedGroups(((Matcher) self).pattern());
    }

    public static boolean hasMatch(MatchResult self) {
        if (!self.getClass().getName().startsWith("java.") && !suppliesPattern(self)) {
            throw new UnsupportedOperationException("hasMatch()");
        }
        try {
            return self.start() >= 0;
        } catch (IllegalStateException noMatch) {
            return false;
        }
    }

    /** Each package has its own copy of {@link ResultWithPattern}, so this goes by the name. */
    private static boolean suppliesPattern(MatchResult result) {
        return result instanceof Callable && result.getClass().getName().contains("$Backport$");
    }

    public static int start(MatchResult self, String name) {
        return self.start(numberOf(self, name));
    }

    public static int end(MatchResult self, String name) {
        return self.end(numberOf(self, name));
    }

    public static String group(MatchResult self, String name) {
        return self.group(numberOf(self, name));
    }

    private static int numberOf(MatchResult result, String name) {
        Integer number = result.namedGroups().get(Objects.requireNonNull(name, "Group name"));
        if (number == null) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return number;
    }
}

@Backports
@Changed(in = 20, of = {Matcher.class, Scanner.class}, onAndroid = 0)
final class NamedResultChanges {
    public static MatchResult toMatchResult(Matcher self) {
        return ResultWithPattern.of(self.toMatchResult(), self.pattern());
    }

    public static Stream<MatchResult> results(Matcher self) {
        return self.results().map(result -> ResultWithPattern.of(result, self.pattern()));
    }

    public static Stream<MatchResult> findAll(Scanner self, Pattern pattern) {
        return self.findAll(pattern).map(result -> ResultWithPattern.of(result, pattern));
    }
}

@Backports(Scanner.class)
final class ScannerMatches {
    public static Stream<MatchResult> findAll(Scanner self, String regex) {
        return findAll(self, Pattern.compile(regex));
    }

    public static Stream<MatchResult> findAll(Scanner self, Pattern pattern) {
        JdkMethod own = new JdkMethod(Scanner.class, "findAll", Pattern.class);
        @SuppressWarnings("unchecked")
        Stream<MatchResult> results = own.exists() ? (Stream<MatchResult>) own.call(self, pattern) : search(self, Objects.requireNonNull(pattern));
        return results.map(result -> ResultWithPattern.of(result, pattern));
    }

    private static Stream<MatchResult> search(Scanner scanner, Pattern pattern) {
        scanner.tokens(); // It throws if the scanner is closed.
        return StreamSupport.stream(new Matches(scanner, pattern), false).onClose(scanner::close);
    }

    static final class Matches extends Spliterators.AbstractSpliterator<MatchResult> {
        private static final Pattern ONE_CHARACTER = Pattern.compile("(?s).");

        private final Scanner scanner;
        private final Pattern pattern;
        private boolean wasEmpty;

        Matches(Scanner scanner, Pattern pattern) {
            super(Long.MAX_VALUE, ORDERED | NONNULL | IMMUTABLE);
            this.scanner = scanner;
            this.pattern = pattern;
        }

        @Override
        public boolean tryAdvance(Consumer<? super MatchResult> action) {
            // A search does not move past an empty match by itself.
            if (wasEmpty && scanner.findWithinHorizon(ONE_CHARACTER, 0) == null) {
                return false;
            }
            String match = scanner.findWithinHorizon(pattern, 0);
            if (match != null) {
                wasEmpty = match.isEmpty();
                action.accept(scanner.match());
            }
            return match != null;
        }
    }
}

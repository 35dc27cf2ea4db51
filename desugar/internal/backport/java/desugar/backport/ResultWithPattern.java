package desugar.backport;

import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** From Java 9 to 19, a result does not know its pattern, which has the names of its groups. This one supplies it. */
final class ResultWithPattern implements MatchResult, Callable<Pattern> {
    private static final boolean IS_NEEDED = Jvm.release() >= 9 && Jvm.release() < 20;

    private final MatchResult result;
    private final Pattern pattern;

    private ResultWithPattern(MatchResult result, Pattern pattern) {
        this.result = result;
        this.pattern = pattern;
    }

    static MatchResult of(MatchResult result, Pattern pattern) {
        return IS_NEEDED ? new ResultWithPattern(result, pattern) : result;
    }

    @Override
    public Pattern call() {
        return pattern;
    }

    @Override
    public int groupCount() {
        return result.groupCount();
    }

    @Override
    public int start() {
        return result.start();
    }

    @Override
    public int start(int group) {
        return result.start(group);
    }

    @Override
    public int end() {
        return result.end();
    }

    @Override
    public int end(int group) {
        return result.end(group);
    }

    @Override
    public String group() {
        return result.group();
    }

    @Override
    public String group(int group) {
        return result.group(group);
    }
}

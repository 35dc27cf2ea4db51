// A type switch becomes a chain of tests; its enum labels are dynamic constants.
// release 21; targets 17 7
public class Main {
    sealed interface Token {}

    enum Sign implements Token { PLUS }

    static final class Word implements Token {}

    static int rank(Token token) {
        return switch (token) {
            case Sign.PLUS -> 1;
            case Word word -> 2;
        };
    }

    public static void main(String[] args) {
        System.out.println(rank(Sign.PLUS) * 10 + rank(new Word()));
    }
}

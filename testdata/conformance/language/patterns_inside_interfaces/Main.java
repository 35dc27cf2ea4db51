// release: 21
// Pattern switches and concatenation work in an interface's field initialisers, default, static and private methods,
// and in lambdas within them, also over private types of the nest.
package patterns_inside_interfaces;

public class Main {
    private record Secret(int code) { }
    enum Level { LOW, HIGH }

    interface Show { String show(Object value); }

    sealed interface Term {
        String BANNER = switch ((Object) Level.HIGH) {
            case Level level when level == Level.LOW -> "low";
            case Object other -> "banner " + other;
        };

        record Number(long value) implements Term { }
        record Sum(Term left, Term right) implements Term { }

        default String print() {
            return switch (this) {
                case Number(long value) -> "#" + value;
                case Sum(Number(long value), Term right) when value == 0 -> right.print();
                case Sum sum -> bracket(sum);
            };
        }

        private String bracket(Sum sum) { return "(" + sum.left.print() + '+' + sum.right.print() + ")"; }

        default Show shower(double wide) {
            return value -> switch (value) {
                case null -> "null in " + print();
                case Secret(int code) when code > wide -> "secret " + code + ">" + wide;
                case Level level -> rank(level);
                case int[][] table -> "table of " + table.length;
                default -> "other";
            };
        }

        static String rank(Level level) {
            return switch (level) {
                case LOW -> "low";
                case Level rest -> "level " + rest;
            };
        }
    }

    public static void main(String[] args) {
        Term term = new Term.Sum(new Term.Number(0), new Term.Sum(new Term.Number(1), new Term.Number(2)));
        System.out.println(Term.BANNER + " " + term.print());
        for (Object value : new Object[] {null, new Secret(2), new Secret(1), Level.LOW, Level.HIGH, new int[3][], new int[3]}) {
            System.out.println(term.shower(1.5).show(value));
        }
    }
}

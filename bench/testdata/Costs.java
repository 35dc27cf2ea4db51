import java.util.Arrays;

/**
 * Prints the nanoseconds of a workload's first call, or of a batch of its calls once it is compiled.
 * Nothing outside the workloads uses invokedynamic, which would pay for its start-up beforehand.
 *
 * <pre>Costs WORKLOAD (first | BATCH_SIZE)</pre>
 */
public class Costs {
    static final long WARM_UP_NANOS = 1_000_000_000L, MEASURE_NANOS = 400_000_000L;

    /** Results go here, so that the compiler can drop neither them nor their allocation. */
    static final Object[] kept = new Object[16];
    static int sum;

    /** 0, 1, 2 and so on, from where the compiler cannot see the pattern and fold it into an unrolled loop. */
    static int[] arguments;

    public static void main(String[] args) throws Exception {
        Workload workload = (Workload) Class.forName("Costs$".concat(args[0])).getDeclaredConstructor().newInstance();
        boolean first = args[1].equals("first");
        arguments = new int[first ? 1 : Integer.parseInt(args[1])];
        for (int i = 0; i < arguments.length; i++) arguments[i] = i;
        System.out.print(first ? time(workload) : steady(workload));
    }

    static long steady(Workload workload) {
        for (long spent = 0; spent < WARM_UP_NANOS; ) spent += time(workload);
        long[] times = new long[1001];
        int count = 0;
        for (long spent = 0; spent < MEASURE_NANOS && count < times.length; count++) {
            times[count] = time(workload);
            spent += times[count];
        }
        Arrays.sort(times, 0, count);
        return times[count / 2];
    }

    static long time(Workload workload) {
        long start = System.nanoTime();
        int total = 0;
        for (int argument : arguments) total += workload.run(argument);
        sum += total;
        return System.nanoTime() - start;
    }

    static int keep(int i, Object result) {
        kept[i & 15] = result;
        return i;
    }

    interface Step { int apply(int value); }
    enum Colour { RED, GREEN, BLUE, BLACK }
    sealed interface Shape {}
    record Circle(int radius) implements Shape {}
    record Square(int side) implements Shape {}
    record Box(int width, int height) implements Shape {}
    record Pair(Shape first, Shape second) implements Shape {}
    record Person(String name, int age, long id, double height) {}

    abstract static class Workload {
        final String[] words = {"ada", "grace", "edsger", "barbara"};
        final Colour[] colours = Colour.values();
        final Shape[] shapes = {new Circle(1), new Square(2), new Box(3, 4), new Pair(new Circle(5), new Square(6))};
        final Person[] people = {
            new Person("ada", 36, 1, 1.65), new Person("ada", 36, 1, 1.65), new Person("ada", 36, 1, 1.7), new Person("grace", 85, 2, 1.68),
        };

        abstract int run(int i);
    }

    static class LambdaCalled extends Workload {
        int run(int i) {
            Step step = value -> value * i;
            return step.apply(words[i & 3].length());
        }
    }

    static class LambdaCapturing extends Workload {
        int run(int i) { return keep(i, (Step) value -> value + i); }
    }

    static class LambdaStateless extends Workload {
        int run(int i) { return keep(i, (Step) value -> value + 1); }
    }

    static class ConcatTwo extends Workload {
        int run(int i) { return keep(i, words[i & 3] + words[i >> 2 & 3]); }
    }

    static class ConcatMixed extends Workload {
        int run(int i) { return keep(i, "user " + words[i & 3] + " has " + i + " items" + (char) ('a' + (i & 7))); }
    }

    static class ConcatWide extends Workload {
        int run(int i) {
            Person person = people[i & 3];
            return keep(i, "number " + person.id() + " is " + person.height() + " m tall and likes " + colours[i & 3]);
        }
    }

    static class RecordEquals extends Workload {
        int run(int i) { return people[i & 3].equals(people[i + 1 & 3]) ? 1 : 0; }
    }

    static class RecordHashCode extends Workload {
        int run(int i) { return people[i & 3].hashCode(); }
    }

    static class RecordToString extends Workload {
        int run(int i) { return keep(i, people[i & 3].toString()); }
    }

    static class SwitchTypes extends Workload {
        int run(int i) {
            return switch (shapes[i & 3]) {
                case Circle circle when circle.radius() > 1 -> 0;
                case Circle circle -> circle.radius();
                case Square square -> square.side();
                case Box box -> box.width();
                case Pair pair -> 2;
            };
        }
    }

    static class SwitchRecords extends Workload {
        int run(int i) {
            return switch (shapes[i & 3]) {
                case Pair(Circle(int radius), Square(int side)) -> radius + side;
                case Box(int width, int height) -> width * height;
                default -> 0;
            };
        }
    }

    static class SwitchEnum extends Workload {
        int run(int i) {
            return switch (colours[i & 3]) {
                case RED -> 1;
                case GREEN -> 5;
                case Colour other when other.ordinal() > 2 -> 7;
                case Colour other -> 0;
            };
        }
    }

    static class SwitchStrings extends Workload {
        int run(int i) {
            return switch (words[i & 3]) {
                case "ada" -> 1;
                case "grace" -> 5;
                case String other when other.length() > 6 -> 7;
                default -> 0;
            };
        }
    }
}

// String concatenation becomes StringBuilder calls below Java 9.
// release 11; targets 9 7
public class Main {
    static String label(String name, long count, char unit) {
        return name + ": " + count + unit;
    }

    public static void main(String[] args) {
        System.out.println(label(null, 3, 'm'));
    }
}

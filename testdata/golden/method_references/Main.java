// A private target gets an accessor; arguments and results are converted as the metafactory does.
// release 8; targets 7
public class Main {
    interface Fn<A, R> {
        R apply(A a);
    }

    private static long twice(long n) {
        return 2 * n;
    }

    public static void main(String[] args) {
        Fn<Integer, Long> widened = Main::twice;
        Fn<String, StringBuilder> constructor = StringBuilder::new;
        Fn<CharSequence, Integer> unbound = CharSequence::length;
        System.out.println(widened.apply(unbound.apply(constructor.apply("abc"))));
    }
}

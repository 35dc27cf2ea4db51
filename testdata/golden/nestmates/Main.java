// Private members that a nestmate uses get accessors.
// release 11; targets 11 7
public class Main {
    static class Counter {
        private int count;

        private Counter() {}

        private int next() {
            return ++count;
        }
    }

    public static void main(String[] args) {
        Counter counter = new Counter();
        counter.count = 41;
        System.out.println(counter.next());
    }
}

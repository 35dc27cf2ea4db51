// release: 8
// Forward and backward branches that only just fit in 16 bits still reach their targets when the code
// between them grows. Each nested finally doubles the code inside it, so the loop holds 256 lambda sites.
package branches_near_the_limit;

public class Main {
    interface Get { long get(); }

    static long sum;
    static int steps;

    static void step() { steps++; }
    static void add(Get get) { sum = sum * 31 + get.get(); }

    static void run(int rounds, long wide, String word) {
        int left = rounds;
        if (word != null) {
            do {
                if (left == 2) continue;
                try { step(); } finally { try { step(); } finally { try { step(); } finally { try { step(); } finally {
                try { step(); } finally { try { step(); } finally { try { step(); } finally { try { step(); } finally {
                    add(() -> rounds + wide + word.length());
                    sum += steps; sum ^= steps; sum += steps; sum ^= steps;
                    sum += steps; sum ^= steps; sum += steps; sum ^= steps;
                    sum += steps; step(); step();
                } } } } } } } }
            } while (--left > 0);
        }
        System.out.println(word + " " + left + " " + steps + " " + sum);
    }

    public static void main(String[] args) {
        run(4, 5, null);
        run(1, 6, "once");
        run(4, 7, "looped");
    }
}

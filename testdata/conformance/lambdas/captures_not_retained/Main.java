// release: 8
// Once a lambda is unreachable so is what it captured, even while the method that made it is still running.
// A lambda that does not mention "this" does not hold it.
package captures_not_retained;

import java.lang.ref.WeakReference;

public class Main {
    interface Get { Object get(); }

    static WeakReference<Object> watched;

    static <T> T watch(T value) {
        watched = new WeakReference<Object>(value);
        return value;
    }

    static void use(long before, Get get) { get.get(); }

    static void report(String what) throws InterruptedException {
        for (int i = 0; i < 5 && watched.get() != null; i++) {
            System.gc();
            Thread.sleep(10);
        }
        System.out.println(what + (watched.get() == null ? " collected" : " alive"));
    }

    private Object secret() { return "secret"; }
    Get withoutThis(int number) { return () -> number; }
    Get withThis() { return () -> secret(); }

    public static void main(String[] args) throws Exception {
        use(1, watch(new Object())::toString);
        report("bound receiver");
        use(2, watch(new Main())::secret);
        report("receiver of a private method");
        Get kept = watch(new Main()).withoutThis(3);
        report("unmentioned this");
        System.out.println(kept.get());
        kept = watch(new Main()).withThis();
        report("mentioned this");
        System.out.println(kept.get());
        kept = null;
        report("this of a dropped lambda");
    }
}

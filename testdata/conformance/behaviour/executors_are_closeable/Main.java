// release: 25
// min-target: 7
package executors_are_closeable;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Executors, inflaters and deflaters pass for AutoCloseable in casts, tests, calls, arrays and lambdas. */
public class Main {
    interface Action<T> {
        void on(T value) throws Exception;
    }

    static class Pool extends ScheduledThreadPoolExecutor {
        Pool() {
            super(1);
        }

        @Override
        public void close() {
            System.out.println("own close");
            super.close();
        }
    }

    static <T extends AutoCloseable> T closed(T resource) throws Exception {
        try (resource) {
            return resource;
        }
    }

    static AutoCloseable closeAll(AutoCloseable... resources) throws Exception {
        for (AutoCloseable resource : resources) {
            resource.close();
        }
        return resources[0];
    }

    static String kind(Object o) {
        return switch (o) {
            case AutoCloseable closeable -> "closeable";
            default -> "other";
        };
    }

    public static void main(String[] args) throws Exception {
        System.out.println(closed(Executors.newSingleThreadExecutor()).isTerminated());
        System.out.println(closed(new ForkJoinPool(1)).isTerminated());
        System.out.println(closed(new Pool()).isTerminated());

        Pool pool = new Pool();
        System.out.println((closeAll(pool, () -> System.out.println("lambda"), new Inflater()) == pool) + " " + pool.isTerminated());

        for (Object o : new Object[] {pool, new Inflater(), new Deflater(), System.in, "text"}) {
            System.out.println((o instanceof AutoCloseable) + " " + kind(o));
        }

        List<AutoCloseable> resources = new ArrayList<>();
        ExecutorService executor = Executors.newCachedThreadPool();
        resources.add(executor);
        Action<AutoCloseable> byLambda = resource -> resource.close();
        Action<AutoCloseable> byReference = AutoCloseable::close;
        Action<ExecutorService> bySubtype = Main::closed;
        byLambda.on(resources.get(0));
        byReference.on(pool);
        bySubtype.on(pool);
        System.out.println(executor.isTerminated());

        try (Deflater deflater = new Deflater() {
            @Override
            public void end() {
                System.out.println("ended");
            }
        }) {
            closed(deflater);
        }
        try {
            System.out.println((AutoCloseable) (Object) "text");
        } catch (ClassCastException e) {
            System.out.println("not closeable");
        }
    }
}

// release: 8
// Making a method reference does not initialise the target's class; the first call does. Calling it does not wait
// for the class that made it, which another thread may still be initialising.
package targets_initialised_on_first_call;

public class Main {
    interface Make { Object make(); }

    static class StaticTarget {
        static { System.out.println("initialising StaticTarget"); }
        static void run() { System.out.println("static target"); }
    }

    static class Constructed {
        static { System.out.println("initialising Constructed"); }
    }

    static class Worker {
        static void work() { System.out.println("worked"); }
    }

    static class Starter {
        static final boolean FINISHED = finishes(Worker::work);
    }

    static boolean finishes(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
        try {
            thread.join(20000);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        return !thread.isAlive();
    }

    public static void main(String[] args) {
        Runnable run = StaticTarget::run;
        Make make = Constructed::new;
        System.out.println("references made");
        make.make();
        run.run();
        System.out.println("finished during initialisation: " + Starter.FINISHED);
    }
}

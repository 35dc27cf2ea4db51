// release: 25
// An instance main that takes arguments is launched in preference to a static one without.
// The program can still call it and override it.
package main_instance_with_arguments;

public class Main {
    interface Entry { void enter(String[] args); }

    static void main() { System.out.println("static main without arguments"); }

    public void main(String[] args) {
        System.out.println("instance main with " + args.length);
        if (args.length > 0) return;
        main(new String[1]);
        Main sub = new Sub();
        sub.main(new String[2]);
        Entry entry = sub::main;
        entry.enter(new String[3]);
        main();
    }

    static class Sub extends Main {
        @Override public void main(String[] args) {
            System.out.println("override");
            super.main(args);
        }
    }
}

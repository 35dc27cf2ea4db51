// release: 8
// Private constructors reached from a nestmate stay apart from overloads that differ by one trailing parameter,
// whatever its type. Their arguments may branch while the object is still uninitialised.
package nest_constructor_overloads;

public class Main {
    static class Box {
        final String made;

        private Box() { made = "none"; }
        private Box(Box other) { made = "box"; }
        private Box(Box first, Box second) { made = "two boxes"; }
        private Box(Main main) { made = "main"; }
        Box(Object object) { made = "object"; }
        Box(Void nothing) { made = "void"; }
        private Box(int number) { made = "int"; }
        private Box(int first, int second) { made = "two ints"; }
        Box(byte number) { made = "byte"; }
        Box(boolean flag) { made = "boolean"; }
        private Box(long wide, String... rest) { made = "long and " + rest.length; }
    }

    static class Sub extends Box {
        Sub(boolean flag) { super(flag ? new Box() : null, flag ? null : new Box(1)); }
    }

    public static void main(String[] args) {
        boolean flag = args.length == 0;
        for (Box box : new Box[] {new Box(), new Box((Box) null), new Box(null, null), new Box((Main) null), new Box((Object) null),
                new Box((Void) null), new Box(flag ? 1 : 2), new Box(1, 2), new Box((byte) 1), new Box(flag), new Box(1L, "a", "b"), new Sub(flag)}) {
            System.out.println(box.made);
        }
    }
}

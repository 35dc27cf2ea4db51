// Default and static methods move to a companion, and implementers forward to it.
// release 8; targets 7
public class Main {
    interface Named {
        String name();

        default String shout() {
            return name().concat(mark());
        }

        static String mark() {
            return "!";
        }
    }

    static class Cat implements Named {
        public String name() {
            return "cat";
        }
    }

    public static void main(String[] args) {
        Named dog = () -> "dog";
        System.out.println(new Cat().shout().concat(dog.shout()).concat(Named.mark()));
    }
}

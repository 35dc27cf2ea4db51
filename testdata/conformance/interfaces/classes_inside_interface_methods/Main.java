// release: 9
// A class declared in a default, static or private interface method is still enclosed by the interface,
// and reflection on it does not throw.
package classes_inside_interface_methods;

public class Main {
    interface Get { Object get(); }

    interface Factory {
        default Object inDefault() { class InDefault { } return new InDefault(); }
        static Object inStatic(long wide) { class InStatic { } return new InStatic(); }
        private Object inPrivate() { return new Object() { @Override public String toString() { return secret(); } }; }
        private static Object inPrivateStatic() { class InPrivateStatic { } return new InPrivateStatic(); }
        default Get inLambda() { return () -> { secret(); class InLambda { } return new InLambda(); }; }
        private String secret() { return "secret"; }
    }

    public static void main(String[] args) {
        Factory factory = new Factory() { };
        for (Object made : new Object[] {factory.inDefault(), Factory.inStatic(1), factory.inPrivate(), Factory.inPrivateStatic(), factory.inLambda().get()}) {
            Class<?> type = made.getClass();
            type.getEnclosingMethod();
            System.out.println("'" + type.getSimpleName() + "' in " + type.getEnclosingClass().getSimpleName() + " " + type.isLocalClass()
                    + " " + type.isAnonymousClass() + " " + type.getCanonicalName() + " " + type.getEnclosingConstructor());
        }
        System.out.println(factory.inPrivate());
    }
}

package bystander;

import java.lang.reflect.Method;

/** Each class has a name that belongs to records, and does not look for any. */
public class Names {
    static class VersionCheck {
        static boolean isJava16() {
            try {
                Class.class.getMethod("isRecord");
                Class.forName("java.lang.Record");
                return true;
            } catch (ReflectiveOperationException e) {
                return false;
            }
        }
    }

    static class Generator {
        final String superclass;

        Generator(String superclass) {
            this.superclass = superclass;
        }

        static Generator of(Class<?> type) {
            return new Generator(Iterable.class.isAssignableFrom(type) ? "java.lang.Object" : "java.lang.Record");
        }
    }

    static class OtherOwner {
        static Object isSealed(Package pkg) throws Exception {
            Method method = Package.class.getMethod("isSealed");
            return method.invoke(pkg);
        }
    }
}

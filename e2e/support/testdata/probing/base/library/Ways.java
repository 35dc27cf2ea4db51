package library;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Each nested class looks in one way. */
public class Ways {
    public static List<Object> describe(Class<?> type) throws Throwable {
        return Arrays.<Object>asList(
            ByMethod.describe(type), ByHandle.describe(type), ByName.describe(type), ByClass.describe(type), Reader.describe(type),
            Nested.READER.describe(type), Versioned.describe(type), Loader.describe(type));
    }

    public interface Way {
        Object describe(Class<?> type) throws Exception;
    }

    static class ByMethod {
        static Object describe(Class<?> type) throws Exception {
            if (Platform.JAVA_VERSION < 16) {
                return "unsupported";
            }
            Method getName = Class.forName("java.lang.reflect.RecordComponent").getMethod("getName");
            Object[] components = (Object[]) Class.class.getMethod("getRecordComponents").invoke(type);
            List<Object> found = new ArrayList<>();
            for (Object component : components == null ? new Object[0] : components) {
                found.add(getName.invoke(component));
            }
            found.add(Arrays.toString((Object[]) type.getClass().getDeclaredMethod("getPermittedSubclasses").invoke(type)));
            found.add(Class.class.getMethod("getNestHost").invoke(type));
            found.add(Class.class.getMethod("getSimpleName").invoke(type));
            return found;
        }
    }

    static class ByHandle {
        static Object describe(Class<?> type) throws Throwable {
            MethodHandle isRecord = MethodHandles.lookup().findVirtual(Class.class, "isRecord", MethodType.methodType(boolean.class));
            MethodHandle isSealed = MethodHandles.publicLookup().unreflect(Platform.find(Class.class, "isSealed"));
            return (boolean) isRecord.invokeExact(type) + " " + (boolean) isSealed.invokeExact(type) + " " + Platform.call(Platform.find(Class.class, "isRecord"), type);
        }
    }

    static class ByName {
        private static Class<?> record;

        static Object describe(Class<?> type) {
            Class<?> superclass = type.getSuperclass();
            if (record == null && superclass != null && "java.lang.Record".equals(superclass.getName())) {
                record = superclass;
            }
            return superclass != null && superclass == record;
        }
    }

    static class ByClass {
        static Object describe(Class<?> type) throws Exception {
            if (!Platform.has("java.lang.Record")) {
                return "unsupported";
            }
            Class<?> record = Class.forName("java.lang.Record");
            return record.isAssignableFrom(type) && record.isInstance(type.getConstructors()[0].newInstance(1, "a"));
        }
    }

    static class Nested {
        private static final Method IS_RECORD = Platform.find(Class.class, "isRecord");
        static final Way READER = new Way() {
            @Override
            public Object describe(Class<?> type) throws Exception {
                return IS_RECORD.invoke(type);
            }
        };
    }

    static class Loader {
        static Object describe(Class<?> type) throws Exception {
            return Platform.isJavaAtLeast(17) ? ((Way) Class.forName("library.OnlyNewer").getConstructor().newInstance()).describe(type) : "unsupported";
        }
    }
}

class Finder {
    static final Method IS_SEALED = Platform.find(Class.class, "isSealed");
}

class Reader {
    static Object describe(Class<?> type) throws Exception {
        return Finder.IS_SEALED.invoke(type);
    }
}

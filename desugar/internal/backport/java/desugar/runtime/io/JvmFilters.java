package desugar.runtime.io;

import desugar.runtime.io.ObjectInputFilter.FilterInfo;
import desugar.runtime.io.ObjectInputFilter.Status;
import java.io.ObjectInputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/**
 * Hands filters to the JVM, which alone sees all that a stream reads. Its interface is in java.io from Java 9 on,
 * and in sun.misc from update 121 of Java 8. On an older JVM, setting a filter throws, so that nothing is read unfiltered.
 */
public final class JvmFilters {
    private static final Class<?> FILTER = filterOfJvm();

    /** It is kept so that each stream that has the JVM-wide filter gives the same object. */
    private static volatile OfJvm forAll;

    private JvmFilters() {}

    private static Class<?> filterOfJvm() {
        for (String inPackage : new String[] {"java.io.", "sun.misc."}) {
            try {
                return Class.forName(inPackage.concat("ObjectInputFilter"), false, null);
            } catch (ClassNotFoundException elsewhere) {
                continue;
            }
        }
        return null;
    }

    public static ObjectInputFilter get(ObjectInputStream stream) {
        if (FILTER == null) {
            return null;
        }
        return fromJvm(isOfJava8() ? call(method(nested("$Config"), "getObjectInputFilter", ObjectInputStream.class), null, stream)
                : call(method(ObjectInputStream.class, "getObjectInputFilter"), stream));
    }

    public static void set(ObjectInputStream stream, ObjectInputFilter filter) {
        Object own = toJvm(filter);
        if (FILTER == null) {
            return; // The filter is null, or toJvm would have thrown.
        } else if (isOfJava8()) {
            call(method(nested("$Config"), "setObjectInputFilter", ObjectInputStream.class, FILTER), null, stream, own);
        } else {
            call(method(ObjectInputStream.class, "setObjectInputFilter", FILTER), stream, own);
        }
    }

    static ObjectInputFilter getForAll() {
        return FILTER == null ? null : fromJvm(jvmWideFilter());
    }

    static void setForAll(ObjectInputFilter filter) {
        Object own = toJvm(filter);
        call(method(nested("$Config"), "setSerialFilter", FILTER), null, own);
    }

    private static Object jvmWideFilter() {
        return call(method(nested("$Config"), "getSerialFilter"), null);
    }

    static Object toJvm(ObjectInputFilter filter) {
        if (filter == null) {
            return null;
        } else if (FILTER == null) {
            throw new UnsupportedOperationException("This JVM cannot filter serialized objects. Java 8 can from update 121 on.");
        }
        return filter instanceof OfJvm ? ((OfJvm) filter).filter : new ForJvm(filter).as(FILTER);
    }

    static ObjectInputFilter fromJvm(Object filter) {
        if (filter == null) {
            return null;
        } else if (filter instanceof Proxy && Proxy.getInvocationHandler(filter) instanceof ForJvm) {
            return (ObjectInputFilter) ((ForJvm) Proxy.getInvocationHandler(filter)).original;
        } else if (filter != jvmWideFilter()) {
            return new OfJvm(filter);
        }
        synchronized (JvmFilters.class) {
            return forAll != null ? forAll : (forAll = new OfJvm(filter));
        }
    }

    private static boolean isOfJava8() {
        return FILTER.getName().startsWith("sun.");
    }

    private static Class<?> nested(String suffix) {
        try {
            return Class.forName(FILTER.getName().concat(suffix), false, null);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Method method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            return owner.getMethod(name, parameters);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object call(Method method, Object receiver, Object... arguments) {
        try {
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error) {
                throw (Error) e.getCause();
            }
            throw e.getCause() instanceof RuntimeException ? (RuntimeException) e.getCause() : new IllegalStateException(e.getCause());
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Shows a filter or a FilterInfo of the program as one of the JVM's. */
    private static final class ForJvm implements InvocationHandler {
        private static final Object[] STATUSES = nested("$Status").getEnumConstants();

        final Object original;

        ForJvm(Object original) {
            this.original = original;
        }

        Object as(Class<?> type) {
            return Proxy.newProxyInstance(ForJvm.class.getClassLoader(), new Class<?>[] {type}, this);
        }

        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            switch (method.getName()) {
                case "checkInput":
                    Status status = ((ObjectInputFilter) original).checkInput(new InfoOfJvm(arguments[0]));
                    return status == null ? null : STATUSES[status.ordinal()];
                case "equals":
                    return proxy == arguments[0];
                case "hashCode":
                    return original.hashCode();
                case "toString":
                    return original.toString();
                default:
                    return call(method(FilterInfo.class, method.getName()), original);
            }
        }
    }

    /** A filter that the JVM or its own code made, such as the one of the property jdk.serialFilter. */
    private static final class OfJvm implements ObjectInputFilter {
        private static final Method CHECK_INPUT = method(FILTER, "checkInput", InfoOfJvm.TYPE);

        final Object filter;

        OfJvm(Object filter) {
            this.filter = filter;
        }

        @Override
        public Status checkInput(FilterInfo info) {
            Object own = info instanceof InfoOfJvm ? ((InfoOfJvm) info).info : info == null ? null : new ForJvm(info).as(InfoOfJvm.TYPE);
            Enum<?> status = (Enum<?>) call(CHECK_INPUT, filter, own);
            return status == null ? null : Status.valueOf(status.name());
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof OfJvm && filter.equals(((OfJvm) other).filter);
        }

        @Override
        public int hashCode() {
            return filter.hashCode();
        }

        @Override
        public String toString() {
            return filter.toString();
        }
    }

    private static final class InfoOfJvm implements FilterInfo {
        static final Class<?> TYPE = nested("$FilterInfo");

        private static final Method SERIAL_CLASS = method(TYPE, "serialClass");
        private static final Method ARRAY_LENGTH = method(TYPE, "arrayLength");
        private static final Method DEPTH = method(TYPE, "depth");
        private static final Method REFERENCES = method(TYPE, "references");
        private static final Method STREAM_BYTES = method(TYPE, "streamBytes");

        final Object info;

        InfoOfJvm(Object info) {
            this.info = info;
        }

        @Override
        public Class<?> serialClass() {
            return (Class<?>) call(SERIAL_CLASS, info);
        }

        @Override
        public long arrayLength() {
            return (Long) call(ARRAY_LENGTH, info);
        }

        @Override
        public long depth() {
            return (Long) call(DEPTH, info);
        }

        @Override
        public long references() {
            return (Long) call(REFERENCES, info);
        }

        @Override
        public long streamBytes() {
            return (Long) call(STREAM_BYTES, info);
        }
    }
}

package desugar.runtime.io;

import desugar.runtime.io.ObjectInputFilter.FilterInfo;
import desugar.runtime.io.ObjectInputFilter.Status;
import desugar.runtime.lang.JdkMethod;
import java.io.ObjectInputStream;
import java.lang.reflect.InvocationHandler;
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
        Class<?> standard = JdkMethod.classNamed("java.io.".concat("ObjectInputFilter"));
        return standard != null ? standard : JdkMethod.classNamed("sun.misc.ObjectInputFilter");
    }

    public static ObjectInputFilter get(ObjectInputStream stream) {
        if (FILTER == null) {
            return null;
        }
        return fromJvm(isOfJava8() ? new JdkMethod(nested("$Config"), "getObjectInputFilter", ObjectInputStream.class).call(null, stream)
                : new JdkMethod(ObjectInputStream.class, "getObjectInputFilter").call(stream));
    }

    public static void set(ObjectInputStream stream, ObjectInputFilter filter) {
        Object own = toJvm(filter);
        if (FILTER == null) {
            return; // The filter is null, or toJvm would have thrown.
        } else if (isOfJava8()) {
            new JdkMethod(nested("$Config"), "setObjectInputFilter", ObjectInputStream.class, FILTER).call(null, stream, own);
        } else {
            new JdkMethod(ObjectInputStream.class, "setObjectInputFilter", FILTER).call(stream, own);
        }
    }

    static ObjectInputFilter getForAll() {
        return FILTER == null ? null : fromJvm(jvmWideFilter());
    }

    static void setForAll(ObjectInputFilter filter) {
        Object own = toJvm(filter);
        new JdkMethod(nested("$Config"), "setSerialFilter", FILTER).call(null, own);
    }

    private static Object jvmWideFilter() {
        return new JdkMethod(nested("$Config"), "getSerialFilter").call(null);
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
        return JdkMethod.classNamed(FILTER.getName().concat(suffix));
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
                    return new JdkMethod(FilterInfo.class, method.getName()).call(original);
            }
        }
    }

    /** A filter that the JVM or its own code made, such as the one of the property jdk.serialFilter. */
    private static final class OfJvm implements ObjectInputFilter {
        private static final JdkMethod CHECK_INPUT = new JdkMethod(FILTER, "checkInput", InfoOfJvm.TYPE);

        final Object filter;

        OfJvm(Object filter) {
            this.filter = filter;
        }

        @Override
        public Status checkInput(FilterInfo info) {
            Object own = info instanceof InfoOfJvm ? ((InfoOfJvm) info).info : info == null ? null : new ForJvm(info).as(InfoOfJvm.TYPE);
            Enum<?> status = (Enum<?>) CHECK_INPUT.call(filter, own);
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

        private static final JdkMethod SERIAL_CLASS = new JdkMethod(TYPE, "serialClass");
        private static final JdkMethod ARRAY_LENGTH = new JdkMethod(TYPE, "arrayLength");
        private static final JdkMethod DEPTH = new JdkMethod(TYPE, "depth");
        private static final JdkMethod REFERENCES = new JdkMethod(TYPE, "references");
        private static final JdkMethod STREAM_BYTES = new JdkMethod(TYPE, "streamBytes");

        final Object info;

        InfoOfJvm(Object info) {
            this.info = info;
        }

        @Override
        public Class<?> serialClass() {
            return (Class<?>) SERIAL_CLASS.call(info);
        }

        @Override
        public long arrayLength() {
            return (Long) ARRAY_LENGTH.call(info);
        }

        @Override
        public long depth() {
            return (Long) DEPTH.call(info);
        }

        @Override
        public long references() {
            return (Long) REFERENCES.call(info);
        }

        @Override
        public long streamBytes() {
            return (Long) STREAM_BYTES.call(info);
        }
    }
}

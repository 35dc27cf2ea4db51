package desugar.backport;

import java.io.OutputStream;
import java.io.Writer;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;

/** Properties are stored in the order of their keys. */
@Backports
@Changed(in = 18, of = Properties.class)
final class PropertiesChanges {
    public static void store(Properties self, Writer out, String comments) throws Exception {
        Sorted.of(self, Writer.class).store(out, comments);
    }

    public static void store(Properties self, OutputStream out, String comments) throws Exception {
        Sorted.of(self, OutputStream.class).store(out, comments);
    }

    /** Java 8 asks for the keys, and later ones for the entries. */
    @SuppressWarnings("serial")
    static final class Sorted extends Properties {
        private final Map<Object, Object> entries;

        private Sorted(Properties properties) {
            synchronized (properties) {
                entries = new TreeMap<>(properties);
            }
        }

        /** A subclass that stores itself, or has an order of its own, is left to do so. */
        static Properties of(Properties properties, Class<?> destination) throws NoSuchMethodException {
            Class<?> type = properties.getClass();
            boolean isPlain = type == Properties.class || type.getMethod("store", destination, String.class).getDeclaringClass() == Properties.class
                    && type.getMethod("entrySet").getDeclaringClass().isAssignableFrom(Properties.class);
            return isPlain && Jvm.release() < 18 ? new Sorted(properties) : properties;
        }

        private Object writeReplace() {
            Properties plain = new Properties();
            plain.putAll(entries);
            return plain;
        }

        @Override
        public Enumeration<Object> keys() {
            return Collections.enumeration(entries.keySet());
        }

        @Override
        public Object get(Object key) {
            return entries.get(key);
        }

        @Override
        public Set<Map.Entry<Object, Object>> entrySet() {
            return entries.entrySet();
        }
    }
}

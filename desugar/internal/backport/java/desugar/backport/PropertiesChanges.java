package desugar.backport;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Properties are stored in the order of their keys, and java.properties.date takes the place of the date. */
@Backports
@Changed(in = 18, of = Properties.class)
final class PropertiesChanges {
    public static void store(Properties self, Writer out, String comments) throws Exception {
        Properties sorted = Sorted.of(self, Writer.class);
        String header = Sorted.header(sorted, comments);
        if (header == null) {
            sorted.store(out, comments);
            return;
        }
        StringWriter body = new StringWriter();
        sorted.store(body, null);
        out.write(header.concat(Sorted.afterDate(body.toString())));
        out.flush();
    }

    public static void store(Properties self, OutputStream out, String comments) throws Exception {
        Properties sorted = Sorted.of(self, OutputStream.class);
        String header = Sorted.header(sorted, comments);
        if (header == null) {
            sorted.store(out, comments);
            return;
        }
        out.write(header.concat(Sorted.afterDate(Sorted.stored(sorted, null))).getBytes("ISO-8859-1"));
        out.flush();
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

        /** Returns null if the properties are to write their own date. */
        static String header(Properties properties, String comments) throws IOException {
            String date = System.getProperty("java.properties.date", "");
            return properties instanceof Sorted && date.length() > 0 ? asComment(comments).concat(asComment(date)) : null;
        }

        /** The JDK escapes the text, and the date that it adds is cut off. */
        private static String asComment(String text) throws IOException {
            String stored = stored(new Properties(), text);
            return stored.substring(0, stored.lastIndexOf('#'));
        }

        static String stored(Properties properties, String comments) throws IOException {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            properties.store(out, comments);
            return out.toString("ISO-8859-1");
        }

        static String afterDate(String text) {
            String separator = System.getProperty("line.separator");
            return text.substring(text.indexOf(separator) + separator.length());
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

/** Properties may change while they are iterated over. */
@Backports
@Changed(in = 9, of = Properties.class)
final class PropertiesViewChanges {
    public static Set<?> keySet(Properties self) {
        return PropertiesView.of(self, self.keySet(), false);
    }

    public static Set<?> entrySet(Properties self) {
        return PropertiesView.of(self, self.entrySet(), true);
    }

    public static Collection<?> values(Properties self) {
        return self.getClass() == Properties.class && Jvm.release() < 9 ? new PropertiesValues(entrySet(self)) : self.values();
    }

    public static void forEach(Properties self, BiConsumer<Object, Object> action) {
        if (self.getClass() != Properties.class || action == null) {
            self.forEach(action);
            return;
        }
        synchronized (self) {
            for (Object element : entrySet(self)) {
                Map.Entry<?, ?> entry = (Map.Entry<?, ?>) element;
                action.accept(entry.getKey(), entry.getValue());
            }
        }
    }
}

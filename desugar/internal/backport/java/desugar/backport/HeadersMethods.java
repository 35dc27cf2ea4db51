package desugar.backport;

import com.sun.net.httpserver.Headers;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;

@Backports(Headers.class)
final class HeadersMethods {
    public static Headers create(Map<String, List<String>> fields) {
        Headers headers = new Headers();
        fields.forEach((name, values) -> {
            values.forEach(Objects::requireNonNull);
            headers.put(Objects.requireNonNull(name), new LinkedList<>(values));
        });
        return headers;
    }

    public static Headers of(Map<String, List<String>> fields) {
        return new UnmodifiableHeaders(create(fields));
    }

    public static Headers of(String... namesAndValues) {
        if (namesAndValues.length % 2 != 0) {
            throw new IllegalArgumentException("wrong number, " + namesAndValues.length + ", of elements");
        }
        Headers headers = new Headers();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            headers.add(Objects.requireNonNull(namesAndValues[i]), Objects.requireNonNull(namesAndValues[i + 1]));
        }
        return new UnmodifiableHeaders(headers);
    }
}

/** Its superclass holds the fields, and so answers all questions about them. */
final class UnmodifiableHeaders extends Headers {
    UnmodifiableHeaders(Headers fields) {
        for (Map.Entry<String, List<String>> field : fields.entrySet()) {
            super.put(field.getKey(), Collections.unmodifiableList(field.getValue()));
        }
    }

    @Override
    public Set<String> keySet() {
        return Collections.unmodifiableSet(super.keySet());
    }

    @Override
    public Collection<List<String>> values() {
        return Collections.unmodifiableCollection(super.values());
    }

    @Override
    public Set<Map.Entry<String, List<String>>> entrySet() {
        Set<Map.Entry<String, List<String>>> entries = new LinkedHashSet<>();
        for (Map.Entry<String, List<String>> field : super.entrySet()) {
            entries.add(new AbstractMap.SimpleImmutableEntry<>(field));
        }
        return Collections.unmodifiableSet(entries);
    }

    @Override
    public List<String> put(String name, List<String> values) {
        throw new UnsupportedOperationException("unsupported operation");
    }

    @Override
    public void add(String name, String value) {
        throw new UnsupportedOperationException("unsupported operation");
    }

    @Override
    public void set(String name, String value) {
        throw new UnsupportedOperationException("unsupported operation");
    }

    @Override
    public List<String> remove(Object name) {
        throw new UnsupportedOperationException("unsupported operation");
    }

    @Override
    public void putAll(Map<? extends String, ? extends List<String>> fields) {
        throw new UnsupportedOperationException("unsupported operation");
    }

    @Override
    public void clear() {
        throw new UnsupportedOperationException("unsupported operation");
    }

    @Override
    public void replaceAll(BiFunction<? super String, ? super List<String>, ? extends List<String>> function) {
        throw new UnsupportedOperationException("unsupported operation");
    }
}

package desugar.runtime.net.http;

import desugar.backport.Replaces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;

@Replaces(java.net.http.HttpHeaders.class)
public final class HttpHeaders {
    private static final List<String> NO_VALUES = Collections.unmodifiableList(Collections.emptyList());

    private final Map<String, List<String>> fields;

    private HttpHeaders(Map<String, List<String>> fields) {
        this.fields = Collections.unmodifiableMap(fields);
    }

    public static HttpHeaders of(Map<String, List<String>> headerMap, BiPredicate<String, String> filter) {
        Objects.requireNonNull(filter);
        Map<String, List<String>> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Map.Entry<String, List<String>> field : headerMap.entrySet()) {
            String name = field.getKey().trim();
            if (name.isEmpty()) {
                throw new IllegalArgumentException("empty key");
            }
            List<String> accepted = new ArrayList<>(field.getValue().size());
            for (String value : field.getValue()) {
                if (filter.test(name, value.trim())) {
                    accepted.add(value.trim());
                }
            }
            if (!names.add(name)) {
                throw new IllegalArgumentException("duplicate key: " + name);
            }
            if (!accepted.isEmpty()) {
                fields.put(name, Collections.unmodifiableList(accepted));
            }
        }
        return new HttpHeaders(fields);
    }

    public Optional<String> firstValue(String name) {
        List<String> values = allValues(name);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
    }

    public OptionalLong firstValueAsLong(String name) {
        List<String> values = allValues(name);
        return values.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(values.get(0)));
    }

    public List<String> allValues(String name) {
        List<String> values = fields.get(Objects.requireNonNull(name));
        return values == null ? NO_VALUES : values;
    }

    public Map<String, List<String>> map() {
        return fields;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof HttpHeaders && fields.equals(((HttpHeaders) other).fields);
    }

    @Override
    public final int hashCode() {
        int hash = 0;
        for (Map.Entry<String, List<String>> field : fields.entrySet()) {
            hash += field.getKey().toLowerCase(Locale.ROOT).hashCode() ^ field.getValue().hashCode();
        }
        return hash;
    }

    @Override
    public String toString() {
        return "java.net.http.HttpHeaders@" + Integer.toHexString(hashCode()) + " { " + fields + " }";
    }
}

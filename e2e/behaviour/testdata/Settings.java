import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Changes properties while it iterates over them, and stores them with a fixed date. */
public class Settings {
    static Properties sample() {
        Properties properties = new Properties();
        properties.putAll(Map.of("a", "1", "b", "2", "#c", "\u00fc\u20ac"));
        return properties;
    }

    static void change(String name, Consumer<Properties> change) {
        Show.show(name, () -> {
            Properties properties = sample();
            change.accept(properties);
            return new TreeMap<>(properties);
        });
    }

    public static void main(String[] args) {
        change("keys", p -> {
            for (Object key : p.keySet()) {
                p.remove(key);
            }
        });
        change("entries", p -> {
            for (Map.Entry<Object, Object> entry : p.entrySet()) {
                entry.setValue("set");
                p.put("new", "set");
            }
        });
        change("values", p -> p.values().forEach(value -> p.put("new", "set")));
        change("remove a value", p -> p.values().remove("2"));
        change("forEach", p -> p.forEach((key, value) -> p.remove(key)));
        change("removeIf", p -> p.entrySet().removeIf(entry -> entry.getValue().equals("1")));
        change("remove", p -> p.keySet().remove("b"));
        change("add", p -> p.keySet().add("d"));
        for (String comments : new String[] {null, "one\n#two \u00fc\u20ac"}) {
            Show.show("writer", () -> {
                StringWriter out = new StringWriter();
                sample().store(out, comments);
                return out;
            });
            Show.show("stream", () -> {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                sample().store(out, comments);
                return out.toString("ISO-8859-1");
            });
        }
    }
}

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** How values are made and described, by the simple names of their types. */
final class Samples {
    interface Maker {
        Object make(Draw draw) throws Exception;
    }

    interface Describer {
        String describe(Object value) throws Exception;
    }

    private static final Map<String, Maker> makers = new HashMap<>();
    private static final Map<Pattern, Maker> argumentMakers = new LinkedHashMap<>();
    private static final Map<String, Describer> describers = new HashMap<>();
    private static final Map<Pattern, Describer> resultDescribers = new LinkedHashMap<>();

    // These are caches. Functions describe values in other threads too.
    private static final Map<String, Maker> argumentMakersByLabel = new HashMap<>();
    private static final Map<String, Describer> resultDescribersByLabel = new HashMap<>();
    private static final Map<Class<?>, Describer> describersByClass = new ConcurrentHashMap<>();

    /** Says how to make a value of a type: "int", "byte[]", "List". */
    static void type(String name, Maker maker) {
        if (makers.put(name, maker) != null) {
            throw new IllegalStateException("two makers for " + name);
        }
    }

    /** Says how to make all arguments, as an Object[], for labels that match. Null leaves a round to the types' makers. */
    static void arguments(String labelPattern, Maker maker) {
        argumentMakers.put(Pattern.compile(labelPattern), maker);
    }

    /** Says how to describe values of a type. That of a value's nearest supertype is used. */
    static void describer(String type, Describer describer) {
        if (describers.put(type, describer) != null) {
            throw new IllegalStateException("two describers for " + type);
        }
    }

    /** Says how to describe the results, null too, of labels that match. */
    static void result(String labelPattern, Describer describer) {
        resultDescribers.put(Pattern.compile(labelPattern), describer);
    }

    static Maker makerOf(String type) {
        if (!makers.containsKey(type)) {
            throw new IllegalStateException("no maker for " + type);
        }
        return makers.get(type);
    }

    static Maker argumentsFor(String label) {
        return firstMatch(argumentMakers, argumentMakersByLabel, label);
    }

    private static <T> T firstMatch(Map<Pattern, T> byPattern, Map<String, T> known, String label) {
        if (!known.containsKey(label)) {
            known.put(label, null);
            for (Map.Entry<Pattern, T> entry : byPattern.entrySet()) {
                if (entry.getKey().matcher(label).matches()) {
                    known.put(label, entry.getValue());
                    break;
                }
            }
        }
        return known.get(label);
    }

    static String describeResult(String label, Object value) {
        Describer special = firstMatch(resultDescribers, resultDescribersByLabel, label);
        return special == null ? describe(value) : attempt(() -> special.describe(value));
    }

    static String describe(Object value) {
        if (value == null) {
            return "null";
        }
        if (value.getClass().isArray()) {
            List<String> elements = new ArrayList<>();
            for (int i = 0; i < Array.getLength(value); i++) {
                elements.add(describe(Array.get(value, i)));
            }
            return value.getClass().getSimpleName() + elements;
        }
        if (value instanceof Throwable) {
            // The messages of these come from the JVM itself.
            boolean worded = !(value instanceof NullPointerException || value instanceof ClassCastException || value instanceof ArrayStoreException);
            return value.getClass().getSimpleName() + (worded ? "(" + ((Throwable) value).getMessage() + ")" : "");
        }
        if (!describersByClass.containsKey(value.getClass())) {
            describersByClass.put(value.getClass(), nearestDescriber(value.getClass()));
        }
        return attempt(() -> describersByClass.get(value.getClass()).describe(value));
    }

    private static Describer nearestDescriber(Class<?> start) {
        List<Class<?>> types = new ArrayList<>();
        types.add(start);
        for (int i = 0; i < types.size(); i++) {
            Class<?> type = types.get(i);
            String name = type.getName().substring(Math.max(type.getName().lastIndexOf('.'), type.getName().lastIndexOf('$')) + 1);
            if (describers.containsKey(name)) {
                return describers.get(name);
            }
            if (type.getSuperclass() != null) {
                types.add(type.getSuperclass());
            }
            types.addAll(java.util.Arrays.asList(type.getInterfaces()));
        }
        return value -> value.toString();
    }

    interface Probe {
        Object run() throws Exception;
    }

    /** Describes what a probe of some value gives, or throws. */
    static String attempt(Probe probe) {
        try {
            Object outcome = probe.run();
            return outcome instanceof String ? (String) outcome : describe(outcome);
        } catch (LinkageError | VirtualMachineError e) {
            throw e;
        } catch (Exception | Error e) {
            return "!" + describe(e);
        }
    }
}

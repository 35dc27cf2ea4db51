package desugar.backport;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * Tests and calls through a type that old classes of the JDK gained later, such as SequencedCollection. The passes' helpers
 * deal with the usual subtypes, and leave the rest to this class. It goes by names, so it needs no support class.
 */
final class WidenedTypes extends Overrides {
    private static final String COLLECTION = "java.util.SequencedCollection";
    private static final String SET = "java.util.SequencedSet";
    private static final String GENERATOR = "java.util.random.RandomGenerator";
    private static final String LINKED_VIEW = "java.util.LinkedHashMap$Linked";

    private static final WidenedTypes SUPERTYPES = new WidenedTypes();
    private static final ConcurrentMap<String, Overrides> METHODS = new ConcurrentHashMap<String, Overrides>();

    private WidenedTypes() {
        super(null, null, null, null);
    }

    /** This puts the cache of selected methods to another use. */
    @Override
    Object search(Class<?> type) {
        return supertypesOf(type);
    }

    static boolean isInstance(Object object, String type) {
        return object != null && ((Set<?>) SUPERTYPES.select(object)).contains(type);
    }

    static Object cast(Object object, String type) {
        if (object != null && !isInstance(object, type)) {
            throw new ClassCastException("class " + object.getClass().getName() + " cannot be cast to class " + type);
        }
        return object;
    }

    /** Returns the names of all that a class is on the newest Java. */
    static Set<String> supertypesOf(Class<?> type) {
        Set<String> names = new HashSet<String>();
        if (type != null) {
            names.add(nameInJdk(type));
            names.addAll(Arrays.asList(gainsOf(type.getName())));
            names.addAll(supertypesOf(type.getSuperclass()));
            for (Class<?> superinterface : type.getInterfaces()) {
                names.addAll(supertypesOf(superinterface));
            }
        }
        return names;
    }

    static String nameInJdk(Class<?> type) {
        return type.getName().replace("desugar.runtime.", "java.");
    }

    private static String[] gainsOf(String name) {
        if (name.equals("java.util.SortedSet") || name.equals("java.util.LinkedHashSet") || name.equals(LINKED_VIEW + "KeySet") || name.equals(LINKED_VIEW + "EntrySet")
                || name.contains("$Backport$SequencedView$") && name.endsWith("$OfSet")) {
            return new String[] {SET, COLLECTION};
        }
        if (name.equals("java.util.List") || name.equals("java.util.Deque") || name.equals(LINKED_VIEW + "Values") || name.contains("$Backport$SequencedView$")) {
            return new String[] {COLLECTION};
        }
        if (name.equals("java.util.SortedMap") || name.equals("java.util.LinkedHashMap") || name.contains("$Backport$ReversedLinkedMap$")) {
            return new String[] {"java.util.SequencedMap"};
        }
        if (name.equals("java.util.SplittableRandom") || name.equals("java8.util.SplittableRandom")) {
            return new String[] {GENERATOR, GENERATOR + "$StreamableGenerator", GENERATOR + "$SplittableGenerator"};
        }
        if (name.equals("java.lang.reflect.Method") || name.equals("java.lang.reflect.Constructor")) {
            return new String[] {"java.lang.reflect.Executable"};
        }
        if (name.equals("java.time.Clock")) {
            return new String[] {"java.time.InstantSource"};
        }
        return name.equals("java.util.Random") ? new String[] {GENERATOR} : new String[0];
    }

    /** The key is the type's name, a space, the method's name, a space and its descriptor. The classes are the result's and the parameters', widened. */
    static Object invoke(Object receiver, String key, Class<?> result, Class<?>[] parameters, Object[] arguments) throws Throwable {
        Overrides method = METHODS.get(key);
        if (method == null) {
            METHODS.put(key, method = new Selector(key.split(" "), result, parameters));
        }
        Object selected = method.select(receiver);
        if (selected == null && receiver.getClass().getName().startsWith(LINKED_VIEW)) {
            Collection<?> view = (Collection<?>) receiver;
            selected = method.select(receiver = view instanceof Set ? sequencedSet(view) : sequenced(view));
        }
        if (selected == null) {
            throw new IncompatibleClassChangeError("Class " + receiver.getClass().getName() + " does not implement the requested interface " + key.split(" ")[0]);
        }
        return method.invoke(selected, receiver, arguments);
    }

    private static <E> Object sequenced(Collection<E> base) {
        return new SequencedView<E>(base, null, false);
    }

    private static <E> Object sequencedSet(Collection<E> base) {
        return new SequencedView.OfSet<E>(base, null, false);
    }

    /** It also finds the method of the real type, for an object that a newer JDK or code that was not desugared has made. */
    private static final class Selector extends Overrides {
        private final String typeName;

        Selector(String[] key, Class<?> result, Class<?>[] parameters) {
            super(null, key[1], result, parameters);
            typeName = key[0];
        }

        @Override
        Object search(Class<?> type) {
            try {
                Class<?> real = Class.forName(typeName, false, null);
                if (real.isAssignableFrom(type)) {
                    for (Method method : real.getMethods()) {
                        if (method.getName().equals(name) && widensTo(method.getParameterTypes(), parameters)) {
                            return method;
                        }
                    }
                }
            } catch (ClassNotFoundException notOnThisJava) {
                return super.search(type);
            }
            return super.search(type);
        }

        private static boolean widensTo(Class<?>[] declared, Class<?>[] widened) {
            boolean matches = declared.length == widened.length;
            for (int i = 0; matches && i < declared.length; i++) {
                matches = widened[i].isAssignableFrom(declared[i]);
            }
            return matches;
        }
    }
}

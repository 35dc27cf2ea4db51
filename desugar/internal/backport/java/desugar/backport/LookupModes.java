package desugar.backport;

import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Constructor;

@Backports
public final class LookupModes {
    public static final int ALL_OF_JAVA_8 = Lookup.PUBLIC | Lookup.PRIVATE | Lookup.PROTECTED | Lookup.PACKAGE;

    private LookupModes() {}

    /** Only up to Java 8 may any class make a lookup with the modes that it likes. */
    public static Lookup lookupWith(Class<?> lookupClass, int modes) {
        try {
            Constructor<Lookup> constructor = Lookup.class.getDeclaredConstructor(Class.class, int.class);
            constructor.setAccessible(true);
            return constructor.newInstance(lookupClass, modes);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JVM's Lookup has no constructor that takes the modes", e);
        }
    }
}

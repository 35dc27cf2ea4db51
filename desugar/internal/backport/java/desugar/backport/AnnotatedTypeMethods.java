package desugar.backport;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/** Java 8's annotated types know all annotations of their declaration, each with its path, but have no way to the owner's. */
@Backports(AnnotatedType.class)
final class AnnotatedTypeMethods {
    private static final String IMPLEMENTATION = "sun.reflect.annotation.AnnotatedTypeFactory$Annotated";

    /** The kind of step in a type path that leads to an inner class. */
    private static final byte NESTED = 1;

    public static AnnotatedType getAnnotatedOwnerType(AnnotatedType self) throws ReflectiveOperationException {
        Type owner = self.getClass().getName().startsWith(IMPLEMENTATION) ? ownerOf(self.getType()) : null;
        if (owner == null) {
            return null;
        }
        Class<?> base = Class.forName(IMPLEMENTATION + "TypeBaseImpl");
        Object path = ClassLoaderMethods.valueOf(self, base, "location"), all = ClassLoaderMethods.valueOf(self, base, "allOnSameTargetTypeAnnotations");
        if (!isInner(self.getType())) {
            all = Array.newInstance(all.getClass().getComponentType(), 0); // The class around a static one cannot be annotated.
        }
        path = pathOf(owner, path);
        Object own = path.getClass().getMethod("filter", all.getClass()).invoke(path, all);
        boolean isParameterized = owner instanceof ParameterizedType;
        Constructor<?> constructor = (isParameterized ? Class.forName(IMPLEMENTATION + "ParameterizedTypeImpl") : base)
                .getDeclaredConstructor(isParameterized ? ParameterizedType.class : Type.class, path.getClass(), all.getClass(), all.getClass(), AnnotatedElement.class);
        constructor.setAccessible(true);
        return (AnnotatedType) constructor.newInstance(owner, path, own, all, ClassLoaderMethods.valueOf(self, base, "decl"));
    }

    private static Type ownerOf(Type type) {
        return type instanceof ParameterizedType ? ((ParameterizedType) type).getOwnerType() : type instanceof Class ? ((Class<?>) type).getDeclaringClass() : null;
    }

    private static boolean isInner(Type type) {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
        return raw.getEnclosingClass() != null && !Modifier.isStatic(raw.getModifiers());
    }

    /** Returns the path of an owner from that of a type in it. It differs only in the number of nested steps at its end. */
    private static Object pathOf(Type owner, Object innerPath) throws ReflectiveOperationException {
        Class<?> pathClass = innerPath.getClass();
        Object[] steps = (Object[]) ClassLoaderMethods.valueOf(innerPath, pathClass, "locations");
        int length = steps.length;
        while (length > 0 && ClassLoaderMethods.valueOf(steps[length - 1], steps[length - 1].getClass(), "tag").equals(NESTED)) {
            length--;
        }
        Object path = pathClass.getField("BASE_LOCATION").get(null);
        for (int i = 0; i < length; i++) {
            Object tag = ClassLoaderMethods.valueOf(steps[i], steps[i].getClass(), "tag"), index = ClassLoaderMethods.valueOf(steps[i], steps[i].getClass(), "index");
            path = pathClass.getMethod("pushLocation", byte.class, index instanceof Short ? short.class : byte.class).invoke(path, tag, index);
        }
        for (Type type = owner; type != null && isInner(type); type = ownerOf(type)) {
            path = pathClass.getMethod("pushInner").invoke(path);
        }
        return path;
    }
}

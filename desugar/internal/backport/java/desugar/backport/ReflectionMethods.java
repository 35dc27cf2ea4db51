package desugar.backport;

import java.lang.annotation.Annotation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Objects;

@Backports(Class.class)
final class ClassMethods {
    public static String getTypeName(Class<?> self) {
        return self.isArray() ? getTypeName(self.getComponentType()) + "[]" : self.getName();
    }

    public static String getPackageName(Class<?> self) {
        while (self.isArray()) {
            self = self.getComponentType();
        }
        String name = self.getName();
        return self.isPrimitive() ? "java.lang" : name.substring(0, Math.max(0, name.lastIndexOf('.'))).intern();
    }

    public static Class<?> componentType(Class<?> self) {
        return self.getComponentType();
    }

    public static Class<?> arrayType(Class<?> self) {
        try {
            return Array.newInstance(self, 0).getClass();
        } catch (IllegalArgumentException voidOrTooDeep) {
            throw new UnsupportedOperationException(voidOrTooDeep);
        }
    }

    public static String descriptorString(Class<?> self) {
        if (self.isPrimitive()) {
            return self == void.class ? "V" : Array.newInstance(self, 0).getClass().getName().substring(1);
        }
        char[] chars = (self.isArray() ? self.getName() : "L" + self.getName() + ";").toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = chars[i] == '.' ? '/' : chars[i] == '/' ? '.' : chars[i]; // a hidden class's name has a slash
        }
        return new String(chars);
    }

    public static Class<?> forPrimitiveName(String name) {
        Class<?>[] types = {int.class, long.class, boolean.class, byte.class, char.class, short.class, float.class, double.class, void.class};
        for (Class<?> type : types) {
            if (name.equals(type.getName())) {
                return type;
            }
        }
        return null;
    }
}

@Backports(Type.class)
final class TypeMethods {
    public static String getTypeName(Type self) {
        return self instanceof Class ? ClassMethods.getTypeName((Class<?>) self) : self.toString();
    }
}

@Backports({Method.class, Constructor.class})
final class ExecutableMethods {
    public static int getParameterCount(Method self) {
        return self.getParameterTypes().length;
    }

    public static int getParameterCount(Constructor<?> self) {
        return self.getParameterTypes().length;
    }
}

@Backports(AccessibleObject.class)
final class AccessibleObjectMethods {
    public static boolean trySetAccessible(AccessibleObject self) {
        try {
            self.setAccessible(true);
            return true;
        } catch (SecurityException forbidden) {
            throw forbidden;
        } catch (RuntimeException closedByItsModule) {
            return false;
        }
    }
}

@Backports(AnnotatedElement.class)
final class AnnotatedElementMethods {
    public static <A extends Annotation> A getDeclaredAnnotation(AnnotatedElement self, Class<A> type) {
        Objects.requireNonNull(type);
        for (Annotation annotation : self.getDeclaredAnnotations()) {
            if (annotation.annotationType() == type) {
                return type.cast(annotation);
            }
        }
        return null;
    }
}

@Backports(Modifier.class)
final class ModifierMethods {
    public static int classModifiers() {
        return Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE | Modifier.ABSTRACT | Modifier.STATIC | Modifier.FINAL | Modifier.STRICT;
    }

    public static int interfaceModifiers() {
        return Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE | Modifier.ABSTRACT | Modifier.STATIC | Modifier.STRICT;
    }

    public static int constructorModifiers() {
        return Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE;
    }

    public static int methodModifiers() {
        return Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE | Modifier.ABSTRACT | Modifier.STATIC | Modifier.FINAL
                | Modifier.SYNCHRONIZED | Modifier.NATIVE | Modifier.STRICT;
    }

    public static int fieldModifiers() {
        return Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE | Modifier.STATIC | Modifier.FINAL | Modifier.TRANSIENT | Modifier.VOLATILE;
    }

    public static int parameterModifiers() {
        return Modifier.FINAL;
    }
}

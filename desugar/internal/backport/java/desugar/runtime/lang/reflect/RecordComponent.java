package desugar.runtime.lang.reflect;

import desugar.backport.ClassAttributes;
import desugar.backport.Replaces;
import java.lang.annotation.Annotation;
import java.lang.annotation.Target;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A component of a record. Its name and its types are those of the record's field, so only the order and the annotations are stored. */
@Replaces(value = java.lang.reflect.RecordComponent.class, downTo = 5)
public final class RecordComponent implements AnnotatedElement {
    private final Field field;
    /** This has the component's annotations. It is null for a record that was lowered without them. */
    private final AnnotatedElement annotated;
    private volatile Method accessor;

    private RecordComponent(Field field, AnnotatedElement annotated) {
        this.field = field;
        this.annotated = annotated;
    }

    /** Returns the components of a record, lowered or not. */
    public static RecordComponent[] of(Class<?> record) {
        try {
            Object[] real = (Object[]) ClassAttributes.askJvm(ClassAttributes.GET_RECORD_COMPONENTS, record);
            Object[] sources = real != null ? real : ClassAttributes.list(record, "component");
            if (sources == null) {
                return ofFields(record);
            }
            RecordComponent[] components = new RecordComponent[sources.length];
            for (int i = 0; i < sources.length; i++) {
                Object source = sources[i];
                String name = real == null ? ClassAttributes.textOf((Field) source) : (String) ClassAttributes.askJvm(source.getClass().getMethod("getName"), source);
                components[i] = new RecordComponent(record.getDeclaredField(name), (AnnotatedElement) source);
            }
            return components;
        } catch (NoSuchFieldException | NoSuchMethodException e) {
            throw new LinkageError("the members of the record " + record.getName() + " have been renamed or reordered", e);
        }
    }

    /** Serves a record that has no attributes beside it. A JVM lists the fields as they were declared, but Android sorts them. */
    private static RecordComponent[] ofFields(Class<?> record) throws NoSuchMethodException {
        List<RecordComponent> components = new ArrayList<>();
        List<Class<?>> types = new ArrayList<>();
        for (Field field : record.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                components.add(new RecordComponent(field, null));
                types.add(field.getType());
            }
        }
        if (components.size() > 1 && "Dalvik".equals(System.getProperty("java.vm.name"))) {
            throw new LinkageError("the order of the components of " + record.getName() + " is not known, as its class $$Attributes is missing");
        }
        record.getDeclaredConstructor(types.toArray(new Class<?>[0])); // It throws if the order fits no constructor.
        return components.toArray(new RecordComponent[0]);
    }

    public String getName() {
        return field.getName();
    }

    public Class<?> getType() {
        return field.getType();
    }

    public Type getGenericType() {
        return field.getGenericType();
    }

    public String getGenericSignature() {
        Type type = getGenericType();
        return type instanceof Class ? null : signatureOf(type);
    }

    private static String signatureOf(Type type) {
        if (type instanceof Class) { // The name of an array's class holds the descriptor of its elements.
            return Array.newInstance((Class<?>) type, 0).getClass().getName().substring(1).replace('.', '/');
        } else if (type instanceof GenericArrayType) {
            return '[' + signatureOf(((GenericArrayType) type).getGenericComponentType());
        } else if (type instanceof TypeVariable) {
            return 'T' + ((TypeVariable<?>) type).getName() + ';';
        } else if (type instanceof WildcardType) {
            Type[] lower = ((WildcardType) type).getLowerBounds(), upper = ((WildcardType) type).getUpperBounds();
            return lower.length > 0 ? '-' + signatureOf(lower[0]) : upper[0] == Object.class ? "*" : '+' + signatureOf(upper[0]);
        }
        ParameterizedType parameterized = (ParameterizedType) type;
        Class<?> raw = (Class<?>) parameterized.getRawType();
        boolean hasGenericOwner = parameterized.getOwnerType() instanceof ParameterizedType;
        StringBuilder text = new StringBuilder(signatureOf(hasGenericOwner ? parameterized.getOwnerType() : raw));
        text.setLength(text.length() - 1);
        if (hasGenericOwner) {
            text.append('.').append(raw.getSimpleName());
        }
        Type[] arguments = parameterized.getActualTypeArguments();
        for (int i = 0; i < arguments.length; i++) {
            text.append(i == 0 ? "<" : "").append(signatureOf(arguments[i]));
        }
        return text.append(arguments.length > 0 ? ">;" : ";").toString();
    }

    public AnnotatedType getAnnotatedType() {
        return field.getAnnotatedType();
    }

    public Method getAccessor() {
        try {
            if (accessor == null) {
                accessor = getDeclaringRecord().getDeclaredMethod(getName());
            }
            return accessor;
        } catch (NoSuchMethodException hasNone) {
            return null;
        }
    }

    public Class<?> getDeclaringRecord() {
        return field.getDeclaringClass();
    }

    @Override
    public <T extends Annotation> T getAnnotation(Class<T> type) {
        Objects.requireNonNull(type);
        for (Annotation annotation : getDeclaredAnnotations()) {
            if (annotation.annotationType() == type) {
                return type.cast(annotation);
            }
        }
        return null;
    }

    @Override
    public boolean isAnnotationPresent(Class<? extends Annotation> type) {
        return getAnnotation(type) != null;
    }

    @Override
    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        if (annotated != null) {
            return annotated.getDeclaredAnnotations();
        }
        // The compiler puts an annotation that has no target on both the component and the field.
        List<Annotation> certain = new ArrayList<>();
        for (Annotation annotation : field.getDeclaredAnnotations()) {
            if (!annotation.annotationType().isAnnotationPresent(Target.class)) {
                certain.add(annotation);
            }
        }
        return certain.toArray(new Annotation[0]);
    }

    @Override
    public String toString() {
        return getType().getTypeName() + " " + getName();
    }
}

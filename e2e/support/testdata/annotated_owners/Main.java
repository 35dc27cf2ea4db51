// not for 11, nor on 11, whose own method is wrong
package annotated_owners;

import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE_USE)
    @interface A {
        int value();
    }

    static class Outer<T> {
        class Middle<U> {
            class Inner {}
        }
    }

    static class Simple {
        class Inner {}
    }

    static class Fields<V> {
        @A(1) Outer<@A(2) String>.@A(3) Middle<@A(4) Long>.@A(5) Inner deep;
        List<@A(6) Simple.@A(7) Inner> argument;
        Map.@A(8) Entry<String, String> entry;
        @A(9) String top;
        V variable;
        Simple.Inner[] array;
    }

    static String ownersOf(AnnotatedType type) {
        AnnotatedType owner = type.getAnnotatedOwnerType();
        if (owner == null) {
            return "";
        }
        String arguments = owner instanceof AnnotatedParameterizedType p ? "<" + p.getAnnotatedActualTypeArguments()[0].getAnnotation(A.class).value() + ">" : "";
        return (owner.getAnnotation(A.class) == null ? "plain" : owner.getAnnotation(A.class).value()) + arguments + " " + ownersOf(owner);
    }

    public static void main(String[] args) throws Exception {
        for (String name : List.of("deep", "entry", "top", "variable", "array")) {
            System.out.println(name + ": " + ownersOf(Fields.class.getDeclaredField(name).getAnnotatedType()));
        }
        System.out.println("argument: " + ownersOf(((AnnotatedParameterizedType) Fields.class.getDeclaredField("argument").getAnnotatedType()).getAnnotatedActualTypeArguments()[0]));
    }
}

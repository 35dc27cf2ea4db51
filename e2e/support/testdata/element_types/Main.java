package element_types;

import java.lang.annotation.ElementType;

public class Main {
    enum Kind {
        FIELD(ElementType.FIELD), COMPONENT(ElementType.RECORD_COMPONENT), MODULE(ElementType.MODULE);

        final ElementType type;

        Kind(ElementType type) {
            this.type = type;
        }
    }

    static boolean isComponent(ElementType type) {
        return type == ElementType.RECORD_COMPONENT;
    }

    public static void main(String[] args) {
        for (Kind kind : Kind.values()) {
            ElementType type = kind.type;
            System.out.println(type + " " + type.ordinal() + " " + type.getDeclaringClass() + " " + isComponent(type) + " " + type.compareTo(ElementType.TYPE_USE));
        }
    }
}

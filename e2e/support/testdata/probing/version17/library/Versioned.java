package library;

import java.lang.reflect.RecordComponent;

class Versioned {
    interface Test {
        boolean on(Class<?> type);
    }

    static Object describe(Class<?> type) {
        Test isSealed = Class::isSealed;
        return type.isRecord() ? Texts.of(type.getRecordComponents()[1]) : isSealed.on(type);
    }
}

class Texts {
    static String of(RecordComponent component) {
        return component.getName() + ": " + component.getType();
    }
}

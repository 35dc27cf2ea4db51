package library;

class Versioned {
    static Object describe(Class<?> type) {
        return "unsupported";
    }
}

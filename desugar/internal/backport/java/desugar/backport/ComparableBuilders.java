package desugar.backport;

/** StringBuilder and StringBuffer are Comparable. */
@Backports
@Changed(in = 11, of = Comparable.class)
final class ComparableBuilders {
    public static boolean isInstance(Object o) {
        return o instanceof Comparable || o instanceof StringBuilder || o instanceof StringBuffer;
    }

    public static Object cast(Object o) {
        return o instanceof StringBuilder || o instanceof StringBuffer ? o : (Comparable<?>) o;
    }

    @SuppressWarnings("unchecked")
    public static int compareTo(Object self, Object other) {
        if (self instanceof StringBuilder || self instanceof StringBuffer) {
            return self.toString().compareTo(self.getClass().cast(other).toString());
        }
        return ((Comparable<Object>) self).compareTo(other);
    }
}

import java.util.concurrent.Callable;

/** Prints results in ASCII, so that they are the same in every locale. */
final class Show {
    static void show(String name, Callable<Object> code) {
        String result;
        try {
            result = String.valueOf(code.call());
        } catch (Exception e) {
            result = e.getClass().getSimpleName();
        }
        System.out.println(escape(name + ": " + result));
    }

    static String escape(String text) {
        StringBuilder out = new StringBuilder();
        for (char c : text.toCharArray()) {
            out.append(c >= ' ' && c < 127 ? String.valueOf(c) : "<" + Integer.toHexString(c) + ">");
        }
        return out.toString();
    }
}

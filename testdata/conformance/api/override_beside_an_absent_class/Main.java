// release: 21
// min-target: 7
// An override is found in a class that is not public and whose methods reflection cannot list,
// because one of them names a class that is absent at run time.
package override_beside_an_absent_class;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static class Absent {
    }

    static class Own extends ArrayList<String> {
        @Override
        public String getFirst() {
            return "own";
        }

        public void use(Absent absent) {
        }
    }

    /** Defines Own anew, and hides Absent from it. */
    static class Hiding extends ClassLoader {
        Hiding() {
            super(Main.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.endsWith("$Absent")) {
                throw new ClassNotFoundException(name);
            }
            if (!name.endsWith("$Own")) {
                return super.loadClass(name, resolve);
            }
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                in.transferTo(bytes);
                return defineClass(name, bytes.toByteArray(), 0, bytes.size());
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Constructor<?> constructor = Class.forName(Own.class.getName(), true, new Hiding()).getDeclaredConstructor();
        constructor.setAccessible(true);
        System.out.println(((List<?>) constructor.newInstance()).getFirst());
    }
}

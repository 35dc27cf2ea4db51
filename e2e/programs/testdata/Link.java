import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/**
 * Loads and links classes, and so verifies them, without initialising them.
 *
 * The arguments are the classpath. Each line of input is JAR, a tab and CLASS; each is answered by
 * "ok", or by "load" or "link", the error's simple name and its message.
 */
public class Link {
    public static void main(String[] jars) throws Exception {
        Field trusted = MethodHandles.Lookup.class.getDeclaredField("IMPL_LOOKUP");
        trusted.setAccessible(true);
        MethodHandles.Lookup lookup = (MethodHandles.Lookup) trusted.get(null);

        URLClassLoader shared = loader(jars[0], jars), own = null;
        String ownJar = null;
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line; (line = in.readLine()) != null; ) {
            String jar = line.split("\t")[0], name = line.split("\t")[1];
            URLClassLoader loader = shared;
            URL found = shared.findResource(name.replace('.', '/') + ".class");
            if (found != null && !found.getPath().startsWith(url(jar) + "!")) {
                // An earlier jar has a class of this name.
                if (!jar.equals(ownJar)) {
                    own = loader(jar, jars);
                    ownJar = jar;
                }
                loader = own;
            }
            System.out.println(link(lookup, loader, name));
        }
    }

    static String link(MethodHandles.Lookup lookup, ClassLoader loader, String name) {
        Class<?> loaded;
        try {
            loaded = Class.forName(name, false, loader);
        } catch (LinkageError | ClassNotFoundException | SecurityException e) {
            return describe("load", e);
        }
        // Looking for a method links the class and, unlike reflection, loads no member's type.
        try {
            lookup.findVirtual(loaded, "no such method", MethodType.methodType(void.class));
            throw new AssertionError(name);
        } catch (NoSuchMethodException e) {
            return "ok";
        } catch (IllegalAccessException e) {
            return describe("link", e.getCause() != null ? e.getCause() : e);
        } catch (LinkageError | SecurityException e) {
            return describe("link", e);
        }
    }

    static String describe(String step, Throwable e) {
        String message = String.valueOf(e.getMessage()).replaceAll("\\s+", " ");
        return step + " " + e.getClass().getSimpleName() + " " + message.substring(0, Math.min(message.length(), 600));
    }

    static URLClassLoader loader(String first, String[] jars) throws Exception {
        List<URL> urls = new ArrayList<>();
        urls.add(url(first));
        for (String jar : jars) {
            urls.add(url(jar));
        }
        return new URLClassLoader(urls.toArray(new URL[0]));
    }

    static URL url(String jar) throws Exception {
        return new File(jar).toURI().toURL();
    }
}

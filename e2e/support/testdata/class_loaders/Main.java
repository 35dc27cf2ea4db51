package class_loaders;

import java.io.*;
import java.net.*;
import java.security.SecureClassLoader;
import java.util.*;
import java.util.stream.*;

public class Main {
    interface Action {
        Object run() throws Throwable;
    }

    static void show(String label, Action action) {
        try {
            System.out.println(label + ": " + action.run());
        } catch (Throwable e) {
            System.out.println(label + " throws " + e.getClass().getSimpleName());
        }
    }

    static final ClassLoader APP = Main.class.getClassLoader();
    static final URL[] JAR = {Main.class.getProtectionDomain().getCodeSource().getLocation()};

    static class Plain extends ClassLoader {
        Plain(String name) {
            super(name, APP);
        }

        Plain() {}

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (InputStream in = APP.getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] file = Objects.requireNonNull(in).readAllBytes();
                return defineClass(name, file, 0, file.length);
            } catch (IOException | NullPointerException e) {
                throw new ClassNotFoundException(name);
            }
        }

        Object inModule(String module, String name) throws IOException {
            return findClass(module, name) + " " + findResource(module, name);
        }

        boolean ensurePackage(String name) {
            if (getDefinedPackage(name) == null) {
                definePackage(name, null, null, null, null, null, null, null);
            }
            return getDefinedPackage(name) != null;
        }
    }

    static class Overriding extends Plain {
        @Override
        protected Class<?> findClass(String module, String name) {
            return module == null ? super.findClass(null, name) : String.class;
        }
    }

    static class Parallel extends URLClassLoader {
        static {
            registerAsParallelCapable();
        }

        Parallel() {
            super("parallel", JAR, null);
        }

        @Override
        public String getName() {
            return super.getName() + "!";
        }
    }

    static class Secure extends SecureClassLoader {
        Secure() {
            super("secure", null);
        }
    }

    public static class Empty {}

    public static void main(String[] args) throws Exception {
        for (ClassLoader loader : List.of(APP, ClassLoader.getPlatformClassLoader(), new Plain("plain"), new Plain(null), new Plain(), new Parallel(), new Secure(),
                new URLClassLoader("url", JAR, APP), new URLClassLoader("factory", JAR, null, protocol -> null), new URLClassLoader(JAR))) {
            show("loader", () -> loader.getName() + " " + loader.isRegisteredAsParallelCapable() + " " + (loader.getParent() == APP));
        }
        show("empty name", () -> new Plain(""));
        show("platform", () -> APP.getParent() == ClassLoader.getPlatformClassLoader());
        show("resources", () -> APP.resources("class_loaders/Main.class").count() + " " + APP.resources("none").count());
        show("null resource", () -> APP.resources(null));
        show("with a module's name", () -> List.of(new Plain().inModule(null, "class_loaders.Main$Empty"), new Plain().inModule("m", "class_loaders.Main$Empty"),
                new Plain().inModule(null, "none"), new Overriding().inModule("m", "x"), new Overriding().inModule(null, "none")));
        packages();
        frames();
        services();
    }

    static void packages() throws Exception {
        String.class.getPackage();
        Plain plain = new Plain();
        show("defined", () -> Arrays.asList(APP.getDefinedPackage("class_loaders") == Main.class.getPackage(), APP.getDefinedPackage("java.lang"), APP.getDefinedPackage("none"),
                plain.getDefinedPackage("class_loaders"), plain.getDefinedPackages().length, Arrays.asList(APP.getDefinedPackages()).contains(Main.class.getPackage())));
        plain.findClass("class_loaders.Main$Empty");
        show("implied", () -> plain.getDefinedPackage("class_loaders") + " " + Arrays.toString(plain.getDefinedPackages()));
        show("without a parent", () -> new Plain("p") {}.ensurePackage("fresh") + " " + new Plain().ensurePackage("class_loaders"));
        Class<?> bare = new ClassLoader(null) {
            Class<?> define(byte[] file) {
                return defineClass(null, file, 0, file.length);
            }
        }.define(APP.getResourceAsStream("class_loaders/Main$Empty.class").readAllBytes());
        show("getPackage", () -> Arrays.asList(bare.getPackage(), bare.getPackage() == bare.getPackage(), int.class.getPackage(), Main[].class.getPackage()));
        show("null package", () -> APP.getDefinedPackage(null));
    }

    static String namesOf(StackTraceElement frame) {
        return frame.getClassLoaderName() + " " + frame.getModuleName() + " " + (frame.getModuleVersion() != null) + " " + frame.getMethodName();
    }

    static void frames() {
        show("made", () -> namesOf(new StackTraceElement("loader", "m", "1", "p.C", "run", "C.java", 3)) + ", " + namesOf(new StackTraceElement("p.C", "run", "C.java", 3)));
        show("no class", () -> new StackTraceElement("loader", "m", "1", null, "run", "C.java", 3));
        show("own", () -> namesOf(here()));
        try {
            Objects.requireNonNull(null);
        } catch (NullPointerException e) {
            show("the JDK's", () -> namesOf(e.getStackTrace()[0]));
        }
    }

    static StackTraceElement here() {
        return new Throwable().getStackTrace()[0];
    }

    public interface Service {}

    public static class Good implements Service {
        static {
            System.out.println("Good is initialised");
        }
    }

    public static class Failing implements Service {
        public Failing() {
            throw new IllegalStateException();
        }
    }

    public static class Unmakeable implements Service {
        Unmakeable() {}
    }

    static void services() {
        ServiceLoader<Service> loader = ServiceLoader.load(Service.class);
        Spliterator<ServiceLoader.Provider<Service>> providers = loader.stream().spliterator();
        for (int i = 0; i < 6; i++) {
            try {
                System.out.println(providers.tryAdvance(provider -> {
                    System.out.println(provider.type());
                    System.out.println(provider.get() == provider.get());
                }));
            } catch (ServiceConfigurationError e) {
                System.out.println(e.getMessage().replaceAll("class_loaders.Main.", "") + " " + (e.getCause() instanceof IllegalStateException));
            }
        }
        show("first", () -> loader.findFirst().get() == loader.iterator().next());
        show("lazy", () -> loader.stream().limit(2).map(ServiceLoader.Provider::type).toList());
        show("none", () -> ServiceLoader.load(Empty.class).findFirst() + " " + ServiceLoader.load(Empty.class).stream().count());
        show("bad file", () -> ServiceLoader.load(Good.class).stream().count());
        show("in the boot layer", () -> ServiceLoader.load(ModuleLayer.boot(), Service.class).stream().count() + " "
                + ServiceLoader.load(ModuleLayer.boot(), java.nio.file.spi.FileSystemProvider.class).stream().anyMatch(p -> p.get().getScheme().equals("jar")));
        loader.reload();
        Stream<?> stale = loader.stream();
        loader.reload();
        show("reloaded", stale::findFirst);
    }
}

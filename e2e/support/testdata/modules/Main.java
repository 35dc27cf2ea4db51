package modules;

import java.io.*;
import java.lang.module.*;
import java.lang.ref.WeakReference;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.*;
import java.util.jar.*;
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

    public static void main(String[] args) throws Exception {
        classPath();
        bootLayer();
        layers();
        finders();
        WeakReference<?> loader = useLoader();
        for (int i = 0; i < 20 && loader.get() != null; i++) {
            System.gc();
        }
        show("the loader is collected", () -> loader.get() == null);
    }

    static void classPath() throws Exception {
        Module me = Main.class.getModule(), base = Object.class.getModule(), sql = java.sql.Connection.class.getModule();
        for (Class<?> type : List.of(int.class, void.class, String[][].class, Map.Entry.class, java.sql.Date.class, java.util.logging.Logger.class, org.w3c.dom.Node.class,
                java.beans.Introspector.class, javax.naming.Name.class, javax.crypto.Cipher.class, java.lang.management.MemoryUsage.class, Class.forName("sun.misc.Unsafe"),
                javax.transaction.xa.Xid.class, javax.tools.Tool.class, com.sun.net.httpserver.HttpServer.class, Main[].class)) {
            Module module = type.getModule();
            show(type.getName(), () -> module.getName() + " " + module.isNamed() + " " + (module.getClassLoader() == type.getClassLoader()) + " " + module.isExported(type.getPackageName()));
        }
        Runnable lambda = () -> {};
        show("identity", () -> List.of(me == lambda.getClass().getModule(), me == Main.class.getClassLoader().getUnnamedModule(), base == List.class.getModule()));
        show("text", () -> base + ", " + me.toString().matches("unnamed module @[0-9a-f]+"));
        show("unnamed", () -> Arrays.asList(me.getDescriptor(), me.getLayer(), me.isOpen("any"), me.isExported("any", base), me.canRead(sql), me.canUse(Runnable.class),
                me.getPackages().contains("modules"), me.getAnnotations().length, me.isNativeAccessEnabled()));
        show("adding to unnamed", () -> me.addReads(base).addExports("p", base).addOpens("p", base).addUses(Runnable.class) == me);
        show("base", () -> List.of(base.isOpen("java.lang"), base.isExported("sun.nio.ch"), base.isExported("java.sql"), base.isExported("java.nothing"), base.isExported("java.util.zip", me),
                base.isOpen("java.lang", base), base.canRead(me), base.canRead(sql), base.getPackages().contains("java.time"), base.getPackages().contains("java.sql"), base.isNativeAccessEnabled()));
        show("sql", () -> List.of(sql.canRead(base), sql.canRead(org.w3c.dom.Node.class.getModule()), sql.canUse(java.sql.Driver.class), sql.canUse(Runnable.class), new TreeSet<>(sql.getPackages())));
        show("unsupported", () -> Class.forName("sun.misc.Unsafe").getModule().isOpen("sun.misc"));
        show("foreign addReads", () -> base.addReads(me));
        show("foreign addExports", () -> base.addExports("java.lang", me));
        show("foreign addOpens", () -> base.addOpens("jdk.internal.util", me));
        show("foreign addUses", () -> base.addUses(Runnable.class));
        show("null package", () -> me.addOpens(null, me));
        show("null module", () -> me.isOpen("p", null));
        show("null query", () -> base.isExported(null));
        show("resources", () -> List.of(me.getResourceAsStream("/modules/Main.class") != null, me.getResourceAsStream("java/lang/Object.class") != null,
                base.getResourceAsStream("java/lang/Object.class") != null, base.getResourceAsStream("java/sql/Date.class") != null, me.getResourceAsStream("none") != null));
        show("forName", () -> Arrays.asList(Class.forName(base, "java.util.List"), Class.forName(base, "java.sql.Date"), Class.forName(me, "modules.Main"),
                Class.forName(me, "java.util.List"), Class.forName(me, "no.Such"), Class.forName(base, "[I")));
        show("bundle", () -> ResourceBundle.getBundle("modules.Main$Words", me).getString("a") + ResourceBundle.getBundle("modules.Main$Words", Locale.FRENCH, me).getString("a"));
        show("no bundle", () -> ResourceBundle.getBundle("none", me));
        Function<Module, ModuleLayer> layerOf = Module::getLayer;
        BiFunction<Module, Module, Module> reads = Module::addReads;
        show("method references", () -> (layerOf.apply(base) == ModuleLayer.boot()) + " " + (reads.apply(me, base) == me));
    }

    public static class Words extends ListResourceBundle {
        @Override
        protected Object[][] getContents() {
            return new Object[][] {{"a", "b"}};
        }
    }

    static void bootLayer() throws Exception {
        ModuleLayer boot = ModuleLayer.boot();
        Module sql = java.sql.Date.class.getModule();
        show("boot", () -> List.of(boot.findModule("java.sql").get() == sql, boot.findModule("no").isPresent(), boot.modules().contains(sql), boot.parents().equals(List.of(ModuleLayer.empty())),
                boot.findLoader("java.base") == null, boot.configuration().parents().get(0) == Configuration.empty(), ModuleLayer.empty().modules()));
        show("unknown loader", () -> boot.findLoader("no"));
        ModuleDescriptor d = sql.getDescriptor();
        show("descriptor", () -> List.of(d.name(), new TreeSet<>(d.requires().stream().map(r -> r.modifiers() + r.name()).toList()), new TreeSet<>(d.exports()), d.uses(), d.isOpen(),
                d.version().isPresent(), d == sql.getDescriptor()));
        show("flags", () -> List.of(d.accessFlags(), new TreeSet<>(d.requires()).first().accessFlags(), new TreeSet<>(d.exports()).first().accessFlags()));
        ResolvedModule resolved = boot.configuration().findModule("java.sql").get();
        show("resolved", () -> names(resolved.reads()) + " " + resolved.reference().location() + " " + resolved.reference().descriptor().equals(d));
        try (ModuleReader reader = ModuleFinder.ofSystem().find("java.sql").get().open()) {
            show("reader", () -> List.of(reader.read("java/sql/Date.class").get().getInt(), reader.find("java/lang/Object.class").isPresent(), reader.list().anyMatch("java/sql/Time.class"::equals)));
        }
    }

    static Set<String> names(Set<ResolvedModule> modules) {
        return modules.stream().map(ResolvedModule::name).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Its modules take their classes from the class path. */
    static ModuleFinder finderOf(ModuleDescriptor... descriptors) {
        Map<String, ModuleReference> byName = new TreeMap<>();
        for (ModuleDescriptor descriptor : descriptors) {
            byName.put(descriptor.name(), new ModuleReference(descriptor, null) {
                @Override
                public ModuleReader open() {
                    return new ModuleReader() {
                        public Optional<URI> find(String name) {
                            return Optional.ofNullable(Main.class.getResource("/" + name)).map(url -> URI.create(url.toString()));
                        }

                        public Stream<String> list() {
                            return Stream.empty();
                        }

                        public void close() {}
                    };
                }
            });
        }
        return new ModuleFinder() {
            public Optional<ModuleReference> find(String name) {
                return Optional.ofNullable(byName.get(name));
            }

            public Set<ModuleReference> findAll() {
                return new HashSet<>(byName.values());
            }
        };
    }

    static void layers() throws Exception {
        ModuleLayer boot = ModuleLayer.boot();
        Module me = Main.class.getModule();
        ModuleFinder finder = finderOf(
                ModuleDescriptor.newModule("plugin").requires("other").exports("modules.plugin").packages(Set.of("hidden"))
                        .provides("java.util.function.Supplier", List.of("modules.plugin.Plugin", "modules.plugin.Plugin$Factory")).build(),
                ModuleDescriptor.newOpenModule("other").packages(Set.of("q")).build());
        Configuration configuration = boot.configuration().resolve(finder, ModuleFinder.of(), Set.of("plugin"));
        for (boolean sharesLoader : new boolean[] {true, false}) {
            ModuleLayer.Controller controller = sharesLoader ? ModuleLayer.defineModulesWithOneLoader(configuration, List.of(boot), Main.class.getClassLoader())
                    : ModuleLayer.defineModulesWithManyLoaders(configuration, List.of(boot), Main.class.getClassLoader());
            ModuleLayer layer = controller.layer();
            Module plugin = layer.findModule("plugin").get(), other = layer.findModule("other").get();
            show("layer", () -> List.of(layer.configuration() == configuration, plugin.getLayer() == layer, plugin.getClassLoader() == other.getClassLoader(), plugin.canRead(other),
                    other.canRead(plugin), plugin.canRead(me), plugin.isExported("modules.plugin"), plugin.isOpen("modules.plugin", me), plugin.isExported("hidden"), other.isOpen("q"),
                    plugin.getDescriptor().name(), Class.forName(plugin, "modules.plugin.Plugin").getModule() == plugin, new TreeSet<>(plugin.getPackages())));
            show("hidden resource", () -> plugin.getResourceAsStream("hidden/note.txt") != null);
            controller.addOpens(plugin, "hidden", me).addReads(other, plugin).addReads(plugin, me);
            show("granted", () -> List.of(plugin.isExported("hidden", me), plugin.isOpen("hidden", other), other.canRead(plugin), plugin.getResourceAsStream("hidden/note.txt") != null));
            show("passed on", () -> plugin.addOpens("hidden", other).isOpen("hidden", other));
            show("no such package", () -> controller.addExports(plugin, "none", me));
            show("not in the layer", () -> controller.addReads(me, plugin));
            ServiceLoader<?> providers = ServiceLoader.load(layer, Supplier.class);
            show("types", () -> providers.stream().map(p -> p.type().getName()).toList());
            show("instances", () -> StreamSupport.stream(providers.spliterator(), false).map(p -> ((Supplier<?>) p).get()).toList());
            Object first = providers.findFirst().get();
            show("cached", () -> providers.iterator().next() == first);
            providers.reload();
            show("reloaded", () -> providers.iterator().next() == first);
        }
        ClassLoader own = new ClassLoader(null) {};
        show("own loader", () -> boot.defineModules(configuration, name -> own).findLoader("other") == own);
        System.gc();
        show("defined twice", () -> boot.defineModules(configuration, name -> own));
        show("boot loader", () -> boot.defineModules(configuration, name -> null));
        show("wrong parent", () -> ModuleLayer.empty().defineModulesWithOneLoader(configuration, null));
    }

    static void finders() throws Exception {
        Path dir = Files.createTempDirectory("modules");
        for (String name : List.of("plain.jar", "with-version-1.2.3-SNAPSHOT.jar", "odd__name..-x.jar", "a-1x.jar", "int.jar", "named-2.jar", "top.jar")) {
            Path jar = dir.resolve(name);
            Manifest manifest = new Manifest();
            manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
            manifest.getMainAttributes().putValue("Main-Class", "p.q.A");
            if (name.startsWith("named")) {
                manifest.getMainAttributes().putValue("Automatic-Module-Name", "given.name");
            }
            try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
                for (String entry : List.of("p/q/A.class", "r/data.txt", "no-package/B.class", name.equals("top.jar") ? "Top.class" : "top.txt", "META-INF/services/s.S")) {
                    out.putNextEntry(new JarEntry(entry));
                    out.write("p.q.A # a comment\n".getBytes());
                }
            }
            show(name, () -> {
                ModuleReference reference = ModuleFinder.of(dir, dir.resolve("absent")).findAll().iterator().next();
                try (ModuleReader reader = reference.open()) {
                    ModuleDescriptor d = reference.descriptor();
                    return List.of(d, d.packages(), d.mainClass(), d.isAutomatic(), reference.location().get().equals(jar.toUri()), reader.list().sorted().toList(),
                            reader.find("r/data.txt").get().toURL().openConnection().getContentLength(), reader.open("none").isPresent());
                }
            });
            Files.delete(jar);
        }
        Files.delete(dir);
    }

    static WeakReference<?> useLoader() throws Exception {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {Main.class.getProtectionDomain().getCodeSource().getLocation()}, null)) {
            Class<?> copy = loader.loadClass("modules.Main$Words");
            int hash = copy.getModule().hashCode();
            System.gc();
            show("another loader", () -> List.of(copy.getModule() == loader.getUnnamedModule(), copy.getModule() == Main.class.getModule(), copy.getModule().hashCode() == hash));
            // This copy of the class has support classes of its own.
            ((Supplier<?>) loader.loadClass("modules.plugin.Plugin").getConstructor().newInstance()).get();
            return new WeakReference<>(loader);
        }
    }
}

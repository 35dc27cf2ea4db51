package versions;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;
import java.util.zip.*;

public class Main {
    static class Versioned extends JarFile {
        private final String label;

        Versioned(File file, Runtime.Version version) throws IOException {
            super(file, true, ZipFile.OPEN_READ, version);
            label = "subclass";
        }

        Versioned(File file) throws IOException {
            super(file);
            label = "plain subclass";
        }

        @Override
        public ZipEntry getEntry(String name) {
            return super.getEntry(name.equals("alias") ? "a" : name);
        }

        @Override
        public java.util.stream.Stream<JarEntry> versionedStream() {
            return super.versionedStream().filter(entry -> !entry.getName().equals("b"));
        }
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws Exception {
        String specified = System.getProperty("java.specification.version").replace("1.8", "8");
        Runtime.Version running = Runtime.version();
        System.out.println(List.of(specified.equals("" + running.feature()), running == Runtime.version(), JarFile.runtimeVersion().toString().equals(specified),
                System.getProperty("java.version").contains("" + running.update()), JarFile.baseVersion(), Attributes.Name.MULTI_RELEASE));

        Random random = new Random(1);
        String[] pieces = {"1", "9", "17", "0", ".", ".", ".0", ".1", "-", "+", "-ea", "+3", "-5", "a", "-x.y", "99999999999"};
        List<Runtime.Version> valid = new ArrayList<>();
        for (int i = 0; i < 1500; i++) {
            StringBuilder text = new StringBuilder(pieces[random.nextInt(4)]);
            for (int n = random.nextInt(5); n > 0; n--) {
                text.append(pieces[random.nextInt(pieces.length)]);
            }
            show(text.toString(), () -> {
                var v = Runtime.Version.parse(text.toString());
                valid.add(v);
                return List.of(v, v.version(), v.feature(), v.interim(), v.update(), v.patch(), v.major(), v.minor(), v.security(), v.pre(), v.build(), v.optional(), v.hashCode());
            });
        }
        for (int i = 0; i < 1500; i++) {
            Runtime.Version a = valid.get(random.nextInt(valid.size())), b = valid.get(random.nextInt(valid.size()));
            show(a + " " + b, () -> List.of(a.compareTo(b), a.compareToIgnoreOptional(b), a.equals(b), a.equalsIgnoreOptional(b)));
        }
        show("null", () -> Runtime.Version.parse(null));
        show("empty", () -> Runtime.Version.parse(""));

        for (String attribute : new String[] {"true", "TRUE", "false", null}) {
            File file = jar(attribute);
            for (String version : List.of("7", "8", "9", "10.1", "11", "30")) {
                describe(attribute + " " + version, new JarFile(file, true, ZipFile.OPEN_READ, Runtime.Version.parse(version)));
                describe(attribute + " subclass " + version, new Versioned(file, Runtime.Version.parse(version)));
            }
            describe(attribute + " plain", new JarFile(file));
            describe(attribute + " plain subclass", new Versioned(file));
            show("no version", () -> new JarFile(file, true, ZipFile.OPEN_READ, null));
            file.delete();
        }
        show("own entry", () -> new JarEntry("real") {
            @Override
            public String getName() {
                return "not " + getRealName();
            }
        }.getName());
    }

    static File jar(String multiRelease) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        if (multiRelease != null) {
            manifest.getMainAttributes().put(Attributes.Name.MULTI_RELEASE, multiRelease);
        }
        Path file = Files.createTempFile("versions", ".jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            for (String name : List.of("a", "b", "META-INF/c", "9/", "9/a", "9/META-INF/c", "11/a", "11/new")) {
                out.putNextEntry(new JarEntry(name.matches("\\d+/.*") ? "META-INF/versions/" + name : name));
                out.write(name.getBytes());
            }
        }
        return file.toFile();
    }

    static void describe(String label, JarFile jar) throws IOException {
        try (jar) {
            System.out.println(label + ": " + jar.isMultiRelease() + " " + jar.getVersion().feature() + " " + jar.stream().count()
                    + jar.versionedStream().map(entry -> entry.getName() + "=" + entry.getRealName()).toList());
            for (String name : List.of("a", "alias", "b", "new", "META-INF/c", "META-INF/versions/9/a")) {
                JarEntry entry = jar.getJarEntry(name);
                System.out.println("  " + (entry == null ? "-" : entry + " " + entry.getRealName() + " " + entry.getSize() + " " + new String(jar.getInputStream(entry).readAllBytes())));
            }
        }
    }

    interface Step {
        Object run() throws Throwable;
    }

    static void show(String name, Step step) {
        try {
            System.out.println(name + ": " + step.run());
        } catch (Throwable e) {
            System.out.println(name + ": " + e.getClass().getSimpleName());
        }
    }
}

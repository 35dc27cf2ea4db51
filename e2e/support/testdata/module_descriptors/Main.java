// only for 8, since the real classes of Java 11 and 17 differ from those of 25
package module_descriptors;

import java.io.*;
import java.lang.module.*;
import java.lang.module.ModuleDescriptor.*;
import java.nio.ByteBuffer;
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

    public static void main(String[] args) throws Exception {
        versions();
        builders();
        classFiles();
        resolution();
    }

    static void versions() {
        Random random = new Random(1);
        String[] parts = {"0", "1", "2", "10", ".", ".", "-", "+", "a", "b"};
        Version[] last = {Version.parse("1")};
        for (int i = 0; i < 3000; i++) {
            StringBuilder text = new StringBuilder(random.nextInt(20) == 0 ? "" : "1");
            for (int n = random.nextInt(6); n > 0; n--) {
                text.append(parts[random.nextInt(parts.length)]);
            }
            show(last[0] + " and " + text, () -> {
                Version before = last[0], version = last[0] = Version.parse(text.toString());
                return Integer.signum(before.compareTo(version)) + " " + before.equals(version);
            });
        }
    }

    static String describe(ModuleDescriptor d) {
        return List.of(d.toNameAndVersion(), d.rawVersion(), new TreeSet<>(d.modifiers()), new TreeSet<>(d.accessFlags()), new TreeSet<>(d.requires()), new TreeSet<>(d.exports()),
                new TreeSet<>(d.opens()), new TreeSet<>(d.uses()), new TreeSet<>(d.provides()), new TreeSet<>(d.packages()), d.mainClass()).toString();
    }

    static void builders() {
        Random random = new Random(2);
        List<String> names = Arrays.asList("a", "b", "a.B", "a.C", "b.c.D", "m", "java.base", "a.int", "1a", "a..b", "", "a-b", null);
        ModuleDescriptor[] last = {ModuleDescriptor.newModule("m").build()};
        for (int i = 0; i < 400; i++) {
            Builder builder = i % 9 == 0 ? ModuleDescriptor.newAutomaticModule("m") : i % 9 == 1 ? ModuleDescriptor.newOpenModule("m") : ModuleDescriptor.newModule("m");
            for (int n = random.nextInt(6); n > 0; n--) {
                String x = names.get(random.nextInt(random.nextInt(4) == 0 ? names.size() : 7)), y = names.get(random.nextInt(5));
                int step = random.nextInt(11);
                show("step " + step + " " + x + " " + y, () -> builder == switch (step) {
                    case 0 -> builder.requires(x);
                    case 1 -> builder.requires(Set.of(Requires.Modifier.STATIC), x, Version.parse("1." + y.length()));
                    case 2 -> builder.exports(x);
                    case 3 -> builder.exports(Set.of(Exports.Modifier.SYNTHETIC), y, Collections.singleton(x));
                    case 4 -> builder.opens(x);
                    case 5 -> builder.opens(x, Set.of(y));
                    case 6 -> builder.uses(x);
                    case 7 -> builder.provides(y, Collections.singletonList(x));
                    case 8 -> builder.packages(Collections.singleton(x));
                    case 9 -> builder.mainClass(x);
                    default -> builder.version(y.length() + "-" + x);
                });
            }
            ModuleDescriptor before = last[0], d = last[0] = builder.build();
            show("built", () -> describe(d) + " " + Integer.signum(d.compareTo(before)) + " " + d.equals(before) + " " + (d.hashCode() == builder.build().hashCode()));
        }
        ModuleDescriptor all = ModuleDescriptor.newModule("m").version("1").requires(Set.of(Requires.Modifier.TRANSITIVE), "java.base").exports("p", Set.of("n")).opens("q")
                .uses("p.S").provides("p.S", List.of("p.A", "p.B")).build();
        show("text", () -> all + " " + all.requires().iterator().next().accessFlags() + all.exports().iterator().next().accessFlags() + all.opens().iterator().next().accessFlags());
        show("unmodifiable", () -> all.packages().add("r"));
        show("automatic and open", () -> ModuleDescriptor.newModule("m", Set.of(Modifier.AUTOMATIC, Modifier.OPEN)));
    }

    static byte[] moduleInfo() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(file);
        String[] texts = {"module-info", "m", "java.base", "p/q", "p/q/S", "Module", "1.0", "ModulePackages", "ModuleMainClass"};
        int[] tags = {7, 19, 19, 20, 7};
        out.writeLong(0xCAFEBABE_00000035L);
        out.writeShort(texts.length + tags.length + 1);
        for (String text : texts) {
            out.write(1);
            out.writeUTF(text);
        }
        for (int i = 0; i < tags.length; i++) {
            out.write(tags[i]);
            out.writeShort(i + 1);
        }
        int[] rest = {0x8000, 10, 0, 0, 0, 0, 3, 6, 0, 44, 11, 0, 7, 1, 12, 0x8000, 7, 1, 13, 0, 1, 12, 1, 13, 0, 0, 1, 14, 1, 14, 1, 14, 8, 0, 4, 1, 13, 9, 0, 2, 14};
        for (int item : rest) {
            out.writeShort(item);
        }
        return file.toByteArray();
    }

    static void classFiles() throws IOException {
        byte[] file = moduleInfo();
        show("stream", () -> describe(ModuleDescriptor.read(new ByteArrayInputStream(file))));
        show("buffer", () -> describe(ModuleDescriptor.read(ByteBuffer.wrap(file), () -> Set.of("unused"))));
        for (int i = 0; i < file.length; i++) {
            int at = i;
            show("cut at " + at, () -> describe(ModuleDescriptor.read(ByteBuffer.wrap(file, 0, at))));
            byte[] changed = file.clone();
            changed[at] ^= 1;
            show("changed at " + at, () -> describe(ModuleDescriptor.read(ByteBuffer.wrap(changed))));
        }
    }

    static ModuleFinder finderOf(ModuleDescriptor... descriptors) {
        List<ModuleReference> all = Stream.of(descriptors).<ModuleReference>map(descriptor -> new ModuleReference(descriptor, null) {
            @Override
            public ModuleReader open() {
                throw new AssertionError("resolution reads no content");
            }
        }).toList();
        return new ModuleFinder() {
            public Optional<ModuleReference> find(String name) {
                return all.stream().filter(reference -> reference.descriptor().name().equals(name)).findFirst();
            }

            public Set<ModuleReference> findAll() {
                return Set.copyOf(all);
            }
        };
    }

    static ModuleDescriptor randomModule(Random random, int number) {
        if (random.nextInt(7) == 0) {
            return ModuleDescriptor.newAutomaticModule("m" + number).packages(Set.of("p" + random.nextInt(40))).build();
        }
        ModuleDescriptor.Builder builder = ModuleDescriptor.newModule("m" + number);
        for (int other = 0; other < 7; other++) {
            if (other != number && random.nextInt(other < number ? 4 : 40) == 0) {
                builder.requires(Stream.of(Requires.Modifier.TRANSITIVE, Requires.Modifier.STATIC).filter(any -> random.nextInt(3) == 0).collect(Collectors.toSet()), "m" + other);
            }
        }
        if (random.nextBoolean()) {
            builder.exports("p" + random.nextInt(30));
        } else {
            builder.exports("p" + random.nextInt(30), Set.of("m" + random.nextInt(6)));
        }
        if (random.nextInt(4) == 0) {
            builder.uses(random.nextInt(9) == 0 ? "p1.S" : "java.lang.Runnable");
        }
        return (random.nextInt(4) == 0 ? builder.provides("java.lang.Runnable", List.of("q" + number + ".R")) : builder).build();
    }

    static void resolution() {
        Random random = new Random(1);
        Configuration root = Configuration.empty().resolve(finderOf(ModuleDescriptor.newModule("java.base").exports("java.lang").build()), ModuleFinder.of(), Set.of("java.base"));
        Configuration[] parent = {root};
        for (int i = 0; i < 600; i++) {
            ModuleFinder before = finderOf(IntStream.range(0, 6).filter(n -> random.nextInt(3) == 0).mapToObj(n -> randomModule(random, n)).toArray(ModuleDescriptor[]::new));
            ModuleFinder after = finderOf(IntStream.range(0, 6).mapToObj(n -> randomModule(random, n)).toArray(ModuleDescriptor[]::new));
            List<String> roots = List.of("m" + random.nextInt(6), "m" + random.nextInt(6));
            boolean binds = random.nextBoolean();
            Configuration base = i % 3 == 0 ? root : parent[0];
            show("resolution " + i, () -> {
                parent[0] = root;
                Configuration made = parent[0] = binds ? base.resolveAndBind(before, after, roots) : base.resolve(before, after, roots);
                return new TreeSet<>(made.modules().stream().map(m -> m.name() + m.reads().stream().map(ResolvedModule::name).sorted().toList()).toList());
            });
        }
    }
}

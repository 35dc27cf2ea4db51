package desugar.runtime.lang.module;

import static java.util.Objects.requireNonNull;

import desugar.backport.Replaces;
import desugar.runtime.lang.JdkModuleApi;
import desugar.runtime.lang.Module;
import desugar.runtime.lang.Peers;
import desugar.runtime.lang.SystemModules;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** The accessFlags methods are backports, which also serve the JDK's own descriptors before Java 20. */
@Replaces(java.lang.module.ModuleDescriptor.class)
public final class ModuleDescriptor implements Comparable<ModuleDescriptor> {
    private static final String API = "java.lang.module.ModuleDescriptor";

    public enum Modifier { OPEN, AUTOMATIC, SYNTHETIC, MANDATED }

    private final String name;
    private final Set<Modifier> modifiers;
    private final String rawVersion;
    private final Version version;
    private final Set<Requires> requires;
    private final Set<Exports> exports;
    private final Set<Opens> opens;
    private final Set<String> uses;
    private final Set<Provides> provides;
    private final Set<String> packages;
    private final String mainClass;
    private volatile Object real;
    private int hash;

    ModuleDescriptor(Builder built) {
        name = built.name;
        modifiers = built.modifiers;
        rawVersion = built.version;
        version = Version.ifValid(rawVersion);
        requires = copy(built.requires.values());
        exports = copy(built.exports.values());
        opens = copy(built.opens.values());
        uses = copy(built.uses);
        provides = copy(built.provides.values());
        packages = copy(built.packages);
        mainClass = built.mainClass;
    }

    public String name() {
        return name;
    }

    public Set<Modifier> modifiers() {
        return modifiers;
    }

    public boolean isOpen() {
        return modifiers.contains(Modifier.OPEN);
    }

    public boolean isAutomatic() {
        return modifiers.contains(Modifier.AUTOMATIC);
    }

    public Set<Requires> requires() {
        return requires;
    }

    public Set<Exports> exports() {
        return exports;
    }

    public Set<Opens> opens() {
        return opens;
    }

    public Set<String> uses() {
        return uses;
    }

    public Set<Provides> provides() {
        return provides;
    }

    public Optional<Version> version() {
        return Optional.ofNullable(version);
    }

    public Optional<String> rawVersion() {
        return Optional.ofNullable(rawVersion);
    }

    public String toNameAndVersion() {
        return version == null ? name : name + "@" + version;
    }

    public Optional<String> mainClass() {
        return Optional.ofNullable(mainClass);
    }

    public Set<String> packages() {
        return packages;
    }

    @Override
    public int compareTo(ModuleDescriptor other) {
        int order = name.compareTo(other.name);
        order = order != 0 ? order : compare(version, other.version);
        order = order != 0 || version != null ? order : compare(rawVersion, other.rawVersion);
        order = order != 0 ? order : Integer.compare(bits(modifiers), bits(other.modifiers));
        order = order != 0 ? order : compareSorted(requires, other.requires);
        order = order != 0 ? order : compareSorted(packages, other.packages);
        order = order != 0 ? order : compareSorted(exports, other.exports);
        order = order != 0 ? order : compareSorted(opens, other.opens);
        order = order != 0 ? order : compareSorted(uses, other.uses);
        order = order != 0 ? order : compareSorted(provides, other.provides);
        return order != 0 ? order : compare(mainClass, other.mainClass);
    }

    private List<Object> state() {
        return Arrays.<Object>asList(name, bits(modifiers), version != null ? version : rawVersion, requires, packages, exports, opens, uses, provides, mainClass);
    }

    @Override
    public boolean equals(Object other) {
        return other == this || other instanceof ModuleDescriptor && state().equals(((ModuleDescriptor) other).state());
    }

    @Override
    public int hashCode() {
        return hash != 0 ? hash : (hash = state().hashCode());
    }

    @Override
    public String toString() {
        return (isOpen() ? "open " : "") + "module { name: " + toNameAndVersion() + part("", requires) + part("uses: ", uses)
                + part("exports: ", exports) + part("opens: ", opens) + part("provides: ", provides) + " }";
    }

    private static String part(String label, Set<?> items) {
        return items.isEmpty() ? "" : ", " + label + items;
    }

    public static Builder newModule(String name, Set<Modifier> modifiers) {
        if (modifiers.contains(Modifier.AUTOMATIC) && modifiers.size() > 1) {
            throw new IllegalArgumentException("AUTOMATIC cannot be used with other modifiers");
        }
        return new Builder(name, modifiers, true);
    }

    public static Builder newModule(String name) {
        return newModule(name, Collections.<Modifier>emptySet());
    }

    public static Builder newOpenModule(String name) {
        return newModule(name, Collections.singleton(Modifier.OPEN));
    }

    public static Builder newAutomaticModule(String name) {
        return newModule(name, Collections.singleton(Modifier.AUTOMATIC));
    }

    public static ModuleDescriptor read(InputStream in, Supplier<Set<String>> packageFinder) throws IOException {
        return new ModuleInfo(new DataInputStream(requireNonNull(in))).read(requireNonNull(packageFinder));
    }

    public static ModuleDescriptor read(InputStream in) throws IOException {
        return new ModuleInfo(new DataInputStream(requireNonNull(in))).read(null);
    }

    public static ModuleDescriptor read(ByteBuffer buffer, Supplier<Set<String>> packageFinder) {
        return readBuffer(requireNonNull(buffer), requireNonNull(packageFinder));
    }

    public static ModuleDescriptor read(ByteBuffer buffer) {
        return readBuffer(requireNonNull(buffer), null);
    }

    private static ModuleDescriptor readBuffer(final ByteBuffer buffer, Supplier<Set<String>> packageFinder) {
        InputStream bytes = new InputStream() {
            @Override
            public int read() {
                return buffer.hasRemaining() ? buffer.get() & 0xff : -1;
            }
        };
        try {
            return new ModuleInfo(new DataInputStream(bytes)).read(packageFinder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Does the work of Module.getDescriptor. */
    public static ModuleDescriptor of(Module module) {
        if (module.descriptor == null && module.isNamed()) {
            Object real = Module.toJdk(module);
            ModuleDescriptor made = real != null ? fromJdk(JdkModuleApi.call("java.lang.Module.getDescriptor", real)) : ofSystemModule(module.getName());
            module.descriptor = real != null ? made : Peers.intern(module, made);
        }
        return (ModuleDescriptor) module.descriptor;
    }

    private static ModuleDescriptor ofSystemModule(String name) {
        Builder builder = new Builder(name, Collections.<Modifier>emptySet(), false);
        builder.version(System.getProperty("java.version")).packages(SystemModules.packagesOf(name));
        for (String packageName : SystemModules.packagesOf(name)) {
            if (SystemModules.exports(name, packageName)) {
                builder.exports(packageName);
            }
            if (SystemModules.opens(packageName)) {
                builder.opens(packageName);
            }
        }
        for (String required : SystemModules.requires(name)) {
            if (SystemModules.names().contains(required.replace("*", ""))) {
                builder.requires(required.startsWith("*") ? Collections.singleton(Requires.Modifier.TRANSITIVE) : Collections.<Requires.Modifier>emptySet(), required.replace("*", ""));
            }
        }
        builder.uses.addAll(SystemModules.uses(name));
        return builder.build();
    }

    public static ModuleDescriptor fromJdk(Object real) {
        ModuleDescriptor known = real == null ? null : Peers.<ModuleDescriptor>of(real);
        if (known != null || real == null) {
            return known;
        }
        Builder builder = new Builder(get(real, ".name"), constants(Modifier.class, get(real, ".modifiers")), false);
        builder.version = text(real, ".rawVersion");
        builder.mainClass = text(real, ".mainClass");
        builder.packages.addAll(get(real, ".packages"));
        builder.uses.addAll(get(real, ".uses"));
        for (Object r : items(real, ".requires")) {
            Requires copy = new Requires(constants(Requires.Modifier.class, get(r, "$Requires.modifiers")), get(r, "$Requires.name"), text(r, "$Requires.rawCompiledVersion"));
            builder.requires.put(copy.name(), copy);
        }
        for (Object e : items(real, ".exports")) {
            builder.exports(new Exports(constants(Exports.Modifier.class, get(e, "$Exports.modifiers")), get(e, "$Exports.source"), get(e, "$Exports.targets")));
        }
        for (Object o : items(real, ".opens")) {
            builder.opens(new Opens(constants(Opens.Modifier.class, get(o, "$Opens.modifiers")), get(o, "$Opens.source"), get(o, "$Opens.targets")));
        }
        for (Object p : items(real, ".provides")) {
            builder.provides(new Provides(get(p, "$Provides.service"), get(p, "$Provides.providers")));
        }
        ModuleDescriptor made = new ModuleDescriptor(builder);
        made.real = real;
        return Peers.intern(real, made);
    }

    private static <T> T get(Object real, String method) {
        return JdkModuleApi.call(API + method, real);
    }

    private static String text(Object real, String method) {
        return ModuleDescriptor.<Optional<String>>get(real, method).orElse(null);
    }

    private static Set<?> items(Object real, String method) {
        return get(real, method);
    }

    /** Returns the constants of an enum that have the names of some others. */
    private static <E> Set<E> constants(Class<E> type, Set<? extends Enum<?>> others) {
        Set<E> same = new LinkedHashSet<>();
        for (Enum<?> other : others) {
            for (E constant : type.getEnumConstants()) {
                if (constant.toString().equals(other.name())) {
                    same.add(constant);
                }
            }
        }
        return same;
    }

    public static Object toJdk(ModuleDescriptor self) {
        if (self != null && self.real == null) {
            Object made = self.buildInJdk();
            Peers.intern(made, self);
            self.real = made;
        }
        return self == null ? null : self.real;
    }

    private Object buildInJdk() {
        Object builder = JdkModuleApi.call(API + ".newModule", null, name, inJdk("", modifiers));
        for (Requires r : requires) {
            if (!isAutomatic() && r.compiledVersion().isPresent()) {
                add(builder, "requires", inJdk("$Requires", r.modifiers()), r.name(), Version.toJdk(r.compiledVersion().get()));
            } else if (!isAutomatic()) {
                add(builder, "requires", inJdk("$Requires", r.modifiers()), r.name());
            }
        }
        for (Exports e : exports) {
            add(builder, "exports", withTargets(inJdk("$Exports", e.modifiers()), e.source(), e.targets()));
        }
        for (Opens o : opens) {
            add(builder, "opens", withTargets(inJdk("$Opens", o.modifiers()), o.source(), o.targets()));
        }
        for (String service : uses) {
            add(builder, "uses", service);
        }
        for (Provides p : provides) {
            add(builder, "provides", p.service(), p.providers());
        }
        if (version != null) {
            add(builder, "version", rawVersion);
        }
        if (mainClass != null) {
            add(builder, "mainClass", mainClass);
        }
        add(builder, "packages", packages);
        return get(builder, "$Builder.build");
    }

    private static void add(Object builder, String directive, Object... arguments) {
        JdkModuleApi.call(API + "$Builder." + directive, builder, arguments);
    }

    private static Object[] withTargets(Set<?> modifiers, String source, Set<String> targets) {
        return targets.isEmpty() ? new Object[] {modifiers, source} : new Object[] {modifiers, source, targets};
    }

    private static Set<?> inJdk(String owner, Set<? extends Enum<?>> modifiers) {
        return constants(JdkModuleApi.type(API + owner + "$Modifier"), modifiers);
    }

    static <T> Set<T> copy(Collection<T> items) {
        Set<T> copy = new LinkedHashSet<>();
        for (T item : items) {
            copy.add(requireNonNull(item));
        }
        return Collections.unmodifiableSet(copy);
    }

    /** Unlike an enum's hash code, this is the same in every run. */
    static int bits(Set<? extends Enum<?>> modifiers) {
        int bits = 0;
        for (Enum<?> modifier : modifiers) {
            bits |= 1 << modifier.ordinal();
        }
        return bits;
    }

    static String prefix(Set<? extends Enum<?>> modifiers) {
        StringBuilder text = new StringBuilder();
        for (Enum<?> modifier : modifiers) {
            text.append(modifier.name().toLowerCase(Locale.ROOT)).append(' ');
        }
        return text.toString();
    }

    /** Null comes first. */
    static <T extends Comparable<T>> int compare(T one, T other) {
        return one == null || other == null ? Boolean.compare(one != null, other != null) : one.compareTo(other);
    }

    static <T extends Comparable<T>> int compareSorted(Set<T> one, Set<T> other) {
        return compareInOrder(new TreeSet<>(one), new TreeSet<>(other));
    }

    static <T extends Comparable<T>> int compareInOrder(Collection<T> one, Collection<T> other) {
        for (Iterator<T> a = one.iterator(), b = other.iterator(); a.hasNext() && b.hasNext(); ) {
            int order = a.next().compareTo(b.next());
            if (order != 0) {
                return order;
            }
        }
        return one.size() - other.size();
    }

    public static final class Requires implements Comparable<Requires> {
        public enum Modifier { TRANSITIVE, STATIC, SYNTHETIC, MANDATED }

        private final Set<Modifier> modifiers;
        private final String name;
        private final String rawVersion;
        private final Version version;

        Requires(Set<Modifier> modifiers, String name, String rawVersion) {
            this.modifiers = copy(modifiers);
            this.name = name;
            this.rawVersion = rawVersion;
            version = Version.ifValid(rawVersion);
        }

        public Set<Modifier> modifiers() {
            return modifiers;
        }

        public String name() {
            return name;
        }

        public Optional<Version> compiledVersion() {
            return Optional.ofNullable(version);
        }

        public Optional<String> rawCompiledVersion() {
            return Optional.ofNullable(rawVersion);
        }

        @Override
        public int compareTo(Requires other) {
            int order = name.compareTo(other.name);
            order = order != 0 ? order : Integer.compare(bits(modifiers), bits(other.modifiers));
            order = order != 0 ? order : compare(version, other.version);
            return order != 0 || version != null ? order : compare(rawVersion, other.rawVersion);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Requires && compareTo((Requires) other) == 0;
        }

        @Override
        public int hashCode() {
            return Objects.hash(name, bits(modifiers), version != null ? version : rawVersion);
        }

        @Override
        public String toString() {
            return prefix(modifiers) + name + (version == null ? "" : " (@" + version + ")");
        }
    }

    /** What an exports and an opens directive both consist of. */
    static final class PackageAccess<M extends Enum<M>> {
        final Set<M> modifiers;
        final String source;
        final Set<String> targets;

        PackageAccess(Set<M> modifiers, String source, Set<String> targets) {
            this.modifiers = copy(modifiers);
            this.source = requireNonNull(source);
            this.targets = copy(targets);
        }

        int compareTo(PackageAccess<M> other) {
            int order = source.compareTo(other.source);
            order = order != 0 ? order : Integer.compare(bits(modifiers), bits(other.modifiers));
            return order != 0 ? order : compareSorted(targets, other.targets);
        }

        int hash() {
            return Objects.hash(source, bits(modifiers), targets);
        }

        @Override
        public String toString() {
            return prefix(modifiers) + source + (targets.isEmpty() ? "" : " to " + targets);
        }
    }

    public static final class Exports implements Comparable<Exports> {
        public enum Modifier { SYNTHETIC, MANDATED }

        private final PackageAccess<Modifier> access;

        Exports(Set<Modifier> modifiers, String source, Set<String> targets) {
            access = new PackageAccess<>(modifiers, source, targets);
        }

        public Set<Modifier> modifiers() {
            return access.modifiers;
        }

        public boolean isQualified() {
            return !access.targets.isEmpty();
        }

        public String source() {
            return access.source;
        }

        public Set<String> targets() {
            return access.targets;
        }

        @Override
        public int compareTo(Exports other) {
            return access.compareTo(other.access);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Exports && compareTo((Exports) other) == 0;
        }

        @Override
        public int hashCode() {
            return access.hash();
        }

        @Override
        public String toString() {
            return access.toString();
        }
    }

    public static final class Opens implements Comparable<Opens> {
        public enum Modifier { SYNTHETIC, MANDATED }

        private final PackageAccess<Modifier> access;

        Opens(Set<Modifier> modifiers, String source, Set<String> targets) {
            access = new PackageAccess<>(modifiers, source, targets);
        }

        public Set<Modifier> modifiers() {
            return access.modifiers;
        }

        public boolean isQualified() {
            return !access.targets.isEmpty();
        }

        public String source() {
            return access.source;
        }

        public Set<String> targets() {
            return access.targets;
        }

        @Override
        public int compareTo(Opens other) {
            return access.compareTo(other.access);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Opens && compareTo((Opens) other) == 0;
        }

        @Override
        public int hashCode() {
            return access.hash();
        }

        @Override
        public String toString() {
            return access.toString();
        }
    }

    public static final class Provides implements Comparable<Provides> {
        private final String service;
        private final List<String> providers;

        Provides(String service, List<String> providers) {
            this.service = service;
            this.providers = Collections.unmodifiableList(new ArrayList<>(providers));
        }

        public String service() {
            return service;
        }

        public List<String> providers() {
            return providers;
        }

        @Override
        public int compareTo(Provides other) {
            int order = service.compareTo(other.service);
            return order != 0 ? order : compareInOrder(providers, other.providers);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Provides && compareTo((Provides) other) == 0;
        }

        @Override
        public int hashCode() {
            return Objects.hash(service, providers);
        }

        @Override
        public String toString() {
            return service + " with " + providers;
        }
    }

    public static final class Version implements Comparable<Version> {
        private final String text;

        /** Each token is an Integer or a String. */
        private final List<Object> number = new ArrayList<>(), preRelease = new ArrayList<>(), build = new ArrayList<>();

        private Version(String text) {
            this.text = text;
            if (text == null || text.isEmpty()) {
                throw new IllegalArgumentException(text == null ? "Null version string" : "Empty version string");
            } else if (!isDigit(0)) {
                throw new IllegalArgumentException(text + ": Version string does not start with a number");
            }
            // The JDK takes whatever follows the number for a pre-release, even after a plus sign.
            int end = readTokens(0, number, "-+");
            if (end == text.length() - 1) {
                throw new IllegalArgumentException(text + ": Empty pre-release");
            }
            end = readTokens(end + 1, preRelease, "+");
            if (end == text.length() - 1) {
                throw new IllegalArgumentException(text + ": Empty pre-release");
            }
            readTokens(end + 1, build, "");
        }

        public static Version parse(String text) {
            return new Version(text);
        }

        static Version ifValid(String text) {
            try {
                return text == null ? null : new Version(text);
            } catch (IllegalArgumentException invalid) {
                return null;
            }
        }

        public static Version fromJdk(Object real) {
            return real == null ? null : parse(real.toString());
        }

        public static Object toJdk(Version self) {
            return self == null ? null : JdkModuleApi.call(API + "$Version.parse", null, self.text);
        }

        /** Returns the index of the first terminator, or one that is past the end. */
        private int readTokens(int at, List<Object> tokens, String terminators) {
            while (at < text.length() && terminators.indexOf(text.charAt(at)) < 0) {
                int start = at++;
                if (isDigit(start)) {
                    int value = text.charAt(start) - '0';
                    for (; at < text.length() && isDigit(at); at++) {
                        value = 10 * value + text.charAt(at) - '0';
                    }
                    tokens.add(value);
                } else if (!isSeparator(start)) {
                    while (at < text.length() && !isDigit(at) && !isSeparator(at)) {
                        at++;
                    }
                    tokens.add(text.substring(start, at));
                }
            }
            return at;
        }

        private boolean isDigit(int at) {
            return text.charAt(at) >= '0' && text.charAt(at) <= '9';
        }

        private boolean isSeparator(int at) {
            return ".-+".indexOf(text.charAt(at)) >= 0;
        }

        @Override
        public int compareTo(Version other) {
            int order = compareTokens(number, other.number);
            order = order != 0 ? order : Boolean.compare(preRelease.isEmpty(), other.preRelease.isEmpty());
            order = order != 0 ? order : compareTokens(preRelease, other.preRelease);
            return order != 0 ? order : compareTokens(build, other.build);
        }

        private static int compareTokens(List<Object> one, List<Object> other) {
            for (int i = 0; i < Math.min(one.size(), other.size()); i++) {
                Object a = one.get(i), b = other.get(i);
                int order = a instanceof Integer && b instanceof Integer ? Integer.compare((Integer) a, (Integer) b) : a.toString().compareTo(b.toString());
                if (order != 0) {
                    return order;
                }
            }
            return significant(one).size() == significant(other).size() ? 0 : one.size() - other.size();
        }

        /** Zeros at the end do not count. */
        private static List<Object> significant(List<Object> tokens) {
            int end = tokens.size();
            while (end > 0 && tokens.get(end - 1).equals(0)) {
                end--;
            }
            return tokens.subList(0, end);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Version && compareTo((Version) other) == 0;
        }

        @Override
        public int hashCode() {
            return significant(number).hashCode();
        }

        @Override
        public String toString() {
            return text;
        }
    }

    public static final class Builder {
        private static final Set<String> RESERVED = new HashSet<>(Arrays.asList(("_ abstract assert boolean break byte case catch char class const continue default do"
                + " double else enum extends false final finally float for goto if implements import instanceof int interface long native new null package"
                + " private protected public return short static strictfp super switch synchronized this throw throws transient true try void volatile while").split(" ")));

        final String name;
        final Set<Modifier> modifiers;
        final Map<String, Requires> requires = new LinkedHashMap<>();
        final Map<String, Exports> exports = new LinkedHashMap<>();
        final Map<String, Opens> opens = new LinkedHashMap<>();
        final Set<String> uses = new LinkedHashSet<>();
        final Map<String, Provides> provides = new LinkedHashMap<>();
        final Set<String> packages = new LinkedHashSet<>();
        String version, mainClass;

        /** A class file may have names that the language does not allow. */
        private final boolean checksNames;

        Builder(String name, Set<Modifier> modifiers, boolean checksNames) {
            this.checksNames = checksNames;
            this.name = checked("module name", name);
            this.modifiers = copy(modifiers);
        }

        /** Returns the first part of a qualified name that is no identifier, or null. */
        static String illegalPart(String name) {
            for (String part : name.split("\\.", -1)) {
                boolean isLegal = !part.isEmpty() && !RESERVED.contains(part) && Character.isJavaIdentifierStart(part.codePointAt(0));
                for (int i = 0; isLegal && i < part.length(); i = part.offsetByCodePoints(i, 1)) {
                    isLegal = Character.isJavaIdentifierPart(part.codePointAt(i));
                }
                if (!isLegal) {
                    return part;
                }
            }
            return null;
        }

        private String checked(String kind, String name) {
            if (name == null) {
                throw new IllegalArgumentException("Null " + kind);
            }
            String illegal = checksNames ? illegalPart(name) : null;
            if (illegal != null) {
                throw new IllegalArgumentException(name + ": Invalid " + kind + ": '" + illegal + "' is not a Java identifier");
            }
            return name;
        }

        private String packageOf(String kind, String className) {
            if (checked(kind, className).indexOf('.') < 0) {
                throw new IllegalArgumentException(className + ": is not a qualified name of a Java class in a named package");
            }
            return className.substring(0, className.lastIndexOf('.'));
        }

        private static void require(boolean condition, String message) {
            if (!condition) {
                throw new IllegalStateException(message);
            }
        }

        private boolean isAutomatic() {
            return modifiers.contains(Modifier.AUTOMATIC);
        }

        public Builder requires(Requires directive) {
            require(!isAutomatic(), "Automatic modules cannot declare dependences");
            if (directive.name().equals(name)) {
                throw new IllegalArgumentException("Dependence on self");
            }
            require(requires.putIfAbsent(directive.name(), directive) == null, "Dependence upon " + directive.name() + " already declared");
            return this;
        }

        public Builder requires(Set<Requires.Modifier> modifiers, String module, Version compiledVersion) {
            String version = compiledVersion.toString();
            return requires(new Requires(modifiers, checked("module name", module), version));
        }

        public Builder requires(Set<Requires.Modifier> modifiers, String module) {
            return requires(new Requires(modifiers, checked("module name", module), null));
        }

        public Builder requires(String module) {
            return requires(Collections.<Requires.Modifier>emptySet(), module);
        }

        public Builder exports(Exports directive) {
            require(!isAutomatic(), "Automatic modules cannot declare exported packages");
            require(exports.putIfAbsent(directive.source(), directive) == null, "Exported package " + directive.source() + " already declared");
            packages.add(directive.source());
            return this;
        }

        public Builder exports(Set<Exports.Modifier> modifiers, String source, Set<String> targets) {
            return exports(new Exports(modifiers, checked("package name", source), checkedTargets(targets)));
        }

        public Builder exports(Set<Exports.Modifier> modifiers, String source) {
            return exports(new Exports(modifiers, checked("package name", source), Collections.<String>emptySet()));
        }

        public Builder exports(String source, Set<String> targets) {
            return exports(Collections.<Exports.Modifier>emptySet(), source, targets);
        }

        public Builder exports(String source) {
            return exports(Collections.<Exports.Modifier>emptySet(), source);
        }

        private Set<String> checkedTargets(Set<String> targets) {
            if (targets.isEmpty()) {
                throw new IllegalArgumentException("Empty target set");
            }
            for (String target : targets) {
                checked("module name", target);
            }
            return targets;
        }

        public Builder opens(Opens directive) {
            require(!isAutomatic() && !modifiers.contains(Modifier.OPEN), "Open or automatic modules cannot declare open packages");
            require(opens.putIfAbsent(directive.source(), directive) == null, "Open package " + directive.source() + " already declared");
            packages.add(directive.source());
            return this;
        }

        public Builder opens(Set<Opens.Modifier> modifiers, String source, Set<String> targets) {
            return opens(new Opens(modifiers, checked("package name", source), checkedTargets(targets)));
        }

        public Builder opens(Set<Opens.Modifier> modifiers, String source) {
            return opens(new Opens(modifiers, checked("package name", source), Collections.<String>emptySet()));
        }

        public Builder opens(String source, Set<String> targets) {
            return opens(Collections.<Opens.Modifier>emptySet(), source, targets);
        }

        public Builder opens(String source) {
            return opens(Collections.<Opens.Modifier>emptySet(), source);
        }

        public Builder uses(String service) {
            require(!isAutomatic(), "Automatic modules can not declare service dependences");
            packageOf("service type name", service);
            require(uses.add(service), "Dependence upon service " + service + " already declared");
            return this;
        }

        public Builder provides(Provides directive) {
            require(provides.putIfAbsent(directive.service(), directive) == null, "Providers of service " + directive.service() + " already declared");
            for (String provider : directive.providers()) {
                packages.add(provider.substring(0, provider.lastIndexOf('.')));
            }
            return this;
        }

        public Builder provides(String service, List<String> providers) {
            Provides directive = new Provides(service, providers);
            if (directive.providers().isEmpty()) {
                throw new IllegalArgumentException("Empty providers set");
            }
            packageOf("service type name", service);
            for (String provider : directive.providers()) {
                packageOf("service provider name", provider);
            }
            return provides(directive);
        }

        public Builder packages(Set<String> names) {
            for (String packageName : names) {
                checked("package name", packageName);
            }
            packages.addAll(names);
            return this;
        }

        public Builder version(Version version) {
            this.version = version.toString();
            return this;
        }

        public Builder version(String version) {
            this.version = checksNames ? Version.parse(version).toString() : version;
            return this;
        }

        public Builder mainClass(String className) {
            packages.add(packageOf("main class name", className));
            mainClass = className;
            return this;
        }

        public ModuleDescriptor build() {
            if (!name.equals("java.base")) {
                requires.putIfAbsent("java.base", new Requires(Collections.singleton(Requires.Modifier.MANDATED), "java.base", null));
            }
            return new ModuleDescriptor(this);
        }
    }
}

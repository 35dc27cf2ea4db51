package desugar.runtime.lang.module;

import desugar.backport.Replaces;
import desugar.runtime.lang.JdkModuleApi;
import desugar.runtime.lang.Peers;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;

@Replaces(java.lang.module.ModuleReference.class)
public abstract class ModuleReference {
    private static final String API = "java.lang.module.ModuleReference", READER_API = "java.lang.module.ModuleReader";

    private final ModuleDescriptor descriptor;
    private final URI location;
    private volatile Object real;

    protected ModuleReference(ModuleDescriptor descriptor, URI location) {
        this.descriptor = Objects.requireNonNull(descriptor);
        this.location = location;
    }

    public final ModuleDescriptor descriptor() {
        return descriptor;
    }

    public final Optional<URI> location() {
        return Optional.ofNullable(location);
    }

    public abstract ModuleReader open() throws IOException;

    public static ModuleReference fromJdk(Object real) {
        ModuleReference known = real == null ? null : Peers.<ModuleReference>of(real);
        if (known != null || real == null) {
            return known;
        }
        Optional<URI> location = JdkModuleApi.call(API + ".location", real);
        ModuleReference made = new ModuleReference(ModuleDescriptor.fromJdk(JdkModuleApi.call(API + ".descriptor", real)), location.orElse(null)) {
            @Override
            public ModuleReader open() {
                return adapt(JdkModuleApi.call(API + ".open", real), JdkModuleApi.type(READER_API), ModuleReader.class);
            }

            @Override
            public boolean equals(Object other) {
                return other != null && other.getClass() == getClass() && real.equals(toJdk((ModuleReference) other));
            }

            @Override
            public int hashCode() {
                return real.hashCode();
            }

            @Override
            public String toString() {
                return real.toString();
            }
        };
        made.real = real;
        return Peers.intern(real, made);
    }

    public static Object toJdk(ModuleReference self) {
        if (self != null && self.real == null) {
            Callable<Object> opener = () -> adapt(self.open(), ModuleReader.class, JdkModuleApi.type(READER_API));
            try {
                self.real = JdkSubclass.TYPE.getConstructors()[0].newInstance(ModuleDescriptor.toJdk(self.descriptor), self.location, opener);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
            Peers.intern(self.real, self);
        }
        return self == null ? null : self.real;
    }

    /** Shows a reader of the JDK as one of the support class, or the other way round. Their methods have the same types. */
    static <T> T adapt(Object reader, Class<?> from, Class<T> to) {
        return to.cast(Proxy.newProxyInstance(ModuleReference.class.getClassLoader(), new Class<?>[] {to}, (proxy, method, arguments) -> {
            try {
                if (method.getDeclaringClass() == Object.class) {
                    return method.getName().equals("equals") ? proxy == arguments[0] : method.invoke(reader);
                }
                return from.getMethod(method.getName(), method.getParameterTypes()).invoke(reader, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }));
    }

    /**
     * Lowered code cannot extend the JDK's class, so this writes a class that does:
     *
     * <pre>
     * public class Reference extends ModuleReference {
     *     private Callable opener;
     *     public Reference(ModuleDescriptor d, URI u, Callable c) { super(d, u); opener = c; }
     *     public ModuleReader open() { return (ModuleReader) opener.call(); }
     * }
     * </pre>
     */
    private static final class JdkSubclass extends ClassLoader {
        static final Class<?> TYPE = new JdkSubclass().define();

        private final ByteArrayOutputStream constants = new ByteArrayOutputStream();
        private final DataOutputStream pool = new DataOutputStream(constants);
        private int count = 1;

        private Class<?> define() {
            ByteArrayOutputStream body = new ByteArrayOutputStream(), file = new ByteArrayOutputStream();
            String parameters = "Ljava/lang/module/ModuleDescriptor;Ljava/net/URI;", callable = "java/util/concurrent/Callable", reader = READER_API.replace('.', '/');
            try {
                DataOutputStream out = new DataOutputStream(body);
                int self = constant(7, text("Reference")), parent = constant(7, text(API.replace('.', '/'))), readerClass = constant(7, text(reader));
                int field = member(9, self, "opener", "L" + callable + ";"), constructor = member(10, parent, "<init>", "(" + parameters + ")V");
                int call = member(11, constant(7, text(callable)), "call", "()Ljava/lang/Object;");
                shorts(out, 0x21, self, parent, 0, 1, 0x2, text("opener"), text("L" + callable + ";"), 0, 2);
                // The first method is aload_0 to aload_2, invokespecial, aload_0, aload_3, putfield and return.
                method(out, "<init>", "(" + parameters + "L" + callable + ";)V", 0x2a, 0x2b, 0x2c, 0xb7, 0, constructor, 0x2a, 0x2d, 0xb5, 0, field, 0xb1);
                // The second is aload_0, getfield, invokeinterface, checkcast and areturn.
                method(out, "open", "()L" + reader + ";", 0x2a, 0xb4, 0, field, 0xb9, 0, call, 1, 0, 0xc0, 0, readerClass, 0xb0);
                shorts(out, 0);
                shorts(new DataOutputStream(file), 0xCAFE, 0xBABE, 0, 52, count);
                constants.writeTo(file);
                body.writeTo(file);
            } catch (IOException e) {
                throw new AssertionError(e);
            }
            return defineClass(null, file.toByteArray(), 0, file.size());
        }

        private void method(DataOutputStream out, String name, String descriptor, int... code) throws IOException {
            shorts(out, 0x1, text(name), text(descriptor), 1, text("Code"), 0, 12 + code.length, 3, 4, 0, code.length);
            for (int b : code) {
                out.write(b);
            }
            shorts(out, 0, 0);
        }

        private int member(int tag, int owner, String name, String descriptor) throws IOException {
            return constant(tag, owner, constant(12, text(name), text(descriptor)));
        }

        private int constant(int tag, int... indexes) throws IOException {
            pool.write(tag);
            shorts(pool, indexes);
            return count++;
        }

        private int text(String text) throws IOException {
            pool.write(1);
            pool.writeUTF(text);
            return count++;
        }

        private static void shorts(DataOutputStream out, int... values) throws IOException {
            for (int value : values) {
                out.writeShort(value);
            }
        }
    }
}

package desugar.runtime.util.spi;

import desugar.backport.Replaces;
import desugar.runtime.lang.JdkMethod;
import desugar.runtime.util.SystemProviders;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.Optional;

@Replaces(java.util.spi.ToolProvider.class)
public interface ToolProvider {
    String name();

    default Optional<String> description() {
        return Optional.empty();
    }

    int run(PrintWriter out, PrintWriter err, String... arguments);

    default int run(PrintStream out, PrintStream err, String... arguments) {
        for (String argument : arguments) {
            Objects.requireNonNull(argument);
        }
        PrintWriter outWriter = new PrintWriter(out);
        PrintWriter errWriter = new PrintWriter(err);
        try {
            return run(outWriter, errWriter, arguments);
        } finally {
            outWriter.flush();
            errWriter.flush();
        }
    }

    static Optional<ToolProvider> findFirst(String name) {
        Objects.requireNonNull(name);
        JdkMethod find = new JdkMethod(OfJvm.TYPE, "findFirst", String.class);
        Optional<?> ofJvm = find.exists() ? (Optional<?>) find.call(null, name) : Optional.empty();
        if (ofJvm.isPresent()) {
            return Optional.of(new OfJvm(ofJvm.get()));
        }
        for (ToolProvider tool : SystemProviders.of(ToolProvider.class)) {
            if (tool.name().equals(name)) {
                return Optional.of(tool);
            }
        }
        return Optional.empty();
    }

    /** A tool of a JDK that has the real interface. */
    final class OfJvm implements ToolProvider {
        static final Class<?> TYPE = JdkMethod.classNamed("java.util.spi.".concat("ToolProvider"));

        private final Object tool;

        OfJvm(Object tool) {
            this.tool = tool;
        }

        @Override
        public String name() {
            return (String) new JdkMethod(TYPE, "name").call(tool);
        }

        @Override
        public Optional<String> description() {
            JdkMethod description = new JdkMethod(TYPE, "description");
            return description.exists() ? ((Optional<?>) description.call(tool)).map(String.class::cast) : Optional.empty();
        }

        @Override
        public int run(PrintWriter out, PrintWriter err, String... arguments) {
            return (Integer) new JdkMethod(TYPE, "run", PrintWriter.class, PrintWriter.class, String[].class).call(tool, out, err, arguments);
        }
    }
}

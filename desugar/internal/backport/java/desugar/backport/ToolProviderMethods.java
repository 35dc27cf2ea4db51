package desugar.backport;

import java.util.Optional;

@Backports(java.util.spi.ToolProvider.class)
final class ToolProviderMethods {
    public static Optional<String> description(java.util.spi.ToolProvider self) {
        return Optional.empty();
    }
}

package desugar.runtime.util;

import desugar.backport.Replaces;
import java.util.ServiceLoader;
import java.util.function.Supplier;

@Replaces(ServiceLoader.Provider.class)
public interface ServiceLoaderProvider<S> extends Supplier<S> {
    Class<? extends S> type();

    @Override
    S get();
}

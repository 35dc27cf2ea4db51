package desugar.backport;

import desugar.backport.Backports.Caller;
import desugar.runtime.lang.ModuleLayer;
import desugar.runtime.util.LayerProviders;
import desugar.runtime.util.ServiceLoaderProvider;
import desugar.runtime.util.ServiceProviders;
import java.lang.invoke.MethodHandles.Lookup;
import java.util.Iterator;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

@Backports(ServiceLoader.class)
final class ServiceLoaderMethods {
    public static <S> Optional<S> findFirst(ServiceLoader<S> self) {
        Iterator<S> providers = self.iterator();
        return providers.hasNext() ? Optional.of(providers.next()) : Optional.<S>empty();
    }

    public static <S> Stream<ServiceLoaderProvider<S>> stream(ServiceLoader<S> self) {
        return ServiceProviders.stream(self);
    }

    public static <S> ServiceLoader<S> load(ModuleLayer layer, Class<S> service, @Caller Lookup caller) {
        return LayerProviders.load(layer, service, caller);
    }
}

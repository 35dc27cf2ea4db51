package desugar.backport;

import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Serves both the backport and the support class. */
public final class RequestCopies {
    private RequestCopies() {}

    public static HttpRequest.Builder builderLike(HttpRequest request, BiPredicate<String, String> filter) {
        Objects.requireNonNull(filter);
        HttpRequest.Builder builder = HttpRequest.newBuilder(request.uri()).expectContinue(request.expectContinue());
        request.headers().map().forEach((name, values) -> values.forEach(value -> {
            if (filter.test(name, value)) {
                builder.header(name, value);
            }
        }));
        request.version().ifPresent(builder::version);
        request.timeout().ifPresent(builder::timeout);
        String method = request.method();
        Optional<BodyPublisher> body = request.bodyPublisher();
        if (body.isPresent()) {
            return builder.method(method, body.get());
        }
        return method.equals("GET") ? builder.GET()
                : method.equals("DELETE") ? builder.DELETE()
                : method.equals("HEAD") ? builder.HEAD()
                : builder.method(method, BodyPublishers.noBody());
    }
}

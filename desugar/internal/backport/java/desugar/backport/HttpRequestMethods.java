package desugar.backport;

import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.function.BiPredicate;

@Backports({HttpRequest.class, HttpRequest.Builder.class})
final class HttpRequestMethods {
    public static HttpRequest.Builder HEAD(HttpRequest.Builder self) {
        return self.method("HEAD", BodyPublishers.noBody());
    }

    public static HttpRequest.Builder newBuilder(HttpRequest request, BiPredicate<String, String> filter) {
        return RequestCopies.builderLike(request, filter);
    }
}

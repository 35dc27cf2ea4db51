package desugar.runtime.net.http;

import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Follows the redirects of one exchange. */
final class Redirects {
    /** These would tell another server what was meant for the first. */
    private static final List<String> BOUND_TO_ORIGIN = Arrays.asList("authorization", "cookie", "host", "origin", "referer");

    private final HttpClient.Redirect policy;
    private int count;

    Redirects(HttpClient.Redirect policy) {
        this.policy = policy;
    }

    /** Returns null if the response is to be the result. */
    HttpRequest follow(HttpRequest request, HttpResponse.ResponseInfo response) throws IOException {
        int status = response.statusCode();
        if (policy == HttpClient.Redirect.NEVER || status != 301 && status != 302 && status != 303 && status != 307 && status != 308) {
            return null;
        }
        String location = response.headers().firstValue("Location").orElseThrow(() -> new IOException("Invalid redirection"));
        URI target = request.uri().resolve(URI.create(location));
        boolean isDowngrade = !Route.isSecure(target) && !target.getScheme().equalsIgnoreCase(request.uri().getScheme());
        if (policy == HttpClient.Redirect.NORMAL && isDowngrade || ++count >= NetProperties.getInt("jdk.httpclient.redirects.retrylimit", 5)) {
            return null;
        }
        HttpRequest.newBuilder(target); // This refuses what a user could not ask for either.
        boolean becomesGet = status == 303 || status <= 302 && request.method().equals("POST");
        boolean isSameOrigin = Route.originOf(target).equals(Route.originOf(request.uri()));
        HttpHeaders headers = HttpHeaders.of(request.headers().map(), (name, value) -> isSameOrigin || !BOUND_TO_ORIGIN.contains(name.toLowerCase(Locale.ROOT)));
        return new Request(becomesGet ? "GET" : request.method(), target, headers, becomesGet ? null : request.bodyPublisher().orElse(null),
                request.timeout().orElse(null), request.expectContinue(), request.version().orElse(null));
    }
}

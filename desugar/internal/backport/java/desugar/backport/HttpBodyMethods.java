package desugar.backport;

import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.HttpResponse.BodySubscribers;
import java.util.Optional;

@Backports({BodyPublishers.class, BodyHandlers.class, BodySubscribers.class, HttpResponse.class})
final class HttpBodyMethods {
    public static BodyPublisher concat(BodyPublisher... publishers) {
        return ConcatenatedBody.of(publishers);
    }

    public static <T> BodyHandler<T> limiting(BodyHandler<T> downstream, long capacity) {
        return LimitedBody.handler(downstream, capacity);
    }

    public static <T> BodySubscriber<T> limiting(BodySubscriber<T> downstream, long capacity) {
        return LimitedBody.subscriber(downstream, capacity);
    }

    /** The Javadoc allows a response to have no label. */
    public static Optional<String> connectionLabel(HttpResponse<?> self) {
        return Optional.empty();
    }
}

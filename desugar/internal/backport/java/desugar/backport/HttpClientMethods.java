package desugar.backport;

import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Objects;

/** The defaults that the Javadoc prescribes. The JDK's own client gets its overrides from {@link ClosingClient}. */
@Backports(HttpClient.class)
public final class HttpClientMethods {
    public static void shutdown(HttpClient self) {}

    public static void shutdownNow(HttpClient self) {
        self.shutdown();
    }

    public static boolean isTerminated(HttpClient self) {
        return false;
    }

    public static boolean awaitTermination(HttpClient self, Duration duration) {
        Objects.requireNonNull(duration);
        return true;
    }

    public static void close(HttpClient self) {
        if (self.isTerminated()) {
            return;
        }
        self.shutdown();
        boolean interrupted = false;
        for (boolean terminated = false; !terminated; ) {
            try {
                terminated = self.awaitTermination(Duration.ofDays(1));
            } catch (InterruptedException e) {
                if (!interrupted) {
                    interrupted = true;
                    self.shutdownNow();
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

/** The JDK's client can be shut down. */
@Backports
@Changed(in = 21)
final class HttpClientChanges {
    @Changed(of = HttpClient.class)
    public static HttpClient newHttpClient() {
        return ClosingClient.of(HttpClient.newHttpClient());
    }

    @Changed(of = HttpClient.Builder.class)
    public static HttpClient build(HttpClient.Builder self) {
        return ClosingClient.of(self.build());
    }
}

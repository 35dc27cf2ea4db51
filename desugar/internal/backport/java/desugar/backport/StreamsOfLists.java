package desugar.backport;

import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Currency;
import java.util.Enumeration;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.Stream;

/** Each of these gives as a stream what an older method gives as an array or a collection. */
@Backports({NetworkInterface.class, Currency.class, Locale.class, TimeZone.class})
final class StreamsOfLists {
    public static Stream<NetworkInterface> networkInterfaces() throws SocketException {
        Enumeration<NetworkInterface> all = NetworkInterface.getNetworkInterfaces();
        if (all == null) {
            throw new SocketException("No network interfaces configured");
        }
        return Collections.list(all).stream();
    }

    public static Stream<InetAddress> inetAddresses(NetworkInterface self) {
        return Collections.list(self.getInetAddresses()).stream();
    }

    public static Stream<NetworkInterface> subInterfaces(NetworkInterface self) {
        return Collections.list(self.getSubInterfaces()).stream();
    }

    public static Stream<Currency> availableCurrencies() {
        return Currency.getAvailableCurrencies().stream();
    }

    public static Stream<Locale> availableLocales() {
        return Arrays.stream(Locale.getAvailableLocales());
    }

    public static Stream<String> availableIDs() {
        return Arrays.stream(TimeZone.getAvailableIDs());
    }

    public static Stream<String> availableIDs(int rawOffset) {
        return Arrays.stream(TimeZone.getAvailableIDs(rawOffset));
    }
}

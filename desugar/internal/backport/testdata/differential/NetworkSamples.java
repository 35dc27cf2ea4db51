import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;

/** Addresses, URL text and a fake connection. Nothing here resolves a name or opens a socket. */
final class NetworkSamples extends IoAndTimeSamples {
    static void register() {
        Samples.arguments("URLEncoder\\..*", d -> args(orNull(d, digest(text(d)) + d.pick("", "*~+&", "\ud800")), charset(d)));
        Samples.arguments("URLDecoder\\..*", d -> args(orNull(d, d.pick("", "a+b", "%C3%a9") + d.pick("", "%20x", "\u00e9", "%4", "%00%41")), charset(d)));
        Samples.describer("InetSocketAddress", address -> "port " + ((InetSocketAddress) address).getPort());
        Samples.arguments("InetSocketAddress\\.getHostString.*", d -> {
            byte[] address = new byte[d.pick(4, 16)];
            address[0] = (byte) (address.length == 4 ? 127 : 0);
            address[address.length - 1] = 1;
            return args(d.oneIn(3) ? InetSocketAddress.createUnresolved("unresolved.invalid", 1)
                    : new InetSocketAddress(InetAddress.getByAddress(d.pick(null, "named.invalid"), address), 2));
        });
        Samples.arguments("URLConnection\\.getContentLengthLong.*", d -> args(new Headers(d)));
        Samples.arguments("URLConnection\\.getHeaderFieldLong.*", d -> args(new Headers(d), d.pick("content-length", "other"), 7L));
    }

    private static final class Headers extends URLConnection {
        final String length;

        Headers(Draw d) {
            super(null);
            length = d.pick("0", "12", "5000000000", "-3", "", "x", "99999999999999999999", null);
        }

        @Override
        public void connect() {
        }

        @Override
        public String getHeaderField(String name) {
            return name.equals("content-length") ? length : null;
        }

        @Override
        public String toString() {
            return "length " + length;
        }
    }
}

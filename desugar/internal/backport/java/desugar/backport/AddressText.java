package desugar.backport;

import java.net.Inet6Address;
import java.net.InetSocketAddress;

final class AddressText {
    /** Returns the text of an InetSocketAddress, and any other object as it is. It asks no name service. */
    static Object printable(Object value) {
        if (!(value instanceof InetSocketAddress)) {
            return value;
        }
        InetSocketAddress address = (InetSocketAddress) value;
        if (address.isUnresolved()) {
            return address.getHostName() + "/<unresolved>:" + address.getPort();
        }
        StringBuilder text = new StringBuilder(address.getAddress().toString());
        if (address.getAddress() instanceof Inet6Address) {
            text.insert(text.lastIndexOf("/") + 1, '[').append(']');
        }
        return text.append(':').append(address.getPort()).toString();
    }
}

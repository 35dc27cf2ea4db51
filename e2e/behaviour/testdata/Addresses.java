import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;

/** Prints socket addresses, without a look-up or a connection. */
public class Addresses {
    record Peer(SocketAddress address) {}

    static void print(InetSocketAddress address, SocketAddress general) {
        Show.show("toString", () -> address.toString() + " " + general.toString());
        Show.show("reference", address == null ? () -> null : address::toString);
        Show.show("joined", () -> address + " " + general + " " + new StringBuilder().append(address) + " " + new Peer(address));
        System.out.println(general);
    }

    public static void main(String[] args) throws Exception {
        InetSocketAddress[] all = {
            InetSocketAddress.createUnresolved("host", 1), new InetSocketAddress(InetAddress.getByAddress(new byte[4]), 2),
            new InetSocketAddress(InetAddress.getByAddress(new byte[16]), 3), new InetSocketAddress(Inet6Address.getByAddress("host", new byte[16], 5), 4), null,
        };
        for (InetSocketAddress address : all) {
            print(address, address);
        }
    }
}

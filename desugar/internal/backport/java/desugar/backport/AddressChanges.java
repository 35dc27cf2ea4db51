package desugar.backport;

import desugar.backport.Changed.InPlace;
import desugar.backport.Changed.OfType;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.net.SocketAddress;

/** An IPv6 address has brackets around it, and an unresolved one says so. */
@Backports
final class AddressChanges {
    @Changed(in = 14, of = InetSocketAddress.class)
    public static String toString(InetSocketAddress self) {
        return AddressText.printable(self).toString();
    }
}

/** These call toString themselves. */
@Backports
@Changed(in = 14, of = {String.class, StringBuilder.class, PrintStream.class, PrintWriter.class})
@InPlace
final class PrintedAddressChanges {
    public static String valueOf(@OfType({InetSocketAddress.class, SocketAddress.class}) Object address) {
        return String.valueOf(AddressText.printable(address));
    }

    public static StringBuilder append(StringBuilder self, @OfType({InetSocketAddress.class, SocketAddress.class}) Object address) {
        return self.append(AddressText.printable(address));
    }

    public static void print(PrintStream self, @OfType({InetSocketAddress.class, SocketAddress.class}) Object address) {
        self.print(AddressText.printable(address));
    }

    public static void println(PrintStream self, @OfType({InetSocketAddress.class, SocketAddress.class}) Object address) {
        self.println(AddressText.printable(address));
    }

    public static void print(PrintWriter self, @OfType({InetSocketAddress.class, SocketAddress.class}) Object address) {
        self.print(AddressText.printable(address));
    }

    public static void println(PrintWriter self, @OfType({InetSocketAddress.class, SocketAddress.class}) Object address) {
        self.println(AddressText.printable(address));
    }

    @Changed(of = Object.class)
    public static String toString(@OfType({InetSocketAddress.class, SocketAddress.class}) Object address) {
        return AddressText.printable(address).toString();
    }
}

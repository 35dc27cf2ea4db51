package desugar.backport;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;

/** None of these asks a name service. */
@Backports(InetAddress.class)
final class AddressLiterals {
    public static InetAddress ofLiteral(String literal) {
        return literal.indexOf(':') >= 0 ? ofVersion6(literal) : ofVersion4(literal, false);
    }

    static InetAddress ofVersion6(String literal) {
        String bare = literal.startsWith("[") && literal.endsWith("]") ? literal.substring(1, literal.length() - 1) : literal;
        if (!bare.matches("[0-9A-Fa-f]*:[0-9A-Fa-f:.]*(%[^\\]]+)?")) {
            throw invalid(literal);
        }
        try {
            return InetAddress.getByName("[" + bare + "]"); // In brackets, it can only be a literal.
        } catch (UnknownHostException e) {
            throw invalid(literal);
        }
    }

    /** Each part is a byte, but the last fills all the bytes that are left. */
    static Inet4Address ofVersion4(String literal, boolean hasRadixPrefixes) {
        String[] parts = literal.split("\\.", -1);
        if (parts.length > 4 || !hasRadixPrefixes && literal.length() > 15) {
            throw invalid(literal);
        }
        long address = 0;
        try {
            for (int i = 0; i < parts.length; i++) {
                int bits = i + 1 < parts.length ? 8 : 32 - 8 * i;
                long value = !parts[i].matches("[0-9][0-9A-Fa-fXx]*") ? -1 : hasRadixPrefixes ? Long.decode(parts[i]) : Long.parseLong(parts[i]);
                if (value >>> bits != 0) {
                    throw invalid(literal);
                }
                address = address << bits | value;
            }
            return (Inet4Address) InetAddress.getByAddress(ByteBuffer.allocate(4).putInt((int) address).array());
        } catch (NumberFormatException | UnknownHostException e) {
            throw invalid(literal);
        }
    }

    private static RuntimeException invalid(String literal) {
        return new IllegalArgumentException("Invalid IP address literal: " + literal);
    }
}

@Backports(Inet4Address.class)
final class Version4Literals {
    public static Inet4Address ofLiteral(String literal) {
        return AddressLiterals.ofVersion4(literal, false);
    }

    public static Inet4Address ofPosixLiteral(String literal) {
        return AddressLiterals.ofVersion4(literal, true);
    }
}

@Backports(Inet6Address.class)
final class Version6Literals {
    public static InetAddress ofLiteral(String literal) {
        return AddressLiterals.ofVersion6(literal);
    }
}

package desugar.backport;

import java.io.UnsupportedEncodingException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.JarURLConnection;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.nio.charset.Charset;

@Backports(URLEncoder.class)
final class URLEncoderMethods {
    public static String encode(String text, Charset charset) {
        try {
            return URLEncoder.encode(text, charset.name());
        } catch (UnsupportedEncodingException notInstalled) {
            throw new IllegalArgumentException(notInstalled);
        }
    }
}

@Backports(URLDecoder.class)
final class URLDecoderMethods {
    public static String decode(String text, Charset charset) {
        try {
            return URLDecoder.decode(text, charset.name());
        } catch (UnsupportedEncodingException notInstalled) {
            throw new IllegalArgumentException(notInstalled);
        }
    }
}

@Backports(InetAddress.class)
final class InetAddressMethods {
    public static InetAddress getLoopbackAddress() throws UnknownHostException {
        return InetAddress.getByName(null); // specified to be the loopback address; it asks no resolver
    }
}

@Backports(InetSocketAddress.class)
final class InetSocketAddressMethods {
    public static String getHostString(InetSocketAddress self) {
        if (self.isUnresolved()) {
            return self.getHostName();
        }
        // Only toString gives the name, if one is known, without a reverse lookup.
        String nameAndLiteral = self.getAddress().toString();
        int slash = nameAndLiteral.lastIndexOf('/');
        return slash > 0 ? nameAndLiteral.substring(0, slash) : self.getAddress().getHostAddress();
    }
}

@Backports(URLConnection.class)
final class URLConnectionMethods {
    public static long getContentLengthLong(URLConnection self) {
        // A jar connection's headers describe the whole jar, not the entry.
        return self instanceof JarURLConnection ? self.getContentLength() : self.getHeaderFieldLong("content-length", -1);
    }

    public static long getHeaderFieldLong(URLConnection self, String name, long fallback) {
        String value = self.getHeaderField(name);
        try {
            return value == null ? fallback : Long.parseLong(value);
        } catch (NumberFormatException e) {
            return fallback;
        }
    }
}

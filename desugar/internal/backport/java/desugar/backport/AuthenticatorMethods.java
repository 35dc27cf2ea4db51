package desugar.backport;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.Authenticator;
import java.net.Authenticator.RequestorType;
import java.net.InetAddress;
import java.net.PasswordAuthentication;
import java.net.URL;

/** Java 8 can only ask the default authenticator, but lets reflection reach the fields. A later Java has these methods. */
@Backports(Authenticator.class)
final class AuthenticatorMethods {
    public static Authenticator getDefault() throws ReflectiveOperationException {
        return (Authenticator) (Jvm.release() >= 9 ? Authenticator.class.getMethod("getDefault").invoke(null) : field("theAuthenticator").get(null));
    }

    public static PasswordAuthentication requestPasswordAuthentication(Authenticator authenticator, String host, InetAddress address, int port,
            String protocol, String prompt, String scheme, URL url, RequestorType type) {
        return authenticator == null ? Authenticator.requestPasswordAuthentication(host, address, port, protocol, prompt, scheme, url, type)
                : authenticator.requestPasswordAuthenticationInstance(host, address, port, protocol, prompt, scheme, url, type);
    }

    public static PasswordAuthentication requestPasswordAuthenticationInstance(Authenticator self, String host, InetAddress address, int port,
            String protocol, String prompt, String scheme, URL url, RequestorType type) throws Throwable {
        String[] names = {"Host", "Site", "Port", "Protocol", "Prompt", "Scheme", "URL", "AuthType"};
        Object[] values = {host, address, port, protocol, prompt, scheme, url, type};
        Method ask = Authenticator.class.getDeclaredMethod("getPasswordAuthentication");
        ask.setAccessible(true);
        synchronized (self) {
            for (int i = 0; i < names.length; i++) {
                field("requesting" + names[i]).set(self, values[i]);
            }
            try {
                return (PasswordAuthentication) ask.invoke(self);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }
    }

    private static Field field(String name) throws NoSuchFieldException {
        Field field = Authenticator.class.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}

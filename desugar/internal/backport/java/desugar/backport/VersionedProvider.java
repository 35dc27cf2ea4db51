package desugar.backport;

import java.security.Provider;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An old Provider has only a number for its version. */
@Changed(in = 9, of = Provider.class, onAndroid = 0)
@SuppressWarnings({"deprecation", "serial"})
abstract class VersionedProvider extends Provider {
    private final String versionText;

    public VersionedProvider(String name, String version, String info) {
        super(name, numberOf(version), info);
        versionText = version;
    }

    /** A subclass may call this constructor as well. It is not public here, so it alone does not bring this class in. */
    VersionedProvider(String name, double version, String info) {
        super(name, version, info);
        versionText = Double.toString(version);
    }

    private static double numberOf(String version) {
        Matcher number = Pattern.compile("([0-9]+\\.[0-9]+|[0-9]++(?!\\.))([-+.].*)?").matcher(version);
        return number.matches() ? Double.parseDouble(number.group(1)) : 0;
    }

    @Override
    public String getVersionStr() {
        return versionText != null ? versionText : Double.toString(getVersion()); // A stream of another version of the tool lacks it.
    }

    @Override
    public String toString() {
        return getName() + " version " + getVersionStr();
    }
}

@Backports(Provider.class)
@SuppressWarnings("deprecation")
final class ProviderMethods {
    public static String getVersionStr(Provider self) {
        return Double.toString(self.getVersion());
    }

    /** An old provider is configured when it is made. */
    public static boolean isConfigured(Provider self) {
        return true;
    }
}

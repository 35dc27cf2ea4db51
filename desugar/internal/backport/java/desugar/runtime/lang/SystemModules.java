package desugar.runtime.lang;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Divides the classes of Java 8 into the modules that later releases have them in. */
public final class SystemModules {
    /**
     * A row has a module's name, its packages, the modules that it requires and the services that it uses.
     * A package stands for those below it too, unless another row has a longer match. An asterisk marks a package outside
     * java, javax and org that is exported, and a module that is required transitively.
     */
    private static final String TABLE = ""
            + "java.base|java javax.crypto javax.net javax.security sun jdk.internal com.oracle.net com.sun.crypto com.sun.java.util com.sun.net.ssl com.sun.security"
            + " sun.reflect.annotation sun.reflect.generics sun.reflect.misc||java.net.ContentHandlerFactory java.nio.channels.spi.AsynchronousChannelProvider"
            + " java.nio.channels.spi.SelectorProvider java.nio.charset.spi.CharsetProvider java.nio.file.spi.FileSystemProvider java.nio.file.spi.FileTypeDetector"
            + " java.security.Provider java.text.spi.BreakIteratorProvider java.text.spi.CollatorProvider java.text.spi.DateFormatProvider"
            + " java.text.spi.DateFormatSymbolsProvider java.text.spi.DecimalFormatSymbolsProvider java.text.spi.NumberFormatProvider java.time.chrono.AbstractChronology"
            + " java.time.chrono.Chronology java.time.zone.ZoneRulesProvider java.util.spi.CalendarDataProvider java.util.spi.CalendarNameProvider"
            + " java.util.spi.CurrencyNameProvider java.util.spi.LocaleNameProvider java.util.spi.ResourceBundleControlProvider java.util.spi.TimeZoneNameProvider"
            + " javax.security.auth.spi.LoginModule\n"
            + "java.activation|javax.activation com.sun.activation|*java.datatransfer java.logging|\n"
            + "java.compiler|javax.annotation.processing javax.lang javax.tools||javax.tools.DocumentationTool javax.tools.JavaCompiler\n"
            + "java.corba|javax.activity javax.rmi org.omg com.sun.corba com.sun.org.omg com.sun.jndi.cosnaming sun.corba|*java.desktop *java.rmi java.logging java.naming|\n"
            + "java.datatransfer|java.awt.datatransfer||\n"
            + "java.desktop|java.applet java.awt java.beans javax.accessibility javax.imageio javax.print javax.sound javax.swing com.sun.accessibility com.sun.awt"
            + " com.sun.beans com.sun.imageio com.sun.java.swing com.sun.media com.sun.swing sun.applet sun.audio sun.awt sun.font sun.java2d sun.print sun.swing"
            + "|*java.datatransfer *java.xml java.prefs|java.awt.im.spi.InputMethodDescriptor javax.imageio.spi.ImageInputStreamSpi javax.imageio.spi.ImageOutputStreamSpi"
            + " javax.imageio.spi.ImageReaderSpi javax.imageio.spi.ImageTranscoderSpi javax.imageio.spi.ImageWriterSpi javax.print.PrintServiceLookup"
            + " javax.print.StreamPrintServiceFactory javax.sound.midi.spi.MidiDeviceProvider javax.sound.midi.spi.MidiFileReader javax.sound.midi.spi.MidiFileWriter"
            + " javax.sound.midi.spi.SoundbankReader javax.sound.sampled.spi.AudioFileReader javax.sound.sampled.spi.AudioFileWriter"
            + " javax.sound.sampled.spi.FormatConversionProvider javax.sound.sampled.spi.MixerProvider\n"
            + "java.instrument|java.lang.instrument sun.instrument||\n"
            + "java.logging|java.util.logging sun.util.logging.resources||\n"
            + "java.management|java.lang.management javax.management com.sun.jmx sun.management"
            + "||javax.management.remote.JMXConnectorProvider javax.management.remote.JMXConnectorServerProvider\n"
            + "java.management.rmi|javax.management.remote.rmi com.sun.jmx.remote.protocol|*java.management *java.rmi java.naming|\n"
            + "java.naming|javax.naming com.sun.jndi com.sun.naming|java.security.sasl|javax.naming.ldap.StartTlsResponse javax.naming.spi.InitialContextFactory\n"
            + "java.prefs|java.util.prefs|java.xml|java.util.prefs.PreferencesFactory\n"
            + "java.rmi|java.rmi javax.rmi.ssl com.sun.rmi sun.rmi|java.logging|java.rmi.server.RMIClassLoaderSpi\n"
            + "java.scripting|javax.script||javax.script.ScriptEngineFactory\n"
            + "java.security.jgss|javax.security.auth.kerberos org.ietf sun.security.jgss sun.security.krb5|java.naming|\n"
            + "java.security.sasl|javax.security.sasl com.sun.security.sasl|java.logging|\n"
            + "java.smartcardio|javax.smartcardio sun.security.smartcardio||\n"
            + "java.sql|java.sql javax.sql|*java.logging *java.transaction.xa *java.xml|java.sql.Driver\n"
            + "java.sql.rowset|javax.sql.rowset com.sun.rowset|*java.logging *java.naming *java.sql|javax.sql.rowset.RowSetFactory\n"
            + "java.transaction|javax.transaction|*java.rmi|\n"
            + "java.transaction.xa|javax.transaction.xa||\n"
            + "java.xml|javax.xml org.w3c.dom org.xml com.sun.java_cup com.sun.org.apache com.sun.xml.internal.stream jdk.xml||javax.xml.datatype.DatatypeFactory"
            + " javax.xml.parsers.DocumentBuilderFactory javax.xml.parsers.SAXParserFactory javax.xml.stream.XMLEventFactory javax.xml.stream.XMLInputFactory"
            + " javax.xml.stream.XMLOutputFactory javax.xml.transform.TransformerFactory javax.xml.validation.SchemaFactory javax.xml.xpath.XPathFactory org.xml.sax.XMLReader\n"
            + "java.xml.bind|javax.xml.bind com.sun.istack com.sun.xml.internal|*java.activation *java.xml java.desktop java.logging|\n"
            + "java.xml.crypto|javax.xml.crypto org.jcp com.sun.org.apache.xml.internal.security com.sun.org.slf4j|*java.xml java.logging|\n"
            + "java.xml.ws|javax.jws javax.xml.soap javax.xml.ws com.oracle.webservices com.oracle.xmlns com.sun.org.glassfish com.sun.xml.internal.messaging"
            + " com.sun.xml.internal.ws|*java.activation *java.xml *java.xml.bind java.logging java.management jdk.httpserver|\n"
            + "java.xml.ws.annotation|javax.annotation||\n"
            + "jdk.charsets|sun.nio.cs.ext||\n"
            + "jdk.crypto.cryptoki|sun.security.pkcs11||\n"
            + "jdk.httpserver|*com.sun.net.httpserver *com.sun.net.httpserver.spi sun.net.httpserver||\n"
            + "jdk.jfr|*jdk.jfr *jdk.jfr.consumer||\n"
            + "jdk.management|*com.sun.management|*java.management|\n"
            + "jdk.management.jfr|*jdk.management.jfr|*java.management *jdk.jfr jdk.management|\n"
            + "jdk.naming.dns|com.sun.jndi.dns com.sun.jndi.url.dns|java.naming|\n"
            + "jdk.naming.rmi|com.sun.jndi.rmi com.sun.jndi.url.rmi|java.naming java.rmi|\n"
            + "jdk.net|*jdk.net||\n"
            + "jdk.scripting.nashorn|jdk.nashorn *jdk.nashorn.api.scripting jdk.internal.dynalink|*java.scripting java.logging|\n"
            + "jdk.sctp|*com.sun.nio.sctp sun.nio.ch.sctp||\n"
            + "jdk.security.auth|*com.sun.security.auth *com.sun.security.auth.callback *com.sun.security.auth.login *com.sun.security.auth.module|*java.naming java.security.jgss|\n"
            + "jdk.security.jgss|*com.sun.security.jgss|*java.security.jgss java.logging java.security.sasl|\n"
            + "jdk.unsupported|*com.sun.nio.file *sun.misc *sun.reflect||\n"
            + "jdk.xml.dom|org.w3c.dom.css org.w3c.dom.html org.w3c.dom.stylesheets org.w3c.dom.xpath|*java.xml|\n"
            + "jdk.zipfs|com.sun.nio.zipfs||";

    private static final Map<String, String> MODULE_BY_PACKAGE = new HashMap<>();
    private static final Map<String, String> ROWS = new HashMap<>();

    /** The packages that a class has been seen in. Most questions are about those, and need no search of the JDK's jars. */
    private static final Set<String> SEEN = Collections.newSetFromMap(new ConcurrentHashMap<String, Boolean>());

    private static Map<String, Set<String>> packagesByModule;
    private static Set<String> grantedAtLaunch;

    static {
        for (String row : TABLE.split("\n")) {
            String module = row.substring(0, row.indexOf('|'));
            ROWS.put(module, row);
            for (String prefix : column(module, 1)) {
                MODULE_BY_PACKAGE.put(prefix.startsWith("*") ? prefix.substring(1) : prefix, module);
            }
        }
    }

    private SystemModules() {}

    /** Returns the name of the module that would have a package, or null. */
    public static String moduleOf(String packageName) {
        for (int end = packageName.length(); end > 0; end = packageName.lastIndexOf('.', end - 1)) {
            String module = MODULE_BY_PACKAGE.get(packageName.substring(0, end));
            if (module != null) {
                return module;
            }
        }
        return null;
    }

    /** Does the same for the package of a class that one of the JDK's loaders has defined. */
    public static String moduleOfDefined(String packageName) {
        String module = moduleOf(packageName);
        if (module != null) {
            SEEN.add(packageName);
        }
        return module;
    }

    public static boolean contains(String module, String packageName) {
        return module.equals(moduleOf(packageName)) && (SEEN.contains(packageName) || packagesOf(module).contains(packageName));
    }

    /** The package must be one of the module's. */
    public static boolean exports(String module, String packageName) {
        if (packageName.startsWith("java.") || packageName.startsWith("javax.") || packageName.startsWith("org.")) {
            return !packageName.endsWith(".peer") && !packageName.startsWith("org.jcp.");
        }
        return column(module, 1).contains("*" + packageName);
    }

    public static boolean opens(String packageName) {
        return packageName.equals("sun.misc") || packageName.equals("sun.reflect");
    }

    /** Returns the modules that one requires, other than java.base. An asterisk comes before each transitive one. */
    public static List<String> requires(String module) {
        return column(module, 2);
    }

    public static List<String> uses(String module) {
        return column(module, 3);
    }

    public static boolean reads(String module, String other) {
        return other.equals("java.base") || reaches(module, other, true);
    }

    private static boolean reaches(String module, String other, boolean isReader) {
        for (String required : requires(module)) {
            String name = required.replace("*", "");
            if ((isReader || required.startsWith("*")) && (name.equals(other) || reaches(name, other, false))) {
                return true;
            }
        }
        return false;
    }

    private static List<String> column(String module, int index) {
        String words = ROWS.get(module).split("\\|", -1)[index];
        return words.isEmpty() ? Collections.<String>emptyList() : Arrays.asList(words.split(" "));
    }

    /** Returns the names of the modules that this runtime has classes of. */
    public static Set<String> names() {
        return packagesByModule().keySet();
    }

    public static Set<String> packagesOf(String module) {
        return Collections.unmodifiableSet(packagesByModule().getOrDefault(module, Collections.<String>emptySet()));
    }

    private static synchronized Map<String, Set<String>> packagesByModule() {
        if (packagesByModule == null) {
            Set<String> directories = new HashSet<>();
            for (File jar : jars()) {
                try (ZipFile zip = new ZipFile(jar)) {
                    for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
                        String name = entries.nextElement().getName();
                        if (name.endsWith(".class")) {
                            directories.add(name.substring(0, Math.max(0, name.lastIndexOf('/'))));
                        }
                    }
                } catch (IOException unreadable) {
                    continue; // The JVM passes over such a file too.
                }
            }
            Map<String, Set<String>> found = new HashMap<>();
            for (String directory : directories) {
                String packageName = directory.replace('/', '.'), module = moduleOf(packageName);
                if (module != null) {
                    found.putIfAbsent(module, new TreeSet<String>());
                    found.get(module).add(packageName);
                }
            }
            packagesByModule = found;
        }
        return packagesByModule;
    }

    /** Returns the jars that the JDK's two loaders search. */
    public static List<File> jars() {
        List<File> files = new ArrayList<>();
        for (String path : System.getProperty("sun.boot.class.path", "").split(File.pathSeparator)) {
            files.add(new File(path));
        }
        File[] extensions = new File(System.getProperty("java.home"), "lib/ext").listFiles();
        if (extensions != null) {
            Collections.addAll(files, extensions);
        }
        List<File> jars = new ArrayList<>();
        for (File file : files) {
            if (file.getName().endsWith(".jar") && file.isFile()) {
                jars.add(file);
            }
        }
        return jars;
    }

    /** Java 8 rejects --add-opens, so a property takes its place. The manifest of the jar that was launched counts as it does later. */
    public static synchronized boolean isGrantedAtLaunch(String directive, String module, String packageName) {
        if (grantedAtLaunch == null) {
            grantedAtLaunch = new HashSet<>();
            addGrants("opens", System.getProperty("desugar.addOpens"));
            String path = System.getProperty("java.class.path", "").split(File.pathSeparator)[0]; // An agent's jar may follow.
            if (path.endsWith(".jar") && System.getProperty("sun.java.command", "").startsWith(path)) {
                try (JarFile jar = new JarFile(path, false)) {
                    Manifest manifest = jar.getManifest();
                    if (manifest != null) {
                        addGrants("opens", manifest.getMainAttributes().getValue("Add-Opens"));
                        addGrants("exports", manifest.getMainAttributes().getValue("Add-Exports"));
                    }
                } catch (IOException removedSinceLaunch) {
                    return isGrantedAtLaunch(directive, module, packageName);
                }
            }
        }
        return grantedAtLaunch.contains(directive + " " + module + "/" + packageName);
    }

    private static void addGrants(String directive, String list) {
        for (String item : list == null ? new String[0] : list.replace(',', ' ').split(" ")) {
            grantedAtLaunch.add(directive + " " + item);
        }
    }
}

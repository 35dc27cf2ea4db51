import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;
import java.util.logging.Logger;

/** Loads the bundles of another jar in every way. */
public class Bundles {
    static final ClassLoader LOADER = Bundles.class.getClassLoader();

    interface Load {
        ResourceBundle from(String name) throws Exception;
    }

    static class Wrapping extends Control {
        @Override
        public ResourceBundle newBundle(String name, Locale locale, String format, ClassLoader loader, boolean reloads)
                throws IllegalAccessException, InstantiationException, IOException {
            return super.newBundle(name, locale, format, loader, true);
        }
    }

    static class Own extends PropertyResourceBundle {
        Own(InputStream in) throws IOException {
            super(in);
        }
    }

    static void loads(String way, Load load) {
        for (String name : List.of("utf8", "latin1", "absent")) {
            ResourceBundle.clearCache();
            Show.show(way + " " + name, () -> load.from(name).getString("word"));
        }
    }

    public static void main(String[] args) throws Exception {
        Control noFallback = Control.getNoFallbackControl(Control.FORMAT_PROPERTIES);
        loads("name", ResourceBundle::getBundle);
        loads("through a subclass", name -> PropertyResourceBundle.getBundle(name));
        loads("locale", name -> ResourceBundle.getBundle(name, Locale.GERMANY));
        loads("loader", name -> ResourceBundle.getBundle(name, Locale.GERMAN, LOADER));
        loads("control", name -> ResourceBundle.getBundle(name, noFallback));
        loads("own control", name -> ResourceBundle.getBundle(name, Locale.FRENCH, new Wrapping()));
        loads("own candidates", name -> ResourceBundle.getBundle(name, Locale.FRENCH, LOADER, new Control() {
            @Override
            public List<Locale> getCandidateLocales(String baseName, Locale locale) {
                return List.of(Locale.GERMAN, Locale.ROOT);
            }
        }));
        loads("newBundle", name -> noFallback.newBundle(name, Locale.ROOT, "java.properties", LOADER, false));
        loads("stream", name -> new PropertyResourceBundle(LOADER.getResourceAsStream(name + ".properties")));
        loads("subclass", name -> new Own(LOADER.getResourceAsStream(name + ".properties")));
        loads("logger", name -> Logger.getLogger("log." + name, name).getResourceBundle());
        for (String code : List.of("he", "iw", "yi", "id", "is", "")) {
            Show.show(code, () -> new Locale(code).getLanguage());
        }
        byte[] escapes = "\u043a=\\\u20ac \\\\\u20ac \\u00fc \ud83d\ude00 \\\n \u00fc".getBytes(StandardCharsets.UTF_8);
        Show.show("escapes", () -> new PropertyResourceBundle(new ByteArrayInputStream(escapes)).getString("\u043a"));
    }
}

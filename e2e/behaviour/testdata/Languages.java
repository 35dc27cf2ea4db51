import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** Loads the bundles of the languages that have two codes. */
public class Languages {
    public static void main(String[] args) {
        for (String tag : List.of("he", "he-IL", "yi", "id", "id-ID", "de")) {
            Locale locale = Locale.forLanguageTag(tag);
            Show.show(tag, () -> ResourceBundle.getBundle("utf8", locale).getString("word"));
            ResourceBundle.clearCache();
            Show.show("loader", () -> ResourceBundle.getBundle("utf8", locale, Languages.class.getClassLoader()).getString("word"));
            ResourceBundle.clearCache();
            Locale.setDefault(locale);
            Show.show("default", () -> ResourceBundle.getBundle("utf8").getString("word"));
            ResourceBundle.clearCache();
            Show.show("fallback", () -> ResourceBundle.getBundle("utf8", Locale.FRENCH).getString("word"));
            ResourceBundle.clearCache();
        }
    }
}

package desugar.backport;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;

@Backports({PrintStream.class, Properties.class})
final class CharsetOverloads {
    public static Charset charset(PrintStream self) {
        return Charset.forName(StreamCharset.nameFor(self));
    }

    public static void storeToXML(Properties self, OutputStream out, String comment, Charset charset) throws IOException {
        self.storeToXML(out, comment, charset.name());
    }
}

@Backports(Formatter.class)
final class CharsetFormatters {
    public static Formatter create(String fileName, Charset charset, Locale locale) throws IOException {
        return create(new File(fileName), charset, locale);
    }

    public static Formatter create(File file, Charset charset, Locale locale) throws IOException {
        Objects.requireNonNull(charset);
        return create(new FileOutputStream(file), charset, locale);
    }

    public static Formatter create(OutputStream out, Charset charset, Locale locale) {
        return new Formatter(new BufferedWriter(new OutputStreamWriter(out, charset)), locale);
    }
}

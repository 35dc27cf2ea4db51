// release: 11
// Constructors that take a charset, wherever the new object goes: dropped, passed on, chosen by a branch or made by a reference.
package streams_with_charsets;

import java.io.*;
import java.nio.charset.Charset;

public class Main {
    static final Charset WIDE = Charset.forName("UTF-16LE");

    interface Opener { Reader open(File file, Charset charset) throws IOException; }

    public static void main(String[] args) throws IOException {
        File file = File.createTempFile("charsets", null);
        file.deleteOnExit();
        new FileWriter(file, WIDE);
        FileWriter writer = new FileWriter(args.length > 0 ? args[0] : file.getPath(), WIDE, true);
        writer.append("h\u00e9").write('\n');
        System.out.println(writer.getEncoding());
        writer.close();

        BufferedReader lines = new BufferedReader(new FileReader(file, WIDE));
        System.out.println(file.length() + " " + lines.readLine().equals("h\u00e9"));
        lines.close();
        Opener opener = FileReader::new;
        Reader reader = opener.open(file, WIDE);
        System.out.println(reader.skip(1) + " " + reader.read() + " " + (reader instanceof FileReader));
        reader.close();

        new PrintStream(System.out, true, Charset.forName("US-ASCII")).println("\u00e9");
        new PrintWriter(System.out, true, Charset.forName("US-ASCII")).println("flushed");
    }
}

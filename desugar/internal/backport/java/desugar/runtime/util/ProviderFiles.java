package desugar.runtime.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Reads the files in META-INF/services. */
public final class ProviderFiles {
    private ProviderFiles() {}

    /** Returns each line without its comment and the space around it, and closes the stream. */
    public static List<String> lines(InputStream file) throws IOException {
        List<String> lines = new ArrayList<>();
        try (BufferedReader in = new BufferedReader(new InputStreamReader(file, StandardCharsets.UTF_8))) {
            for (String line; (line = in.readLine()) != null; ) {
                lines.add((line.indexOf('#') < 0 ? line : line.substring(0, line.indexOf('#'))).trim());
            }
        }
        return lines;
    }
}

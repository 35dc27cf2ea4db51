import java.io.*;
import java.util.*;
import java.util.jar.*;

/** Reads every entry of a jar with both of the JDK's readers, after a prefix, and fails if they disagree. */
public class ReadJar {
    public static void main(String[] args) throws IOException {
        Set<String> listed = new HashSet<>(), streamed = new HashSet<>();
        try (JarFile jar = new JarFile(args[0]); InputStream file = new BufferedInputStream(new FileInputStream(args[0]))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (!listed.add(entry.getName())) throw new IOException("twice: " + entry);
                try (InputStream in = jar.getInputStream(entry)) {
                    drain(in);
                }
            }
            for (int prefix = Integer.parseInt(args[1]); prefix > 0; prefix--) file.read();
            JarInputStream stream = new JarInputStream(file);
            if (!Objects.equals(jar.getManifest(), stream.getManifest())) throw new IOException("the manifest is not first");
            for (JarEntry entry; (entry = stream.getNextJarEntry()) != null; drain(stream)) streamed.add(entry.getName());
        }
        listed.removeAll(streamed);
        listed.removeAll(Arrays.asList("META-INF/", JarFile.MANIFEST_NAME));
        if (!listed.isEmpty()) throw new IOException("not streamed: " + listed);
    }

    private static final byte[] BUFFER = new byte[8192];

    private static void drain(InputStream in) throws IOException {
        while (in.read(BUFFER) >= 0) {}
    }
}

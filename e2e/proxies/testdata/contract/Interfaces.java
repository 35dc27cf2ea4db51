import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.*;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.*;
import java.util.regex.*;
import java.util.zip.*;

/** Prints the public interfaces of the running JDK's main packages. */
public class Interfaces {
    public static void main(String[] args) throws Exception {
        final Set<String> paths = new TreeSet<>();
        if (System.getProperty("java.version").startsWith("1.")) {
            for (ZipEntry e : Collections.list(new ZipFile(System.getProperty("java.home") + "/lib/rt.jar").entries())) paths.add(e.getName());
        } else {
            for (String module : new String[] {"java.base", "java.sql", "java.naming", "java.xml"}) {
                final Path root = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules", module);
                Files.walkFileTree(root, new SimpleFileVisitor<Path>() {
                    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                        paths.add(root.relativize(file).toString());
                        return FileVisitResult.CONTINUE;
                    }
                });
            }
        }
        Pattern wanted = Pattern.compile("((java/(io|lang|net|nio|security|sql|text|time|util)|javax/(naming|sql|xml/stream)|org/xml/sax)/[^$]*(\\$[A-Z]\\w*)?)\\.class");
        for (String path : paths) {
            Matcher match = wanted.matcher(path);
            if (!match.matches()) continue;
            Class<?> type = Class.forName(match.group(1).replace('/', '.'), false, ClassLoader.getSystemClassLoader());
            if (type.isInterface() && Modifier.isPublic(type.getModifiers())
                    && (type.getEnclosingClass() == null || Modifier.isPublic(type.getEnclosingClass().getModifiers()))) {
                System.out.println(type.getName());
            }
        }
    }
}

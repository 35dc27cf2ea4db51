package desugar.backport;

import java.io.File;
import java.io.FileFilter;
import java.io.FilenameFilter;
import java.util.ArrayList;
import java.util.List;

/** The empty path stands for the current directory. */
@Backports
@Changed(in = 25, of = File.class)
final class FileChanges {
    public static boolean exists(File self) {
        return located(self).exists();
    }

    public static boolean isDirectory(File self) {
        return located(self).isDirectory();
    }

    public static boolean canRead(File self) {
        return located(self).canRead();
    }

    public static boolean canWrite(File self) {
        return located(self).canWrite();
    }

    public static boolean canExecute(File self) {
        return located(self).canExecute();
    }

    public static long length(File self) {
        return located(self).length();
    }

    public static long lastModified(File self) {
        return located(self).lastModified();
    }

    public static long getTotalSpace(File self) {
        return located(self).getTotalSpace();
    }

    public static long getFreeSpace(File self) {
        return located(self).getFreeSpace();
    }

    public static long getUsableSpace(File self) {
        return located(self).getUsableSpace();
    }

    public static boolean setLastModified(File self, long time) {
        return located(self).setLastModified(time);
    }

    public static boolean setReadOnly(File self) {
        return located(self).setReadOnly();
    }

    public static boolean setReadable(File self, boolean allows) {
        return located(self).setReadable(allows);
    }

    public static boolean setReadable(File self, boolean allows, boolean onlyOwner) {
        return located(self).setReadable(allows, onlyOwner);
    }

    public static boolean setWritable(File self, boolean allows) {
        return located(self).setWritable(allows);
    }

    public static boolean setWritable(File self, boolean allows, boolean onlyOwner) {
        return located(self).setWritable(allows, onlyOwner);
    }

    public static boolean setExecutable(File self, boolean allows) {
        return located(self).setExecutable(allows);
    }

    public static boolean setExecutable(File self, boolean allows, boolean onlyOwner) {
        return located(self).setExecutable(allows, onlyOwner);
    }

    public static String[] list(File self) {
        return located(self).list();
    }

    public static String[] list(File self, FilenameFilter filter) {
        if (!isEmpty(self)) {
            return self.list(filter);
        }
        File[] files = children(self, filter, null);
        String[] names = files == null ? null : new String[files.length];
        for (int i = 0; names != null && i < names.length; i++) {
            names[i] = files[i].getName();
        }
        return names;
    }

    public static File[] listFiles(File self) {
        return isEmpty(self) ? children(self, null, null) : self.listFiles();
    }

    public static File[] listFiles(File self, FilenameFilter filter) {
        return isEmpty(self) ? children(self, filter, null) : self.listFiles(filter);
    }

    public static File[] listFiles(File self, FileFilter filter) {
        return isEmpty(self) ? children(self, null, filter) : self.listFiles(filter);
    }

    /** A subclass may have its own idea of these methods. */
    static boolean isEmpty(File file) {
        return file.getClass() == File.class && file.getPath().length() == 0;
    }

    static File located(File file) {
        return isEmpty(file) ? new File(".") : file;
    }

    /** A child has just its name, since the empty path as a parent means the root. */
    static File[] children(File empty, FilenameFilter byName, FileFilter byFile) {
        String[] names = new File(".").list();
        if (names == null) {
            return null;
        }
        List<File> files = new ArrayList<>();
        for (String name : names) {
            File file = new File(name);
            if ((byName == null || byName.accept(empty, name)) && (byFile == null || byFile.accept(file))) {
                files.add(file);
            }
        }
        return files.toArray(new File[0]);
    }
}

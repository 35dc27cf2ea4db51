package desugar.backport;

import desugar.backport.Changed.Release;
import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.DatagramSocket;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.channels.Selector;
import java.util.Scanner;
import java.util.concurrent.ExecutorService;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import java.util.zip.ZipFile;

/** HttpExchange (14), ExecutorService (19), Inflater and Deflater (25) are AutoCloseable. */
@Backports
@Changed(in = {14, 19, 25}, of = AutoCloseable.class)
final class LateCloseables {
    public static boolean isInstance(Object o, @Release int release) {
        return o instanceof AutoCloseable || isLate(o, release);
    }

    public static Object cast(Object o, @Release int release) {
        return o instanceof AutoCloseable || isLate(o, release) ? o : (AutoCloseable) o;
    }

    public static Object adapt(Object o, @Release int release) {
        return o instanceof AutoCloseable || !isLate(o, release) ? o : CloseableAdapter.of(o);
    }

    public static Object restore(Object o) {
        return o instanceof Proxy ? CloseableAdapter.originalOf(o) : o;
    }

    public static void close(Object self) throws Throwable {
        if (self instanceof AutoCloseable || self == null) {
            ((AutoCloseable) self).close();
        } else if (self instanceof ExecutorService) {
            ((ExecutorService) self).close();
        } else if (self instanceof Inflater) {
            ((Inflater) self).close();
        } else if (self instanceof Deflater) {
            ((Deflater) self).close();
        } else {
            closeAs(superclassNamed(self, "com.sun.net.httpserver.HttpExchange"), self);
        }
    }

    private static boolean isLate(Object o, int release) {
        return release >= 19 && o instanceof ExecutorService || release >= 25 && (o instanceof Inflater || o instanceof Deflater)
                || superclassNamed(o, "com.sun.net.httpserver.HttpExchange") != null;
    }

    /** This goes by the name, since the runtime may lack the class's module. */
    static Class<?> superclassNamed(Object o, String name) {
        Class<?> type = o == null ? null : o.getClass();
        while (type != null && !type.getName().equals(name)) {
            type = type.getSuperclass();
        }
        return type;
    }

    static void closeAs(Class<?> type, Object o) throws Throwable {
        if (type == null) {
            throw new IncompatibleClassChangeError(o.getClass().getName());
        }
        try {
            type.getMethod("close").invoke(o);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}

/** Sockets, selectors, scanners and zip files are Closeable. */
@Backports
@Changed(in = 7, of = Closeable.class)
final class CloseablesOfJava7 {
    public static boolean isInstance(Object o) {
        return o instanceof Closeable || o instanceof Socket || o instanceof ServerSocket || o instanceof DatagramSocket
                || o instanceof Selector || o instanceof Scanner || o instanceof ZipFile;
    }

    public static Object cast(Object o) {
        return isInstance(o) ? o : (Closeable) o;
    }

    public static void close(Object self) throws IOException {
        if (self instanceof Socket) {
            ((Socket) self).close();
        } else if (self instanceof ServerSocket) {
            ((ServerSocket) self).close();
        } else if (self instanceof DatagramSocket) {
            ((DatagramSocket) self).close();
        } else if (self instanceof Selector) {
            ((Selector) self).close();
        } else if (self instanceof Scanner) {
            ((Scanner) self).close();
        } else if (self instanceof ZipFile) {
            ((ZipFile) self).close();
        } else {
            ((Closeable) self).close();
        }
    }
}

@Backports({Inflater.class, Deflater.class})
final class CompressorMethods {
    public static void close(Inflater self) {
        self.end();
    }

    public static void close(Deflater self) {
        self.end();
    }
}

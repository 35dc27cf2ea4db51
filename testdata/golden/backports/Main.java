// Newer library calls, also those that javac inserts, go to helpers where the target lacks them.
// release 11; targets 8 6
import java.io.Closeable;
import java.io.IOException;

public class Main implements Closeable {
    public void close() {
        System.out.println(Integer.hashCode(1) + new IndexOutOfBoundsException(2).getMessage());
    }

    public static void main(String[] args) throws IOException {
        try (Main main = new Main()) {
            Runnable bound = main::close;
            bound.run();
        }
    }
}

// Calls that javac inserts are replaced where the target lacks them.
// release 11; targets 7 6
import java.io.Closeable;
import java.io.IOException;

public class Main implements Closeable {
    public void close() {
        System.out.println("closed");
    }

    public static void main(String[] args) throws IOException {
        try (Main main = new Main()) {
            Runnable bound = main::close;
            bound.run();
        }
    }
}

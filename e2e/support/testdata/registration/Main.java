package registration;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

public class Main {
    static Pipe.SourceChannel source(int bytes) throws IOException {
        Pipe pipe = Pipe.open();
        pipe.sink().write(ByteBuffer.allocate(bytes));
        pipe.source().configureBlocking(false);
        return pipe.source();
    }

    static Object firstReady(Selector selector) {
        try {
            while (selector.selectedKeys().isEmpty()) {
                selector.select();
            }
            return selector.selectedKeys().iterator().next().attachment();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void main(String[] args) throws Exception {
        try (Selector selector = Selector.open()) {
            source(0).register(selector, SelectionKey.OP_READ);
            long start = System.nanoTime();
            System.out.println(selector.select(200) + " after waiting: " + (System.nanoTime() - start > 150_000_000));

            CompletableFuture<Object> ready = CompletableFuture.supplyAsync(() -> firstReady(selector), task -> new Thread(task).start());
            Thread.sleep(200); // The other thread should be selecting by then.
            CompletableFuture.runAsync(() -> {
                try {
                    source(1).register(selector, SelectionKey.OP_READ, "second");
                    selector.wakeup();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }, task -> new Thread(task).start());
            System.out.println(ready.get(30, TimeUnit.SECONDS));
        }
    }
}

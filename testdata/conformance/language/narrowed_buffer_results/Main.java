// release: 11
// Java 9 narrowed the results of the buffers' methods, so javac writes descriptors that Java 8 lacks.
package narrowed_buffer_results;

import java.nio.*;

public class Main {
    interface Step {
        ByteBuffer on(ByteBuffer buffer);

        default ByteBuffer again(ByteBuffer buffer) { return on(buffer).rewind(); }
    }

    public static void main(String[] args) {
        ByteBuffer bytes = ByteBuffer.allocate(8).put((byte) 1).put((byte) 2).put((byte) 3);
        Step flip = ByteBuffer::flip;
        System.out.println(flip.again(bytes).position(1).mark().limit(2).reset().get());
        System.out.println(bytes.clear().remaining());
        System.out.println(CharBuffer.wrap("buffer").position(3).subSequence(0, 2));
        System.out.println((args.length == 0 ? IntBuffer.allocate(2).put(5).flip() : IntBuffer.allocate(1)).get());
    }
}

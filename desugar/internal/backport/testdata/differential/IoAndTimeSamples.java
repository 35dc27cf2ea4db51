/** Samples of streams of bytes and characters, buffers, files and times. */
final class IoAndTimeSamples {
    static void register() {
    }
}

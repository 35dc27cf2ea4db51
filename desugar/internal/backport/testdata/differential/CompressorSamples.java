import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Compressors that count how often they are ended. */
final class CompressorSamples {
    static void register() {
        Samples.type("Inflater", d -> new Inflater(d.oneIn(2)) {
            int ends;

            @Override
            public void end() {
                ends++;
                super.end();
            }

            @Override
            public String toString() {
                return "ended " + ends;
            }
        });
        Samples.type("Deflater", d -> new Deflater(d.pick(1, 9)) {
            int ends;

            @Override
            public void end() {
                ends++;
                super.end();
            }

            @Override
            public String toString() {
                return "ended " + ends;
            }
        });
        Samples.describer("Inflater", Object::toString);
        Samples.describer("Deflater", Object::toString);
    }
}

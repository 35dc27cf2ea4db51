import java.io.IOException;
import java.io.LineNumberReader;
import java.io.StringReader;
import java.util.List;
import java.util.Random;

/** Reads texts to their ends by a mixture of methods. */
public class LineNumbers {
    static class Own extends LineNumberReader {
        Own(String text) {
            super(new StringReader(text), 64);
        }
    }

    static String numbers(LineNumberReader reader, Random random) throws IOException {
        StringBuilder numbers = new StringBuilder();
        reader.mark(20);
        for (int i = 0; i < 8; i++) {
            int step = random.nextInt(7);
            switch (step) {
                case 0 -> reader.readLine();
                case 1 -> reader.read(new char[3], 1, 2);
                case 2 -> reader.skip(3);
                case 3 -> reader.reset();
                case 4 -> reader.read(new char[0]);
                default -> reader.read();
            }
            numbers.append(' ').append(step).append(':').append(reader.getLineNumber());
        }
        return numbers.toString();
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        for (String text : List.of("", "a", "a\n", "a\r", "a\r\n", "a\r\nb", "\n\nab")) {
            for (int i = 0; i < 20; i++) {
                Show.show(text, () -> numbers(new LineNumberReader(new StringReader(text)), random));
                Show.show(text, () -> numbers(new Own(text), random));
            }
        }
    }
}

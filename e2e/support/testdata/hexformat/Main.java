package hexformat;

import java.io.PipedWriter;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.concurrent.Callable;

public class Main {
    public static void main(String[] args) {
        Random random = new Random(1);
        String[] parts = {"", "", "", ":", "0x", ", ", "\n", "a"};
        for (int round = 0; round < 400; round++) {
            HexFormat plain = HexFormat.ofDelimiter(parts[random.nextInt(8)]).withPrefix(parts[random.nextInt(8)]).withSuffix(parts[random.nextInt(8)]);
            HexFormat format = random.nextBoolean() ? plain.withUpperCase() : plain.withLowerCase();
            byte[] bytes = new byte[random.nextInt(5)];
            random.nextBytes(bytes);
            int from = random.nextInt(4) - 1, to = random.nextInt(12), digits = random.nextInt(19) - 1;
            long value = random.nextLong();
            String text = format.formatHex(bytes);
            StringBuilder damaged = new StringBuilder(text).append(random.nextInt(4) == 0 ? "f" : "");
            if (!text.isEmpty()) {
                damaged.setCharAt(random.nextInt(text.length()), "gF:\n".charAt(random.nextInt(4)));
            }
            System.out.println(format + " " + format.equals(plain) + " " + format.hashCode() + " " + text);
            show(() -> format.formatHex(bytes, from, to));
            show(() -> format.formatHex(new StringBuilder("<"), bytes, 0, to % 5));
            show(() -> Arrays.toString(format.parseHex(text)));
            show(() -> Arrays.toString(format.parseHex(damaged)));
            show(() -> Arrays.toString(format.parseHex(text, from, to)));
            show(() -> Arrays.toString(format.parseHex(text.toCharArray(), from, to)));
            show(() -> format.toHexDigits(value, digits) + format.toHexDigits((int) value) + format.toHexDigits((short) value)
                    + format.toHexDigits((char) value) + format.toHexDigits((byte) value) + format.toHexDigits(value));
            show(() -> HexFormat.fromHexDigits(damaged, from, to));
            show(() -> HexFormat.fromHexDigitsToLong(format.toHexDigits(value, digits) + "f"));
            int ch = round - 10;
            show(() -> HexFormat.isHexDigit(ch) ? HexFormat.fromHexDigit(ch) : "-");
        }
        show(() -> HexFormat.of().withPrefix(null));
        show(() -> HexFormat.of().formatHex(new PipedWriter(), new byte[1]));
    }

    static void show(Callable<Object> call) {
        try {
            System.out.println(call.call());
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e.getClass());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}

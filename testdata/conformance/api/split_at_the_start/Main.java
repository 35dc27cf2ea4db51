// release: 8
// From Java 8 an empty match at the start of a text gives no empty first part.
package split_at_the_start;

import java.util.Arrays;
import java.util.regex.Pattern;

public class Main {
    interface Splitter { String[] split(String text, String regex); }

    static String shown(String[] parts) { return parts.length + Arrays.toString(parts); }

    public static void main(String[] args) {
        Splitter byReference = String::split;
        for (String regex : new String[] {"", ",", ",?", "(?=[A-Z])", "^", "\\b"}) {
            for (String text : new String[] {"", "A", "AbCd", ",a,,"}) {
                StringBuilder line = new StringBuilder(shown(text.split(regex)) + shown(byReference.split(text, regex)) + shown(Pattern.compile(regex).split(text)));
                for (int limit : new int[] {-1, 1, 2, 3, Integer.MAX_VALUE}) {
                    line.append(shown(text.split(regex, limit))).append(shown(Pattern.compile(regex).split(text, limit)));
                }
                System.out.println(line);
            }
        }
    }
}

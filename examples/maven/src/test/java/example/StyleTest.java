package example;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import org.junit.Test;

public class StyleTest {
    // This compiles only against the original classes, in which Style has its default and static methods.
    @Test
    public void stylesApplyInOrder() {
        Style quote = text -> "'" + text + "'";
        assertEquals("'a'!", quote.then(Style.suffix("!")).apply("a"));
    }

    @Test
    public void failuresPassThrough() {
        Style trim = String::trim;
        assertThrows(NullPointerException.class, () -> trim.then(Style.suffix("!")).apply(null));
    }
}

package behaviour

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/dexcheck"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// compileBodies compiles each text as the body of a class of its own, and returns a jar for each.
func compileBodies(t *testing.T, release int, bodies []string) (jars []string) {
	sources := map[string]string{}
	for i, body := range bodies {
		sources[fmt.Sprintf("p%d/Main.java", i)] = fmt.Sprintf(
			"package p%d; import java.util.*; import java.util.concurrent.*; import java.lang.annotation.*; class Main { %s }", i, body)
	}
	classes := jvmtest.Read(t, jvmtest.Javac(t, 25).CompileText(t, sources, "--release", fmt.Sprint(release)))
	for i := range bodies {
		inPackage := func(name string) bool { return strings.HasPrefix(name, fmt.Sprintf("p%d/", i)) }
		jars = append(jars, classes.Filter(inPackage).WriteJar(t, filepath.Join(t.TempDir(), "app.jar")))
	}
	return jars
}

func TestWhatCannotBeMendedIsRefused(t *testing.T) {
	t.Parallel()
	tests := []struct {
		body         string
		target, fits int
		want, says   string
	}{
		{`boolean b = "".matches("\\p{IsAdlam}");`, 8, 11, "cannot-lower java.lang.String.matches", `needs the script \p{IsAdlam}, which Java 8 lacks`},
		{`Object o = "".replaceAll("(?<n>a)", "b");`, 6, 7, "cannot-lower java.lang.String.replaceAll", "needs a named group"},
		{`Object o = java.time.format.DateTimeFormatter.ofPattern("h B");`, 11, 17, "cannot-lower java.time.format.DateTimeFormatter.ofPattern", "use --target 16"},
		{`Object o = ResourceBundle.getBundle("text");`, 5, 6, "cannot-lower java.util.ResourceBundle.getBundle", "changed in Java 17"},
		{`class Sorted extends TreeSet<StringBuilder> { Sorted(List<StringBuilder> all) { super(all); } }`, 8, 11, "cannot-lower java.util.TreeSet.<init>", "changed in Java 11"},
		{`ScheduledExecutorService s = new ForkJoinPool();`, 21, 25, "cannot-lower java.util.concurrent.ForkJoinPool", "is since Java 25"},
		{`AutoCloseable c = java.net.http.HttpClient.newHttpClient();`, 17, 21, "cannot-lower java.net.http.HttpClient", "used as a java.lang.AutoCloseable"},
		{`Comparable<?>[] all = {new StringBuilder()};`, 8, 11, "cannot-lower java.lang.StringBuilder", "used as a java.lang.Comparable"},
		{`javax.security.auth.Destroyable key(javax.crypto.SecretKey k) { return k; }`, 7, 8, "cannot-lower javax.crypto.SecretKey", "is since Java 8"},
		{`@interface On { ElementType value() default ElementType.MODULE; }`, 8, 11, "missing-member java.lang.annotation.ElementType.MODULE", "since Java 9"},
		{`@Retention(RetentionPolicy.RUNTIME) @interface Of { Class<?>[] value(); } @Of(java.awt.Taskbar.class) int f;`, 8, 11, "missing-class java.awt.Taskbar", "since Java 9"},
	}
	var bodies []string
	for _, test := range tests {
		bodies = append(bodies, test.body)
	}
	for i, jar := range compileBodies(t, 25, bodies) {
		test := tests[i]
		expect.Errors(t, jar, fmt.Sprint("--target ", test.target), test.want).Says(t, test.says)
		expect.Errors(t, jar, fmt.Sprint("--target ", test.target, " --allow-missing ", strings.Fields(test.want)[1]))
		expect.Errors(t, jar, fmt.Sprint("--target ", test.fits))
	}
}

func TestCodeThatNeedsNoChangeGetsNone(t *testing.T) {
	t.Parallel()
	const plain = `Object o(String s, Object any, Map<String, Integer> sizes) {
		return new Object[] {
			s.split(","), s.split("\\s+", 2), s.replaceAll("[^a-z]\\\\R", s.trim()), s.matches("\\Q\\h\\E\\p{Lu}"), String.valueOf(any),
			s.matches(java.util.regex.Pattern.quote(s)), System.getProperty("user.dir"), new TreeMap<>(sizes), new StringBuilder().append(any)
		};
	}`
	jar := compileBodies(t, 25, []string{plain})[0]
	for name, data := range jvmtest.Read(t, lower.ToJar(t, jar, "--target", "7")) {
		if bytes.Contains(bytes.ToLower(data), []byte("backport")) {
			t.Errorf("%s is, or uses, a backport", name)
		}
	}

	// Java 17 has neither the UTF-8 default nor the shortest decimals, so a class that was compiled for it does not count on them.
	older := compileBodies(t, 17, []string{`byte[] bytes(double d) { return String.valueOf(d).getBytes(); }`})[0]
	if names := jvmtest.Read(t, lower.ToJar(t, older, "--target", "8")).WithSuffix(".class").Names(); len(names) != 1 {
		t.Errorf("got %v, want only the class itself", names)
	}
}

func TestDex(t *testing.T) {
	t.Parallel()
	for _, mainClass := range []string{"Charsets", "Bundles", "Patterns", "Annotated"} {
		dexcheck.Verify(t, dexcheck.Make(t, 21, compile(t, mainClass, 25), "--allow-missing", "*"))
	}
}

package targets

import (
	"fmt"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestCodeForAnotherTargetLinksOrIsRefused(t *testing.T) {
	t.Parallel()
	libraries := jvmtest.Classpath(fixture.ReplacementLibraries(t)...)
	library := map[string]string{
		"Api.java":   `public interface Api { String name(); default String greet() { return "hi"; } static String of() { return "of"; } }`,
		"Impl.java":  `public class Impl implements Api { public String name() { return "impl"; } }`,
		"Tools.java": `public class Tools { public static String show(Record r) { return "record"; } public String get(java.util.function.Supplier<String> s) { return "base"; } }`,
		"Start.java": `public class Start { public void main(String[] args) {} }`,
	}
	for name, test := range map[string]struct {
		members, use string
		target       int
		want         string // what it prints, or "" if it must be refused
	}{
		"inherits a default":       {`static class A implements Api { public String name() { return ""; } }`, `new A().greet()`, 8, ""},
		"static call":              {``, `Api.of()`, 8, ""},
		"static reference":         {``, `((java.util.concurrent.Callable<String>) Api::of).call()`, 8, ""},
		"lambda":                   {``, `((Api) () -> "").greet()`, 8, ""},
		"super call":               {`static class A implements Api { public String name() { return ""; } public String greet() { return Api.super.greet(); } }`, `new A().greet()`, 11, ""},
		"support class":            {`record R() {}`, `Tools.show(new R())`, 17, ""},
		"replacement type":         {``, `new Tools().get(null)`, 8, ""},
		"override":                 {`static class A extends Tools { public String get(java.util.function.Supplier<String> s) { return ""; } }`, `new A()`, 8, ""},
		"renamed main":             {`static String start() { new Start().main(null); return ""; }`, `start()`, 25, ""},
		"only calls":               {``, `((Api) new Impl()).greet()`, 8, "hi"},
		"extends an implementer":   {`static class A extends Impl {}`, `new A().greet()`, 17, "hi"},
		"implements all by itself": {`static class A implements Api { public String name() { return ""; } public String greet() { return "own"; } }`, `new A().greet()`, 8, "own"},
		"same support class":       {`record R() {}`, `Tools.show(new R())`, 11, "record"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lib, app := withLibrary(t, 25, library, 25, map[string]string{
				"Main.java": `public class Main { ` + test.members + ` public static void main(String[] args) throws Exception { System.out.println(` + test.use + `); } }`,
			})
			lib7 := lower.ToJar(t, lib, "--target", "7", "-cp", libraries)
			flags := []string{"--target", fmt.Sprint(test.target), "-cp", lib7, "--allow-missing", "*"}
			if test.want != "" {
				expect.MainPrints(t, test.target, test.want, lower.ToJar(t, app, flags...), lib7, libraries)
			} else {
				expect.Errors(t, app, strings.Join(flags, " "), "mixed-targets").Says(t, "for the same target")
			}
		})
	}
}

func TestADependencyThatKeptItsInterfaceCodeIsRefusedBelowJava8(t *testing.T) {
	t.Parallel()
	lib, app := withLibrary(t, 17, map[string]string{"Api.java": `public interface Api { default String name() { return "api"; } }`},
		17, map[string]string{"Main.java": `public class Main implements Api { public static void main(String[] args) { System.out.println(new Main().name()); } }`})
	lib8 := lower.ToJar(t, lib, "--target", "8")
	expect.Errors(t, app, "--target 7 -cp "+lib8, "mixed-targets")
	expect.Errors(t, app, "--target 7 -cp "+lib)
	expect.MainPrints(t, 7, "api", lower.Together(t, []string{lib8, fixture.JarOfClasses(t, app, "Main")}, "--target", "7")...)
}

func TestDexOfCodeForAnotherTargetIsRefused(t *testing.T) {
	t.Parallel()
	lib, app := withLibrary(t, 8, map[string]string{"Api.java": `public interface Api { default void run() {} }`}, 8, map[string]string{"Main.java": `public class Main implements Api {}`})
	lib7, app7 := lower.ToJar(t, lib, "--target", "7"), lower.ToJar(t, app, "--target", "7", "-cp", lib)
	for _, test := range []struct {
		args   []string
		status int
	}{
		{[]string{lib7, app, "--min-api", "26"}, 1}, {[]string{lib, app7, "--min-api", "26"}, 1}, {[]string{lib, app7, "--min-api", "26", "--no-desugaring"}, 1},
		{[]string{lib7, app7, "--min-api", "26"}, 0}, {[]string{lib7, app, "--min-api", "21"}, 0}, {[]string{lib, app7, "--min-api", "21"}, 0},
	} {
		v := expect.VerdictOf(t, append([]string{"dex", "--output", t.TempDir()}, test.args...)...)
		if v.Status != test.status || strings.Contains(v.Messages, "mixed-targets") != (test.status == 1) {
			t.Errorf("%v: got status %d, want %d:\n%s", test.args, v.Status, test.status, v.Messages)
		}
	}
}

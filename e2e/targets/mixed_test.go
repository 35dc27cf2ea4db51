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
		"support class":            {``, `Tools.show(null)`, 17, ""},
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

func TestAPairOfTargetsBehavesAsBeforeOrIsRefused(t *testing.T) {
	t.Parallel()
	const (
		record      = `public record R(int x) {} public static Object make() { return new R(1); }`
		isRecord    = `public static boolean is(Object o) { return o instanceof Record; }`
		takesRecord = `public String show(Record r) { return "lib"; }`
		implementer = `public interface I { default String d() { return "i"; } } public static class K implements I {}`
		initialised = `public interface I { Object O = new Object(); default String d() { return "i"; } } public static class K implements I {}`
		matches     = `public record R(int x) { public int x() { throw new Error(); } } public static int f(Object o) { return o instanceof R(int x) ? x : 0; }`
		catches     = `static Object f() { try { return Lib.f(new Lib.R(1)); } catch (MatchException e) { return "caught"; } }`
		takesLogger = `public static String name(System.Logger l) { return l.getName(); }`
		hasMain     = `public static class K { public void main(String[] a) {} }`
	)
	for name, test := range map[string]struct {
		library, members, use string
		pairs                 [][2]int // the library's target, and the application's
		want                  string   // what it prints, or "" if it must be refused
	}{
		"tests a record":             {record, ``, `Lib.make() instanceof Record`, [][2]int{{11, 17}, {17, 11}}, ""},
		"assigns a record":           {record, `static String f(Record r) { return ""; }`, `f(new Lib.R(1))`, [][2]int{{11, 17}, {17, 11}}, ""},
		"has its record tested":      {isRecord, `record R() {} static class Via { static boolean is(Object o) { return Lib.is(o); } }`, `Via.is(new R())`, [][2]int{{11, 17}, {17, 11}}, ""},
		"passes no record":           {takesRecord, ``, `new Lib().show(null)`, [][2]int{{11, 17}, {17, 11}}, ""},
		"overrides with a record":    {takesRecord, `static class A extends Lib {} static class B extends A { public String show(Record r) { return ""; } }`, `new B()`, [][2]int{{11, 17}, {17, 11}}, ""},
		"passes a logger":            {takesLogger, ``, `Lib.name(System.getLogger("x"))`, [][2]int{{8, 11}, {11, 8}}, ""},
		"one kind of logger":         {takesLogger, ``, `Lib.name(System.getLogger("x"))`, [][2]int{{8, 8}, {11, 17}}, "x"},
		"both only have records":     {record, `record S() {}`, `Lib.make() + " " + new S()`, [][2]int{{11, 17}, {17, 11}}, "R[x=1] S[]"},
		"one kind of record":         {record, ``, `Lib.make() instanceof Record`, [][2]int{{8, 11}, {11, 11}, {17, 17}, {17, 25}}, "true"},
		"catches a failed match":     {matches, catches, `f()`, [][2]int{{17, 25}, {21, 17}}, ""},
		"one kind of failed match":   {matches, catches, `f()`, [][2]int{{17, 11}, {11, 17}, {21, 25}}, "caught"},
		"default below a forwarder":  {implementer, `interface J extends Lib.I { default String d() { return "j"; } } static class A extends Lib.K implements J {}`, `new A().d()`, [][2]int{{7, 8}}, ""},
		"interface beside forwarder": {implementer, `interface J extends Lib.I {} static class A extends Lib.K implements J {}`, `new A().d()`, [][2]int{{7, 8}}, "i"},
		"default of a marker":        {implementer, ``, `((Lib.I) (Runnable & Lib.I) () -> {}).d()`, [][2]int{{7, 8}}, ""},
		"below an abstract class":    {implementer, `abstract static class A implements Lib.I {} static class B extends A {}`, `new B().d()`, [][2]int{{7, 8}}, ""},
		"initialises an interface":   {initialised, ``, `new Lib.I() { public String d() { return ""; } }`, [][2]int{{7, 8}}, ""},
		"superclass initialises it":  {initialised, `static class A extends Lib.K implements Lib.I {}`, `new A().d()`, [][2]int{{7, 8}}, "i"},
		"overrides a renamed main":   {hasMain, ``, `new Lib.K() { public void main(String[] a) {} }`, [][2]int{{17, 25}}, ""},
		"inherits a renamed main":    {hasMain, `static class A extends Lib.K { Object f() { main(null); return ""; } }`, `new A().f()`, [][2]int{{17, 25}}, ""},
		"renames main alike":         {hasMain, `static class A extends Lib.K { public void main(String[] a) {} Object f() { main(null); return "ran"; } }`, `new A().f()`, [][2]int{{17, 11}}, "ran"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lib, app := withLibrary(t, 25, map[string]string{"Lib.java": `public class Lib { ` + test.library + ` }`}, 25, map[string]string{
				"Main.java": `public class Main { ` + test.members + ` public static void main(String[] args) { System.out.println(` + test.use + `); } }`,
			})
			for _, pair := range test.pairs {
				lowered, target := lower.ToJar(t, lib, "--target", fmt.Sprint(pair[0])), fmt.Sprint(pair[1])
				if test.want != "" {
					expect.MainPrints(t, 25, test.want, lower.ToJar(t, app, "--target", target, "-cp", lowered), lowered)
				} else if v := expect.VerdictOf(t, "check", app, "--target", target, "-cp", lowered, "--allow-missing", "*"); v.Status != 1 || !strings.Contains(v.Messages, "mixed-targets") {
					t.Errorf("%v: got status %d, want a refusal:\n%s", pair, v.Status, v.Messages)
				}
				// This is the usual build, in which the dependency has not been lowered yet.
				expect.Errors(t, app, "--target "+target+" -cp "+lib)
			}
		})
	}
}

func TestDexOfAnImplementerThatWouldNotInitialiseItsInterfaceIsRefused(t *testing.T) {
	t.Parallel()
	lib, app := withLibrary(t, 17, map[string]string{"Api.java": `public interface Api { Object O = new Object(); default void run() {} }`},
		17, map[string]string{"Main.java": `public class Main implements Api { public void run() {} }`})
	dex := func(args ...string) expect.Verdict {
		return expect.VerdictOf(t, append([]string{"dex", "--output", t.TempDir(), app}, args...)...)
	}
	lib7 := lower.ToJar(t, lib, "--target", "7")
	dex(lib7, "--min-api", "26").Says(t, "mixed-targets", "would not initialise")
	// A dependency is lowered again on its own way to dex.
	for _, args := range [][]string{{lib7}, {"--classpath", lower.ToJar(t, lib, "--target", "8")}} {
		if v := dex(append(args, "--min-api", "21")...); v.Status != 0 {
			t.Errorf("%v: got status %d:\n%s", args, v.Status, v.Messages)
		}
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

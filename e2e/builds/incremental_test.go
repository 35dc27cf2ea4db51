package builds

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

// Each edit is compiled by javac against the directory that was rewritten in place, as an incremental build would.
func TestInPlaceAfterAnEditIsRightOrRefused(t *testing.T) {
	t.Parallel()
	main := func(expression string) string {
		return `public class Main { public static void main(String[] args) { System.out.println(` + expression + `); } }`
	}
	type sources = map[string]string
	for name, test := range map[string]struct {
		before, edit sources
		target       int
		want         string // what a clean build prints, or "" if the run must be refused
	}{
		"javac would choose another overload": {sources{
			"I.java": `interface I { default String m(String s) { return "string"; } }`, "C.java": `class C implements I { String m(Object o) { return "object"; } }`, "Main.java": main(`1`),
		}, sources{"Main.java": main(`new C().m("s")`)}, 7, ""},
		"a super call is bound": {sources{
			"I.java": `interface I { default String m() { return "i"; } }`, "J.java": `interface J extends I {}`,
			"C.java": `class C implements J { public String m() { return J.super.m(); } }`, "Main.java": main(`new C().m()`),
		}, sources{"I.java": `interface I { default String m() { return "i"; } }`, "J.java": `interface J extends I { default String m() { return "j"; } }`}, 7, ""},
		"a backport is bound": {sources{
			"B.java": `class B extends java.util.ArrayList<String> {}`, "C.java": `class C extends B { String m() { return super.getFirst(); } }`, "Main.java": main(`new C().m()`),
		}, sources{"B.java": `class B extends java.util.ArrayList<String> { public String getFirst() { return "own"; } }`}, 11, ""},
		"a static method now hides the JDK's": {sources{
			"B.java": `abstract class B extends java.io.InputStream {}`, "Main.java": main(`B.nullInputStream()`),
		}, sources{"B.java": `abstract class B extends java.io.InputStream { public static java.io.InputStream nullInputStream() { return null; } }`}, 8, ""},
		"a new default loses to the JDK's method": {sources{
			"I.java": `interface I {}`, "C.java": `class C extends java.util.ArrayList<String> implements I {}`, "Main.java": main(`1`),
		}, sources{"I.java": `interface I { default Object getFirst() { return "default"; } }`}, 8, ""},
		"a subclass becomes serializable": {sources{
			"B.java": `class B {}`, "C.java": `class C extends B { private int n; class In { int n() { return n; } } }`, "Main.java": main(`1`),
		}, sources{"B.java": `class B implements java.io.Serializable {}`}, 8, ""},
		"javac sees a field that was private": {sources{
			"A.java":    `class A { static class N { private volatile int n; } Object u = java.util.concurrent.atomic.AtomicIntegerFieldUpdater.newUpdater(N.class, "n"); }`,
			"Main.java": main(`1`),
		}, sources{"Main.java": main(`2`)}, 8, ""},
		"a backport has nothing to do with the edit": {sources{
			"B.java": `class B { String m() { return "old"; } }`, "C.java": `class C extends B { String n() { return m() + " c ".strip(); } }`, "Main.java": main(`new C().n()`),
		}, sources{"B.java": `class B { String m() { return "new"; } }`}, 8, "newc"},
		"javac sees no record": {sources{"R.java": `record R(int n) {}`, "Main.java": main(`1`)}, sources{"Main.java": main(`2`)}, 11, ""},
		"only lambdas were lowered": {sources{
			"Fn.java": `interface Fn { Object get(); Fn ONE = () -> 1; }`, "Main.java": main(`Fn.ONE.get()`),
		}, sources{"Main.java": main(`((Fn) () -> "new" + Fn.ONE.get()).get()`)}, 7, "new1"},
		"only forwarders depend on it": {sources{
			"I.java": `interface I { default String m() { return "old"; } }`, "C.java": `class C implements I {}`, "Main.java": main(`new C().m()`),
		}, sources{"I.java": `interface I { default String m() { return n(); } default String n() { return "new"; } }`}, 7, "new"},
		"the target has default methods": {sources{
			"I.java": `interface I { default String m() { return "default"; } }`, "Main.java": main(`1`),
		}, sources{"Main.java": main(`new I() {}.m()`)}, 8, "default"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, target := fixture.CompileFor(t, 21, test.before).WriteDir(t, t.TempDir()), fmt.Sprint("--target=", test.target)
			jvmtest.Desugar(t, dir, "--in-place", target)
			for file, text := range test.edit {
				jvmtest.Files{"src/" + file: []byte(text)}.WriteDir(t, filepath.Dir(dir))
			}
			edited, _ := filepath.Glob(filepath.Join(filepath.Dir(dir), "src", "*.java"))
			jvmtest.Output(t, jvmtest.Command(t, jvmtest.Java(t, 25).Tool("javac"), append([]string{"--release", "21", "-d", dir, "-cp", dir}, edited...)...))
			compiled := jvmtest.Read(t, dir)

			if test.want != "" {
				jvmtest.Desugar(t, dir, "--in-place", target)
				expect.MainPrints(t, test.target, test.want, dir)
				return
			}
			for _, input := range []string{dir, filepath.Join(dir, strings.TrimSuffix(filepath.Base(edited[len(edited)-1]), "java")+"class")} {
				expect.VerdictOf(t, input, "--in-place", target).Says(t, "[stale-classes]", "with -o", "nothing was written")
			}
			expect.Equal(t, "the directory", jvmtest.Read(t, dir), compiled)
		})
	}
}

func TestClassesOfOneCompilationMayBeRewrittenOneByOne(t *testing.T) {
	t.Parallel()
	dir := fixture.Greeter(t, "a").WriteDir(t, t.TempDir())
	expect.NoError(t, os.Chtimes(filepath.Join(dir, "app/Main.class"), time.Time{}, time.Now().Add(-time.Minute)))
	for _, name := range []string{"app/Greeter.class", "app/Main.class"} {
		jvmtest.Desugar(t, filepath.Join(dir, name), "--in-place", "--target", "7", "-cp", dir)
	}
	expect.Equal(t, "the output", jvmtest.Java(t, 7).Run(t, []string{dir}, "app.Main"), "a")
}

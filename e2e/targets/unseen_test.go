package targets

import (
	"fmt"
	"path/filepath"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// withLibrary compiles a library for one Java and a program for another, and returns their directories.
func withLibrary(t *testing.T, libraryRelease int, library map[string]string, release int, program map[string]string) (lib, app string) {
	lib = jvmtest.Javac(t, 25).CompileText(t, library, "--release", fmt.Sprint(libraryRelease))
	return lib, jvmtest.Javac(t, 25).CompileText(t, program, "--release", fmt.Sprint(release), "-cp", lib)
}

func TestNewerMethodsThroughAClassThatIsNotOnTheClassPath(t *testing.T) {
	t.Parallel()
	lib, app := withLibrary(t, 8, map[string]string{
		"Zeros.java":     `public class Zeros extends java.io.InputStream { int left = 3; public int read() { return left-- > 0 ? 0 : -1; } }`,
		"Names.java":     `public class Names extends java.util.ArrayList<String> { public Names() { add("a"); add("b"); } public String getLast() { return "own last"; } }`,
		"Unrelated.java": `public class Unrelated { public Object getFirst() { return "unrelated"; } protected byte[] readAllBytes() { return new byte[9]; } public static void onSpinWait() { System.out.println("own"); } }`,
		"Worker.java":    `public class Worker extends Thread {}`,
		"Text.java":      `public interface Text extends CharSequence { static Text of() { return new Empty(); } class Empty implements Text { public int length() { return 0; } public char charAt(int i) { return 0; } public CharSequence subSequence(int a, int b) { return this; } } }`,
	}, 25, map[string]string{"Main.java": `public class Main {
		static class Sub extends Names { String ends() { return super.getFirst() + " " + super.getLast() + " " + getFirst(); } }
		interface HasEnds { Object getFirst(); String getLast(); }
		static class Ends extends Names implements HasEnds {}
		abstract static class Abstract extends Names implements HasEnds {}
		static class Concrete extends Abstract {}
		interface WithFirst { default Object getFirst() { return "default"; } }
		static class Loses extends Names implements WithFirst {}
		static class LosesToOwn extends Unrelated implements WithFirst {}
		static class Wins extends Worker implements WithFirst {}
		static class Heir extends Unrelated { int size() { return readAllBytes().length + super.readAllBytes().length; } }
		public static void main(String[] args) throws Exception {
			System.out.println(new Zeros().readAllBytes().length + " " + new Names().getFirst() + " " + new Names().getLast() + " " + new Unrelated().getFirst());
			System.out.println(new Sub().ends() + " " + new Heir().size() + " " + Text.of().isEmpty());
			java.util.function.Function<Names, Object> first = Names::getFirst;
			System.out.println(first.apply(new Names()));
			HasEnds ends = new Ends();
			System.out.println(ends.getFirst() + " " + ends.getLast());
			ends = new Concrete();
			System.out.println(ends.getFirst());
			for (WithFirst each : new WithFirst[] {new Loses(), new LosesToOwn(), new Wins()}) System.out.println(each.getFirst());
			try { ((Names) null).getFirst(); } catch (NullPointerException e) { System.out.println("null"); }
			Worker.onSpinWait();
			Unrelated.onSpinWait();
		}
	}`})
	want := jvmtest.Java(t, 25).Run(t, []string{app, lib}, "Main")
	for _, target := range []int{8, 11, 17} {
		out := lower.ToJar(t, app, "--target", fmt.Sprint(target), "-cp", "mistyped.jar")
		expect.MainPrints(t, target, want, out, lib)
		expect.MainPrints(t, 25, want, out, lib)
	}
}

func TestWhatCannotBeLeftToRunTimeNeedsTheClass(t *testing.T) {
	t.Parallel()
	library := map[string]string{"Words.java": `public class Words extends java.util.LinkedHashSet<String> {}`, "Mark.java": `public interface Mark {}`}
	for source, missing := range map[string]string{
		`class Main extends Words implements Ends, Mark {} interface Ends { Object getFirst(); }`: "Mark",
	} {
		lib, app := withLibrary(t, 21, library, 25, map[string]string{"Main.java": source})
		expect.Errors(t, app, "--target 17 -cp "+lib)
		expect.Errors(t, app, "--target 17", "missing-supertype "+missing)
	}
}

func TestJava8MethodsThroughAClassThatIsNotOnTheClassPath(t *testing.T) {
	t.Parallel()
	lib, app := withLibrary(t, 8, map[string]string{
		"Table.java": `public class Table extends java.util.TreeMap<String, String> { public Table() { put("k", "v"); } }`,
	}, 8, map[string]string{"Main.java": `public class Main { public static void main(String[] args) {
		System.out.println(new Table().getOrDefault("absent", "fallback"));
		new Table().forEach((k, v) -> System.out.println(k + v));
	} }`})
	libraries := fixture.ReplacementLibraries(t)
	flags := []string{"--target", "7", "-cp", jvmtest.Classpath(libraries...)}
	expect.MainPrints(t, 7, "fallback\nkv", append(libraries, lower.ToJar(t, app, flags...), lower.ToJar(t, lib, flags...))...)
}

func TestInstanceMainOfAClassThatIsNotOnTheClassPath(t *testing.T) {
	t.Parallel()
	const prints = `System.out.println(getClass().getName() + " " + who());`
	lib, app := withLibrary(t, 25, map[string]string{
		"Base.java":     `public class Base { String who() { return "base"; } void main() { ` + prints + ` } }`,
		"Abstract.java": `public abstract class Abstract { abstract String who(); public void main(String[] args) { ` + prints + ` } }`,
	}, 25, map[string]string{
		"OfBase.java":     `public class OfBase extends Base { String who() { return "heir"; } }`,
		"OfAbstract.java": `public class OfAbstract extends Abstract { String who() { return "concrete"; } }`,
		"Prefers.java":    `public class Prefers extends Abstract { String who() { return "inherited wins"; } void main() { System.out.println("own"); } }`,
		"Calls.java":      `public class Calls { public static void main(String[] args) { Abstract a = new OfAbstract(); a.main(args); } }`,
		"Refers.java":     `public class Refers { public static void main(String[] args) { java.util.function.Consumer<String[]> c = new OfAbstract()::main; c.accept(args); } }`,
		"Super.java":      `public class Super extends OfAbstract { void run() { super.main(null); } static class Start { public static void main(String[] args) { new Super().run(); } } }`,
	})
	lowered := []string{lower.ToJar(t, app, "--target", "8"), lower.ToJar(t, lib, "--target", "8")}
	for _, main := range []string{"Base", "OfBase", "OfAbstract", "Prefers", "Calls", "Refers", "Super$Start"} {
		expect.Equal(t, main, jvmtest.Java(t, 8).Run(t, lowered, main), jvmtest.Java(t, 25).Run(t, []string{app, lib}, main))
	}
	whole := jvmtest.Merge(jvmtest.Read(t, lowered[0]), jvmtest.Read(t, lowered[1]), jvmtest.Files{fixture.ManifestPath: []byte("Main-Class: OfBase\n")})
	jar := whole.WriteJar(t, filepath.Join(t.TempDir(), "with space.jar"))
	expect.Equal(t, "java -jar", jvmtest.Output(t, jvmtest.Command(t, jvmtest.Java(t, 8).Tool("java"), "-jar", jar, "argument")), "OfBase heir\n")
}

func TestInstanceMainOfAnOlderLibraryKeepsItsName(t *testing.T) {
	t.Parallel()
	library := map[string]string{"Lib.java": `public class Lib { public void main(String[] args) { System.out.println("lib"); } }`}
	lib, app := withLibrary(t, 8, library, 25, map[string]string{"Main.java": `public class Main { public static void main(String[] args) { new Lib().main(args); } }`})
	expect.MainPrints(t, 17, "lib", lower.ToJar(t, app, "--target", "17", "-cp", lib), lib)
	expect.MainPrints(t, 17, "lib", lower.ToJar(t, app, "--target", "17"), lib)

	_, heir := withLibrary(t, 8, library, 25, map[string]string{"Main.java": `public class Main extends Lib { public void main(String[] args) {} }`})
	expect.Errors(t, heir, "--target 17", "missing-supertype Lib")
	expect.Errors(t, heir, "--target 17 -cp "+lib, "instance-main Main.main").Says(t, "static main method in another class")
}

func TestAUsersPackageIsNotTakenForALibrarys(t *testing.T) {
	t.Parallel()
	const uses = `{ public static Object get() { java.util.function.Supplier<String> s = () -> "ran "; return s.get(); } }`
	classes := jvmtest.Javac(t, 8).CompileText(t, map[string]string{
		"java8/demo/A.java": "package java8.demo; public class A " + uses, "java8/util/B.java": "package java8.util; public class B " + uses,
		"org/threeten/bp/C.java": "package org.threeten.bp; public class C " + uses,
		"Main.java":              `public class Main { public static void main(String[] a) { System.out.println("" + java8.demo.A.get() + java8.util.B.get() + org.threeten.bp.C.get()); } }`,
	})
	libraries := fixture.ReplacementLibraries(t)
	expect.MainPrints(t, 7, "ran ran ran ", append(libraries, lower.ToJar(t, classes, "--target", "7", "-cp", jvmtest.Classpath(libraries...)))...)

	own := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"java8/util/Optional.java": `package java8.util; public class Optional { java.util.Optional<?> real; }`})
	expect.Errors(t, own, "--target 7", "missing-class java.util.Optional").Says(t, "streamsupport")
}

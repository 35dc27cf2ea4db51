package targets

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/desugar"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

const usesNewerAPI = `import java.util.*;
	public class Main {
		interface Test { boolean on(char[] text, int start, int end); }
		static class Prices extends java.text.DecimalFormat {}
		static Object one() { return Optional.empty(); }
		static Object two() { return Optional.empty(); }
		static Object three() { return Optional.empty(); }
		static Object four() { return Optional.empty(); }
		static Object inherited(Prices prices) { return prices.isStrict(); }
		static Test reference() { return java.awt.Font::textRequiresLayout; }
		static Object field() { return Character.UnicodeBlock.ARABIC_EXTENDED_A; }
		static Object constructor() { return new javax.net.ssl.SSLEngineResult(null, null, 0, 0, 0); }
		static Object nested() { return Locale.LanguageRange.class; }
		public static void main(String[] args) {
			try { one(); } catch (NoClassDefFoundError e) { System.out.println("no class"); }
			try { reference().on(null, 0, 0); } catch (NoSuchMethodError e) { System.out.println("no method"); }
		}
	}`

var newerAPIErrors = []string{
	"missing-class java.util.Locale$LanguageRange",
	"missing-class java.util.Optional",
	"missing-member java.awt.Font.textRequiresLayout",
	"missing-member java.lang.Character$UnicodeBlock.ARABIC_EXTENDED_A",
	"missing-member java.text.DecimalFormat.isStrict",
	"missing-member javax.net.ssl.SSLEngineResult.<init>",
}

func TestLinkCheckSaysWhatIsMissingAndSinceWhen(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, usesNewerAPI)
	checked := expect.Errors(t, classes, "--target 7", newerAPIErrors...)
	checked.Says(t,
		"class java.util.Optional is not in Java 7; it exists since Java 8", "Main.one()Ljava/lang/Object; (Main.java:5)", "and 1 more",
		"method boolean java.awt.Font.textRequiresLayout(char[], int, int) is not in Java 7; it exists since Java 9", "Main.reference()LMain$Test; (Main.java:10)",
		"java.text.DecimalFormat.isStrict() is not in Java 7; it exists since Java 23", "use --target 23",
		"constructor javax.net.ssl.SSLEngineResult(SSLEngineResult$Status, SSLEngineResult$HandshakeStatus, int, int, long) is not in Java 7; it exists since Java 9")
	expect.Errors(t, classes, "--target 22", "missing-member java.text.DecimalFormat.isStrict")
	expect.Errors(t, classes, "--target 23")

	dir := t.TempDir()
	refused := expect.VerdictOf(t, classes, "-o", filepath.Join(dir, "out.jar"), "--target", "7")
	if diff := cmp.Diff(checked.Report.Diagnostics, refused.Report.Diagnostics); diff != "" || refused.Status != 1 {
		t.Errorf("status %d; findings (-check +rewrite):\n%s", refused.Status, diff)
	}
	if written, _ := os.ReadDir(dir); len(written) > 0 {
		t.Errorf("a refused run wrote %v", written)
	}
}

func TestRemediesWorkWhenPastedIntoAShell(t *testing.T) {
	t.Parallel()
	classes, out := fixture.CompileMain(t, 25, usesNewerAPI), filepath.Join(t.TempDir(), "out.jar")
	messages := expect.VerdictOf(t, "check", classes, "--target", "7").Messages
	remedies := strings.Join(regexp.MustCompile(`--allow-missing .*`).FindAllString(messages, -1), " ")
	jvmtest.Output(t, jvmtest.Command(t, jvmtest.Program(t, "sh"), "-c", `"$0" "$1" -o "$2" --target 7 `+remedies, jvmtest.Binary(t), classes, out))
	expect.MainPrints(t, 7, "no class\nno method", out)
}

func TestAllowMissingGlobs(t *testing.T) {
	t.Parallel()
	classes, all := fixture.CompileMain(t, 25, usesNewerAPI), newerAPIErrors
	for glob, want := range map[string][]string{
		"*":                              nil,
		"java.*":                         all[5:],
		"java.util.*":                    all[2:],
		"java/lang/*":                    {all[0], all[1], all[2], all[4], all[5]},
		"java.util.Locale.LanguageRange": all[1:],
		"java.text.DecimalFormat":        {all[0], all[1], all[2], all[3], all[5]},
		"*.isStrict":                     {all[0], all[1], all[2], all[3], all[5]},
		"java.util":                      all,
	} {
		v := expect.Errors(t, classes, "--target 7 --allow-missing "+glob, want...)
		if got := len(v.Report.Diagnostics); got != len(all) {
			t.Errorf("%s: the report lists %d findings, allowed or not; want %d", glob, got, len(all))
		}
	}
}

func TestLinkCheckFindsRemovedAPI(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `public class Main extends Thread {
		Object type() { return javax.xml.bind.JAXB.class; }
		void inherited() { destroy(); }
	}`)
	expect.Errors(t, classes, "--target 8")
	expect.Errors(t, classes, "--target 17", "missing-class javax.xml.bind.JAXB", "missing-member java.lang.Thread.destroy").
		Says(t, "JAXB is not in Java 17; it was removed in Java 11", "destroy() is not in Java 17; it was removed in Java 11")

	// For Java 17 the name can only mean a library's class, which may be optional.
	library := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"JAXB.java": "package javax.xml.bind; public class JAXB { }"})
	expect.Errors(t, fixture.CompileMain(t, 17, "public class Main { Object type = javax.xml.bind.JAXB.class; }", "-cp", library), "--target 11")
	expect.Errors(t, classes, "--target 17 --classpath "+runtimeJar(t, 8), "missing-member java.lang.Thread.destroy")
}

func runtimeJar(t *testing.T, release int) string {
	return filepath.Join(jvmtest.Java(t, release).Home, "jre/lib/rt.jar")
}

func TestLinkCheckTakesWhatLinks(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `import java.lang.invoke.*; import java.util.*;
		public class Main extends ArrayList<String> {
			@FunctionalInterface interface Source { Object get() throws Exception; }
			public static void main(String[] args) throws Throwable {
				MethodHandle length = MethodHandles.lookup().findVirtual(String.class, "length", MethodType.methodType(int.class));
				System.out.println((int) length.invokeExact("abc"));
				var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
				field.setAccessible(true);
				System.out.println(((sun.misc.Unsafe) field.get(null)).pageSize() > 0);
				Source copy = new int[2][0]::clone;
				System.out.println(args.clone().length + ((int[][]) copy.get()).length);
				// An inlined constant leaves its class in the pool.
				System.out.println(java.time.Year.MAX_VALUE);
				Main list = new Main();
				list.removeRange(0, list.modCount);
				Source source = list::clone;
				System.out.println(source.get() + " " + source.getClass().isInterface() + source.toString().isEmpty());
			}
		}`)
	expect.MainPrints(t, 7, "3\ntrue\n2\n999999999\n[] falsefalse", lower.ToJar(t, classes, "--target", "7"))
}

func TestGradleLinksAtItsOwnReleaseButForRemovedAPI(t *testing.T) {
	jvmtest.Slow(t)
	v := expect.VerdictOf(t, "check", filepath.Join(jvmtest.GradleDist(t), "lib"), "--target", "25")
	for _, d := range v.Report.Diagnostics {
		if d.Severity == desugar.SeverityError && !strings.HasPrefix(d.Symbol, "javax.xml.bind.") && !strings.HasPrefix(d.Symbol, "java.util.jar.Pack200") {
			t.Error(d)
		}
	}
	if v.Report.Classes < 10000 {
		t.Errorf("only %d classes were checked", v.Report.Classes)
	}
}

func TestIgnoreJRERequirement(t *testing.T) {
	t.Parallel()
	const source = `import java.util.*;
		@interface IgnoreJRERequirement {}
		interface Source { Object get(); }
		interface Stored extends Source, java.io.Serializable {}
		@IgnoreJRERequirement class Whole {
			Object method() { return Optional.empty(); }
			static class Nested { class Deeper { Source lambda = () -> Optional.empty(); } }
		}
		interface Defaults { @IgnoreJRERequirement default Source moved() { return () -> Optional.empty(); } }
		public class Main {
			@IgnoreJRERequirement private static Optional<?> field;
			@IgnoreJRERequirement private static Optional<?> method() { return Optional.empty(); }
			@IgnoreJRERequirement Source lambdas() { return () -> (Source) () -> Optional.of(this); }
			@IgnoreJRERequirement Stored reference() { return java.awt.Taskbar::getTaskbar; }
			@IgnoreJRERequirement Source anonymous() { return () -> new Source() { public Object get() { return Optional.empty(); } }; }
			@IgnoreJRERequirement class Nested { Object get() { return field != null ? field : method(); } }
			Source unmarked() { return () -> new StringJoiner("" + java.awt.Font.textRequiresLayout(null, 0, 0)); }
			public static void main(String[] args) {}
		}`
	classes := fixture.CompileMain(t, 11, source)
	expect.Errors(t, classes, "--target 7", "missing-class java.util.StringJoiner", "missing-member java.awt.Font.textRequiresLayout").
		Says(t, "put net.sourceforge.streamsupport:streamsupport on --classpath")
	expect.Errors(t, classes, "--target 8", "missing-member java.awt.Font.textRequiresLayout")
}

func TestMissingSupertypeIsAnErrorWhereItMatters(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `
		class Base { public String name() { return "base"; } }
		interface Named { default String name() { return "default"; } }
		interface Task { void run(); }
		class Plain extends Base {}
		class Implementer implements Named {}
		class Lambda { Task task = () -> {}; }
		class Main extends Base implements Named {
			public static void main(String[] args) { System.out.println(((Named) new Main()).name()); }
		}`)
	app, base := fixture.JarOfClasses(t, classes, "Main", "Named"), fixture.JarOfClasses(t, classes, "Base")
	expect.Errors(t, app, "--target 7", "missing-supertype Base").Says(t, "--classpath")
	expect.Errors(t, fixture.JarOfClasses(t, classes, "Implementer", "Lambda"), "--target 7", "missing-supertype Named", "missing-supertype Task")
	expect.Errors(t, fixture.JarOfClasses(t, classes, "Plain"), "--target 7")
	expect.Errors(t, app, "--target 8")
	expect.Errors(t, app, "--target 7 --allow-missing Base")
	expect.MainPrints(t, 7, "base", lower.ToJar(t, app, "--target", "7", "-cp", base), lower.ToJar(t, base, "--target", "7"))
}

func TestLibReplacesTheIndex(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `import java.util.*;
		public class Main implements Comparator<String> {
			public int compare(String a, String b) { return a.length() - b.length(); }
			public static void main(String[] args) {
				System.out.println(Collections.max(Arrays.asList("bb", "a", "c"), new Main().reversed().thenComparing(Comparator.naturalOrder())));
				if (args.length > 0) Main.class.toGenericString();
			}
		}`)
	missing := []string{"missing-member java.lang.Class.toGenericString"}
	expect.Errors(t, classes, "--target 7", missing...)
	expect.Errors(t, classes, "--target 8 --lib "+runtimeJar(t, 7), missing...).Says(t, "not in the platform given by --lib (the JDK has it since Java 8)")
	expect.MainPrints(t, 8, "c", lower.ToJar(t, classes, "--target", "7", "--lib", runtimeJar(t, 8)))
	expect.MainPrints(t, 7, "c", lower.ToJar(t, classes, "--target", "7", "--lib", runtimeJar(t, 7), "--allow-missing", "*.toGenericString"))

	cmd := jvmtest.Command(t, jvmtest.Binary(t), "check", classes, "--target", "7", "--lib", fixture.JarOfClasses(t, classes, "Main"))
	if messages, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(messages), "has no java.lang.Object") {
		t.Errorf("a library that is no platform gives status %d and:\n%s", cmd.ProcessState.ExitCode(), messages)
	}
}

func TestClassCompiledAgainstANewerJDKLinks(t *testing.T) {
	t.Parallel()
	// The version of the class suits the target, but the class names API that came later.
	classes := fixture.CompileMain(t, 25, `import java.util.*;
		public class Main {
			public static void main(String[] args) {
				System.out.println(java.nio.ByteBuffer.allocate(2).put((byte) 7).flip().get());
				try { if (args.length > 0) throw new InputMismatchException(); } catch (java.lang.classfile.constantpool.ConstantPoolException e) { System.out.println(e); }
			}
		}`, "-source", "8", "-target", "8")
	expect.Errors(t, classes, "--target 8", "missing-class java.lang.classfile.constantpool.ConstantPoolException")
	expect.MainPrints(t, 8, "7", lower.ToJar(t, classes, "--target", "8", "--allow-missing", "java.lang.classfile.constantpool.ConstantPoolException"))
}

func TestLoneClassOfANest(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 11, `public class Main {
		private static int secret = 7;
		static class Inner { static int peek() { return secret; } }
		public static void main(String[] args) { System.out.println(Inner.peek()); }
	}`)
	inner := fixture.JarOfClasses(t, classes, "Main$Inner")
	expect.Errors(t, inner, "--target 8", "missing-nestmate Main")
	expect.Errors(t, inner, "--target 8 --classpath "+classes, "missing-nestmate Main")
	expect.Errors(t, filepath.Join(classes, "Main$Inner.class"), "--target 8", "missing-nestmate Main")
	expect.MainPrints(t, 11, "7", lower.ToJar(t, inner, "--target", "11"), lower.ToJar(t, fixture.JarOfClasses(t, classes, "Main"), "--target", "11"))
}

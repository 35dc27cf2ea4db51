package targets

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/e2e/internal/shape"
	"example.com/desugar/internal/jvmtest"
)

// lowerAndCompare runs a program at each target, on the oldest JVM for it. Target 0 means no target.
func lowerAndCompare(t *testing.T, classes, want string, targets ...int) {
	t.Helper()
	for _, target := range targets {
		t.Run(fmt.Sprint("target", target), func(t *testing.T) {
			var flags []string
			if target != 0 {
				flags = []string{"--target", fmt.Sprint(target)}
			}
			out, before := lower.ToJar(t, classes, flags...), jvmtest.Read(t, classes)
			for name, class := range jvmtest.Read(t, out).WithSuffix(".class") {
				expect.None(t, "flaws in "+name, shape.Flaws(before[name], class, target, false))
			}
			expect.MainPrints(t, jvmtest.JavaFor(t, target).Release, want, out)
		})
	}
}

func TestEachTargetLowersOnlyWhatItLacks(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `public class Main {
		sealed interface Shape {}
		record Dot(int size) implements Shape {}
		enum Mark implements Shape { X, O }
		private static int calls;
		static class Inner { static int next() { return ++calls; } }
		static String plain(Object o) { return switch (o) { case Dot(int n) -> "dot " + n; case Mark.X -> "x"; default -> "other"; }; }
		static String narrowed(Integer n) { return switch (n) { case 1 -> "one"; case Integer i when i > 5 -> "many"; default -> "few"; }; }
		public static void main(String[] args) {
			System.out.println(plain(new Dot(Inner.next())) + plain(Mark.X) + plain(Mark.O) + narrowed(1) + narrowed(3) + narrowed(9) + new Dot(2));
		}
	}`)
	const want = "dot 1xotheronefewmanyDot[size=2]"
	since := map[string]int{
		"StringConcatFactory": 9, "NestHost": 11, "ObjectMethods": 16, "java/lang/Record": 16, "PermittedSubclasses": 17,
		"SwitchBootstraps": 21, "java/lang/MatchException": 21,
	}
	for target := 8; target <= 25; target++ {
		var all []byte
		for _, class := range jvmtest.Read(t, lower.ToJar(t, classes, "--target", fmt.Sprint(target))) {
			all = append(all, class...)
		}
		for feature, release := range since {
			if kept := bytes.Contains(all, []byte(feature)); kept != (target >= release) {
				t.Errorf("target %d: %s kept: %v", target, feature, kept)
			}
		}
	}
	lowerAndCompare(t, classes, want, 9, 10, 12, 15, 16, 20, 21, 24, 25)
}

func TestVersionIsNeverRaised(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `public class Main { public static void main(String[] args) { System.out.println("old"); } }`, "-source", "5", "-target", "5")
	for _, target := range []string{"5", "7", "11", "25"} {
		if got := jvmtest.Read(t, lower.ToJar(t, classes, "--target", target)); !bytes.Equal(got["Main.class"], jvmtest.Read(t, classes)["Main.class"]) {
			t.Errorf("target %s changes a class of Java 5", target)
		}
	}
}

func TestPreviewPatternSwitchOfJava17(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 17, `public class Main {
		enum Mark { X, O }
		static String of(Object o) { return switch (o) { case null -> "null"; case String s && s.isEmpty() -> "empty"; case String s -> s; default -> "?"; }; }
		static String of(Mark m) { return switch (m) { case X -> "x"; case Mark other -> other.name(); }; }
		public static void main(String[] args) { System.out.println(of((Object) null) + of("") + of("s") + of(1) + of(Mark.X) + of(Mark.O)); }
	}`, "--enable-preview", "--release", "17")
	lowerAndCompare(t, classes, "nullemptys?xO", 7, 11, 21, 25)
}

func TestRecordOfAPreviewIsReadThroughItsConstructor(t *testing.T) {
	t.Parallel()
	files := jvmtest.Read(t, fixture.CompileMain(t, 17, `public record Main(int n) implements java.io.Serializable {
		static int made;
		public Main { made++; }
		public static Object[] objects() { return new Object[] {new Main(4)}; }
		public static Object show(Object o) { return o + " " + made; }
	}`))
	copy(files["Main.class"][4:], "\xff\xff\x00\x3b") // This is how javac 15 marks a preview class.
	lowered := []string{lower.ToJar(t, files.WriteDir(t, t.TempDir()), "--target", "17")}
	wantStored(t, "Main[n=4] 1", 17, lowered, runStore(t, 17, lowered))
}

func TestPreviewPrimitivePatternsOfJava25(t *testing.T) {
	t.Parallel()
	boxes := map[string]string{"byte": "Byte", "short": "Short", "char": "Character", "int": "Integer", "long": "Long", "float": "Float", "double": "Double"}
	types := []string{"byte", "short", "char", "int", "long", "float", "double"}
	var tests, calls strings.Builder
	for _, from := range types {
		fmt.Fprintf(&tests, "static void test(%s v) { %s boxed = v; Object object = v;\n", from, boxes[from])
		for _, to := range types {
			fmt.Fprintf(&tests, "print(v instanceof %s); print(object instanceof %[1]s);\n", to)
			for _, selector := range []string{"v", "object"} {
				fmt.Fprintf(&tests, "switch (%s) { case %s x when yes -> print(true); default -> print(false); }\n", selector, to)
			}
		}
		fmt.Fprintf(&tests, "switch (boxed) { case double x when yes -> print(true); default -> print(false); } out.append('\\n'); }\n")
		fmt.Fprintf(&calls, "for (long v : longs) test((%s) v); for (double v : doubles) test((%[1]s) v);\n", from)
	}
	classes := fixture.CompileMain(t, 25, `public class Main {
		static boolean yes = true;
		static StringBuilder out = new StringBuilder();
		static void print(boolean b) { out.append(b ? '1' : '0'); }
		`+tests.String()+`
		public static void main(String[] args) {
			long[] longs = {0, -1, 127, 128, -129, 32767, 32768, 65535, 65536, 1 << 24, (1 << 24) + 1, Integer.MAX_VALUE, Integer.MIN_VALUE,
				1L << 31, 1L << 53, (1L << 53) + 1, Long.MAX_VALUE, Long.MIN_VALUE};
			double[] doubles = {-0.0, 0.5, 0.1, 0x1p63, -0x1p63, 1e300, Double.MIN_VALUE, Double.NaN, 1 / 0.0, -1 / 0.0};
			`+calls.String()+`
			for (long v : longs) out.append(switch (v) { case -1L -> 'a'; case Long.MAX_VALUE -> 'b'; case int i -> 'i'; default -> '.'; });
			for (double v : doubles) {
				out.append(switch (v) { case 0.0 -> 'z'; case 0.5 -> 'h'; case Double.NaN -> 'n'; default -> '.'; });
				out.append(switch ((float) v) { case -0f -> 'z'; case 0.1f -> 't'; default -> '.'; });
				out.append(switch (v > 0) { case true -> 't'; case false -> 'f'; });
			}
			System.out.println(out);
		}
	}`, "--enable-preview", "--release", "25")
	lowerAndCompare(t, classes, jvmtest.Java(t, 25).Run(t, []string{classes}, "--enable-preview", "Main"), 5, 8, 17, 21, 24)
}

func TestConcatenationWithoutConstants(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 11, `public class Main {
		public static void main(String[] args) { char c = 'c'; Object none = null; System.out.println("\1" + c + args.length + none + 1.5f + "\2"); }
	}`, "-XDstringConcat=indy")
	lowerAndCompare(t, classes, "\x01c0null1.5\x02", 6, 8)
}

func TestParameterNamesAndTypeAnnotations(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `import java.lang.annotation.*;
		@Retention(RetentionPolicy.RUNTIME) @Target(ElementType.TYPE_USE) @interface Tag {}
		interface Step { @Tag String on(@Tag String text); default @Tag String twice(@Tag String text) { return on((@Tag String) on(text)); } }
		public class Main {
			String mark = "!";
			public @Tag String run(@Tag String start) {
				@Tag Step step = (@Tag String text) -> { @Tag String longer = new @Tag String(text + mark); return longer + start; };
				return step.twice((@Tag String) (Object) start);
			}
			public static void main(String[] args) throws Exception {
				System.out.println(new Main().run("a"));
				if (args.length > 0) Newer.reflect();
			}
		}
		@interface IgnoreJRERequirement {}
		@IgnoreJRERequirement class Newer {
			static void reflect() throws Exception {
				var parameter = Main.class.getMethod("run", String.class).getParameters()[0];
				System.out.println(parameter.getName() + " " + parameter.getAnnotatedType().isAnnotationPresent(Tag.class));
			}
		}`, "-parameters")
	lowerAndCompare(t, classes, "a!a!a", 0, 5, 7)
	if got := jvmtest.Java(t, 8).Run(t, []string{lower.ToJar(t, classes, "--target", "8")}, "Main", "reflect"); got != "a!a!a\nstart true\n" {
		t.Errorf("target 8 prints %q", got)
	}
}

func TestDesugaringInSteps(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `public class Main {
		interface Source { Object get(); default Source doubled() { return () -> "" + get() + secret(); } private Object secret() { return get(); } }
		record Dot(int size) { private Dot grown() { return new Dot(size + 1); } }
		private Main() {}
		public static void main(String[] args) {
			Source source = new Dot(1)::grown, made = Main::new;
			System.out.println(source.doubled().get() + switch (made.get()) { case Dot(int n) -> "dot"; default -> "main"; });
		}
	}`)
	const want = "Dot[size=2]Dot[size=2]main"
	plain := lower.ToJar(t, classes)
	lowerAndCompare(t, plain, want, 7, 8)
	lowerAndCompare(t, lower.ToJar(t, lower.ToJar(t, plain, "--target", "17"), "--target", "8"), want, 5, 7)

	stored := lower.ToJar(t, fixture.CompileMain(t, 8, fmt.Sprintf(storedJavaLambdas, "keep", "drop")))
	expect.Errors(t, stored, "--target 8")
	expect.Errors(t, stored, "--target 7", "missing-class java.lang.invoke.SerializedLambda").Says(t, "desugar its original instead")
}

func TestLambdaOfAnEarlierRunAgreesWithItsCapturingClassOnInferredTypes(t *testing.T) {
	t.Parallel()
	plain := lower.ToJar(t, fixture.CompileMain(t, 25, `import java.util.*;
		public class Main {
			public static void main(String[] args) {
				Arrays.asList((List<String>) new ArrayList<String>(), (Deque<String>) new ArrayDeque<String>()).forEach(c -> System.out.println(c.isEmpty()));
			}
		}`))
	expect.MainPrints(t, 17, "true\ntrue", lower.ToJar(t, plain, "--target", "17"))
}

func TestInterfacesCompiledAgainStillThrow(t *testing.T) {
	t.Parallel()
	const users = `
		interface Left { default String m() { return "left"; } }
		class Both implements Left, Right {}
		class Heir implements Child {}
		class Base implements Left {}
		class Sub extends Base implements Child {}
		public class Main {
			public static void main(String[] args) {
				for (Left left : new Left[] {new Both(), new Heir(), new Sub(), new Base()}) {
					try { System.out.println(left.m()); } catch (IncompatibleClassChangeError e) { System.out.println(e.getClass().getSimpleName()); }
				}
			}
		}`
	files := jvmtest.Read(t, fixture.CompileMain(t, 8, users+"interface Right {} interface Child extends Left {}"))
	later := jvmtest.Read(t, fixture.CompileMain(t, 8, `interface Left { default String m() { return "left"; } }
		interface Right { default String m() { return "right"; } } interface Child extends Left { String m(); }`))
	files["Right.class"], files["Child.class"] = later["Right.class"], later["Child.class"]
	lowerAndCompare(t, files.WriteDir(t, t.TempDir()), "IncompatibleClassChangeError\nAbstractMethodError\nAbstractMethodError\nleft", 5, 7, 8)
}

func TestIteratorRemoveIsInherited(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `import java.util.*;
		public class Main {
			interface Endless extends Iterator<String> { default boolean hasNext() { return true; } }
			interface Removing extends Endless { default void remove() { System.out.println("removed"); } }
			interface Delegating extends Endless { default void remove() { Endless.super.remove(); } }
			static abstract class Base implements Endless { public String next() { return ""; } }
			static class Own extends Base implements Removing {}
			static class Super extends Base { public void remove() { super.remove(); } }
			public static void main(String[] args) {
				for (Iterator<?> i : Arrays.asList(new Base() {}, (Endless) () -> "", new Own(), new Super(), (Delegating) () -> "")) {
					try { i.remove(); } catch (UnsupportedOperationException e) { System.out.println(e.getMessage()); }
				}
			}
		}`)
	lowerAndCompare(t, classes, "remove\nremove\nremoved\nremove\nremove", 5, 7, 8)
}

func TestCacheStatelessGivesOneInstanceForASite(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `public class Main {
		interface Task { Task FIRST = make(); void run(); default void other() {} }
		static Task make() { return () -> {}; }
		static Task capture(int n) { return () -> System.exit(n); }
		public static void main(String[] args) {
			Task task = make(), other = () -> {};
			System.out.println((task == make()) + " " + (task == Task.FIRST) + " " + (task == other) + " " + (capture(1) == capture(1)));
		}
	}`)
	expect.MainPrints(t, 8, "true true false false", lower.ToJar(t, classes, "--cache-stateless"))
	expect.MainPrints(t, 7, "true true false false", lower.ToJar(t, classes, "--cache-stateless", "--target", "7"))
	expect.MainPrints(t, 8, "false false false false", lower.ToJar(t, classes))
}

func TestJaCoCoStillRecordsCoverage(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 17, `public class Main {
		interface Greeter { String name(); default String greet() { return "hello " + name(); } static void unused() {} }
		public static void main(String[] args) { Greeter g = () -> "you"; System.out.println(g.greet()); }
		static void unused() {}
	}`)
	jacoco := func(args ...string) {
		jvmtest.Java(t, 17).Run(t, nil, append([]string{"-jar", jvmtest.Jar(t, "org.jacoco.cli-nodeps")}, args...)...)
	}
	coverage := func(release int, instrumented string) string {
		dir := t.TempDir()
		data, table := filepath.Join(dir, "jacoco.exec"), filepath.Join(dir, "report.csv")
		jvmtest.Java(t, release).Run(t, []string{instrumented, jvmtest.Jar(t, "org.jacoco.agent-runtime")}, "-Djacoco-agent.destfile="+data, "Main")
		jacoco("report", data, "--classfiles", classes, "--csv", table)
		return string(jvmtest.ReadFile(t, table))
	}
	instrumented := t.TempDir()
	jacoco("instrument", classes, "--dest", instrumented)
	want := coverage(17, instrumented)
	if !strings.Contains(want, ",Main.Greeter,1,4,") {
		t.Fatalf("the original's coverage is not as expected:\n%s", want)
	}
	for _, target := range []int{6, 7, 8} {
		if got := coverage(max(target, 7), lower.ToJar(t, instrumented, "--target", fmt.Sprint(target))); got != want {
			t.Errorf("target %d: coverage is\n%swant\n%s", target, got, want)
		}
	}
}

// printingConstants returns a program of Java 17 that prints each constant; javac cannot write one.
func printingConstants(t *testing.T, constants func(add func(bootstrap, name string, t classfile.Type, args ...classfile.Index) classfile.Index, p *classfile.Pool) []classfile.Index) string {
	const lookup = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;"
	c := classfile.New(classfile.MajorOf(17), classfile.AccPublic|classfile.AccSuper, "Main", classfile.ObjectClass)
	add := func(bootstrap, name string, t classfile.Type, args ...classfile.Index) classfile.Index {
		method, rest, _ := strings.Cut(bootstrap, "(")
		ref := classfile.Ref{Owner: "java/lang/invoke/ConstantBootstraps", Name: method, Descriptor: lookup + rest}
		return c.Pool.AddDynamic(classfile.Dynamic{Bootstrap: classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: ref}, Name: name, Descriptor: string(t), Args: args})
	}
	_, err := c.AddMethod(classfile.AccPublic|classfile.AccStatic, "main", "([Ljava/lang/String;)V", func(a *classfile.Asm) {
		for _, i := range constants(add, c.Pool) {
			a.Getstatic(classfile.Ref{Owner: "java/lang/System", Name: "out", Descriptor: "Ljava/io/PrintStream;"})
			a.Ldc(i)
			a.Box(c.Pool.TypeOf(i))
			a.Invokevirtual(classfile.Ref{Owner: "java/io/PrintStream", Name: "println", Descriptor: "(Ljava/lang/Object;)V"})
		}
		a.Return(classfile.Void)
	})
	if err != nil {
		t.Fatal(err)
	}
	data, err := c.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return jvmtest.Files{"Main.class": data}.WriteDir(t, t.TempDir())
}

func TestConstantBootstraps(t *testing.T) {
	t.Parallel()
	const (
		object = string(classfile.Object)
		invoke = "invoke(Ljava/lang/invoke/MethodHandle;[" + object + ")" + object
	)
	type adder = func(string, string, classfile.Type, ...classfile.Index) classfile.Index
	classes := printingConstants(t, func(add adder, p *classfile.Pool) []classfile.Index {
		handle := func(kind classfile.ReferenceKind, owner, name, descriptor string) classfile.Index {
			return p.AddHandle(classfile.Handle{Kind: kind, Ref: classfile.Ref{Owner: owner, Name: name, Descriptor: descriptor}})
		}
		largest := add("getStaticFinal()"+object, "MAX_VALUE", classfile.Long)
		builder := add(invoke, "_", "Ljava/lang/StringBuilder;", handle(classfile.RefNewInvokeSpecial, "java/lang/StringBuilder", "<init>", "()V"))
		appendText := handle(classfile.RefInvokeVirtual, "java/lang/StringBuilder", "append", "(Ljava/lang/String;)Ljava/lang/StringBuilder;")
		appended := add(invoke, "_", classfile.Object, appendText, builder, p.AddString("once"))
		return []classfile.Index{
			add("nullConstant()"+object, "_", classfile.String),
			add("primitiveClass()Ljava/lang/Class;", "V", "Ljava/lang/Class;"),
			add("enumConstant()Ljava/lang/Enum;", "NEW", "Ljava/lang/Thread$State;"),
			add("getStaticFinal(Ljava/lang/Class;)"+object, "EMPTY_LIST", "Ljava/util/List;", p.AddClass("java/util/Collections")),
			add(invoke, "_", "Ljava/util/List;", handle(classfile.RefInvokeStatic, "java/util/Arrays", "asList", "(["+object+")Ljava/util/List;"), largest, p.AddInteger(1)),
			add(invoke, "_", classfile.Long, handle(classfile.RefInvokeStatic, "java/lang/Math", "abs", "(I)I"), p.AddInteger(-3)),
			add("explicitCast("+object+")"+object, "_", "Ljava/lang/Number;", p.AddInteger(4)),
			appended, appended, builder,
		}
	})
	lowerAndCompare(t, classes, "null\nvoid\nNEW\n[]\n[9223372036854775807, 1]\n3\n4\nonce\nonce\nonce", 0, 5, 8)

	varHandle := printingConstants(t, func(add adder, p *classfile.Pool) []classfile.Index {
		return []classfile.Index{add("arrayVarHandle(Ljava/lang/Class;)Ljava/lang/invoke/VarHandle;", "_", "Ljava/lang/invoke/VarHandle;", p.AddClass("[I"))}
	})
	expect.Errors(t, varHandle, "--target 11")
	expect.Errors(t, varHandle, "--target 7 --allow-missing *", "cannot-lower").Says(t, "ConstantBootstraps.arrayVarHandle")
	lowerAndCompare(t, varHandle, "VarHandle[varType=int, coord=[class [I, int]]", 8)
}

func TestGroovyCallSitesStayOrAreRefused(t *testing.T) {
	t.Parallel()
	groovy, classes := jvmtest.GradleJar(t, "groovy"), t.TempDir()
	source := jvmtest.Files{"Main.groovy": []byte(`println([1, 2].collect { it * 2 })`)}.WriteDir(t, t.TempDir())
	jvmtest.Java(t, 17).Run(t, []string{groovy}, "org.codehaus.groovy.tools.FileSystemCompiler", "-d", classes, filepath.Join(source, "Main.groovy"))

	out := lower.ToJar(t, classes, "--target", "7", "-cp", groovy)
	if main := jvmtest.Read(t, out)["Main.class"]; shape.Of(main).Release != 7 || !bytes.Contains(main, []byte("IndyInterface")) {
		t.Error("Main is not a class of Java 7 with Groovy's call sites")
	}
	expect.MainPrints(t, 8, "[2, 4]", out, groovy) // Groovy itself needs Java 8.
	expect.Errors(t, classes, "--target 6 --allow-missing * -cp "+groovy, "cannot-lower").Says(t, "IndyInterface.bootstrap cannot be lowered to Java 6")
}

package targets

import (
	"fmt"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// storeSource is the class Store. With no argument it prints each of Main.objects() as a
// stream in hex; otherwise it reads its arguments back, and prints what they hold.
const storeSource = `import java.io.*; import java.math.BigInteger;
	public class Store {
		public static void main(String[] args) throws Exception {
			if (args.length == 0) {
				for (Object o : (Object[]) Class.forName("Main").getMethod("objects").invoke(null)) {
					ByteArrayOutputStream bytes = new ByteArrayOutputStream();
					new ObjectOutputStream(bytes).writeObject(o);
					System.out.println(new BigInteger(bytes.toByteArray()).toString(16));
				}
			}
			for (String stream : args) {
				try {
					Object o = new ObjectInputStream(new ByteArrayInputStream(new BigInteger(stream, 16).toByteArray())).readObject();
					System.out.println(Class.forName("Main").getMethod("show", Object.class).invoke(null, o));
				} catch (InvalidClassException e) {
					System.out.println("refused");
				}
			}
		}
	}`

// runStore runs Store. Without streams it returns new ones. With streams it returns what they hold.
func runStore(t *testing.T, release int, classpath []string, streams ...string) []string {
	t.Helper()
	store := jvmtest.Javac(t, 7).CompileText(t, map[string]string{"Store.java": storeSource})
	return jvmtest.Lines(jvmtest.Java(t, release).Run(t, append([]string{store}, classpath...), append([]string{"Store"}, streams...)...))
}

func wantStored(t *testing.T, want string, release int, classpath, streams []string) {
	t.Helper()
	if got := strings.Join(runStore(t, release, classpath, streams...), " "); got != want {
		t.Errorf("Java %d reads %q, want %q", release, got, want)
	}
}

func TestStreamsCrossDesugaringBothWays(t *testing.T) {
	t.Parallel()
	original := []string{fixture.CompileMain(t, 17, `import java.io.*;
		public class Main implements Serializable {
			public interface Source extends Serializable { Object get(); default String text() { return "" + get(); } }
			record Dot(int size, String name) implements Serializable {}
			static class Plain implements Source { private int n = 5; public Object get() { Source s = () -> n; return s.get(); } }
			private String name = "main";
			private Object name() { return name; }
			Source bound(long n) { return () -> name + n; }
			public static Object[] objects() {
				return new Object[] {new Plain(), new Dot(1, "d"), new Main().bound(2), (Source) new Main()::name, (Source) String::new};
			}
			public static String show(Object o) { return o instanceof Source s ? "<" + s.text() + ">" : o.toString(); }
		}`)}
	const objects, lambdas = "<5> Dot[size=1, name=d]", " <main2> <main> <>"
	before := runStore(t, 17, original)
	for _, target := range []int{0, 7, 8, 11} {
		t.Run(fmt.Sprint("target", target), func(t *testing.T) {
			java, lowered := jvmtest.JavaFor(t, target).Release, []string{lower.ToJar(t, original[0], lower.LenientTarget(target)...)}
			want, count := objects+lambdas, len(before)
			if target == 7 { // Java 7 has no SerializedLambda.
				want, count = objects, 2
			}
			wantStored(t, want, java, lowered, before[:count])
			wantStored(t, want, 17, original, runStore(t, java, lowered)[:count])
		})
	}
}

const storedJavaLambdas = `public class Main {
	public interface Source extends java.io.Serializable { Object get(); }
	static Source capturing(int n) { return () -> "n" + n; }
	public static Object[] objects() { return new Object[] {(Source) () -> "%s", (Source) () -> "%s", capturing(3), (Source) "text"::length}; }
	public static Object show(Object o) { return ((Source) o).get(); }
}`

func TestStoredLambdaNeverComesBackAsAnother(t *testing.T) {
	t.Parallel()
	// Each program is compiled twice, with its first two lambdas in either order.
	test := func(t *testing.T, compiler jvmtest.Compiler, file, source string, library ...string) {
		flags := lower.LenientTarget(7)
		for i, jar := range library {
			library[i] = lower.ToJar(t, jar, flags...)
			flags = append(flags, "-cp", jar)
		}
		build := func(first, second string) []string {
			classes := compiler.CompileText(t, map[string]string{file: fmt.Sprintf(source, first, second)})
			return append([]string{lower.ToJar(t, classes, flags...)}, library...)
		}
		old := build("keep", "drop")
		streams := runStore(t, 7, old)
		wantStored(t, "keep drop n3 4", 7, old, streams)
		wantStored(t, "refused refused n3 4", 7, build("drop", "keep"), streams)
	}
	t.Run("java", func(t *testing.T) { test(t, jvmtest.Javac(t, 8), "Main.java", storedJavaLambdas) })
	// The bodies are alike here: what differs is behind a name that javac numbers.
	for name, body := range map[string]string{
		"accessor":  "Fields.%s",
		"anonymous": `new Object() { public String toString() { return "%s"; } }`,
	} {
		source := strings.ReplaceAll(storedJavaLambdas, `"%s"`, body)
		source = strings.Replace(source, "{", `{ static class Fields { private static String keep = "keep", drop = "drop"; }`, 1)
		t.Run(name, func(t *testing.T) { test(t, jvmtest.Javac(t, 8), "Main.java", source) })
	}
	t.Run("kotlin", func(t *testing.T) {
		jvmtest.Slow(t)
		test(t, jvmtest.Kotlinc(t, 8), "Main.kt", `@file:JvmName("Main")
			fun interface Source : java.io.Serializable { fun get(): Any }
			fun capturing(n: Int) = Source { "n" + n }
			fun objects(): Array<Any> = arrayOf(Source { "%s" }, Source { "%s" }, capturing(3), Source { "text".length })
			fun show(o: Any) = (o as Source).get()`, jvmtest.KotlinStdlib(t))
	})
	t.Run("scala", func(t *testing.T) {
		jvmtest.Slow(t)
		test(t, jvmtest.Scalac(t, 8), "Main.scala", `object Main {
			def capturing(n: Int) = () => "n" + n
			def objects(): Array[AnyRef] = Array(() => "%s", () => "%s", capturing(3), () => "text".length)
			def show(o: AnyRef): Any = o.asInstanceOf[() => Any]()
		}`, jvmtest.Jar(t, "scala-library"))
	})
}

// Users keep such streams, so these must never be made anew.
func TestLambdasStoredByTheFirstReleaseStillRead(t *testing.T) {
	t.Parallel()
	streams := []string{
		"-5312fffa8c8dfff1b29e9691dbdbb39e929d9b9edbcd7a430f5583cdeacffdffff8790",
		"-5312fffa8c8dfff1b29e9691dbdbb39e929d9b9edbccfdc872bbb096786ffdffff8790",
		"-5312fffa8c8dfff1b29e9691dbdbb39e929d9b9edbce9e492c0be4299e14fdfffeb6fffa9e8d98dbce878ffffffffd",
		"-5312fffa8c8dfff1b29e9691dbdbb39e929d9b9edbcbc129f370425dbb92fdfffeb3fffa9e8d98dbce8bffedb3959e899ed0939e9198d0ac8b8d969198c4878f8bfffb8b9a878c",
	}
	classes := fixture.CompileMain(t, 8, fmt.Sprintf(storedJavaLambdas, "keep", "drop"))
	for _, flags := range []string{"--target 7", "--target 5 --cache-stateless"} {
		wantStored(t, "keep drop n3 4", 7, []string{lower.ToJar(t, classes, strings.Fields(flags)...)}, streams)
	}
}

package backports

import (
	"bytes"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// backportClassesIn returns the names of the backport classes in a jar or directory, without their hashes.
func backportClassesIn(t *testing.T, output string) (names []string) {
	for _, name := range jvmtest.Read(t, output).Names() {
		if dir, rest, isBackport := strings.Cut(name, "$Backport$"); isBackport {
			names = append(names, dir+strings.Split(strings.TrimSuffix(rest, ".class"), "$")[0])
		}
	}
	return names
}

func TestOnlyBackportClassesThatAreUsedAreWritten(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `public class Main { public static void main(String[] args) {
		System.out.println(Integer.hashCode(3) + new java.util.TreeSet<>(java.util.Arrays.asList("a")).getFirst());
	} }`)
	lowered := lower.ToJar(t, classes, "--target", "7")
	expect.Equal(t, "backport classes for 7", backportClassesIn(t, lowered), []string{"Overrides", "SortedSet_getFirst"})
	expect.MainPrints(t, 7, "3a", lowered)
	expect.Equal(t, "backport classes for 21", backportClassesIn(t, lower.ToJar(t, classes, "--target", "21")), nil)
	expect.Equal(t, "backport classes without a target", backportClassesIn(t, lower.ToJar(t, classes)), nil)
}

func TestBackportClassesGoBesideALoneClassFile(t *testing.T) {
	t.Parallel()
	dir := fixture.CompileFor(t, 11, map[string]string{
		"app/Main.java": `package app; public class Main { public static void main(String[] args) { System.out.print(java.util.Map.of("k", 1)); } }`,
	}).WriteDir(t, t.TempDir())
	out := t.TempDir()
	jvmtest.Desugar(t, filepath.Join(dir, "app/Main.class"), "-o", filepath.Join(out, "app")+"/", "--target", "8")
	jvmtest.Desugar(t, filepath.Join(dir, "app/Main.class"), "--in-place", "--target", "8")
	for _, classes := range []string{out, dir} {
		expect.Equal(t, "the output", jvmtest.Java(t, 8).Run(t, []string{classes}, "app.Main"), "{k=1}")
	}
}

func TestJarsThatShareAPackageAgreeOnBackportClasses(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Javac(t, 25).CompileText(t, map[string]string{"Main.java": `import java.util.*;
		class Other { static Object last() { return List.of(1, 2).getLast() + " ".strip(); } }
		public class Main { public static void main(String[] args) { System.out.println(Other.last() + " " + List.of(1, 2).getLast()); } }`})
	for _, target := range []string{"5", "7", "8"} {
		other, main := lower.ToJar(t, fixture.JarOfClasses(t, classes, "Other"), "--target", target), lower.ToJar(t, fixture.JarOfClasses(t, classes, "Main"), "--target", "7")
		mainFiles, shared := jvmtest.Read(t, main), 0
		for name, data := range jvmtest.Read(t, other) {
			if same := mainFiles[name]; same != nil {
				if shared++; !bytes.Equal(same, data) {
					t.Errorf("targets 7 and %s give two classes the name %s", target, name)
				}
			}
		}
		if target == "7" && shared == 0 {
			t.Error("the jars share no backport class, so the test shows nothing")
		}
		expect.MainPrints(t, 8, "2 2", other, main)
		expect.MainPrints(t, 8, "2 2", main, other)
	}
}

func TestBackportClassesOnTheModulePath(t *testing.T) {
	t.Parallel()
	library := jvmtest.Javac(t, 25).CompileText(t, map[string]string{
		"module-info.java": `module library { exports library; }`,
		"library/Ends.java": `package library; import java.util.*;
			public class Ends { public static String of(List<String> list) { return list.getFirst() + list.reversed() + "a".indent(1).strip(); } }`,
	})
	app := jvmtest.Javac(t, 25).CompileText(t, map[string]string{
		"module-info.java": `module app { requires library; exports app to library; }`,
		"app/Main.java": `package app; import java.util.*;
			public class Main extends ArrayList<String> {
				@Override public String getFirst() { return "own"; }
				public static void main(String[] args) {
					System.out.print(library.Ends.of(new Main()) + library.Ends.of(new LinkedList<>(List.of("x", "y").reversed())) + List.of("z").getFirst());
				}
			}`,
	}, "--module-path", library)
	var modules []string
	for _, classes := range []string{library, app} {
		modules = append(modules, lower.ToJar(t, classes, "--target", "11"))
		for _, name := range backportClassesIn(t, modules[len(modules)-1]) {
			if dir := path.Dir(name); dir != "app" && dir != "library" {
				t.Errorf("%s is in a package of its own", name)
			}
		}
	}
	for _, java := range []int{11, 17, 25} {
		printed := jvmtest.Java(t, java).Run(t, nil, "--module-path", jvmtest.Classpath(modules...), "--module", "app/app.Main")
		expect.Equal(t, "the output", printed, "own[]ay[x, y]az")
	}
}

func TestOverrideInAClassWhoseOtherMethodsNameMissingTypes(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `import java.util.*;
		public class Main extends HashMap<String, String> {
			public void accept(java.util.concurrent.atomic.LongAccumulator missing) { }
			@Override public String getOrDefault(Object key, String fallback) { return "own"; }
			public static class Plain extends TreeMap<String, String> { public void accept(java.util.concurrent.atomic.LongAccumulator missing) { } }
		}
		class Runner { public static void main(String[] args) {
			for (Map<String, String> map : Arrays.<Map<String, String>>asList(new Main(), new Main.Plain())) System.out.print(map.getOrDefault("key", " default"));
		} }`)
	lowered := lower.ToJar(t, classes, "--target", "7", "--allow-missing", "*.LongAccumulator")
	expect.Equal(t, "the output", jvmtest.Java(t, 7).Run(t, []string{lowered}, "Runner"), "own default")
}

func TestLinkErrorsNameTheLibraries(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `public class Main {
		Object stream(java.util.List<?> list) { return list.stream(); }
		Object time() { return java.time.Year.now(); }
		Object future() { return new java.util.concurrent.CompletableFuture<>(); }
	}`)
	missing := []string{"missing-class java.time.Year", "missing-class java.util.concurrent.CompletableFuture", "missing-member java.util.List.stream"}
	expect.Errors(t, classes, "--target 7", missing...).
		Says(t, "org.threeten:threetenbp", "put net.sourceforge.streamsupport:streamsupport on", "streamsupport-cfuture")
	expect.Errors(t, classes, "--target 7 -cp "+jvmtest.Jar(t, "streamsupport"), missing[:2]...).Says(t, "streamsupport-cfuture")
	expect.Errors(t, classes, "--target 7 -cp "+jvmtest.Classpath(fixture.ReplacementLibraries(t)...))
	if v := expect.Errors(t, classes, "--target 5 -cp "+jvmtest.Classpath(fixture.ReplacementLibraries(t)...), missing...); strings.Contains(v.Messages, "threeten") {
		t.Errorf("libraries for Java 6 are offered for Java 5:\n%s", v.Messages)
	}
}

func TestWhatAReplacementTypeLacksIsAnError(t *testing.T) {
	t.Parallel()
	libraries := "--target 7 -cp " + jvmtest.Classpath(fixture.ReplacementLibraries(t)...)
	classes := fixture.CompileMain(t, 25, `import java.util.stream.*;
		public class Main {
			interface Own extends Stream<String> { }
			Object direct(java.time.format.DateTimeFormatter f) { return f.localizedBy(null); }
			Object inherited(Own own) { return own.gather(null); }
		}`)
	expect.Errors(t, classes, libraries, "missing-member java.time.format.DateTimeFormatter.localizedBy", "missing-member java.util.stream.Stream.gather").
		Says(t, "it exists since Java 10, and ThreeTen lacks it")
	expect.Errors(t, fixture.CompileMain(t, 8, `public abstract class Main implements java.time.chrono.ChronoLocalDate { }`), libraries, "cannot-lower").
		Says(t, "java.time.chrono.ChronoLocalDate, which is a class in ThreeTen")
}

func TestAConverterBetweenReplacementTypesKeepsItsTypes(t *testing.T) {
	t.Parallel()
	library := jvmtest.Jar(t, "threetenbp")
	classes := fixture.CompileMain(t, 8, `class Converter {
			static String kind(java.time.Year year) { return "JDK"; }
			static String kind(org.threeten.bp.Year year) { return "ThreeTen"; }
		}
		public class Main { public static void main(String[] args) { System.out.println(Converter.kind(java.time.Year.of(1))); } }`, "-cp", library)
	expect.Errors(t, classes, "--target 7 -cp "+library, "missing-class java.time.Year")
	expect.MainPrints(t, 7, "ThreeTen", lower.ToJar(t, classes, "--target", "7", "-cp", library, "--allow-missing", "java.time.Year"), library)
}

func TestReplacementLibrariesMayBeAmongTheInputs(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `public class Main { public static void main(String[] args) {
		java.util.Arrays.asList(1, 2).stream().map(java.time.Year::of).forEach(System.out::println);
	} }`)
	jars := append(fixture.ReplacementLibraries(t), fixture.JarOfClasses(t, classes, "Main"))
	expect.MainPrints(t, 7, "1\n2", lower.Together(t, jars, "--target", "7")...)
}

func TestAFactoryCannotServeASubclass(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 11, `import java.io.*; import java.nio.charset.Charset;
		public class Main extends FileReader {
			Main(File file, Charset charset) throws IOException { super(file, charset); }
			static Object open(File file, Charset charset) throws IOException { return new FileReader(file, charset); }
		}`)
	v := expect.Errors(t, classes, "--target 8", "missing-member java.io.FileReader.<init>")
	expect.Equal(t, "the number of places", len(v.Report.Diagnostics[0].Locations), 1)
}

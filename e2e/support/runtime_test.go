package support

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

const (
	runtimeJar = "desugar-runtime.jar"
	// bothRecords is what the module app prints.
	bothRecords = "Point[x=1] Line[length=2] true"
)

// modules returns the jars of three modules. Two have records, and one needs no support class.
func modules(t *testing.T) (jars []string) {
	classes := jvmtest.Read(t, jvmtest.Javac(t, 25).CompileText(t, map[string]string{
		"shapes/module-info.java":  "module shapes { exports shapes; }",
		"shapes/shapes/Point.java": "package shapes; public record Point(int x) { public static Record any() { return new Point(1); } }",
		"plain/module-info.java":   "module plain { exports plain; }",
		"plain/plain/Text.java":    `package plain; public class Text { public static String of(Object o) { return "" + o; } }`,
		"app/module-info.java":     "module app { requires shapes; requires plain; }",
		"app/app/Main.java": `package app; public class Main { record Line(int length) { }
			public static void main(String[] args) {
				Record point = shapes.Point.any();
				System.out.print(plain.Text.of(point) + " " + new Line(2) + " " + (Main.class.getResource("/static/page.html") != null));
			} }`,
	}, "--module-source-path", "."))
	dir := t.TempDir()
	for _, name := range []string{"app", "plain", "shapes"} {
		files := jvmtest.Files{"static/page.html": {}} // This is no package, or the modules would clash.
		for path, data := range classes {
			if within, ok := strings.CutPrefix(path, name+"/"); ok {
				files[within] = data
			}
		}
		jars = append(jars, files.WriteJar(t, filepath.Join(dir, name+".jar")))
	}
	return jars
}

func runModules(t *testing.T, path ...string) string {
	return jvmtest.Java(t, 11).Run(t, nil, "-p", jvmtest.Classpath(path...), "-m", "app/app.Main")
}

func TestSeveralModulesGetARuntimeJar(t *testing.T) {
	t.Parallel()
	for _, flags := range [][]string{{"--target", "8"}, {"--target", "11", "--jobs", "1"}} {
		jars, out := modules(t), t.TempDir()
		expect.VerdictOf(t, slices.Concat(jars, []string{"-o", out}, flags)...).Says(t, "runtime-written")
		expect.Equal(t, "the output on the module path", runModules(t, out), bothRecords)
		withoutRuntime := []string{filepath.Join(out, "app.jar"), filepath.Join(out, "plain.jar"), filepath.Join(out, "shapes.jar")}
		expect.Equal(t, "the output on a class path", jvmtest.Java(t, 11).Run(t, withoutRuntime, "app.Main"), bothRecords)

		inPlace := filepath.Dir(jars[0])
		for range 2 {
			jvmtest.Desugar(t, slices.Concat(jvmtest.JarsUnder(t, inPlace), []string{"--in-place"}, flags)...)
			expect.Equal(t, "the files in place", jvmtest.Read(t, inPlace), jvmtest.Read(t, out))
		}
	}
}

func TestOneModuleKeepsItsSupportClasses(t *testing.T) {
	t.Parallel()
	out := filepath.Dir(lower.Together(t, modules(t)[1:], "--target", "11")[0])
	expect.Equal(t, "the jars", jvmtest.Read(t, out).Names(), []string{"plain.jar", "shapes.jar"})
}

func TestModulesThatWereLoweredApartCanBeJoined(t *testing.T) {
	t.Parallel()
	apart, out := t.TempDir(), t.TempDir()
	for _, jar := range modules(t) {
		jvmtest.Desugar(t, jar, "-o", filepath.Join(apart, filepath.Base(jar)), "--target", "11")
	}
	jvmtest.Desugar(t, append(jvmtest.JarsUnder(t, apart), "-o", out, "--target", "11")...)
	expect.Equal(t, "the output", runModules(t, out), bothRecords)
}

func TestSharedRuntime(t *testing.T) {
	t.Parallel()
	for _, target := range []int{7, 8, 11} {
		runtime := filepath.Join(t.TempDir(), runtimeJar)
		jvmtest.Desugar(t, "runtime", "--target", fmt.Sprint(target), "-o", runtime)
		path := []string{runtime}
		for _, jar := range modules(t) {
			lowered := filepath.Join(t.TempDir(), filepath.Base(jar))
			jvmtest.Desugar(t, jar, "-o", lowered, "--target", fmt.Sprint(target), "--shared-runtime")
			expect.None(t, "support classes", jvmtest.Read(t, lowered).Filter(func(name string) bool { return strings.HasPrefix(name, "desugar/") }).Names())
			path = append(path, lowered)
		}
		expect.Equal(t, "the output on a class path", jvmtest.Java(t, target).Run(t, path, "app.Main"), bothRecords)
		expect.Equal(t, "the output on the module path", runModules(t, path...), bothRecords)
	}
}

// A class that the runtime jar lacks would fail only once a program reaches it.
func TestTheRuntimeHasAllThatProgramsNeed(t *testing.T) {
	t.Parallel()
	runtime := filepath.Join(t.TempDir(), runtimeJar)
	jvmtest.Desugar(t, "runtime", "--target", "8", "-o", runtime)
	all := jvmtest.Read(t, runtime)
	for _, subject := range subjects(t) {
		for name, data := range jvmtest.Read(t, lower.ToJar(t, compiled(t, subject), "--target", "8")) {
			if strings.HasPrefix(name, "desugar/runtime/") && !bytes.Equal(all[name], data) {
				t.Errorf("%s has a %s that the runtime lacks", subject, name)
			}
		}
	}
}

func TestSupportClassesAreExemptFromASeal(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileFor(t, 17, map[string]string{"p/Main.java": "package p; public class Main { record R(int x) { } }"})
	for _, manifest := range []string{"Manifest-Version: 1.0\nSealed: true\n", "Manifest-Version: 1.0\r\nSealed: TRUE\r\n\r\nName: p/\r\nSealed: true"} {
		lowered := lower.ToJar(t, jvmtest.Merge(classes, jvmtest.Files{"META-INF/MANIFEST.MF": []byte(manifest)}).WriteJar(t, filepath.Join(t.TempDir(), "in.jar")), "--target", "8")
		probe := fixture.CompileMain(t, 8, `public class Main { public static void main(String[] args) throws Exception {
			Class<?> type = Class.forName("p.Main$R");
			System.out.print(type.getPackage().isSealed() + " " + type.getSuperclass().getPackage().isSealed());
		} }`)
		expect.MainPrints(t, 8, "true false", lowered, probe)
		again, err := os.ReadFile(lower.ToJar(t, lowered, "--target", "8"))
		expect.NoError(t, err)
		expect.Equal(t, "a second run's result", again, jvmtest.ReadFile(t, lowered))
	}
}

func TestClassFilesUnderOtherNames(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileFor(t, 17, map[string]string{
		"Main.java": `public class Main extends ClassLoader { public static void main(String[] args) throws Exception {
			byte[] data = Main.class.getResourceAsStream("/inject/plain.raw").readAllBytes();
			System.out.print(new Main().defineClass("Plain", data, 0, data.length).getConstructor().newInstance());
		} }`,
		"Plain.java": `public class Plain { public String toString() { return "plain " + hashCode() % 1; } }`,
		"Point.java": `public record Point(int x) { }`,
	})
	const machO = "\xCA\xFE\xBA\xBE\x00\x00\x00\x02\x01\x00\x00\x07"
	files := jvmtest.Files{"Main.class": classes["Main.class"], "inject/plain.raw": classes["Plain.class"], "native.dylib": []byte(machO)}
	for _, in := range []string{files.WriteDir(t, t.TempDir()), files.WriteJar(t, filepath.Join(t.TempDir(), "in.jar"))} {
		lowered := lower.ToJar(t, in, "--target", "8")
		expect.MainPrints(t, 8, "plain 0", lowered)
		expect.Equal(t, "the library", string(jvmtest.Read(t, lowered)["native.dylib"]), machO)
	}

	needsMore := jvmtest.Files{"point.bin": classes["Point.class"]}
	in := needsMore.WriteJar(t, filepath.Join(t.TempDir(), "in.jar"))
	expect.Errors(t, in, "--target 8", "class-resource Point")
	expect.Equal(t, "the accepted resource", jvmtest.Read(t, lower.ToJar(t, in, "--target", "8", "--allow-missing", "Point")), needsMore)
}

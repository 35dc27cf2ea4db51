package builds

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// asProperties turns "inputDir=x" into "-Dretrolambda.inputDir=x".
func asProperties(settings ...string) []string {
	args := make([]string, len(settings))
	for i, setting := range settings {
		args[i] = "-Dretrolambda." + setting
	}
	return args
}

func retrolambdaMode(t *testing.T, settings ...string) {
	t.Helper()
	jvmtest.Desugar(t, append([]string{"retrolambda"}, asProperties(settings...)...)...)
}

// givenFiles returns the versions of the classes that no tool generated, and 0 for each resource.
func givenFiles(t *testing.T, dir string) map[string]uint16 {
	t.Helper()
	versions := map[string]uint16{}
	for name, data := range jvmtest.Read(t, dir) {
		if strings.Contains(name, "$$") || strings.HasSuffix(name, "$.class") {
			continue
		}
		versions[name] = 0
		if c, err := classfile.Parse(data); err == nil {
			versions[name] = c.Major
		}
	}
	return versions
}

func TestRetrolambdaModeBesideRetrolambda(t *testing.T) {
	t.Parallel()
	library := fixture.CompileFor(t, 8, map[string]string{"lib/Task.java": `package lib; public interface Task { String run(); }`})
	libraryDir := library.WriteDir(t, t.TempDir())
	program := jvmtest.Read(t, jvmtest.Javac(t, 8).CompileText(t, map[string]string{
		"Main.java": `public class Main {
			static lib.Task stateless() { return () -> "cached"; }
			public static void main(String[] args) {
				String word = "captured";
				lib.Task capturing = () -> word;
				System.out.println(stateless().run() + " " + (stateless() == stateless()) + " " + capturing.run() + " " + new Named() { }.name());
			}
		}`,
		"Named.java": `interface Named { default String name() { return of(); } static String of() { return "default"; } }`,
	}, "-cp", libraryDir))
	in := jvmtest.Merge(program, jvmtest.Files{"data/notes.txt": []byte("kept")}).WriteDir(t, t.TempDir())
	listOf := func(paths ...string) string {
		return jvmtest.TempFile(t, "list.txt", []byte(strings.Join(paths, "\r\n\r\n")+"\r\n"))
	}
	classpath, notes, main := "classpath="+jvmtest.Classpath(in, libraryDir), filepath.Join(in, "data/notes.txt"), filepath.Join(in, "Main.class")

	for name, test := range map[string]struct {
		settings []string
		java     int // This release runs the result. It is 0 if the result is not a whole program.
	}{
		"defaults":          {[]string{classpath}, 7},
		"Java 5":            {[]string{classpath, "bytecodeVersion=49", "javacHacks=true", "quiet=true"}, 7},
		"Java 6":            {[]string{"classpathFile=" + listOf(in, libraryDir), "bytecodeVersion=50"}, 7},
		"Java 8":            {[]string{classpath, "bytecodeVersion=52"}, 8},
		"included":          {[]string{classpath, "includedFiles=" + jvmtest.Classpath(main, filepath.Join(in, "Deleted.class"))}, 0},
		"included by file":  {[]string{classpath, "includedFilesFile=" + listOf(notes, main)}, 0},
		"list beats a file": {[]string{classpath, "includedFiles=" + notes, "includedFilesFile=" + listOf(main)}, 0},
		"none included":     {[]string{classpath, "includedFiles="}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			theirs, ours := t.TempDir(), t.TempDir()
			settings := append([]string{"inputDir=" + in, "defaultMethods=true"}, test.settings...)
			jar := jvmtest.Jar(t, "retrolambda")
			commandLine := func(out string) []string {
				return append(asProperties(append(settings, "outputDir="+out)...), "-javaagent:"+jar, "-jar", jar)
			}
			jvmtest.Output(t, jvmtest.Command(t, jvmtest.Java(t, 8).Tool("java"), commandLine(theirs)...))
			jvmtest.Desugar(t, append([]string{"retrolambda"}, commandLine(ours)...)...)

			expect.Equal(t, "files and versions", givenFiles(t, ours), givenFiles(t, theirs))
			if test.java != 0 {
				runtime := lower.ToJar(t, libraryDir, "--target", "5")
				expect.MainPrints(t, test.java, "cached true captured default", theirs, runtime)
				expect.MainPrints(t, test.java, "cached true captured default", ours, runtime)
			}
		})
	}
}

func TestRetrolambdaModeLowersDefaultsUnasked(t *testing.T) {
	t.Parallel()
	dir := fixture.Greeter(t, "loads").WriteDir(t, t.TempDir())
	for range 2 {
		retrolambdaMode(t, "inputDir="+dir, "classpath="+dir, "defaultMethods=false")
		expect.Equal(t, "the output", jvmtest.Java(t, 7).Run(t, []string{dir}, "app.Main"), "loads")
	}
}

// Only the files whose bytes changed are included, though the results for other files depend on them.
func TestRetrolambdaModeAfterIncrementalCompiles(t *testing.T) {
	t.Parallel()
	stages := []struct{ shape, base, outer, want string }{
		{`default String name() { return "first"; }`, ``, `1`, "first first 1"},
		{`default String name() { return label(); } default String label() { return "added"; }`, ``, `1`, "added added 1"},
		{`default String name() { return label(); } default String label() { return "added"; }`, `public String label() { return "base"; }`, `1`, "base added 1"},
		{`default String name() { return "last"; }`, ``, `2`, "last last 2"},
	}
	for _, inPlace := range []bool{false, true} {
		in, out, before := t.TempDir(), t.TempDir(), jvmtest.Files{}
		if inPlace {
			out, stages = in, stages[:2] // The next stage would be compiled against the lowered interface, and is refused.
		}
		for _, stage := range stages {
			compiled := fixture.CompileFor(t, 11, map[string]string{
				"Shape.java": `interface Shape { void draw(); ` + stage.shape + ` }`,
				"Base.java":  `class Base { ` + stage.base + ` }`,
				"Dot.java":   `class Dot extends Base implements Shape { public void draw() { } }`,
				"Outer.java": `class Outer { private static int secret = ` + stage.outer + `; static class Inner { int peek() { return secret; } } }`,
				"Main.java": `public class Main { public static void main(String[] args) {
					System.out.println(new Dot().name() + " " + ((Shape) () -> { }).name() + " " + new Outer.Inner().peek());
				} }`,
			})
			var changed []string
			for name, data := range compiled {
				if string(data) != string(before[name]) {
					changed = append(changed, filepath.Join(in, name))
					// javac writes all classes of a source file.
					source := strings.TrimSuffix(name, ".class")
					compiled.Filter(func(other string) bool { return strings.HasPrefix(other, source) }).WriteDir(t, in)
				}
			}
			before = compiled
			retrolambdaMode(t, "inputDir="+in, "outputDir="+out, "includedFiles="+jvmtest.Classpath(changed...))
			expect.MainPrints(t, 7, stage.want, out)
		}
	}
}

func TestRetrolambdaModeLeavesOtherFilesAlone(t *testing.T) {
	t.Parallel()
	compiled := fixture.Greeter(t, "a")
	dir := compiled.WriteDir(t, t.TempDir())
	cmd := jvmtest.Command(t, jvmtest.Binary(t), append([]string{"retrolambda"}, asProperties("inputDir=.", "includedFiles=app/Greeter.class")...)...)
	cmd.Dir = dir
	jvmtest.Output(t, cmd)
	expect.Equal(t, "versions", givenFiles(t, dir), map[string]uint16{"app/Main.class": 52, "app/Greeter.class": 51})
	_, err := os.Stat(filepath.Join(dir, "app/Greeter$$Companion.class"))
	expect.NoError(t, err)
}

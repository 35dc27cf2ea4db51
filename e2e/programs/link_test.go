package programs

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestGradleClassesStillVerify(t *testing.T) {
	jvmtest.Slow(t)
	java, before, after := jvmtest.Java(t, 25), jvmtest.GradleDist(t), filepath.Join(t.TempDir(), "dist")
	jvmtest.Desugar(t, before, "-o", after)

	oldJars := jvmtest.JarsUnder(t, before)
	var newJars []string
	var classes []class
	originals := map[class]class{}
	for _, oldJar := range oldJars {
		newJar := after + strings.TrimPrefix(oldJar, before)
		newJars = append(newJars, newJar)
		classes = append(classes, classesIn(t, newJar)...)
		for _, c := range classesIn(t, oldJar) {
			originals[class{newJar, c.name}] = c
		}
	}
	failures := link(t, java, newJars, slices.AppendSeq(classes, maps.Keys(originals)))

	// The original of a class is only linked if its desugared form fails.
	var suspects []class
	for c := range failures {
		if original, ok := originals[c]; ok {
			suspects = append(suspects, original)
		}
	}
	failedBefore := link(t, java, oldJars, suspects)

	var broken []string
	for c, failure := range failures {
		original, existed := originals[c]
		// A lambda class may implement an interface from an absent optional dependency, or one that its module does not export.
		outOfReach := strings.Contains(failure, " NoClassDefFoundError ") || strings.Contains(failure, " does not export ")
		if existed && failedBefore[original] == "" || !existed && !outOfReach {
			broken = append(broken, fmt.Sprint(c, ": ", failure))
		}
	}
	expect.None(t, "classes no longer link", broken)
	if len(failures) > len(originals)/10 {
		t.Errorf("%d of %d classes do not link, so the test shows little", len(failures), len(originals))
	}
	t.Logf("%d classes, %d generated; %d failed to link already", len(originals), len(classes)-len(originals), len(failedBefore))
}

func TestLibrariesLinkAtTarget7(t *testing.T) {
	jvmtest.Slow(t)
	// Each library comes first, then its dependencies.
	for _, library := range []struct{ fromGradle, fromMaven []string }{
		{fromGradle: []string{"guava", "failureaccess"}},
		{fromGradle: []string{"commons-lang3"}},
		{fromGradle: []string{"org.eclipse.jgit", "slf4j-api", "commons-codec"}, fromMaven: []string{"JavaEWAH"}},
		{fromGradle: []string{"kotlin-stdlib"}},
		{fromMaven: []string{"scala-library"}},
	} {
		t.Run(slices.Concat(library.fromGradle, library.fromMaven)[0], func(t *testing.T) {
			var jars []string
			for _, name := range library.fromGradle {
				jars = append(jars, jvmtest.GradleJar(t, name))
			}
			jars = lower.Together(t, append(jars, jvmtest.Jars(t, library.fromMaven...)...), lower.LenientTarget(7)...)
			for _, release := range []int{7, 25} {
				t.Run(fmt.Sprint("java", release), func(t *testing.T) {
					var broken []string
					for c, failure := range link(t, jvmtest.Java(t, release), jars, classesIn(t, jars[0])) {
						// Loading a class needs its supertypes, and nothing else.
						if !strings.HasPrefix(failure, "load NoClassDefFoundError ") {
							broken = append(broken, fmt.Sprint(c, ": ", failure))
						}
					}
					expect.None(t, "classes do not link", broken)
				})
			}
		})
	}
}

func TestLinkerVerifiesWithoutInitialising(t *testing.T) {
	t.Parallel()
	files := jvmtest.Read(t, jvmtest.Javac(t, 7).CompileText(t, map[string]string{"Good.java": `
		public class Good { static { System.exit(1); } public Absent field; public Good(Absent a) {} }
		class Absent extends Exception {}
		class Orphan extends Absent {}
		class Thrower { void f(Absent a) throws Exception { throw a; } }
		class BadClass { int f(int n) { return n > 0 ? 1 : 2; } }
		interface BadInterface { int N = Math.random() > 0 ? 1 : 2; }
	`}))
	delete(files, "Absent.class")
	intact := files.WriteJar(t, filepath.Join(t.TempDir(), "intact.jar"))
	for name, data := range files {
		files[name] = bytes.ReplaceAll(data, []byte("StackMapTable"), []byte("UnknownToJava"))
	}
	jar := files.WriteJar(t, filepath.Join(t.TempDir(), "shadowed.jar"))

	want := map[class]string{
		{jar, "Orphan"}: "load NoClassDefFoundError", {jar, "Thrower"}: "link NoClassDefFoundError",
		{jar, "BadClass"}: "link VerifyError", {jar, "BadInterface"}: "link VerifyError",
	}
	for _, release := range []int{7, 25} {
		got := link(t, jvmtest.Java(t, release), []string{intact, jar}, classesIn(t, jar))
		if !maps.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("Java %d: got %v, want %v", release, got, want)
		}
	}
}

// A class is a binary name in a jar.
type class struct{ jar, name string }

func (c class) String() string { return filepath.Base(c.jar) + "!" + c.name }

func classesIn(t *testing.T, jar string) []class {
	archive, err := zip.OpenReader(jar)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	var classes []class
	for _, entry := range archive.File {
		name, ok := strings.CutSuffix(entry.Name, ".class")
		if ok && !strings.HasPrefix(name, "META-INF/") && name != "module-info" {
			classes = append(classes, class{jar, strings.ReplaceAll(name, "/", ".")})
		}
	}
	return classes
}

// link returns the classes that fail to load or link, with the answers of testdata/Link.java.
func link(t *testing.T, java jvmtest.JDK, classpath []string, classes []class) map[class]string {
	failures := map[class]string{}
	if len(classes) == 0 {
		return failures
	}
	classes = slices.Compact(slices.SortedFunc(slices.Values(classes), func(a, b class) int {
		return cmp.Or(strings.Compare(a.jar, b.jar), strings.Compare(a.name, b.name))
	}))
	var questions bytes.Buffer
	for _, c := range classes {
		fmt.Fprintf(&questions, "%s\t%s\n", c.jar, c.name)
	}
	linker := jvmtest.Javac(t, 7).Compile(t, jvmtest.Files{"Link.java": jvmtest.ReadFile(t, "testdata/Link.java")})
	option := "--add-opens=java.base/java.lang.invoke=ALL-UNNAMED"
	if java.Release == 7 {
		option = "-XX:MaxPermSize=512m"
	}
	cmd := java.Command(t, []string{linker}, append([]string{option, "Link"}, classpath...)...)
	cmd.Stdin = &questions
	answers := jvmtest.Lines(jvmtest.Output(t, cmd))
	if len(answers) != len(classes) {
		t.Fatalf("%d answers for %d classes", len(answers), len(classes))
	}
	for i, answer := range answers {
		if answer != "ok" {
			failures[classes[i]] = answer
		}
	}
	return failures
}

package archives

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

const multiRelease = "Manifest-Version: 1.0\r\nMulti-Release: true\r\n\r\n"

func manifest(text string) jvmtest.Files { return jvmtest.Files{fixture.ManifestPath: []byte(text)} }

func jarOf(t *testing.T, parts ...jvmtest.Files) string {
	return jvmtest.Merge(parts...).WriteJar(t, filepath.Join(t.TempDir(), "in.jar"))
}

// printing returns a class Main that prints an expression.
func printing(t *testing.T, release int, expression string) jvmtest.Files {
	return fixture.CompileFor(t, release, map[string]string{
		"Main.java": "public class Main { public static void main(String[] args) throws Exception { System.out.println(" + expression + "); } }",
	})
}

// forRelease returns classes that claim to be for another Java.
func forRelease(release int, classes jvmtest.Files) jvmtest.Files {
	patched := jvmtest.Files{}
	for name, data := range classes {
		patched[name] = slices.Concat(data[:7], []byte{byte(classfile.MajorOf(release))}, data[8:])
	}
	return patched
}

func TestVersionsCountAsInTheJVM(t *testing.T) {
	t.Parallel()
	base, newer := printing(t, 8, `"base"`), printing(t, 17, `"version"`)
	for _, c := range []struct {
		manifest, dir string
		isLive        bool
	}{
		{multiRelease, "META-INF/versions/9/", true},
		{"multi-release: TRUE\n", "META-INF/versions/11/", true},
		{"Multi-Release: true", "META-INF/versions/9/", false},
		{"Multi-Release: true \n", "META-INF/versions/9/", false},
		{"Multi-Release: tr\n ue\n", "META-INF/versions/9/", false},
		{"Multi-Release: true\nMulti-Release: false\n", "META-INF/versions/9/", false},
		{"Manifest-Version: 1.0\n\nName: a\nMulti-Release: true\n", "META-INF/versions/9/", false},
		{multiRelease, "META-INF/versions/09/", false},
		{multiRelease, "META-INF/Versions/9/", false},
	} {
		in := jarOf(t, base, jvmtest.Under(c.dir, newer), manifest(c.manifest))
		out := lower.ToJar(t, in, "--target", "11")
		expect.Equal(t, c.manifest+c.dir+" is untouched", bytes.Equal(jvmtest.ReadFile(t, out), jvmtest.ReadFile(t, in)), !c.isLive)
		expect.MainPrints(t, 11, map[bool]string{true: "version", false: "base"}[c.isLive], out)
	}
}

func TestVersionsStayDormantWhenAModuleIsLowered(t *testing.T) {
	t.Parallel()
	sources := fixture.GreeterSources("base")
	sources["module-info.java"] = "module greeter { }"
	dormant := jvmtest.Under("META-INF/versions/9/", fixture.Greeter(t, "dormant"))
	files := jvmtest.Merge(fixture.CompileFor(t, 11, sources), dormant)
	for _, in := range []string{jarOf(t, files), files.WriteDir(t, t.TempDir())} {
		out := lower.ToJar(t, in, "--target", "7")
		expect.Equal(t, "the output", jvmtest.Java(t, 11).Run(t, nil, "-p", out, "-m", "greeter/app.Main"), "base")
		expect.Equal(t, "the dormant classes", jvmtest.Read(t, out).Filter(func(name string) bool { return strings.HasPrefix(name, "META-INF/") }), dormant)
	}
}

func TestVersionsDecideWhatMustLink(t *testing.T) {
	t.Parallel()
	const removed = "missing-class javax.xml.bind.DatatypeConverter"
	old := printing(t, 8, "javax.xml.bind.DatatypeConverter.printInt(1)")
	hidden := jvmtest.Merge(old, jvmtest.Under("META-INF/versions/9/", printing(t, 9, `"fine"`)), manifest(multiRelease))
	jar := jarOf(t, hidden)
	expect.Equal(t, "the jar", jvmtest.ReadFile(t, lower.ToJar(t, jar, "--target", "11")), jvmtest.ReadFile(t, jar))
	expect.Errors(t, jarOf(t, jvmtest.Files{"lib/inner.jar": hidden.Zip(t)}), "--target 11")
	expect.Errors(t, hidden.WriteDir(t, t.TempDir()), "--target 11", removed) // The JVM reads no versions in a directory.
	expect.Equal(t, "the status for an unpacked jar", expect.VerdictOf(t, jar, "-o", t.TempDir(), "--target", "11").Status, 1)

	later := jarOf(t, printing(t, 8, `"fine"`), jvmtest.Under("META-INF/versions/17/", old), manifest(multiRelease))
	expect.Errors(t, later, "--target 11")
	expect.Errors(t, later, "--target 17", removed).Says(t, "in.jar!META-INF/versions/17/Main.main")
}

func TestVersionsOfADependencyAreThoseOfTheTarget(t *testing.T) {
	t.Parallel()
	superclass := func(release int, super string) jvmtest.Files {
		return fixture.CompileFor(t, release, map[string]string{"Base.java": "public class Base extends " + super + " { }"})
	}
	newer := superclass(9, "Thread")
	library := jarOf(t, superclass(8, "Object"), jvmtest.Under("META-INF/versions/9/", newer), manifest(multiRelease))
	app := jvmtest.Javac(t, 25).CompileText(t, map[string]string{"Main.java": "class Main { Object o = new Base().isVirtual() ? new Base().join(java.time.Duration.ZERO) : null; Main() throws Exception { } }"},
		"-cp", newer.WriteDir(t, t.TempDir()))
	if v := expect.VerdictOf(t, "check", app, "--target", "11", "-cp", library); v.Status == 0 && v.Report.Backported == 0 {
		t.Errorf("the methods that Base inherits on Java 11 were neither backported nor reported")
	}
}

func TestVersionsNewerThanTheTool(t *testing.T) {
	t.Parallel()
	classes := fixture.Greeter(t, "new")
	expect.Equal(t, "Java 26", jvmtest.Java(t, 7).Run(t, []string{lower.ToJar(t, jarOf(t, forRelease(26, classes)), "--target", "7")}, "app.Main"), "new")

	future := jvmtest.Under("META-INF/versions/27/", forRelease(27, classes))
	in := jarOf(t, classes, future, manifest(multiRelease))
	for _, flags := range [][]string{nil, {"--target", "7"}, {"--target", "25"}} {
		out := jvmtest.Read(t, lower.ToJar(t, in, flags...))
		expect.Equal(t, "the version", out.Filter(func(name string) bool { return strings.Contains(name, "/27/") }), future)
	}
	jvmtest.Desugar(t, "dex", in, "-o", t.TempDir())
	expect.Errors(t, jarOf(t, jvmtest.Under("META-INF/versions/9/", forRelease(27, classes)), manifest(multiRelease)), "--target 11", "newer-class")
}

func TestAJarThatFitsIsCopied(t *testing.T) {
	t.Parallel()
	descriptor := fixture.CompileFor(t, 17, map[string]string{"module-info.java": "module m { }"})
	in := jarOf(t, printing(t, 8, `"fits"`), descriptor, jvmtest.Under("META-INF/versions/11/", jvmtest.Merge(descriptor, printing(t, 11, "1"))),
		manifest(multiRelease), jvmtest.Files{"META-INF/ME.SF": nil, "META-INF/INDEX.LIST": []byte("JarIndex-Version: 1.0\n\nin.jar\nMain.class\n")})
	expect.Equal(t, "the jar", jvmtest.ReadFile(t, lower.ToJar(t, in, "--target", "8")), jvmtest.ReadFile(t, in))
	before, err := os.Stat(in)
	expect.NoError(t, err)
	expect.Equal(t, "changed classes", expect.VerdictOf(t, in, "--in-place", "--target", "8").Report.Changed, 0)
	after, err := os.Stat(in)
	expect.Equal(t, "the file stays", err == nil && os.SameFile(before, after), true)
}

func TestAMemberOfJava26IsMissedThroughASubclassToo(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileFor(t, 25, map[string]string{"Main.java": "public class Main extends Thread { void run(Main m) { m.interrupt(); } }"})
	classes["Main.class"] = bytes.Replace(classes["Main.class"], []byte("interrupt"), []byte("newMethod"), 1)
	expect.Errors(t, jarOf(t, forRelease(26, classes)), "--target 25", "missing-member Main.newMethod")
}

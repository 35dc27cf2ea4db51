package builds

import (
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/internal/jvmtest"
	"example.com/desugar/internal/jvmtest/toolchain"
)

// Each step builds on what the one before left in target/.
func TestMavenExample(t *testing.T) {
	jvmtest.Slow(t)
	const src = "src/main/java/example/"
	m := mavenExample{copyExample(t, "maven")}

	m.build("first build", "Hello, Java 1.7!\n")
	wantInLog(t, m.build("second build", "Hello, Java 1.7!\n"), "Nothing to compile")

	// Main is compiled against Style's default and static methods again.
	m.replace(src+"Main.java", `Style.suffix("!")`, `Style.suffix("?").then(text -> text + new Extra())`)
	m.write(src+"Extra.java", `package example; class Extra { public String toString() { return Style.suffix("a").then(s -> s + "b").apply(""); } }`)
	m.write("src/test/java/example/ExtraTest.java", `package example; public class ExtraTest { @org.junit.Test public void text() { org.junit.Assert.assertEquals("ab", new Extra().toString()); } }`)
	wantInLog(t, m.build("changed source", "Hello, Java 1.7?ab\n"), "Running example.ExtraTest")
	m.wantClasses(true, "Main$$Lambda$1", "Extra", "Extra$$Lambda$1")

	m.replace(src+"Main.java", "text -> text + new Extra()", `Style.suffix(".")`)
	m.remove(src + "Extra.java")
	m.remove("src/test/java/example/ExtraTest.java") // It would fail if it were still run.
	m.build("lambda and sources removed", "Hello, Java 1.7?.\n")
	m.wantClasses(false, "Main$$Lambda$1", "Extra", "Extra$$Lambda$1")

	// Greeting is not edited, yet it must gain and lose a method.
	const mark = `default String mark() { return "*"; } `
	m.replace(src+"Style.java", "default Style", mark+"default Style")
	m.replace(src+"Main.java", `"."`, `new Greeting("").mark()`)
	m.build("default method gained", "Hello, Java 1.7?*\n")

	m.replace(src+"Style.java", mark, "")
	m.replace(src+"Main.java", `new Greeting("").mark()`, `"."`)
	m.build("default method lost", "Hello, Java 1.7?.\n")

	incremental := m.classes()
	m.build("clean build", "Hello, Java 1.7?.\n", "clean")
	expect.Equal(t, "classes of the incremental build, against a clean one", incremental, m.classes())

	m.write(src+"Icon.java", taskbarSource)
	log, err := m.command().CombinedOutput()
	if err == nil {
		t.Error("a link error did not fail the build")
	}
	wantInLog(t, string(log), "(desugar-classes) on project example", "java.awt.Taskbar", "Icon.java:2", "--allow-missing")
}

type mavenExample struct{ exampleCopy }

func (m mavenExample) command(args ...string) *exec.Cmd {
	args = append(args, "package", "-B", "-ntp", "-Dmaven.repo.local="+filepath.Join(toolchain.Root(), "maven"))
	cmd := m.commandIn("", jvmtest.Program(m.t, "mvn"), args...)
	cmd.Env = append(cmd.Env, "JAVA7_HOME="+jvmtest.Java(m.t, 7).Home)
	return cmd
}

// build runs a build that must succeed, checks that its tests and its jar run on Java 7, and returns its log.
func (m mavenExample) build(step, want string, args ...string) string {
	m.t.Helper()
	report := filepath.Join(m.root, "target/surefire-reports/TEST-example.StyleTest.xml")
	log := buildLog(m.t, step, m.command(args...))
	wantInLog(m.t, log, "Running example.StyleTest", "Tests run: 2, Failures: 0, Errors: 0, Skipped: 0")
	wantInLog(m.t, string(jvmtest.ReadFile(m.t, report)), `name="java.specification.version" value="1.7"`)
	expect.Equal(m.t, step+": output on Java 7", jvmtest.Java(m.t, 7).Run(m.t, []string{m.jar()}, "example.Main"), want)
	return log
}

func (m mavenExample) jar() string { return filepath.Join(m.root, "target/example-1.0-java7.jar") }

func (m mavenExample) classes() jvmtest.Files { return jvmtest.Read(m.t, m.jar()).WithSuffix(".class") }

func (m mavenExample) wantClasses(present bool, names ...string) {
	m.t.Helper()
	all := m.classes().Names()
	for _, name := range names {
		expect.Equal(m.t, name+" is in the jar", slices.Contains(all, "example/"+name+".class"), present)
	}
}

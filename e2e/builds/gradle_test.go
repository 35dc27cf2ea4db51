package builds

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

// One daemon serves both languages, and each step builds on the one before.
func TestGradleExample(t *testing.T) {
	jvmtest.Slow(t)
	home := jvmtest.Files{"gradle.properties": []byte(
		"org.gradle.jvmargs=-Xmx768m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n" +
			"org.gradle.daemon.idletimeout=120000\n", // The daemon ends even if the test is killed.
	), "init.gradle": fmt.Appendf(nil, "allprojects { repositories.flatDir { dirs '%s' } }", // The builds are offline.
		filepath.Dir(fixture.ReplacementLibraries(t)[0]),
	)}.WriteDir(t, t.TempDir())
	defer stopGradle(t, home)
	for dsl, script := range map[string]string{"groovy": "build.gradle", "kotlin": "build.gradle.kts"} {
		t.Run(dsl, func(t *testing.T) {
			g := gradleExample{copyExample(t, "gradle"), home, dsl, script}
			g.testNoWorkIsRepeated()
			g.testChangesAreNoticed()
			g.testOutsideDependencies()
			g.testLinkErrors()
		})
	}
}

type gradleExample struct {
	exampleCopy
	home, dsl, script string
}

func (g gradleExample) testNoWorkIsRepeated() {
	g.build("first build", 3)
	g.wantOutput("Hello, Java 1.7!\n")

	log := g.build("second build", 0)
	wantInLog(g.t, log, "Reusing configuration cache", ":app:desugarJar UP-TO-DATE", "8 actionable tasks: 8 up-to-date")

	log = g.build("after clean", 0, "clean")
	wantInLog(g.t, log, ":app:desugarJar FROM-CACHE")
	g.wantOutput("Hello, Java 1.7!\n")

	moved := g
	moved.exampleCopy = copyExample(g.t, "gradle")
	log = moved.build("project and tool elsewhere", 0, "-Pdesugar.path="+moved.tool)
	wantInLog(g.t, log, ":app:desugarJar FROM-CACHE")
	moved.wantOutput("Hello, Java 1.7!\n")
}

func (g gradleExample) testChangesAreNoticed() {
	g.replace("src/app/example/app/Main.java", `"Hello"`, `"Welcome"`)
	wantInLog(g.t, g.build("changed application", 1), "Reusing configuration cache")
	g.wantOutput("Welcome, Java 1.7!\n")

	// The other two jars are unchanged, but their classes need the new method.
	g.replace("src/text/example/text/Style.java", "return text -> next.apply(apply(text));",
		`return text -> next.mark(apply(text)); } default String mark(String text) { return apply(text) + "*";`)
	g.build("new default method", 3)
	g.wantOutput("Welcome, Java 1.7!**\n")

	g.build("other target", 3, "-Pdesugar.target=6")
	for _, jar := range g.jars() {
		for name, class := range jvmtest.Read(g.t, jar).WithSuffix(".class") {
			if version := binary.BigEndian.Uint16(class[6:]); version > 50 {
				g.t.Errorf("%s has version %d at target 6", name, version)
			}
		}
	}

	expect.NoError(g.t, os.WriteFile(g.tool, append(jvmtest.ReadFile(g.t, g.tool), 0), 0o777))
	g.build("other tool", 3)
}

// This build takes modules from a repository. Its class path is longer than Linux allows an argument to be.
func (g gradleExample) testOutsideDependencies() {
	classes := fixture.CompileFor(g.t, 17, map[string]string{
		"Api.java":  `package ext; public interface Api { default String name() { return "api"; } }`,
		"Impl.java": `package ext; public class Impl implements Api {}`,
		"Last.java": `package ext; public interface Last { default void run() {} }`,
	})
	const pom = `<project><modelVersion>4.0.0</modelVersion><groupId>ext</groupId><artifactId>%s</artifactId><version>1</version>%s</project>`
	files := jvmtest.Files{
		"repo/ext/api/1/api-1.jar":   classes.WithSuffix("Api.class").Zip(g.t),
		"repo/ext/api/1/api-1.pom":   fmt.Appendf(nil, pom, "api", ""),
		"repo/ext/impl/1/impl-1.jar": classes.WithSuffix("Impl.class").Zip(g.t),
		"repo/ext/impl/1/impl-1.pom": fmt.Appendf(nil, pom, "impl",
			"<dependencies><dependency><groupId>ext</groupId><artifactId>api</artifactId><version>1</version></dependency></dependencies>"),
		"libs/last.jar": classes.WithSuffix("Last.class").Zip(g.t),
	}
	long := strings.Repeat("long name ", 20) + "é"
	for i := range 300 {
		files[fmt.Sprintf("libs/%s/%s%d.jar", long, long, i)] = jvmtest.Files{"note.txt": nil}.Zip(g.t)
	}
	files.WriteDir(g.t, g.root)
	// This text is valid in both Groovy and Kotlin.
	g.replace(g.dsl+"/app/"+g.script, "// ---- Part 1", `
		repositories { maven { url = uri("../../repo") } }
		dependencies {
			implementation("ext:impl:1")
			compileOnly(fileTree("../../libs"))
		}
		// ---- Part 1`)
	g.write("src/app/example/app/Optional.java", "package example.app; class Optional implements ext.Last {}")
	g.replace("src/app/example/app/Main.java", `"Welcome"`, "new ext.Impl().name()")
	g.build("outside dependencies", 5)
	g.wantOutput("api, Java 1.7!**\n")
	if size := len(jvmtest.ReadFile(g.t, filepath.Join(g.root, g.dsl, "app/build/tmp/desugarJar/arguments"))); size < 128<<10 {
		g.t.Errorf("the arguments take only %d bytes", size)
	}
}

func (g gradleExample) testLinkErrors() {
	for project, failure := range map[string]string{
		"app":      "Execution failed for task ':app:desugarJar'",
		"greeting": "Failed to transform greeting.jar",
	} {
		source := "src/" + project + "/example/Icon.java"
		g.write(source, taskbarSource)
		log, err := g.command().CombinedOutput()
		if err == nil {
			g.t.Errorf("a link error in %s did not fail the build", project)
		}
		wantInLog(g.t, string(log), failure, project+".jar", "java.awt.Taskbar", "Icon.java:2", "--allow-missing")
		g.remove(source)
	}
}

func (g gradleExample) command(args ...string) *exec.Cmd {
	args = append(args, "installDesugared", "--offline", "--console=plain", "--warning-mode=fail", "-g", g.home)
	return g.commandIn(g.dsl, filepath.Join(jvmtest.GradleDist(g.t), "bin/gradle"), args...)
}

// build runs a build that must succeed, checks how often it starts desugar, and returns its log.
func (g gradleExample) build(step string, runs int, args ...string) string {
	g.t.Helper()
	log := buildLog(g.t, step, g.command(args...))
	if got := strings.Count(log, "desugar: "); got != runs {
		g.t.Errorf("%s: desugar ran %d times, want %d:\n%s", step, got, runs, log)
	}
	return log
}

func (g gradleExample) jars() []string {
	return jvmtest.JarsUnder(g.t, filepath.Join(g.root, g.dsl, "app/build/desugared"))
}

func (g gradleExample) wantOutput(want string) {
	g.t.Helper()
	expect.Equal(g.t, "output on Java 7", jvmtest.Java(g.t, 7).Run(g.t, g.jars(), "example.app.Main"), want+"Java 7 came out on a THURSDAY.\n")
}

// stopGradle ends the daemons of one home, and waits, since they write to it until they exit.
func stopGradle(t *testing.T, home string) {
	jvmtest.Java(t, 25).Launch(t, home, filepath.Join(jvmtest.GradleDist(t), "bin/gradle"), "--stop", "-g", home)
	logs, err := filepath.Glob(filepath.Join(home, "daemon/*/daemon-*.out.log"))
	expect.NoError(t, err)
	deadline := time.Now().Add(10 * time.Second)
	for _, log := range logs {
		var pid int
		_, err := fmt.Sscanf(filepath.Base(log), "daemon-%d.out.log", &pid)
		expect.NoError(t, err)
		daemon, err := os.FindProcess(pid)
		for err == nil && time.Now().Before(deadline) {
			time.Sleep(50 * time.Millisecond)
			err = daemon.Signal(syscall.Signal(0))
		}
	}
}

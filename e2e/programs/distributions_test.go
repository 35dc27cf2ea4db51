package e2e

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

// slow marks a test that takes real software through the command. With -short it does not run.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out real programs")
	}
	t.Parallel()
}

func TestDesugaredGradleBuildsAProgram(t *testing.T) {
	slow(t)
	dist := desugarDistribution(t, jvmtest.GradleDist(t), 0)
	project := jvmtest.Files{
		"settings.gradle": []byte("rootProject.name = 'hello'\n"),
		"build.gradle":    []byte("plugins { id 'java' }\n"),
		"src/main/java/Hello.java": []byte(`public class Hello {
			public static void main(String[] args) { System.out.println(java.util.List.of(2, 4, 6)); }
		}`),
	}.WriteDir(t, t.TempDir())
	launch(t, project, filepath.Join(dist, "bin/gradle"), "--offline", "--no-daemon", "--configuration-cache", "-g", t.TempDir(), "jar")
	checkHello(t, filepath.Join(project, "build/libs/hello.jar"), "Hello")
}

func TestDesugaredKotlinBuildsAProgram(t *testing.T) {
	slow(t)
	for name, target := range map[string]int{"notarget": 0, "target7": 7} {
		t.Run(name, func(t *testing.T) {
			dist := desugarDistribution(t, jvmtest.KotlinDist(t), target)
			project := jvmtest.Files{
				"Hello.kt": []byte("fun main() = println((1..3).asSequence().map { it * 2 }.toList())\n"),
			}.WriteDir(t, t.TempDir())
			launch(t, project, filepath.Join(dist, "bin/kotlinc"), "Hello.kt", "-include-runtime", "-d", "hello.jar")
			checkHello(t, filepath.Join(project, "hello.jar"), "HelloKt")
		})
	}
}

// desugarDistribution returns a rewritten copy of dist, having checked that it holds no lambda site.
func desugarDistribution(t *testing.T, dist string, target int) string {
	out := filepath.Join(t.TempDir(), "dist")
	jvmtest.Desugar(t, append([]string{dist, "-o", out}, lenientTarget(target)...)...)
	var left []string
	for _, jar := range jarsUnder(t, out) {
		left = append(left, classesWithLambdaSites(t, filepath.Base(jar), jvmtest.Read(t, jar))...)
	}
	reportAll(t, "classes still hold lambda sites", left)
	return out
}

func classesWithLambdaSites(t *testing.T, archive string, files jvmtest.Files) []string {
	var found []string
	for name, data := range files {
		switch filepath.Ext(name) {
		case ".class":
			if shapeOf(data).lambdaSite {
				found = append(found, archive+"!"+name)
			}
		case ".jar":
			found = append(found, classesWithLambdaSites(t, archive+"!"+name, jvmtest.Unzip(t, data))...)
		}
	}
	return found
}

func jarsUnder(t *testing.T, dir string) []string {
	var jars []string
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.HasSuffix(path, ".jar") {
			jars = append(jars, path)
		}
		return err
	})
	if err != nil || len(jars) == 0 {
		t.Fatalf("no jars in %s: %v", dir, err)
	}
	return jars
}

// launch runs a distribution's start script on Java 25.
func launch(t *testing.T, dir, script string, args ...string) {
	cmd := jvmtest.Command(t, script, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Env, "JAVA_HOME="+jvmtest.Java(t, 25).Home)
	jvmtest.Output(t, cmd)
}

func checkHello(t *testing.T, jar, mainClass string) {
	if got, want := jvmtest.Java(t, 25).Run(t, []string{jar}, mainClass), "[2, 4, 6]\n"; got != want {
		t.Errorf("the built program printed %q, want %q", got, want)
	}
}

// reportAll fails the test if there are findings, and shows the first few.
func reportAll(t *testing.T, what string, findings []string) {
	t.Helper()
	if len(findings) > 0 {
		slices.Sort(findings)
		t.Errorf("%d %s:\n%s", len(findings), what, strings.Join(findings[:min(len(findings), 30)], "\n"))
	}
}

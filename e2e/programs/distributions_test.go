package programs

import (
	"path/filepath"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/e2e/internal/shape"
	"example.com/desugar/internal/jvmtest"
)

func TestDesugaredGradleBuildsAProgram(t *testing.T) {
	jvmtest.Slow(t)
	dist := desugarDistribution(t, jvmtest.GradleDist(t), 0)
	project := jvmtest.Files{
		"settings.gradle": []byte("rootProject.name = 'hello'\n"),
		"build.gradle":    []byte("plugins { id 'java' }\n"),
		"src/main/java/Hello.java": []byte(`public class Hello {
			public static void main(String[] args) { System.out.println(java.util.List.of(2, 4, 6)); }
		}`),
	}.WriteDir(t, t.TempDir())
	jvmtest.Java(t, 25).Launch(t, project, filepath.Join(dist, "bin/gradle"), "--offline", "--no-daemon", "--configuration-cache", "-g", t.TempDir(), "jar")
	checkHello(t, filepath.Join(project, "build/libs/hello.jar"), "Hello")
}

func TestDesugaredKotlinBuildsAProgram(t *testing.T) {
	jvmtest.Slow(t)
	for name, target := range map[string]int{"notarget": 0, "target7": 7} {
		t.Run(name, func(t *testing.T) {
			dist := desugarDistribution(t, jvmtest.KotlinDist(t), target)
			project := jvmtest.Files{
				"Hello.kt": []byte("fun main() = println((1..3).asSequence().map { it * 2 }.toList())\n"),
			}.WriteDir(t, t.TempDir())
			jvmtest.Java(t, 25).Launch(t, project, filepath.Join(dist, "bin/kotlinc"), "Hello.kt", "-include-runtime", "-d", "hello.jar")
			checkHello(t, filepath.Join(project, "hello.jar"), "HelloKt")
		})
	}
}

// desugarDistribution returns a rewritten copy of dist, having checked that it holds no lambda site.
func desugarDistribution(t *testing.T, dist string, target int) string {
	out := filepath.Join(t.TempDir(), "dist")
	jvmtest.Desugar(t, append([]string{dist, "-o", out}, lower.LenientTarget(target)...)...)
	var left []string
	for _, jar := range jvmtest.JarsUnder(t, out) {
		left = append(left, classesWithLambdaSites(t, filepath.Base(jar), jvmtest.Read(t, jar))...)
	}
	expect.None(t, "classes still hold lambda sites", left)
	return out
}

func classesWithLambdaSites(t *testing.T, archive string, files jvmtest.Files) []string {
	var found []string
	for name, data := range files {
		switch filepath.Ext(name) {
		case ".class":
			if shape.Of(data).LambdaSite {
				found = append(found, archive+"!"+name)
			}
		case ".jar":
			found = append(found, classesWithLambdaSites(t, archive+"!"+name, jvmtest.Unzip(t, data))...)
		}
	}
	return found
}

func checkHello(t *testing.T, jar, mainClass string) {
	if got, want := jvmtest.Java(t, 25).Run(t, []string{jar}, mainClass), "[2, 4, 6]\n"; got != want {
		t.Errorf("the built program printed %q, want %q", got, want)
	}
}

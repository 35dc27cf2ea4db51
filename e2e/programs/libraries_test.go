package programs

import (
	"fmt"
	"slices"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// Each program in testdata/libraries drives a library's main features. docs/backports.md gives the reasons for allowMissing.
func TestLibrariesRunOnOldJVMs(t *testing.T) {
	jvmtest.Slow(t)
	jgit := []string{"org.eclipse.jgit", "slf4j-api", "commons-codec"}
	for _, library := range []struct {
		program                             string
		target                              int
		fromGradle, fromMaven, allowMissing []string
	}{
		{program: "UsesGson", target: 7, fromMaven: []string{"gson"}},
		{program: "UsesLang3", target: 7, fromMaven: []string{"commons-lang3"}, allowMissing: []string{
			"java.security.SecureRandom.getInstanceStrong",
		}},
		{program: "UsesGuava", target: 7, fromGradle: []string{"guava", "failureaccess"}, allowMissing: []string{
			"java.lang.reflect.AnnotatedType", "java.lang.reflect.*.getAnnotated*",
			"java.lang.invoke.*VarHandle",
		}},
		{program: "UsesJGit", target: 8, fromGradle: jgit, fromMaven: []string{"JavaEWAH"}},
		{program: "UsesJGit", target: 11, fromGradle: jgit, fromMaven: []string{"JavaEWAH"}},
	} {
		t.Run(fmt.Sprint(library.program, library.target), func(t *testing.T) {
			t.Parallel()
			jars := jvmtest.Jars(t, library.fromMaven...)
			for _, name := range library.fromGradle {
				jars = append(jars, jvmtest.GradleJar(t, name))
			}
			source := library.program + ".java"
			program := jvmtest.Javac(t, 25).Compile(t, jvmtest.Files{source: jvmtest.ReadFile(t, "testdata/libraries/"+source)}, "-cp", jvmtest.Classpath(jars...))
			jars = append(jars, program)
			run := func(java int, classpath []string) string {
				return jvmtest.Java(t, java).Run(t, classpath, "-Duser.home="+t.TempDir(), library.program)
			}
			want := run(25, jars)

			flags := []string{"--target", fmt.Sprint(library.target), "--classpath", jvmtest.Classpath(fixture.ReplacementLibraries(t)...)}
			for _, glob := range library.allowMissing {
				flags = append(flags, "--allow-missing", glob)
			}
			lowered := slices.Concat(lower.Together(t, jars, flags...), fixture.ReplacementLibraries(t))
			for _, java := range []int{library.target, 25} {
				expect.Equal(t, fmt.Sprint("the output on Java ", java), jvmtest.Lines(run(java, lowered)), jvmtest.Lines(want))
			}
		})
	}
}

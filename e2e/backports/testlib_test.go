package backports

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// suiteResults runs testdata/testlib, and returns the lines that count the tests, and the cause of each failure by its test.
func suiteResults(t *testing.T, java int, classpath []string) (counts []string, failures map[string]string) {
	t.Helper()
	failures = map[string]string{}
	for _, line := range jvmtest.Lines(jvmtest.Java(t, java).Run(t, classpath, "Suites")) {
		if failure, failed := strings.CutPrefix(line, "failed "); failed {
			test, cause, _ := strings.Cut(failure, "\t")
			failures[test] = cause
		} else {
			counts = append(counts, line)
		}
	}
	return counts, failures
}

// The suites are lowered too, so on Java 7 they also call the backports of Java 8's default methods.
// A test may fail only if it fails for Java 25's own collection.
func TestGuavaSuites(t *testing.T) {
	jvmtest.Slow(t)
	guava := []string{jvmtest.Jar(t, "guava-testlib"), jvmtest.Jar(t, "jspecify"), jvmtest.GradleJar(t, "guava"), jvmtest.GradleJar(t, "failureaccess")}
	others := append(fixture.ReplacementLibraries(t), jvmtest.Jar(t, "junit"))
	classes := jvmtest.Javac(t, 25).Compile(t, jvmtest.Read(t, "testdata/testlib"), "-cp", jvmtest.Classpath(slices.Concat(guava, others)...))
	jars := append([]string{jvmtest.Read(t, classes).WriteJar(t, filepath.Join(t.TempDir(), "suites.jar"))}, guava...)
	wantCounts, excused := suiteResults(t, 25, slices.Concat(jars, others))
	for _, target := range []int{7, 8, 17} {
		t.Run(fmt.Sprint("target", target), func(t *testing.T) {
			t.Parallel()
			lowered := lower.Together(t, jars, "--target", fmt.Sprint(target), "-cp", jvmtest.Classpath(others...), "--allow-missing", "*")
			counts, failures := suiteResults(t, target, slices.Concat(lowered, others))
			expect.Equal(t, "the numbers of tests", counts, wantCounts)
			var unexcused []string
			for test, cause := range failures {
				if excused[test] == "" {
					unexcused = append(unexcused, test+": "+cause)
				}
			}
			expect.None(t, "failures", unexcused)
		})
	}
}

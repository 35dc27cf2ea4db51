// Package lower runs the command for tests that only need its result.
package lower

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

// ToJar desugars a jar or a directory, which must succeed, and returns the path of the new jar.
func ToJar(t testing.TB, input string, flags ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out.jar")
	jvmtest.Desugar(t, append([]string{input, "-o", out}, flags...)...)
	return out
}

// Together desugars the jars as one program, which must succeed, and returns the results in the same order.
func Together(t testing.TB, jars []string, flags ...string) []string {
	t.Helper()
	dir := t.TempDir()
	var results []string
	for _, jar := range jars {
		results = append(results, filepath.Join(dir, filepath.Base(jar)))
	}
	out := dir
	if len(jars) == 1 {
		out = results[0]
	}
	jvmtest.Desugar(t, slices.Concat(jars, []string{"-o", out}, flags)...)
	return results
}

// LenientTarget returns the flags for a target that allow all missing API, or no flags for target 0.
// Real software needs them, as it uses API that old targets lack.
func LenientTarget(target int) []string {
	if target == 0 {
		return nil
	}
	return []string{"--target", fmt.Sprint(target), "--allow-missing", "*"}
}

// Package dexcheck makes dex files and checks them with other tools.
// These are the first two of the three checks that docs/dex.md describes.
package dexcheck

import (
	_ "embed" // for the sources of the method checker
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/internal/jvmtest"
)

// These are the sources of the method checker.
var (
	//go:embed testdata/CheckDex.java
	checkDexSource []byte
	//go:embed testdata/MethodCheck.java
	methodCheckSource []byte
)

// Make runs "desugar dex", which must succeed, and returns the path of the archive.
// The name ends in .apk, because enjarify needs that.
func Make(t testing.TB, minAPI int, args ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out.apk")
	jvmtest.Desugar(t, append([]string{"dex", "--output", out, "--min-api", fmt.Sprint(minAPI)}, args...)...)
	return out
}

// Verify fails the test if [VerifyFiles] or [FaultyMethods] finds a fault in the archives.
func Verify(t testing.TB, archives ...string) {
	t.Helper()
	for _, archive := range archives {
		if err := VerifyFiles(t, archive); err != nil {
			t.Fatal(err)
		}
	}
	expect.None(t, "methods are faulty", FaultyMethods(t, archives...))
}

// VerifyFiles checks the structure of each dex file in an archive.
// It uses dexdump, which runs ART's file verifier on each file that it opens.
func VerifyFiles(t testing.TB, archive string) error {
	t.Helper()
	var stderr strings.Builder
	cmd := jvmtest.Command(t, jvmtest.Program(t, "dexdump"), archive)
	cmd.Stdout, cmd.Stderr = io.Discard, &stderr
	if err := cmd.Run(); err != nil || stderr.Len() > 0 { // A warning counts too, as a later ART refuses such a file.
		return errors.Join(err, fmt.Errorf("dexdump: %.2000s", &stderr))
	}
	return nil
}

// FaultyMethods checks the register types of each method. It returns a line for each one that testdata/MethodCheck.java refuses.
func FaultyMethods(t testing.TB, archives ...string) []string {
	t.Helper()
	libraries := jvmtest.Jars(t, "dexlib2", "guava")
	sources := jvmtest.Files{"CheckDex.java": checkDexSource, "MethodCheck.java": methodCheckSource}
	checker := jvmtest.Javac(t, 17).Compile(t, sources, "-cp", jvmtest.Classpath(libraries...))
	printed := jvmtest.Lines(jvmtest.Java(t, 17).Run(t, append(libraries, checker), append([]string{"CheckDex"}, archives...)...))
	if last := printed[len(printed)-1]; !regexp.MustCompile(`^checked [1-9]`).MatchString(last) {
		t.Fatalf("the checker ends with %q", last)
	}
	return printed[:len(printed)-1]
}

package jvmtest_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/internal/jvmtest"
)

func TestFilesSurviveJarAndDirectory(t *testing.T) {
	files := jvmtest.Files{"a/B.class": {1, 2}, "é.txt": []byte("text")}
	for _, path := range []string{files.WriteJar(t, filepath.Join(t.TempDir(), "x.jar")), files.WriteDir(t, t.TempDir())} {
		if diff := cmp.Diff(files, jvmtest.Read(t, path)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
}

func TestEditedSourceIsCompiledAgain(t *testing.T) {
	for _, word := range []string{"one", "two"} {
		classes := jvmtest.Javac(t, 8).CompileText(t, map[string]string{
			"Main.java": `class Main { public static void main(String[] a) { System.out.print("` + word + `"); } }`,
		})
		if got := jvmtest.Java(t, 8).Run(t, []string{classes}, "Main"); got != word {
			t.Errorf("printed %q, want %q", got, word)
		}
	}
}

// Every test that runs a program trusts this.
func TestWrongStackMapsAreRejected(t *testing.T) {
	files := jvmtest.Read(t, jvmtest.Javac(t, 8).CompileText(t, map[string]string{
		"Main.java": `class Main { public static void main(String[] a) { if (a.length > 0) System.exit(3); } }`,
	}, "-source", "6", "-target", "6"))
	files["Main.class"] = []byte(strings.Replace(string(files["Main.class"]), "StackMapTable", "UnknownToJava", 1))

	out, err := jvmtest.Java(t, 7).Command(t, []string{files.WriteDir(t, t.TempDir())}, "Main").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "VerifyError") {
		t.Errorf("got %v, %q; want a VerifyError", err, out)
	}
}

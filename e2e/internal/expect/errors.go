package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/desugar"
	"example.com/desugar/internal/jvmtest"
)

// compileMain returns the classes of one source file, Main.java.
func compileMain(t *testing.T, javac int, source string, flags ...string) string {
	t.Helper()
	return jvmtest.Javac(t, javac).CompileText(t, map[string]string{"Main.java": source}, flags...)
}

// jarOfClasses packs the named classes of a directory.
func jarOfClasses(t *testing.T, dir string, names ...string) string {
	t.Helper()
	files := jvmtest.Read(t, dir).Filter(func(name string) bool { return slices.Contains(names, strings.TrimSuffix(name, ".class")) })
	if len(files) != len(names) {
		t.Fatalf("found %v of %v", files.Names(), names)
	}
	return files.WriteJar(t, filepath.Join(t.TempDir(), "app.jar"))
}

// lowerToJar desugars a jar or a directory, which must succeed.
func lowerToJar(t *testing.T, input string, flags ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out.jar")
	jvmtest.Desugar(t, append([]string{input, "-o", out}, flags...)...)
	return out
}

// wantMain runs the class Main and compares what it prints.
func wantMain(t *testing.T, java int, want string, classpath ...string) {
	t.Helper()
	if diff := cmp.Diff(lines(want), lines(jvmtest.Java(t, java).Run(t, classpath, "Main"))); diff != "" {
		t.Errorf("output on Java %d (-want +got):\n%s", java, diff)
	}
}

// A verdict is how a run of the command ended.
type verdict struct {
	status   int
	messages string
	report   desugar.Report
}

func verdictOf(t *testing.T, args ...string) verdict {
	t.Helper()
	report := filepath.Join(t.TempDir(), "report.json")
	cmd := jvmtest.Command(t, jvmtest.Binary(t), append(args, "--report", report)...)
	messages, _ := cmd.CombinedOutput()
	v := verdict{status: cmd.ProcessState.ExitCode(), messages: string(messages)}
	text, err := os.ReadFile(report)
	if err == nil {
		err = json.Unmarshal(text, &v.report)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	return v
}

// wantErrors runs check, and compares its errors, each as its code and any symbol.
func wantErrors(t *testing.T, input, flags string, want ...string) verdict {
	t.Helper()
	v := verdictOf(t, append([]string{"check", input}, strings.Fields(flags)...)...)
	var got []string
	for _, d := range v.report.Diagnostics {
		if d.Severity == desugar.SeverityError {
			got = append(got, strings.TrimSpace(string(d.Code)+" "+d.Symbol))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" || v.status != min(len(want), 1) {
		t.Errorf("%s: status %d, errors (-want +got):\n%s\n%s", flags, v.status, diff, v.messages)
	}
	return v
}

func (v verdict) says(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(v.messages, text) {
			t.Errorf("no %q in:\n%s", text, v.messages)
		}
	}
}

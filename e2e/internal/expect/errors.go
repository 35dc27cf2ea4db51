package expect

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/desugar"
	"example.com/desugar/internal/jvmtest"
)

// A Verdict is how a run of the command ended.
type Verdict struct {
	Status   int    // the exit status
	Messages string // all that the command printed
	Report   desugar.Report
}

// VerdictOf runs the command, which may fail but must write its report.
func VerdictOf(t testing.TB, args ...string) Verdict {
	t.Helper()
	report := filepath.Join(t.TempDir(), "report.json")
	cmd := jvmtest.Command(t, jvmtest.Binary(t), append(args, "--report", report)...)
	messages, _ := cmd.CombinedOutput()
	v := Verdict{Status: cmd.ProcessState.ExitCode(), Messages: string(messages)}
	text, err := os.ReadFile(report)
	if err == nil {
		err = json.Unmarshal(text, &v.Report)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	return v
}

// Errors runs "desugar check" with flags that are split at spaces, and compares the errors that it reports.
// Each wanted error is a code, followed by a space and the symbol if there is one.
func Errors(t testing.TB, input, flags string, want ...string) Verdict {
	t.Helper()
	v := VerdictOf(t, append([]string{"check", input}, strings.Fields(flags)...)...)
	var got []string
	for _, d := range v.Report.Diagnostics {
		if d.Severity == desugar.SeverityError {
			got = append(got, strings.TrimSpace(string(d.Code)+" "+d.Symbol))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" || v.Status != min(len(want), 1) {
		t.Errorf("%s: status %d, errors (-want +got):\n%s\n%s", flags, v.Status, diff, v.Messages)
	}
	return v
}

// Says fails the test for each text that the command did not print.
func (v Verdict) Says(t testing.TB, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(v.Messages, text) {
			t.Errorf("no %q in:\n%s", text, v.Messages)
		}
	}
}

package dex

import (
	"bytes"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

// testSources returns the named files of testdata.
func testSources(t *testing.T, names ...string) jvmtest.Files {
	sources := jvmtest.Files{}
	for _, name := range names {
		sources[name] = jvmtest.ReadFile(t, "testdata/"+name)
	}
	return sources
}

// dexdump runs that tool and returns what it prints.
func dexdump(t *testing.T, args ...string) string {
	t.Helper()
	return jvmtest.Output(t, jvmtest.Command(t, jvmtest.Program(t, "dexdump"), args...))
}

// wantInDump checks that each pattern is in dexdump's output, or that none is.
// In a pattern, a space matches any white space and … matches any word.
func wantInDump(t *testing.T, dump string, present bool, patterns ...string) {
	t.Helper()
	dump = strings.Join(strings.Fields(dump), " ")
	for _, pattern := range patterns {
		if regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(pattern), "…", `\S+`)).MatchString(dump) != present {
			t.Errorf("want presence %v of: %s", present, pattern)
		}
	}
}

// wantDexRefusal runs the command, which must fail and print all the phrases.
func wantDexRefusal(t *testing.T, args []string, phrases ...string) {
	t.Helper()
	cmd := jvmtest.Command(t, jvmtest.Binary(t), append([]string{"dex", "--output", filepath.Join(t.TempDir(), "out.zip")}, args...)...)
	printed, _ := cmd.CombinedOutput()
	for _, phrase := range phrases {
		if cmd.ProcessState.ExitCode() != 1 || !bytes.Contains(printed, []byte(phrase)) {
			t.Errorf("%q: got %v, %q; want %q", args, cmd.ProcessState, printed, phrase)
		}
	}
}

// enjarify translates dex back to a jar of classes. Running those is the third check of docs/dex.md.
func enjarify(t *testing.T, archive string, flags ...string) string {
	t.Helper()
	jar := filepath.Join(t.TempDir(), "back.jar")
	cmd := jvmtest.Command(t, jvmtest.Program(t, "enjarify"), append(flags, archive, "-o", jar)...)
	cmd.Env = append([]string{"PYTHON=/usr/bin/python3"}, cmd.Env...) // This Python has Debian's modules.
	if printed := jvmtest.Output(t, cmd); !strings.Contains(printed, " 0 classes had errors") {
		t.Fatalf("enjarify: %.3000s", printed)
	}
	return jar
}

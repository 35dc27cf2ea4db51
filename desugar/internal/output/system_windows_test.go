package output

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestNamesThatWindowsLacks(t *testing.T) {
	for _, path := range []string{"a/B$1.class", "a/", "./a", ".hidden", "my file", "console/x"} {
		if !CanName(path) {
			t.Errorf("%q is refused", path)
		}
	}
	for _, path := range []string{"app.jar.", "a /b", `a\b`, "a:b", "what?", "x/NUL", "aux/A.class", "a\tb"} {
		if CanName(path) {
			t.Errorf("%q is accepted", path)
		}
	}
}

func TestReadOnlyFileIsReplaced(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, map[string]string{"a": "old"})
	must(t, os.Chmod(filepath.Join(dir, "a"), 0o444))
	s := staging(t, dir, "a")
	must(t, Commit(noCheck, s))
	s.Close()
	wantFiles(t, dir, map[string]string{"a": "new"})
}

func TestOpenFileStopsACommitBeforeAnyRename(t *testing.T) {
	dir, old := t.TempDir(), map[string]string{"a": "old", "b": "old"}
	write(t, dir, old)
	held, err := os.Open(filepath.Join(dir, "b"))
	must(t, err)
	defer held.Close()
	s := staging(t, dir, "a", "b")
	if err := Commit(noCheck, s); err == nil || !strings.Contains(err.Error(), held.Name()) {
		t.Errorf("got %v, want an error that names the open file", err)
	}
	s.Close()
	wantFiles(t, dir, old)
}

func TestBrieflyOpenFileIsWaitedFor(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, map[string]string{"a": "old"})
	held, err := os.Open(filepath.Join(dir, "a"))
	must(t, err)
	s := staging(t, dir, "a")
	time.AfterFunc(100*time.Millisecond, func() { _ = held.Close() })
	must(t, Commit(noCheck, s))
	s.Close()
	wantFiles(t, dir, map[string]string{"a": "new"})
}

package output

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, dir string, files map[string]string) {
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
}

func wantFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && (!entry.IsDir() || IsStage(name)) {
			text, _ := os.ReadFile(filepath.Join(dir, name))
			got[name] = string(text)
		}
		return err
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

// staging returns a stage that has new files.
func staging(t *testing.T, destination string, names ...string) *Stage {
	s, err := new(Locks).Begin(t.Context(), destination, false)
	must(t, err)
	for _, name := range names {
		file, err := s.Create(name, Attributes{Permissions: 0o644})
		must(t, err)
		_, err = file.Write([]byte("new"))
		must(t, file.Finish(err))
	}
	return s
}

// kill leaves a stage as a killed process would.
func kill(t *testing.T, s *Stage) {
	s.unlock()
	must(t, os.WriteFile(s.dir+lockSuffix, nil, 0o666))
}

func TestNextRunFinishesACommitKilledAtAnyStep(t *testing.T) {
	steps := []string{"a", "b/c", "b/d", "e"}
	for done := range len(steps) + 1 {
		dir := t.TempDir()
		write(t, dir, map[string]string{"a": "old", "b/c": "old", "stale": "old", "mine": "mine"})
		s := staging(t, dir, "a", "b/c", "b/d", "e/f")
		s.Remove("stale")
		must(t, errors.Join(s.prepare(), s.writeJournal()))
		for _, name := range steps[:done] {
			must(t, os.Rename(s.staged(name), s.Path(name)))
		}
		kill(t, s)
		staging(t, dir).Close()
		wantFiles(t, dir, map[string]string{"a": "new", "b/c": "new", "b/d": "new", "e/f": "new", "mine": "mine"})
	}
}

func TestNextRunKeepsWhatChangedAfterTheKill(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, map[string]string{"same": "old", "edited": "old", "deleted": "old", "stale": "old"})
	s := staging(t, dir, "same", "edited", "deleted", "added", "sub/added", "sub/other")
	s.Remove("stale")
	must(t, errors.Join(s.prepare(), s.writeJournal()))
	kill(t, s)
	later := map[string]string{"edited": "later", "added": "later", "sub/added": "later", "stale": "later"}
	write(t, dir, later)
	must(t, os.Remove(filepath.Join(dir, "deleted")))
	staging(t, dir).Close()
	later["same"], later["sub/other"] = "new", "new"
	wantFiles(t, dir, later)
}

func TestNextRunDiscardsAStageWithoutAJournal(t *testing.T) {
	dir := t.TempDir()
	kill(t, staging(t, dir, "a", "b"))
	staging(t, dir).Close()
	wantFiles(t, dir, map[string]string{})
}

func TestNextRunClearsAStageFromBeforeTheDestinationExisted(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "x", "out")
	s := staging(t, out, "a")
	must(t, Commit(noCheck, s))
	kill(t, s)
	staging(t, out).Close()
	wantFiles(t, dir, map[string]string{"x/out/a": "new"})
}

func TestRefusedCommitLeavesNoStage(t *testing.T) {
	dir := t.TempDir()
	before := map[string]string{"one/a": "old", "two/a/mine": "mine"}
	write(t, dir, before)
	one, two := staging(t, filepath.Join(dir, "one"), "a", "b"), staging(t, filepath.Join(dir, "two"), "a")
	if Commit(noCheck, one, two) == nil {
		t.Error("a file took the place of a directory")
	}
	one.Close()
	two.Close()
	wantFiles(t, dir, before)
}

func TestWaitForTheLockCanBeInterrupted(t *testing.T) {
	dir := t.TempDir()
	defer staging(t, dir).Close()
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if _, err := new(Locks).Begin(ctx, dir, false); !errors.Is(err, context.Canceled) {
		t.Errorf("a second run began with the error %v", err)
	}
}

func TestOnlyAFileThatIsAlikeInEveryRespectIsKept(t *testing.T) {
	dir, alike := t.TempDir(), Attributes{Permissions: 0o444, Modified: time.Unix(1e9, 0)}
	write(t, dir, map[string]string{"a": "old"})
	must(t, alike.apply(filepath.Join(dir, "a")))
	s := staging(t, dir, "b")
	if s.Keep("a", alike, []byte("new")) || s.Keep("absent", alike, nil) ||
		s.Keep("a", Attributes{Permissions: 0o666, Modified: alike.Modified}, []byte("old")) || s.Keep("a", Attributes{Permissions: 0o444}, []byte("old")) {
		t.Error("a file that differs was kept")
	}
	if !s.Keep("a", alike, []byte("old")) || !s.Has("a") {
		t.Error("the file was not kept")
	}
	if _, err := s.Create("a", alike); !errors.Is(err, fs.ErrExist) {
		t.Errorf("a second file of its name gave the error %v", err)
	}
	s.Remove("a")
	must(t, Commit(noCheck, s))
	s.Close()
	wantFiles(t, dir, map[string]string{"a": "old", "b": "new"})

	s = staging(t, dir, "a")
	defer s.Close()
	if s.Keep("a", alike, []byte("old")); !errors.Is(Commit(noCheck, s), fs.ErrExist) {
		t.Error("a new file took the place of a kept one")
	}
}

func TestAFileThatChangesDuringTheCommitStays(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, map[string]string{"a": "old", "b": "old"})
	s := staging(t, dir, "a", "b")
	s.InPlace = true
	err := Commit(func() error { return os.WriteFile(s.Path("a"), []byte("compiled again"), 0o666) }, s)
	if s.Close(); err == nil {
		t.Error("the commit succeeded")
	}
	wantFiles(t, dir, map[string]string{"a": "compiled again", "b": "new"})
}

func TestEachOfManyLocksKeepsOtherRunsOut(t *testing.T) {
	dir := t.TempDir()
	for range 2 { // The second run finds the links that the first has left.
		var locks Locks
		var stages []*Stage
		for i := range 40 {
			s, err := locks.Begin(t.Context(), filepath.Join(dir, strconv.Itoa(i)), true)
			must(t, err)
			stages = append(stages, s)
		}
		last := stages[len(stages)-1].dir + lockSuffix
		if taken, err := flock.New(last).TryLock(); taken || err != nil {
			t.Fatalf("another run could take the last lock, or got the error %v", err)
		}
		for _, s := range slices.Backward(stages) {
			s.unlock()
		}
		write(t, dir, map[string]string{"left": ""})
		for _, s := range stages {
			if runtime.GOOS != "windows" { // There, locks are never links.
				must(t, os.Link(filepath.Join(dir, "left"), s.dir+lockSuffix))
			}
		}
	}
}

func noCheck() error { return nil }

package output

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"example.com/desugar/desugar/internal/parallel"
)

// A journal lets another run finish a commit.
type journal struct {
	// Removals are relative to the stage's root, as are the keys of Before, which are quoted
	// because JSON changes a name that is not UTF-8.
	Removals []string
	// Before describes the files that the commit replaces or removes. One that is
	// different by the time of the next run has been compiled again, and must stay.
	Before map[string]stamp
}

// A stamp tells one state of a file from another. A file that does not exist has the zero stamp.
type stamp struct{ Size, Modified int64 }

func stampOf(info fs.FileInfo) stamp {
	if info == nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// describe returns information about a file, or nil if there is no such file.
func describe(path string) fs.FileInfo {
	info, _ := os.Lstat(path)
	return info
}

// Commit moves the files of all stages into place. It first checks that it can,
// so that a foreseeable failure leaves every destination as it was.
// The last check is the caller's. A file that changes after that check began is not replaced.
func Commit(check func() error, stages ...*Stage) (err error) {
	for i := 0; i < len(stages) && err == nil; i++ {
		err = stages[i].explain("", stages[i].prepare())
	}
	if err == nil {
		err = check()
	}
	for i := 0; i < len(stages) && err == nil; i++ {
		err = stages[i].explain("", stages[i].writeJournal())
	}
	if err != nil {
		for _, s := range stages {
			_ = os.Remove(filepath.Join(s.dir, journalFile)) // A journal must be removed before the files that it declares complete.
			s.journalled = false
		}
		return err
	}
	for _, s := range stages {
		if err := s.moveIntoPlace(); err != nil {
			return s.explain("", err)
		}
		s.journalled = false
	}
	for _, s := range stages {
		if s.overtaken != "" {
			return fmt.Errorf("%s was changed during the run, and is left as it is; run again when nothing else writes to it", s.overtaken)
		}
	}
	return nil
}

// prepare checks a commit.
func (s *Stage) prepare() error {
	s.Before = map[string]stamp{}
	if s.lone && exists(s.dir) {
		return s.prepareChange(s.destination, s.dir, describe(s.Path("")))
	}
	if s.lone {
		return nil
	}
	if err := s.checkKept(); err != nil {
		return err
	}
	s.Removals = slices.DeleteFunc(s.Removals, s.has)
	for _, path := range s.Removals {
		if err := cmp.Or(s.checkWritable(filepath.Dir(path)), s.prepareChange(path, "", describe(filepath.Join(s.root, path)))); err != nil {
			return err
		}
	}
	return s.check("")
}

// prepareChange checks that a staged file can take the place of the old one, and gives it that one's owner. Either may be absent.
func (s *Stage) prepareChange(path, staged string, old fs.FileInfo) error {
	final := filepath.Join(s.root, path)
	s.noteBefore(path, old)
	if old == nil {
		return nil
	}
	if staged != "" && old.Mode().IsRegular() {
		adoptOwner(staged, old)
	}
	if s.Protect != nil {
		if err := s.Protect(s.Path(""), final); err != nil {
			return err
		}
	}
	return checkReplaceable(final)
}

// isOvertaken reports whether someone else has changed a file of the input since prepare, and notes it if so.
func (s *Stage) isOvertaken(path string) bool {
	final := filepath.Join(s.root, path)
	if !s.InPlace {
		return false
	}
	if before := s.Before[strconv.Quote(path)]; before == (stamp{}) || before == stampOf(describe(final)) {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.overtaken = final
	return true
}

func (s *Stage) moveIntoPlace() error {
	switch {
	case !s.lone:
		return s.apply(nil)
	case exists(s.dir) && !s.isOvertaken(s.destination):
		return rename(s.dir, s.Path(""))
	}
	return nil
}

func exists(path string) bool { return describe(path) != nil }

// newFiles lists a directory of the new tree, which need not exist.
func (s *Stage) newFiles(dir string) ([]fs.DirEntry, error) {
	files, err := os.ReadDir(filepath.Join(s.dir, newTree, dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return files, err
}

// eachAtOnce calls do for some files in parallel, since each system call is slow.
func eachAtOnce(files []fs.DirEntry, do func(fs.DirEntry) error) error {
	const perCore = 4 // a rename that replaces a file also waits for the disk
	parts := slices.Collect(slices.Chunk(files, len(files)/(perCore*runtime.GOMAXPROCS(0))+1))
	return parallel.Each(len(parts), len(parts), func(i int) error {
		for _, file := range parts[i] {
			if err := do(file); err != nil {
				return err
			}
		}
		return nil
	})
}

// check notes each rename that it takes to merge a directory of the new tree.
func (s *Stage) check(dir string) error {
	files, err := s.newFiles(dir)
	if err != nil {
		return err
	}
	checkWritable := sync.OnceValue(func() error { return s.checkWritable(dir) })
	return eachAtOnce(files, func(file fs.DirEntry) error {
		path := filepath.Join(dir, file.Name())
		final := filepath.Join(s.root, path)
		switch old := describe(final); {
		case file.IsDir() && isDirectory(final):
			return s.check(path)
		case file.IsDir() && old != nil:
			return fmt.Errorf("cannot write the directory %s: a file has that name", final)
		case old != nil && old.IsDir():
			return fmt.Errorf("cannot write the file %s: a directory has that name", final)
		default:
			staged := filepath.Join(s.dir, newTree, path)
			if file.IsDir() && s.InPlace {
				blendIn(staged, filepath.Dir(final))
			}
			return cmp.Or(s.prepareChange(path, staged, old), checkWritable())
		}
	})
}

// blendIn gives the directories of a new tree the owner and mode of the one that it goes into, as far as the user may.
func blendIn(tree, parent string) {
	like, err := os.Stat(parent)
	if err != nil {
		return
	}
	_ = filepath.WalkDir(tree, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, like.Mode()&(fs.ModePerm|fs.ModeSetgid)|0o700)
			adoptOwner(path, like)
		}
		return nil
	})
}

func (s *Stage) noteBefore(path string, old fs.FileInfo) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.Before[strconv.Quote(path)] = stampOf(old)
}

func (s *Stage) checkWritable(dir string) error {
	if err := checkWritable(filepath.Join(s.root, dir)); err != nil {
		return &fs.PathError{Op: "cannot write to", Path: filepath.Join(s.root, dir), Err: err}
	}
	return nil
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}

// writeJournal writes the journal of a commit that takes more than one step.
func (s *Stage) writeJournal() error {
	if len(s.Before) <= 1 {
		return nil
	}
	text, err := json.Marshal(s.journal)
	if err != nil {
		return err
	}
	draft := filepath.Join(s.dir, journalFile+".draft")
	if err := s.makeStaged(s.dir); err != nil {
		return err
	}
	if err := os.WriteFile(draft, text, 0o666); err != nil {
		return err
	}
	err = rename(draft, filepath.Join(s.dir, journalFile))
	s.journalled = err == nil
	return err
}

// replay finishes a commit that has a journal.
func (s *Stage) replay() error {
	text, err := os.ReadFile(filepath.Join(s.dir, journalFile))
	if errors.Is(err, fs.ErrNotExist) || err != nil && !isDirectory(s.dir) {
		return nil
	}
	var left journal
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, &left); err != nil {
		return fmt.Errorf("the journal of an interrupted run is damaged (%w): remove %s and build the files again", err, s.dir)
	}
	return s.apply(&left)
}

// apply does the renames and removals of this run's commit. If left is not nil, it does those in that journal of a killed run.
func (s *Stage) apply(left *journal) error {
	removals, isNewer := s.Removals, s.isOvertaken
	if left != nil {
		removals, isNewer = left.Removals, func(path string) bool {
			return stampOf(describe(filepath.Join(s.root, path))) != left.Before[strconv.Quote(path)]
		}
	}
	if err := s.merge("", isNewer); err != nil {
		return err
	}
	for _, path := range removals {
		if !filepath.IsLocal(path) || isNewer(path) {
			continue
		}
		err := whileBusy(func() error { return os.Remove(filepath.Join(s.root, path)) })
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (s *Stage) merge(dir string, isNewer func(path string) bool) error {
	files, err := s.newFiles(dir)
	if err != nil {
		return err
	}
	return eachAtOnce(files, func(file fs.DirEntry) error {
		path := filepath.Join(dir, file.Name())
		if !file.IsDir() && isNewer(path) {
			return nil
		}
		staged, final := filepath.Join(s.dir, newTree, path), filepath.Join(s.root, path)
		// Trying the rename before looking at the destination also works if another run is making the directory just now.
		err := rename(staged, final)
		if isOtherDevice(err) {
			err = s.moveAcross(staged, final)
		}
		if file.IsDir() && exists(staged) && isDirectory(final) {
			err = s.merge(path, isNewer)
		}
		return err
	})
}

// moveAcross is a rename to a part of the destination that is mounted or linked
// from another file system. It leaves the files of a directory to the caller.
func (s *Stage) moveAcross(staged, final string) error {
	info, err := os.Lstat(staged)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return os.MkdirAll(final, info.Mode().Perm())
	}
	s.mu.Lock() // All copies use the same temporary name, so that the next run can find it.
	defer s.mu.Unlock()
	beside := filepath.Join(filepath.Dir(final), filepath.Base(s.dir)+".copy")
	_ = os.Remove(beside) // A killed run may have left one.
	if err = copyFile(staged, beside, info); err == nil {
		err = rename(beside, final)
	}
	if err != nil {
		_ = os.Remove(beside)
	}
	return err
}

func copyFile(from, to string, info fs.FileInfo) error {
	if isLink(from) {
		return copyLink(from, to)
	}
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()
	out, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	err = cmp.Or(err, out.Close(), Attributes{Permissions: info.Mode().Perm(), Modified: info.ModTime()}.apply(to))
	adoptOwner(to, info)
	return err
}

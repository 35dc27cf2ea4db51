package output

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Commit moves the files of all stages into place. It first checks that it can,
// so that a foreseeable failure leaves every destination as it was.
func Commit(stages ...*Stage) error {
	steps := make([]int, len(stages))
	for i, s := range stages {
		if s.lone {
			continue
		}
		s.removals = slices.DeleteFunc(s.removals, func(path string) bool { return exists(filepath.Join(s.dir, newTree, path)) })
		renames, err := s.check("")
		if err != nil {
			return err
		}
		steps[i] = renames + len(s.removals)
	}
	for i, s := range stages {
		if steps[i] > 1 {
			if err := s.writeJournal(); err != nil {
				return s.explain("", err)
			}
		}
	}
	for _, s := range stages {
		if err := s.moveIntoPlace(); err != nil {
			return s.explain("", err)
		}
		s.journalled = false
	}
	return nil
}

func (s *Stage) moveIntoPlace() error {
	switch {
	case !s.lone:
		return s.apply(s.removals)
	case exists(s.dir):
		return os.Rename(s.dir, s.Path(""))
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// newFiles lists a directory of the new tree, which need not exist.
func (s *Stage) newFiles(dir string) ([]fs.DirEntry, error) {
	files, err := os.ReadDir(filepath.Join(s.dir, newTree, dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return files, err
}

// check returns how many renames it takes to merge a directory of the new tree.
func (s *Stage) check(dir string) (renames int, err error) {
	files, err := s.newFiles(dir)
	if err != nil {
		return 0, err
	}
	renamesHere := false
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		final := filepath.Join(s.root, path)
		switch merges := isDirectory(final); {
		case file.IsDir() && merges:
			below, err := s.check(path)
			if err != nil {
				return 0, err
			}
			renames += below
		case file.IsDir() && exists(final):
			return 0, fmt.Errorf("cannot write the directory %s: a file has that name", final)
		case merges && !isLink(final):
			return 0, fmt.Errorf("cannot write the file %s: a directory has that name", final)
		default:
			renames, renamesHere = renames+1, true
		}
	}
	if renamesHere {
		if err := checkWritable(filepath.Join(s.root, dir)); err != nil {
			return 0, &fs.PathError{Op: "cannot write to", Path: filepath.Join(s.root, dir), Err: err}
		}
	}
	return renames, nil
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}

func (s *Stage) writeJournal() error {
	text, err := json.Marshal(s.removals)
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
	err = os.Rename(draft, filepath.Join(s.dir, journalFile))
	s.journalled = err == nil
	return err
}

// apply does a commit's renames and removals. Doing it again does no harm.
func (s *Stage) apply(removals []string) error {
	if err := s.merge(""); err != nil {
		return err
	}
	for _, path := range removals {
		if !filepath.IsLocal(path) {
			continue
		}
		if err := os.Remove(filepath.Join(s.root, path)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (s *Stage) merge(dir string) error {
	files, err := s.newFiles(dir)
	if err != nil {
		return err
	}
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		final := filepath.Join(s.root, path)
		// Trying first, and looking after, also copes with another run making the directory just now.
		err := os.Rename(filepath.Join(s.dir, newTree, path), final)
		if err != nil && file.IsDir() && isDirectory(final) {
			err = s.merge(path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

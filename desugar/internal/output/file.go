package output

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// Attributes are what a file keeps of the one that it is made from.
type Attributes struct {
	Permissions fs.FileMode // The umask applies, unless Original is set.
	Modified    time.Time   // zero for now
	// Original is set for a file that is rewritten in place, or generated for one. It gives the owner.
	Original fs.FileInfo
}

func (a Attributes) apply(path string) error {
	if err := os.Chmod(path, a.Permissions); err != nil || a.Modified.IsZero() {
		return err
	}
	return os.Chtimes(path, time.Time{}, a.Modified)
}

// A File is a file being written in a stage.
type File struct {
	*os.File
	stage      *Stage
	path       string
	attributes Attributes
}

// Create begins a file. It fails if the stage has one there, which on some file
// systems includes one whose name differs only in case.
func (s *Stage) Create(path string, attributes Attributes) (*File, error) {
	if s.isKept(filepath.Join(s.destination, path)) {
		return nil, s.givenTwice(filepath.Join(s.destination, path))
	}
	staged := s.staged(path)
	if err := s.makeStaged(filepath.Dir(staged)); err != nil {
		return nil, s.explain(path, err)
	}
	// Without O_NONBLOCK, Go spends four system calls on setting and clearing it.
	file, err := os.OpenFile(staged, os.O_WRONLY|os.O_CREATE|os.O_EXCL|syscall.O_NONBLOCK, attributes.Permissions)
	if err != nil {
		return nil, s.explain(path, err)
	}
	return &File{File: file, stage: s, path: path, attributes: attributes}, nil
}

// Write writes to the staged file. Its errors name the final file, which is the one that the user knows.
func (f *File) Write(b []byte) (int, error) {
	n, err := f.File.Write(b)
	if err != nil {
		err = f.stage.explain(f.path, err)
	}
	return n, err
}

// Finish closes the file. It returns the first of err and its own errors.
func (f *File) Finish(err error) error {
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	switch a := f.attributes; {
	case err != nil:
	case a.Original != nil:
		err = a.apply(f.Name())
		adoptOwner(f.Name(), a.Original)
	case !a.Modified.IsZero():
		err = os.Chtimes(f.Name(), time.Time{}, a.Modified)
	}
	return f.stage.explain(f.path, err)
}

// Keep leaves the file at the destination in place if it equals the new one in every respect, and reports whether
// it does. In a rebuild most files do, and replacing a file costs several times as much as reading it.
func (s *Stage) Keep(path string, attributes Attributes, content []byte) bool {
	info, err := os.Lstat(s.Path(path))
	if err != nil || info.Size() != int64(len(content)) || info.Mode() != attributes.Permissions&s.unmasked() || !info.ModTime().Equal(attributes.Modified) {
		return false
	}
	if old, err := os.ReadFile(s.Path(path)); err != nil || !bytes.Equal(old, content) {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.kept[filepath.Join(s.destination, path)] = true
	return true
}

func (s *Stage) isKept(fromRoot string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.kept[fromRoot]
}

// checkKept fails where Create would have: if a new file would take the place of one that is kept.
func (s *Stage) checkKept() error {
	for path := range s.kept {
		if exists(filepath.Join(s.dir, newTree, path)) {
			return s.givenTwice(path)
		}
	}
	return nil
}

func (s *Stage) givenTwice(fromRoot string) error {
	return &fs.PathError{Op: "cannot write", Path: filepath.Join(s.root, fromRoot), Err: fs.ErrExist}
}

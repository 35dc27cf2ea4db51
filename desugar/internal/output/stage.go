// Package output makes files appear whole or not at all.
//
// A Stage builds its files in a hidden directory on the destination's file
// system, and renames them into place on Commit. Where that takes more than one
// rename it first writes a journal, so that the next run to the same destination
// finishes the job of one that was killed. A lock keeps two runs apart.
package output

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

const (
	stagePrefix = ".desugar-stage-"
	lockSuffix  = ".lock"
	newTree     = "new"     // This directory of the stage mirrors root, with just the new files.
	journalFile = "journal" // This file of the stage says that the new files are complete, and what they replace.
)

// IsStage reports whether a path has the name of a stage or of its lock in it.
func IsStage(path string) bool {
	return strings.Contains(string(filepath.Separator)+path, string(filepath.Separator)+stagePrefix)
}

// A Stage collects what is to appear at one destination. Paths given to it are
// relative to the destination; "" is the destination itself. Its methods, other
// than Commit and Close, are safe for concurrent use.
type Stage struct {
	// InPlace says that the destination is the run's input. New directories are then like the one that holds them.
	InPlace bool
	// Protect, if set, can forbid Commit to replace or remove a file. It also gets the destination.
	Protect func(destination, path string) error

	root        string // the nearest directory that exists: the destination, or one above it
	destination string // relative to root
	dir         string
	unlock      func()
	journalled  bool
	overtaken   string // This file was left alone, since it changed during the commit.
	// lone says that the destination is one file in root. dir is then the staged file itself, so that the commonest
	// kind of run makes no directories.
	lone bool

	mu   sync.Mutex
	made map[string]bool // directories in the stage
	kept map[string]bool // files, relative to root, that are already as they would be written
	journal

	// unmasked returns the permissions that the umask, or the directory's default, leaves to a new file.
	unmasked func() fs.FileMode
}

// Begin locks a destination, waiting for any other run that has it, and
// finishes or discards what a killed run left there. The path must be absolute,
// with its links resolved.
func (l *Locks) Begin(ctx context.Context, destination string, isFile bool) (*Stage, error) {
	for {
		root, err := nearestDirectory(destination)
		if err != nil {
			return nil, err
		}
		if err := l.clearAbove(ctx, root, destination); err != nil {
			return nil, err
		}
		s := newStage(root, destination)
		s.lone = isFile && root == filepath.Dir(destination)
		if err := s.acquire(ctx, l); err != nil {
			return nil, err
		}
		// The run before may have made directories, and later runs then lock further down.
		if now, _ := nearestDirectory(destination); now == root {
			return s, nil
		}
		s.Close()
	}
}

func nearestDirectory(destination string) (string, error) {
	root := destination
	for ; !isDirectory(root); root = filepath.Dir(root) {
		// isDirectory is called again because another run may have made the directory just now.
		if root != destination && exists(root) && !isDirectory(root) || root == filepath.Dir(root) {
			return "", fmt.Errorf("cannot write to %s: %s is not a directory", destination, root)
		}
	}
	return root, nil
}

// clearAbove clears the stages of runs that began before root existed.
func (l *Locks) clearAbove(ctx context.Context, root, destination string) error {
	for root != filepath.Dir(root) {
		root = filepath.Dir(root)
		if s := newStage(root, destination); exists(s.dir + lockSuffix) {
			if err := s.acquire(ctx, l); err != nil {
				return err
			}
			s.Close()
		}
	}
	return nil
}

func newStage(root, destination string) *Stage {
	s := &Stage{root: root, made: map[string]bool{}, kept: map[string]bool{}}
	s.destination = strings.TrimPrefix(destination[len(root):], string(filepath.Separator))
	id := fnv.New64a()
	_, _ = id.Write([]byte(s.destination))
	s.dir = filepath.Join(root, fmt.Sprintf("%s%x", stagePrefix, id.Sum64()))
	s.unmasked = sync.OnceValue(func() fs.FileMode {
		if s.makeStaged(s.dir) == nil && isDirectory(s.dir) {
			return describe(s.dir).Mode().Perm()
		}
		return fs.ModePerm
	})
	return s
}

// acquire locks the stage and empties it.
func (s *Stage) acquire(ctx context.Context, l *Locks) (err error) {
	if s.unlock, err = l.lock(ctx, s.dir+lockSuffix); err != nil {
		return s.explain("", err)
	}
	if err = s.replay(); err == nil {
		err = removeAll(s.dir)
	}
	if err != nil {
		s.unlock()
	}
	return s.explain("", err)
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Path returns where a file will lie after Commit.
func (s *Stage) Path(path string) string { return filepath.Join(s.root, s.destination, path) }

// explain makes an error name the file that the user asked for, instead of the staged one.
func (s *Stage) explain(path string, err error) error {
	var pathError *fs.PathError
	var linkError *os.LinkError
	switch {
	case errors.As(err, &pathError) && strings.Contains(pathError.Path, stagePrefix):
		return &fs.PathError{Op: "cannot write", Path: s.Path(path), Err: pathError.Err}
	case errors.As(err, &linkError):
		return &fs.PathError{Op: "cannot write", Path: linkError.New, Err: linkError.Err}
	}
	return err
}

func (s *Stage) staged(path string) string {
	if s.lone {
		return s.dir
	}
	return filepath.Join(s.dir, newTree, s.destination, path)
}

func (s *Stage) makeStaged(dir string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.made[dir] || s.lone {
		return nil
	}
	err := os.MkdirAll(dir, 0o777)
	s.made[dir] = err == nil
	return err
}

// Mkdir makes a directory.
func (s *Stage) Mkdir(path string) error { return s.explain(path, s.makeStaged(s.staged(path))) }

// SetDirectory sets a directory's attributes, once all in it is written. Its
// owner can always write to it, or no later run could.
func (s *Stage) SetDirectory(path string, attributes Attributes) error {
	attributes.Permissions = attributes.Permissions&s.unmasked() | 0o700
	if info := describe(s.staged(path)); info != nil {
		attributes.Permissions |= info.Mode() & fs.ModeSetgid // A shared directory passes this on.
	}
	return s.explain(path, attributes.apply(s.staged(path)))
}

// CopyLink makes a symbolic link that reads like the original.
func (s *Stage) CopyLink(path, original string) error {
	if err := s.makeStaged(filepath.Dir(s.staged(path))); err != nil {
		return s.explain(path, err)
	}
	return s.explain(path, copyLink(original, s.staged(path)))
}

// Has reports whether the stage was given a file.
func (s *Stage) Has(path string) bool { return s.has(filepath.Join(s.destination, path)) }

func (s *Stage) has(fromRoot string) bool {
	return s.isKept(fromRoot) || exists(filepath.Join(s.dir, newTree, fromRoot))
}

// Remove makes Commit remove a file, unless the stage has a new one there.
func (s *Stage) Remove(path string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.Removals = append(s.Removals, filepath.Join(s.destination, path))
}

// Close discards what was not committed and releases the destination.
func (s *Stage) Close() {
	if !s.journalled { // otherwise the next run needs the stage
		_ = removeAll(s.dir)
	}
	s.unlock()
}

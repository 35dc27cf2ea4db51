package input

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/desugar/desugar/internal/output"
	"example.com/desugar/desugar/internal/parallel"
)

// TreeOptions say how a directory is read.
type TreeOptions struct {
	// Skip reports the names of files that are no part of the tree.
	Skip func(name string) bool
	// KeepLinks keeps a symbolic link that would still work in a copy of the tree. All others are followed.
	KeepLinks bool
}

// OpenTree opens a directory with all that is in it, in the order of the names.
func (s *Store) OpenTree(ctx context.Context, dir string, options TreeOptions) (*Container, error) {
	info, err := os.Stat(dir)
	if err != nil {
		return nil, err
	}
	w := treeWalker{TreeOptions: options, ctx: ctx, tree: &Container{Name: dir, Dir: dir, Info: info}}
	if err := w.walk("", []fs.FileInfo{info}); err != nil {
		return nil, err
	}
	if err := w.tree.checkClassSizes(); err != nil {
		return nil, err
	}
	archives := slices.DeleteFunc(slices.Clone(w.tree.Entries), func(e *Entry) bool { return e.Kind != Archive })
	return w.tree, parallel.Each(s.Workers, len(archives), func(i int) error {
		return archives[i].nest(s.OpenArchive(ctx, archives[i].File(), true))
	})
}

type treeWalker struct {
	TreeOptions
	ctx  context.Context
	tree *Container
}

// walk adds the entries of one directory. above lists that directory and its ancestors.
func (w *treeWalker) walk(prefix string, above []fs.FileInfo) error {
	if err := w.ctx.Err(); err != nil {
		return err
	}
	dir := filepath.Join(w.tree.Dir, prefix)
	files, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, file := range files {
		if output.IsStage(file.Name()) && output.IsUnfinished(filepath.Join(dir, file.Name()), "") {
			return halfRenamed(w.tree.Dir, dir)
		}
		if w.Skip(file.Name()) {
			continue
		}
		e := &Entry{Container: w.tree, Path: prefix + file.Name()}
		if err := w.describe(e, file); err != nil {
			return err
		}
		w.tree.add(e)
		if e.Kind != Directory {
			continue
		}
		if slices.ContainsFunc(above, func(outer fs.FileInfo) bool { return os.SameFile(outer, e.Info) }) {
			return e.Fault(oddFile("a symbolic link leads back to a directory that holds it"))
		}
		if err := w.walk(e.Path, append(above, e.Info)); err != nil {
			return err
		}
	}
	return nil
}

func (w *treeWalker) describe(e *Entry, file fs.DirEntry) (err error) {
	if file.Type() == fs.ModeSymlink && w.KeepLinks && survivesCopy(e) {
		e.Kind = Symlink
		e.Info, err = file.Info()
		return err
	}
	if e.Info, err = os.Stat(e.File()); err != nil {
		return err
	}
	if e.Info.IsDir() {
		e.Path += "/"
	} else if !e.Info.Mode().IsRegular() {
		return e.Fault(errNotRegular)
	}
	e.Kind = kindOf(e.Path)
	return nil
}

// survivesCopy reports whether a link is dangling, or is relative and stays in
// the tree. A link to a class is never kept: its lambda classes must lie beside it.
func survivesCopy(e *Entry) bool {
	linked, err := os.Stat(e.File())
	if err != nil {
		return true
	}
	target, err := os.Readlink(e.File())
	if err != nil || filepath.IsAbs(target) || IsClassName(e.Path) || IsArchiveName(e.Path) && !IsArchiveName(target) {
		return false
	}
	// Behind a link that was followed, ".." leads elsewhere than it will in the copy.
	inCopy := filepath.Join(filepath.Dir(e.Path), target)
	copied, err := os.Stat(filepath.Join(e.Container.Dir, inCopy))
	return filepath.IsLocal(inCopy) && err == nil && os.SameFile(linked, copied)
}

package input

import (
	"bytes"
	"context"
	"io/fs"
	"path/filepath"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/internal/arena"
)

// SearchDependency visits classes of a dependency until found returns true. If it has more than
// most classes, only those are read whose path is likely. A class is valid only during its visit.
func (s *Store) SearchDependency(ctx context.Context, d *Dependency, most int, isLikely func(path []byte) bool, found func(*Entry, *classfile.Class) bool) error {
	paths := d.classPaths(most, isLikely)
	if len(paths) == 0 {
		return nil
	}
	c, err := s.openDependency(ctx, d.Path)
	if c == nil {
		return err
	}
	in := arena.Borrow()
	defer in.Return()
	for _, path := range paths {
		in.Reset()
		if e := c.Find(path); e != nil {
			// A class that cannot be read cannot be loaded either.
			if loaded, err := s.Peek(e, in); err == nil && found(e, loaded.Class) {
				break
			}
		}
	}
	return nil
}

// classPaths lists the classes to read, without opening an archive as a container.
func (d *Dependency) classPaths(most int, isLikely func(path []byte) bool) []string {
	var all, likely []string
	note := func(path []byte) {
		if !bytes.HasSuffix(path, []byte(classSuffix)) {
			return
		}
		if len(all) <= most {
			all = append(all, string(path))
		}
		if isLikely(path) {
			likely = append(likely, string(path))
		}
	}
	if d.Info != nil && d.Info.IsDir() {
		root := RealPath(d.Path)
		_ = filepath.WalkDir(root, func(file string, _ fs.DirEntry, _ error) error {
			relative, _ := filepath.Rel(root, file)
			note([]byte(filepath.ToSlash(relative)))
			return nil
		})
	} else if d.packages != nil {
		if file, err := openQuickly(d.Path); err == nil {
			_, _ = archive.Scan(file, d.Info.Size(), note) // It has been scanned before without an error.
			_ = file.Close()
		}
	}
	if len(all) <= most {
		return all
	}
	return likely
}

package driver

import (
	"cmp"
	"maps"
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

func (l *lowering) sharedFiles(c *input.Container, wanted map[unit.SharedUse]bool, each func(int, func(int) error) error) ([]file, error) {
	uses := slices.Collect(maps.Keys(wanted))
	for _, p := range l.proxies {
		if p.container == c {
			uses = append(uses, p.uses...)
		}
	}
	files, err := filesOfAll(uses, each)
	return slices.DeleteFunc(files, func(f file) bool { return c.Entry(f.path) != nil }), err
}

func filesOfAll(uses []unit.SharedUse, each func(int, func(int) error) error) ([]file, error) {
	made := make([][]file, len(uses))
	err := each(len(uses), func(i int) (err error) {
		made[i], err = filesOf(uses[i])
		return err
	})
	return sortedByPath(slices.Concat(made...)), err
}

// sortedByPath keeps the first of the files that have one path.
func sortedByPath(files []file) []file {
	slices.SortStableFunc(files, func(a, b file) int { return cmp.Compare(a.path, b.path) })
	return slices.CompactFunc(files, func(a, b file) bool { return a.path == b.path })
}

// filesOf returns the copy of a shared class that a use asks for.
func filesOf(use unit.SharedUse) ([]file, error) {
	classes, err := use.Class.FilesFor(use.Package)
	files := make([]file, len(classes))
	for i, c := range classes {
		files[i] = file{path: pathOf(use, c.ClassName), data: c.Data, isSupport: isSupportPath(c.ClassName + ".class")}
		files[i].inOwnPackage = files[i].isSupport || use.Class.Scope == library.PerProgram
	}
	return files, err
}

func pathOf(use unit.SharedUse, className string) string {
	if use.Class.Scope == library.PerProgram {
		return use.Dir + classfile.DecodeText(className) + ".class"
	}
	return input.SiblingPath(use.Dir, className)
}

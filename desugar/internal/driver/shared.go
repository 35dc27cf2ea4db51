package driver

import (
	"cmp"
	"maps"
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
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
	made := make([][]file, len(uses))
	err := each(len(uses), func(i int) (err error) {
		made[i], err = filesOf(uses[i])
		return err
	})
	files := slices.DeleteFunc(slices.Concat(made...), func(f file) bool { return c.Entry(f.path) != nil })
	slices.SortFunc(files, func(a, b file) int { return cmp.Compare(a.path, b.path) })
	files = slices.CompactFunc(files, func(a, b file) bool { return a.path == b.path })
	if slices.ContainsFunc(files, func(f file) bool { return f.inOwnPackage }) && len(c.Variants(input.ModuleInfo)) > 0 {
		l.report.Add(diag.Cause{
			Severity: diag.Warning, Code: diag.SharedPackage,
			Message: "the module now has a package under desugar.runtime; on the module path, only one module can have it",
			Remedy:  "use the class path; records need no such package from target 16, nor pattern switches from 21, nor a proxy whose interface is among the inputs",
		}, diag.Location{File: c.Name})
	}
	l.report.Generated.Add(int64(len(files)))
	return files, err
}

// filesOf returns the copy of a shared class that a use asks for.
func filesOf(use unit.SharedUse) ([]file, error) {
	classes, err := use.Class.FilesFor(use.Package)
	files := make([]file, len(classes))
	for i, c := range classes {
		files[i] = file{path: pathOf(use, c.ClassName), data: c.Data, inOwnPackage: use.Class.Scope == library.PerProgram}
	}
	return files, err
}

func pathOf(use unit.SharedUse, className string) string {
	if use.Class.Scope == library.PerProgram {
		return use.Dir + classfile.DecodeText(className) + ".class"
	}
	return input.SiblingPath(use.Dir, className)
}

package desugar

import (
	"cmp"
	"slices"

	"example.com/desugar/desugar/internal/input"
)

// A sharedClass belongs to no one host: a support class, or a backport's helper.
type sharedClass interface {
	filesFor(sharedUse) ([]file, error)
}

// A sharedUse asks for a shared class in a directory of a container, which holds a package.
type sharedUse struct {
	class    sharedClass
	dir, pkg string
}

// sharedFiles returns the shared classes that a container needs and does not have.
func (r *run) sharedFiles(c *input.Container, uses []sharedUse) ([]file, error) {
	made := make([][]file, len(uses))
	err := input.InParallel(len(uses), func(i int) (err error) {
		made[i], err = uses[i].class.filesFor(uses[i])
		return err
	})
	files := slices.DeleteFunc(slices.Concat(made...), func(f file) bool { return c.Entry(f.path) != nil })
	slices.SortFunc(files, func(a, b file) int { return cmp.Compare(a.path, b.path) })
	files = slices.CompactFunc(files, func(a, b file) bool { return a.path == b.path })
	if slices.ContainsFunc(files, func(f file) bool { return f.inOwnPackage }) && len(c.Variants(input.ModuleInfo)) > 0 {
		r.add(cause{
			severity: SeverityWarning, code: SharedPackage,
			message: "the module now has a package under desugar.runtime; on the module path, only one module can have it",
			remedy:  "use the class path; records need no such package from target 16, nor pattern switches from 21, nor a proxy whose interface is among the inputs",
		}, Location{File: c.Name})
	}
	r.generated.Add(int64(len(files)))
	return files, err
}

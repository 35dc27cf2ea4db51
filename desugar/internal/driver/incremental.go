package driver

import (
	"path/filepath"
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
)

// refuseIncrementalBuild is for class files that are rewritten in place, where the compiler sees the result of an earlier run.
// It refuses the run if the result might differ from that of a clean build. That is so in two cases:
//
//   - A class was compiled after another had been lowered in a way that the compiler can see. It may have
//     chosen another overload, for example, and nothing in the class file shows that.
//   - A lowered class is bound to what another class had then, and that class has been compiled again.
func (r *run) refuseIncrementalBuild(jobs []*job) error {
	if r.Program.Target == 0 {
		return nil
	}
	var fresh, others []compiledClass
	for _, j := range jobs {
		classes, err := r.classesAround(j)
		if err != nil {
			return err
		}
		for _, c := range classes {
			if classfile.ReleaseOf(c.Major) <= r.Program.Target {
				others = append(others, c)
			} else if c.isInput {
				fresh = append(fresh, c)
			}
		}
	}
	if len(fresh) == 0 || len(others) == 0 {
		return nil
	}
	again, reasons := newRecompilation(r.lowering.program.Base(), fresh), make([]string, len(others))
	err := r.each(len(others), func(i int) error {
		if old := others[i]; !again.newest.isOlderThan(old) {
			reasons[i] = again.whyStale(r.store, old)
		}
		return nil
	})
	if i := slices.IndexFunc(reasons, func(reason string) bool { return reason != "" }); i >= 0 {
		r.report.Add(diag.Cause{
			Code: diag.StaleClasses, Message: reasons[i] + ", so the result might differ from that of a clean build",
			Remedy: "compile all classes again into an empty directory, and write the result to another with -o",
		}, diag.Location{File: others[i].entry.File()})
	}
	return err
}

// A compiledClass is a class file in a directory that is rewritten in place.
type compiledClass struct {
	*hierarchy.Header
	entry *input.Entry
	// isInput is false for a file that only lies in the same tree as the inputs.
	isInput bool
}

func (c compiledClass) isOlderThan(other compiledClass) bool {
	return c.entry.Modified().Before(other.entry.Modified())
}

// classesAround returns the classes in the directory of a job that rewrites class files in place.
func (r *run) classesAround(j *job) ([]compiledClass, error) {
	if !j.inPlace || j.form == input.ArchiveFile {
		return nil, nil
	}
	entries := j.container.Entries
	if j.container.Loose {
		// The destination is the top of the packages, unless it is also the directory of the files. That may be any
		// directory at all, such as the user's home, so it is searched no further down.
		tree, err := r.store.OpenTree(r.ctx, j.destination, input.TreeOptions{KeepLinks: true, Skip: func(name string) bool {
			return output.IsStage(name) || input.IsArchiveName(name) || !j.selected && j.within == "" && !input.IsClassName(name)
		}})
		if err != nil {
			return nil, err
		}
		entries = tree.Entries
	}
	classes := make([]compiledClass, len(entries))
	err := r.each(len(entries), func(i int) error {
		if e := entries[i]; e.Kind == input.Class && e.Version() == 0 {
			header, _ := r.store.Header(e) // A fault is reported when the entry has its turn.
			classes[i] = compiledClass{header, e, !j.container.Loose || j.reads(filepath.Join(j.destination, filepath.FromSlash(e.Path)))}
		}
		return nil
	})
	return slices.DeleteFunc(classes, func(c compiledClass) bool { return c.Header == nil || c.Flags.Has(classfile.AccModule) }), err
}

package driver

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/internal/arena"
)

// refuseIncrementalBuild is for class files that are rewritten in place, where the compiler sees the result of an earlier run.
// It refuses the run if the result might differ from that of a clean build. That is so in two cases:
//
//   - A class was compiled after another had been lowered in a way that the compiler can see. It may have
//     chosen another overload, for example, and nothing in the class file shows that.
//   - A lowered class is bound to what a supertype had then, and that supertype has been compiled again.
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
	byName := map[string]compiledClass{}
	for _, c := range fresh {
		byName[c.Name] = c
	}
	newest := slices.MaxFunc(fresh, func(a, b compiledClass) int { return a.entry.Modified().Compare(b.entry.Modified()) })
	view, reasons := r.lowering.program.Base(), make([]string, len(others))
	err := r.each(len(others), func(i int) error {
		if old := others[i]; !newest.entry.Modified().Before(old.entry.Modified()) {
			reasons[i] = whyStale(r.store, view, old, newest, byName)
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

// whyStale says why a class that is not newer than the target makes an incremental build unsafe. It returns "" if it does not.
func whyStale(store *input.Store, view *program.View, old, newest compiledClass, fresh map[string]compiledClass) string {
	in := arena.Borrow()
	defer in.Return()
	c, err := store.Peek(old.entry, in)
	if err != nil {
		return ""
	}
	name := old.Name
	if abi.IsGenerated(c.Class) {
		name = abi.InputClassOf(name)
		if _, isCompiledAgain := fresh[name]; isCompiledAgain || old.entry.Container.Find(input.SiblingPath(old.entry.Path, name)) == nil {
			return "" // It is about to be replaced or removed.
		}
	}
	if what := visibleLowering(view, c.Class); what != "" {
		return fmt.Sprintf("%s was compiled after an earlier run had changed %s of %s", classfile.BinaryName(newest.Name), what, classfile.BinaryName(name))
	}
	linked := view.Link(old.Header)
	for _, super := range append(linked.Superclass.Lineage(), linked.AllInterfaces()...) {
		if again, ok := fresh[super.Name]; ok && !again.entry.Modified().Before(old.entry.Modified()) && isBoundToSupertypes(c.Class) {
			return fmt.Sprintf("%s was compiled again after an earlier run had lowered its subtype %s", classfile.BinaryName(super.Name), classfile.BinaryName(name))
		}
	}
	return ""
}

// visibleLowering names what a compiler would find changed in a lowered class, or in the interface of a companion. It returns "" for nothing.
func visibleLowering(view *program.View, c *classfile.Class) string {
	if c.Flags.Has(classfile.AccSynthetic) {
		isCompiled := func(m *classfile.Member) bool {
			return m.Flags&(classfile.AccPublic|classfile.AccSynthetic) == classfile.AccPublic
		}
		if abi.IsGenerated(c) && strings.HasSuffix(c.Name, abi.CompanionSuffix) && slices.ContainsFunc(c.Methods, isCompiled) {
			return "the default and static methods"
		}
		return ""
	}
	isReplacement := func(name string) bool {
		s := abi.SupportClassFor(name)
		return s != nil && s.Name == name || view.Types().IsReplacement(name) && view.Types().LibraryOf(c.Name) == nil
	}
	if isReplacement(c.Super) || slices.ContainsFunc(c.Interfaces, isReplacement) {
		return "the supertypes"
	}
	for _, m := range slices.Concat(c.Fields, c.Methods) {
		if m.Flags.HasAny(classfile.AccPrivate | classfile.AccSynthetic) {
			continue
		}
		if m.Name == abi.RenamedMain || slices.ContainsFunc(slices.Collect(classfile.ClassesIn(m.Descriptor)), isReplacement) {
			return "the members"
		}
	}
	return ""
}

// isBoundToSupertypes reports whether a class's own code calls code that was chosen by what its supertypes declared: an interface's
// initialiser, a default method or a backport. A later run corrects the forwarders, so those do not count.
func isBoundToSupertypes(c *classfile.Class) bool {
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			call := c.Pool.Ref(in.Index())
			owner, isCompanion := strings.CutSuffix(call.Owner, abi.CompanionSuffix)
			isBackport := strings.Contains(call.Owner, abi.BackportPrefix) || strings.HasPrefix(call.Name, "backport$")
			takesReceiver := strings.HasPrefix(call.Descriptor, "(L"+owner+";")
			if !abi.IsMarked(m.Flags, m.Attributes) && (isBackport || isCompanion && (takesReceiver || call.Name == abi.InitializeName)) {
				return true
			}
		}
	}
	return false
}

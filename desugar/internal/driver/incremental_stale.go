package driver

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/internal/arena"
)

// A recompilation describes the classes that were compiled since an earlier run rewrote their directory.
type recompilation struct {
	view    *program.View
	classes map[string]*compiledClass
	newest  compiledClass
}

func newRecompilation(view *program.View, classes []compiledClass) *recompilation {
	r := &recompilation{view: view, classes: map[string]*compiledClass{}, newest: classes[0]}
	for _, c := range classes {
		if r.classes[c.Name] = &c; r.newest.isOlderThan(c) {
			r.newest = c
		}
	}
	return r
}

// newerOf returns the later to be compiled of two classes, either of which may be nil. Of equals it returns the first.
func newerOf(a, b *compiledClass) *compiledClass {
	if a == nil || b != nil && a.isOlderThan(*b) {
		return b
	}
	return a
}

// newestWith returns the last to be compiled among the classes that have a method, other than from the JDK, or nil.
func (r *recompilation) newestWith(m hierarchy.Method) *compiledClass {
	type key struct{ hierarchy.Key }
	return hierarchy.Fact(r.view.Hierarchy, key{m.Key()}, func() (newest *compiledClass) {
		for _, name := range slices.Sorted(maps.Keys(r.classes)) {
			if found, ok := r.view.Lookup(name).Resolve(m.Name, m.Descriptor); ok && !found.Class.Platform {
				newest = newerOf(newest, r.classes[name])
			}
		}
		return newest
	})
}

// newestAbove returns the last to be compiled among the supertypes of a class, or nil if none was compiled again.
func (r *recompilation) newestAbove(c *hierarchy.Class) (newest *compiledClass) {
	type key struct{ *hierarchy.Class }
	for _, super := range c.DirectSupertypes() {
		if !super.Platform {
			newest = newerOf(newest, hierarchy.Fact(r.view.Hierarchy, key{super}, func() *compiledClass {
				return newerOf(r.newestAbove(super), r.classes[super.Name])
			}))
		}
	}
	return newest
}

// whyStale says why a class that is not newer than the target makes an incremental build unsafe. It returns "" if it does not.
func (r *recompilation) whyStale(store *input.Store, old compiledClass) string {
	in := arena.Borrow()
	defer in.Return()
	c, err := store.Peek(old.entry, in)
	if err != nil {
		return ""
	}
	name := old.Name
	if strings.Contains(name, abi.BackportPrefix) {
		return "" // It depends on no class of the user's.
	}
	if abi.IsGenerated(c.Class) {
		name = abi.InputClassOf(name)
		if _, isCompiledAgain := r.classes[name]; isCompiledAgain || old.entry.Container.Find(input.SiblingPath(old.entry.Path, name)) == nil {
			return "" // It is about to be replaced or removed.
		}
	}
	name = classfile.BinaryName(name)
	if what := visibleLowering(r.view, c.Class); what != "" {
		return fmt.Sprintf("%s was compiled after an earlier run had changed %s of %s", classfile.BinaryName(r.newest.Name), what, name)
	}
	linked := r.view.Link(old.Header)
	super := r.newestAbove(linked)
	if super != nil && !super.isOlderThan(old) && (callsCompanion(c.Class) || r.inheritsNewerMethods(linked) || mayHaveLostSerialVersion(linked, c.Class)) {
		return fmt.Sprintf("%s was compiled again after an earlier run had lowered its subtype %s", classfile.BinaryName(super.Name), name)
	}
	for _, method := range boundCalls(c.Class) {
		if declarer := r.newestWith(method); declarer != nil && !declarer.isOlderThan(old) {
			return fmt.Sprintf("%s, which has a method %s, was compiled after an earlier run had lowered a call of that name in %s", classfile.BinaryName(declarer.Name), method.Name, name)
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
		return backport.IsShared(name) || view.Types().IsReplacement(name) && view.Types().LibraryOf(c.Name) == nil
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
	if view.Target() < abi.NestsRelease && c.Pool.Mentions("\x0anewUpdater") && c.Attributes.Find(classfile.AttrInnerClasses) != nil {
		return "the private fields, for an updater," // They are no longer private.
	}
	return ""
}

// callsCompanion reports whether a class's own code calls an interface's initialiser or a default method, which were
// chosen by what its supertypes declared. A later run corrects the forwarders, so those do not count.
func callsCompanion(c *classfile.Class) bool {
	for call := range ownCalls(c) {
		if owner, ok := strings.CutSuffix(call.Owner, abi.CompanionSuffix); ok && (strings.HasPrefix(call.Descriptor, "(L"+owner+";") || call.Name == abi.InitializeName) {
			return true
		}
	}
	return false
}

// boundCalls returns the methods whose calls were lowered by what the called class had. Such a call no longer names that class.
func boundCalls(c *classfile.Class) (methods []hierarchy.Method) {
	for call := range ownCalls(c) {
		name, isBackport := strings.CutPrefix(call.Name, abi.BackportHelperPrefix)
		name, _, _ = strings.Cut(name, "$")
		switch {
		case name == abi.MainName && call.HasReceiver(): // A launcher prefers the one with arguments.
			methods = append(methods, hierarchy.Method{Name: name, Descriptor: call.Descriptor}, hierarchy.Method{Name: name, Descriptor: abi.MainDescriptor})
		case call.IsMethod() && name != classfile.InitName && (isBackport || strings.Contains(call.Owner, abi.BackportPrefix)):
			methods = append(methods, hierarchy.Method{Name: name, Descriptor: call.Descriptor})
			if t := classfile.MethodTypeOf(call.Descriptor); len(t.Params) > 0 { // The first parameter may be the receiver.
				methods = append(methods, hierarchy.Method{Name: name, Descriptor: classfile.MethodDescriptor(t.Result, t.Params[1:]...)})
			}
		}
	}
	return methods
}

// ownCalls yields the members that a class uses, other than in its forwarders.
func ownCalls(c *classfile.Class) iter.Seq[classfile.Handle] {
	return func(yield func(classfile.Handle) bool) {
		for _, m := range c.Methods {
			if abi.IsMarked(m.Flags, m.Attributes) {
				continue
			}
			for in := range m.ConstantUses() {
				if call, ok := in.Handle(c.Pool); ok && !yield(call) {
					return
				}
			}
		}
	}
}

// inheritsNewerMethods reports whether a class has a method from a newer JDK that implements or beats one of its interfaces'.
// It no longer says which Java it was compiled for, so a later run could not give it the forwarder.
func (r *recompilation) inheritsNewerMethods(c *hierarchy.Class) bool {
	for _, super := range c.PlatformSupertypes(true) {
		for _, b := range backport.Of(r.view.Types().Original(super.Name)) {
			found, ok := c.Resolve(b.Name, r.view.Types().ReplaceIn(b.Descriptor))
			if b.Kind == backport.Instance && ok && found.Class.IsInterface() && !found.Class.Platform {
				return true
			}
		}
	}
	return false
}

// mayHaveLostSerialVersion reports whether a class may have become serializable after a run had added members to it. Its default
// serialVersionUID would have been pinned otherwise.
func mayHaveLostSerialVersion(linked *hierarchy.Class, c *classfile.Class) bool {
	isAdded := func(m *classfile.Member) bool {
		return m.Flags&(classfile.AccSynthetic|classfile.AccBridge|classfile.AccPrivate) == classfile.AccSynthetic || abi.IsMarked(m.Flags, m.Attributes)
	}
	isPinned := func(f *classfile.Member) bool { return f.Name == classfile.SerialVersionField }
	return linked.Serializable && !abi.IsGenerated(c) && !c.Flags.HasAny(classfile.AccEnum|classfile.AccInterface) &&
		slices.ContainsFunc(c.Methods, isAdded) && !slices.ContainsFunc(c.Fields, isPinned)
}

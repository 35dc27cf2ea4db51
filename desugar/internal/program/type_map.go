package program

import (
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/internal/arena"
)

// A TypeMap says which classes of the JDK get another name, because the target lacks them.
//
// The classes of a replacement library come in before all other passes. A view shows every header with their names, so the
// passes see one set of names, and [TypeMap.Replace] gives just these. Support classes come in late, after the
// passes that copy descriptors from other classes. A view finds such a class under both of its names.
type TypeMap struct {
	libraries *libraryTypes      // nil if the run has no replacement library
	support   *supportTypes      // nil if there is no target
	widened   []*abi.WidenedType // These are the ones that the target lacks.
}

func (v *View) newTypeMap() *TypeMap {
	if v.role != ofTarget || v.Target() == 0 {
		return &TypeMap{}
	}
	return &TypeMap{libraries: v.program.libraryTypes(), support: &supportTypes{view: v}, widened: v.lackedWidenedTypes()}
}

// HasLibraries reports whether the run uses a replacement library.
func (m *TypeMap) HasLibraries() bool { return m.libraries != nil }

// Replace returns the name of a class's replacement in a library, or its own if it has none.
func (m *TypeMap) Replace(className string) string {
	if m.libraries == nil {
		return className
	}
	return m.libraries.replace(className)
}

// Original returns the name of the JDK's class that a library's class or a support class replaces, or its own if it replaces none.
func (m *TypeMap) Original(className string) string {
	if l := libraryByPrefix(className); l != nil && m.libraries != nil {
		if name := l.jdkPrefix + className[len(l.ownPrefix):]; m.Replace(name) == className {
			return name
		}
	}
	return inJDK(className)
}

// IsReplacement reports whether a class of a library replaces one of the JDK.
func (m *TypeMap) IsReplacement(className string) bool {
	return libraryByPrefix(className) != nil && m.Original(className) != className
}

// LibraryOf returns the replacement library that a class belongs to, or nil.
func (m *TypeMap) LibraryOf(className string) *ReplacementLibrary {
	if m.libraries == nil {
		return nil
	}
	return m.libraries.base.libraryOf(className)
}

// ReplaceIn returns a descriptor with the replacements in it.
func (m *TypeMap) ReplaceIn(descriptor string) string {
	if m.libraries == nil || !m.replacesPartOf(descriptor) {
		return descriptor
	}
	return classfile.RenameIn(descriptor, m.Replace)
}

// OriginalRef returns a reference as it was compiled.
func (m *TypeMap) OriginalRef(ref classfile.Ref) classfile.Ref {
	if m.libraries != nil || strings.HasPrefix(ref.Owner, abi.RuntimePackage) || strings.Contains(ref.Descriptor, abi.RuntimePackage) {
		ref.Owner, ref.Descriptor = m.Original(ref.Owner), classfile.RenameIn(ref.Descriptor, m.Original)
	}
	return ref
}

// replacesPartOf is a quick test of whether a name, descriptor or signature may name a class that is replaced.
func (m *TypeMap) replacesPartOf(text string) bool {
	for {
		start := strings.Index(text, "java/")
		if start < 0 {
			return false
		}
		text = text[start:]
		end := strings.IndexAny(text, ";<")
		if end < 0 {
			end = len(text)
		}
		if m.Replace(text[:end]) != text[:end] {
			return true
		}
		text = text[end:]
	}
}

func (m *TypeMap) replacesSomethingIn(c *classfile.Class) bool {
	for i := range c.Pool.All(classfile.TagUtf8) {
		if m.replacesPartOf(c.Pool.Utf8(i)) {
			return true
		}
	}
	return false
}

// outline returns a class's supertypes and members with the replacements in them. It returns nil for a class that stays as it is:
//
//   - one that names nothing to replace,
//   - one of a replacement library,
//   - one that has overloads for both a type and its replacement, which would become the same method.
func (m *TypeMap) outline(c *classfile.Class) *classfile.Class {
	if m.libraries == nil || m.LibraryOf(c.Name) != nil || !m.replacesSomethingIn(c) {
		return nil
	}
	clashes, seen := false, map[hierarchy.Key]bool{}
	renamed := func(members []*classfile.Member) []*classfile.Member {
		members = slices.Clone(members)
		for i, old := range members {
			members[i] = &classfile.Member{Name: old.Name, Descriptor: m.ReplaceIn(old.Descriptor), Flags: old.Flags, Attributes: old.Attributes}
			key := hierarchy.KeyOf(old.Name, members[i].Descriptor)
			clashes, seen[key] = clashes || seen[key], true
		}
		return members
	}
	outline := &classfile.Class{Major: c.Major, Minor: c.Minor, Flags: c.Flags, Name: c.Name, Super: m.Replace(c.Super), Fields: renamed(c.Fields), Methods: renamed(c.Methods)}
	for _, name := range c.Interfaces {
		outline.Interfaces = append(outline.Interfaces, m.Replace(name))
	}
	if clashes {
		return nil
	}
	return outline
}

// Header returns the header that the class in an entry has with the replacement libraries' names. It returns
// compiled itself if the class stays as it is. c is the class, or nil if it has not been parsed.
func (m *TypeMap) Header(e *input.Entry, compiled *hierarchy.Header, c *classfile.Class) *hierarchy.Header {
	if m.libraries == nil || compiled == nil {
		return compiled
	}
	if known, ok := m.libraries.headers.Load(e); ok {
		return known.(*hierarchy.Header)
	}
	p := m.libraries.base.program
	if c == nil {
		in := arena.Borrow()
		defer in.Return()
		loaded, err := p.store.Peek(e, in)
		if c = loaded.Class; err != nil {
			p.fail(err)
			return compiled
		}
	}
	header := compiled
	if outline := m.outline(c); outline != nil {
		header = input.NewHeader(outline)
		header.Declaration = sync.OnceValue(func() *classfile.Class {
			if c := p.read(e); c != nil && c.RenameTypes(m.Replace) == nil {
				return c
			}
			return nil
		})
	}
	known, _ := m.libraries.headers.LoadOrStore(e, header)
	return known.(*hierarchy.Header)
}

// InOtherTargets returns the descriptors that a member may have in code that was lowered for another target, or not at all.
// They have the support classes of each target, and the replacement libraries' classes either replaced or not.
func InOtherTargets(descriptor string) (others []string) {
	var targets []int // These have the different sets of support classes.
	hasLibraryType := false
	for name := range classfile.ClassesIn(descriptor) {
		if s := backport.SupportClassFor(name); s != nil {
			targets = append(targets, s.Release)
		}
		hasLibraryType = hasLibraryType || libraryByPrefix(name) != nil || isCoveredByALibrary(name)
	}
	if targets == nil && !hasLibraryType {
		return nil
	}
	for _, target := range append(targets, abi.OldestRelease) {
		for _, librariesToo := range [...]bool{false, true} {
			other := classfile.RenameIn(descriptor, func(name string) string { return nameForTarget(name, target, librariesToo) })
			if other != descriptor && !slices.Contains(others, other) {
				others = append(others, other)
			}
		}
	}
	return others
}

func nameForTarget(name string, target int, withLibraries bool) string {
	if l := libraryByPrefix(name); l != nil {
		name = l.jdkPrefix + name[len(l.ownPrefix):]
	}
	switch s := backport.SupportClassFor(name); {
	case s != nil && target < s.Release:
		return s.Name
	case s != nil:
		return s.Replaces
	case withLibraries && isCoveredByALibrary(name):
		return nameInLibrary(name)
	}
	return name
}

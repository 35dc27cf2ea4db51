package desugar

import (
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
)

// twins renames the JDK classes that the target lacks and a library has. It is nil in a run without such a library.
type twins struct {
	base    *view    // the target's
	names   sync.Map // of string, by the JDK's name; that name again for a class without a twin
	headers sync.Map // of *hierarchy.Header, by *input.Entry
}

func (r *run) findTwins() *twins {
	for _, l := range twinLibraries {
		if r.canUse(l) && r.viewFor(0).programEntry(l.telltale) != nil {
			return &twins{base: r.viewFor(0)}
		}
	}
	return nil
}

// twins returns nil for a view that shows the classes as they were compiled.
func (v *view) twins() *twins {
	if v.asCompiled {
		return nil
	}
	return v.run.program.twins()
}

// of returns the name of a class's twin, or without one its own.
func (t *twins) of(className string) string {
	if t == nil || !strings.HasPrefix(className, "java/") {
		return className
	}
	known, ok := t.names.Load(className)
	if !ok {
		className = strings.Clone(className)
		known, _ = t.names.LoadOrStore(className, t.search(className))
	}
	return known.(string)
}

func (t *twins) search(className string) string {
	original, inJDK := platform.Lookup(className, platform.Newest)
	if !inJDK || t.base.platformDeclaration(className) != nil {
		return className
	}
	if className == "java/util/Objects" {
		return className // it has no instances, and all its methods have backports
	}
	name := nameInLibrary(className)
	twin := t.base.headerIn(t.base.programEntry(name), name)
	if twin == nil || !twin.Flags.Has(classfile.AccPublic) || classfile.ReleaseOf(twin.Major) > t.base.release {
		return className
	}
	// The library's CountedCompleter extends its own ForkJoinTask, which Java 7's pools cannot run.
	if twin.Super == nameInLibrary(original.Super) && t.of(original.Super) != twin.Super {
		return className
	}
	return name
}

// original is the inverse of of.
func (t *twins) original(className string) string {
	if t == nil {
		return className
	}
	if l := libraryOf(className); l != nil {
		if name := l.jdk + className[len(l.own):]; t.of(name) == className {
			return name
		}
	}
	return className
}

func (t *twins) isTwin(className string) bool { return t.original(className) != className }

// inDescriptor returns a descriptor with twins in it.
func (t *twins) inDescriptor(descriptor string) string {
	if t == nil || !t.areNamedIn(descriptor) {
		return descriptor
	}
	return classfile.RenameIn(descriptor, t.of)
}

// originalRef returns a reference as it was compiled.
func (t *twins) originalRef(ref classfile.Ref) classfile.Ref {
	if t != nil {
		ref.Owner, ref.Descriptor = t.original(ref.Owner), classfile.RenameIn(ref.Descriptor, t.original)
	}
	return ref
}

// areNamedIn reports whether a name, descriptor or signature may have a class with a twin.
func (t *twins) areNamedIn(text string) bool {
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
		if t.of(text[:end]) != text[:end] {
			return true
		}
		text = text[end:]
	}
}

// outline returns a class's supertypes and members with twins in them. It returns
// nil for a class that stays as it is: one that names no class with a twin,
// a library's own, or one that converts between the two and so has methods that would merge.
func (t *twins) outline(c *classfile.Class) *classfile.Class {
	if t == nil || libraryOf(c.Name) != nil || !t.areNamedBy(c) {
		return nil
	}
	merges, seen := false, map[hierarchy.Key]bool{}
	renamed := func(members []*classfile.Member) []*classfile.Member {
		members = slices.Clone(members)
		for i, m := range members {
			members[i] = &classfile.Member{Name: m.Name, Descriptor: t.inDescriptor(m.Descriptor), Flags: m.Flags, Attributes: m.Attributes}
			key := hierarchy.KeyOf(m.Name, members[i].Descriptor)
			merges, seen[key] = merges || seen[key], true
		}
		return members
	}
	outline := &classfile.Class{Major: c.Major, Flags: c.Flags, Name: c.Name, Super: t.of(c.Super), Fields: renamed(c.Fields), Methods: renamed(c.Methods)}
	for _, name := range c.Interfaces {
		outline.Interfaces = append(outline.Interfaces, t.of(name))
	}
	if merges {
		return nil
	}
	return outline
}

func (t *twins) areNamedBy(c *classfile.Class) bool {
	for i := range c.Pool.All(classfile.TagUtf8) {
		if t.areNamedIn(c.Pool.Utf8(i)) {
			return true
		}
	}
	return false
}

// header returns a class's header as it will be once it names twins, so that it
// makes no difference whether the class has been desugared yet. c may be nil.
func (t *twins) header(e *input.Entry, compiled *hierarchy.Header, c *classfile.Class) *hierarchy.Header {
	if t == nil || compiled == nil {
		return compiled
	}
	if known, ok := t.headers.Load(e); ok {
		return known.(*hierarchy.Header)
	}
	read := func(arena *classfile.Arena) *classfile.Class {
		loaded, err := t.base.run.store.Peek(e, arena)
		t.base.run.check(err)
		return loaded.Class
	}
	if c == nil {
		arena := input.BorrowArena()
		defer input.ReturnArena(arena)
		if c = read(arena); c == nil {
			return compiled
		}
	}
	header := compiled
	if outline := t.outline(c); outline != nil {
		header = input.NewHeader(outline)
		header.Declaration = sync.OnceValue(func() *classfile.Class {
			if c := read(nil); c != nil && c.RenameTypes(t.of) == nil {
				return c
			}
			return nil
		})
	}
	known, _ := t.headers.LoadOrStore(e, header)
	return known.(*hierarchy.Header)
}

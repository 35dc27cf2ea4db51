package driver

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/dex"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/probe"
)

// promoteRecordSupport serves a library that keeps its support for records or sealed classes in a version of a multi-release
// jar which the target does not read. Those classes are copied to the base, where they are lowered like any other.
func (r *run) promoteRecordSupport(c *input.Container) {
	if !r.Program.TargetIsBelow(abi.SealedRelease) || c.Loose {
		return
	}
	var seeds []*input.Entry
	versions := c.VersionedClasses(r.Program.Target)
	for _, e := range versions {
		if mayHaveRecordSupport(e.Version()) && r.callsNewerMethod(e) {
			seeds = append(seeds, e)
		}
	}
	// If several versions have the class, the oldest needs the least of what the target lacks.
	slices.SortStableFunc(seeds, func(a, b *input.Entry) int { return a.Version() - b.Version() })
	p := promotion{run: r, versions: versions, chosen: map[string]bool{}}
	for _, e := range seeds {
		p.add(e)
	}
	// Such classes would make the library an error even in a program that has no records.
	if p.usesMethodHandles && r.lacksMethodHandles() {
		r.unservedLibraries = append(r.unservedLibraries, c)
		return
	}
	for _, e := range p.entries {
		r.check(c.CopyToBase(e))
	}
}

func (r *run) lacksMethodHandles() bool {
	return r.Program.TargetIsBelow(abi.InvokedynamicRelease) || r.Program.MinAPI != 0 && r.Program.MinAPI < dex.MethodHandlesAPI
}

// mayHaveRecordSupport reports whether a version of a jar is for a Java that has records, if only as a preview.
func mayHaveRecordSupport(version int) bool {
	return version >= abi.LanguageClassFor(abi.RecordClass).FirstPreview
}

func (r *run) callsNewerMethod(e *input.Entry) bool {
	loaded, err := r.store.Peek(e, nil) // An error is reported when the entry has its turn.
	return err == nil && probe.CallsNewerMethod(loaded.Class)
}

// A promotion gathers the classes that must go to the base together.
type promotion struct {
	*run
	versions []*input.Entry
	entries  []*input.Entry
	chosen   map[string]bool // by base path

	usesMethodHandles bool
}

// add chooses a class, with those that are nested with it and those that it needs and the base lacks.
func (p *promotion) add(e *input.Entry) {
	basePath, version := input.SplitVersion(e.Path)
	loaded, err := p.store.Peek(e, nil)
	if p.chosen[basePath] || err != nil {
		return
	}
	p.chosen[basePath], p.entries = true, append(p.entries, e)
	p.usesMethodHandles = p.usesMethodHandles || loaded.Pool.HasClass("java/lang/invoke/MethodHandle")
	root := strings.TrimSuffix(basePath, classfile.DecodeText(loaded.Name)+".class")
	for i := range loaded.Pool.All(classfile.TagClass) {
		name := classfile.ElementClass(loaded.Pool.ClassName(i))
		path := root + classfile.DecodeText(name) + ".class"
		if needed := p.seenBy(version, path); needed != nil && (topLevelName(name) == topLevelName(loaded.Name) || p.baseLacks(loaded.Class, name, e.Container.Entry(path))) {
			p.add(needed)
		}
	}
}

// seenBy returns the form of a class that a version of the jar loads, or nil if the target loads the same.
func (p *promotion) seenBy(version int, basePath string) (found *input.Entry) {
	for _, e := range p.versions {
		if path, v := input.SplitVersion(e.Path); path == basePath && v <= version && (found == nil || v > found.Version()) {
			found = e
		}
	}
	return found
}

// baseLacks reports whether the base has no class of a name, or one without a member that user refers to.
func (p *promotion) baseLacks(user *classfile.Class, name string, base *input.Entry) bool {
	if base == nil {
		return true
	}
	loaded, err := p.store.Peek(base, nil)
	for _, ref := range user.Pool.Refs() {
		if err == nil && ref.Owner == name && loaded.Method(ref.Name, ref.Descriptor) == nil && loaded.Field(ref.Name, ref.Descriptor) == nil {
			return true
		}
	}
	return false
}

func topLevelName(className string) string {
	topLevel, _, _ := strings.Cut(className, "$")
	return topLevel
}

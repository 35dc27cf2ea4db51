package program

import (
	"errors"
	"sync"
	"sync/atomic"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
)

// A View is the program as one JVM sees it. It makes no difference to a view whether a dependency has been desugared.
type View struct {
	*hierarchy.Hierarchy
	Platform Platform
	// Linked remembers the names and references that are known to link. It is nil in a run without a target.
	Linked LinkCache

	viewKey
	program *Program
	types   func() *TypeMap

	missingMembers  sync.Map // of *diag.Finding, by the classfile.Ref that does not resolve
	outers          sync.Map // see outerDeclaration
	restored        sync.Map // see BeforeCompanion
	hasMetCompanion atomic.Bool
}

type viewKey struct {
	role                 role
	release              int // of the platform
	version              int // the highest version of a multi-release jar that counts
	sharesSupportClasses bool
}

// A role says what a view is for. Only a view of the target replaces types.
type role uint8

const (
	ofTarget  role = iota
	ofHistory      // It tells which releases have a member.
	ofLib          // It tells what the newest Android device has.
)

func (p *Program) view(key viewKey, platformOf func() Platform) *View {
	if known, ok := p.views.Load(key); ok {
		return known.(*View)
	}
	v := &View{Platform: platformOf(), viewKey: key, program: p}
	v.Hierarchy, v.types = hierarchy.New(func(name string) *hierarchy.Header { return v.withWidened(v.load(name)) }), sync.OnceValue(v.newTypeMap)
	if p.options.Target != 0 && key.role == ofTarget {
		v.Linked = newLinkCache(p.size)
	}
	known, _ := p.views.LoadOrStore(key, v)
	return known.(*View)
}

// at returns the same classes over the JDK of another release.
func (v *View) at(release int) *View {
	return v.program.view(viewKey{role: ofHistory, release: release, version: v.version}, func() Platform { return v.Platform.at(release) })
}

// Target returns the Java that must run the view's classes, or 0. In a multi-release jar it can be above the program's.
func (v *View) Target() int {
	if v.program.options.Target == 0 {
		return 0
	}
	return max(v.program.options.Target, v.version)
}

// ProgramTargetIsBelow reports whether the program as a whole has a target that is older than release.
// Features that span classes go by it, since the versions of a multi-release jar must agree with its base.
func (v *View) ProgramTargetIsBelow(release int) bool {
	return v.program.options.TargetIsBelow(release)
}

// Base returns the view of the program's own target.
func (v *View) Base() *View { return v.program.Base() }

// Types returns the view's type map.
func (v *View) Types() *TypeMap { return v.types() }

// load finds a header for the hierarchy, or returns nil.
func (v *View) load(name string) *hierarchy.Header {
	if header := v.Platform.Header(name); header != nil {
		return v.asPlatform(*header)
	}
	if header := v.builtInHeader(name); header != nil {
		return header
	}
	e := v.entryOf(name)
	switch header := v.Types().Header(e, v.program.headerIn(e, name), nil); {
	case header != nil && v.Types().IsReplacement(name):
		return v.asPlatform(*withoutFaultyMember(header))
	case header != nil && header.IsInterface():
		return v.withCompanion(header)
	default:
		return header
	}
}

// entryOf returns the entry of the inputs or dependencies from which a class would be loaded, or nil.
func (v *View) entryOf(name string) *input.Entry {
	if e := v.program.inputs.Find(name, v.version); e != nil {
		return e
	}
	return v.program.classpath().Find(name, v.version)
}

// HasDependencies reports whether anything is on the class path.
func (v *View) HasDependencies() bool { return len(v.program.classpathFiles()) > 0 }

// IsDependency reports whether a class is on the class path, and not among the inputs.
func (v *View) IsDependency(name string) bool {
	return v.program.inputs.Find(name, v.version) == nil && v.entryOf(name) != nil
}

// headerIn returns the header in an entry, or nil if the entry is nil or holds some other class.
func (p *Program) headerIn(e *input.Entry, name string) *hierarchy.Header {
	if e == nil {
		return nil
	}
	header, err := p.store.Header(e)
	if !errors.Is(err, input.ErrNotClass) {
		p.fail(err)
	}
	if err != nil || header.Name != name {
		return nil
	}
	return header
}

// read returns the class in an entry, on the heap, or nil after a failure.
func (p *Program) read(e *input.Entry) *classfile.Class {
	loaded, err := p.store.Peek(e, nil)
	p.fail(err)
	return loaded.Class
}

// Declaration reads a whole class of the inputs or dependencies as it was given, or returns nil.
func (v *View) Declaration(name string) *classfile.Class {
	if e := v.entryOf(name); v.program.headerIn(e, name) != nil {
		return v.program.read(e)
	}
	return nil
}

// asPlatform marks the header of a class that is never desugared: one of the platform, or of a replacement library.
func (v *View) asPlatform(header hierarchy.Header) *hierarchy.Header {
	header.Platform = true
	if header.IsInterface() && v.program.options.Target != 0 {
		header.LaterDefaults = v.laterDefaults(&header)
	}
	return &header
}

// laterDefaults returns the abstract methods of an interface that have a default in the newest JDK.
func (v *View) laterDefaults(header *hierarchy.Header) []hierarchy.Method {
	newest, _ := platform.Lookup(v.Types().Original(header.Name), platform.Newest)
	var methods []hierarchy.Method
	for _, m := range newest.Methods {
		later := hierarchy.Method{Name: m.Name, Descriptor: v.Types().ReplaceIn(m.Descriptor), Flags: classfile.Flags(m.Flags)}
		if flags, _ := header.Declares(later.Key()); flags.Has(classfile.AccAbstract) && !later.Flags.HasAny(classfile.AccAbstract|classfile.AccStatic) {
			methods = append(methods, later)
		}
	}
	return methods
}

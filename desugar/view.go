package desugar

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
)

// A view is the program as one JVM sees it.
type view struct {
	*hierarchy.Hierarchy
	viewKey
	run *run

	sound   hashCache
	members sync.Map // of *finding, by the classfile.Ref that does not resolve
	outers  sync.Map // see outerDeclaration

	standIns sync.Map // see standInFor
	helpers  sync.Map // see helper
}

type viewKey struct {
	release int  // of the platform
	fromLib bool // the platform is Options.Lib
	version int  // the highest of a multi-release jar that counts
	// asCompiled marks a view that only dates members. It has no twins.
	asCompiled bool
}

// viewFor returns the view of a class that lies in a version of a multi-release jar, or at 0 in its base.
func (r *run) viewFor(version int) *view {
	key := viewKey{release: min(max(r.Target, version), platform.Newest), fromLib: len(r.Lib) > 0 && version <= r.Target && r.android == nil, version: version}
	if r.Target == 0 {
		key.release = platform.Newest
	}
	return r.view(key)
}

func (r *run) view(key viewKey) *view {
	if known, ok := r.program.views.Load(key); ok {
		return known.(*view)
	}
	v := &view{viewKey: key, run: r}
	v.Hierarchy = hierarchy.New(v.load)
	if r.Target != 0 && !key.asCompiled {
		v.sound = newHashCache(r.total)
	}
	known, _ := r.program.views.LoadOrStore(key, v)
	return known.(*view)
}

// at returns the same classes over the built-in index of another release.
func (v *view) at(release int) *view {
	return v.run.view(viewKey{release: release, version: v.version, asCompiled: true})
}

// load finds a header for the hierarchy, or nil: the platform's, that of a class that desugaring
// supplies, or the program's. A class that has been desugared gets the header that it had before.
func (v *view) load(name string) *hierarchy.Header {
	if header := v.platformDeclaration(name); header != nil {
		return v.asPlatform(*header)
	}
	if support := supportFor(name); support != nil {
		return support.header(name)
	}
	if c := backport.Class(name); c != nil {
		return input.NewHeader(cmp.Or(v.twins().outline(c), c))
	}
	switch header := v.programHeader(name); {
	case header != nil && v.twins().isTwin(name):
		return v.asPlatform(*withoutFaultyMember(header))
	case header != nil && header.IsInterface():
		return v.withCompanion(header)
	default:
		return header
	}
}

func (v *view) programEntry(name string) *input.Entry {
	if e := v.run.program.inputs.Find(name, v.version); e != nil {
		return e
	}
	return v.run.program.classpath().Find(name, v.version)
}

func (v *view) programHeader(name string) *hierarchy.Header {
	e := v.programEntry(name)
	return v.twins().header(e, v.headerIn(e, name), nil)
}

func (v *view) headerIn(e *input.Entry, name string) *hierarchy.Header {
	if e == nil {
		return nil
	}
	header, err := v.run.store.Header(e)
	if !errors.Is(err, input.ErrNotClass) {
		v.run.check(err)
	}
	if err != nil || header.Name != name {
		return nil
	}
	return header
}

// declaration reads a class of the inputs or dependencies again, as it was given.
func (v *view) declaration(name string) *classfile.Class {
	if e := v.programEntry(name); v.headerIn(e, name) != nil {
		loaded, err := v.run.store.Peek(e, nil)
		v.run.check(err)
		return loaded.Class
	}
	return nil
}

// platformDeclaration returns a class of the platform as it declares itself, or nil.
func (v *view) platformDeclaration(name string) *hierarchy.Header {
	if !v.fromLib && v.run.android != nil {
		return v.androidClass(name)
	}
	if !v.fromLib {
		if class, found := platform.Lookup(name, v.release); found {
			return platformHeader(class)
		}
		return nil
	}
	found := v.headerIn(v.run.program.lib().Find(name, 0), name)
	if found == nil && name == classfile.ObjectClass { // otherwise every use of the platform would be reported
		v.run.check(usageError("the platform library has no java.lang.Object; it must hold the whole platform, as an SDK's android.jar does"))
	}
	return found
}

// asPlatform returns the header of a class that is never desugared: the platform's, or a twin.
func (v *view) asPlatform(header hierarchy.Header) *hierarchy.Header {
	header.Platform = true
	if header.IsInterface() && v.run.Target != 0 {
		header.LaterDefaults = v.laterDefaults(&header)
	}
	return &header
}

func platformHeader(class platform.Class) *hierarchy.Header { return input.NewHeader(outline(class)) }

// outline returns a class of the built-in index as a class without code.
func outline(class platform.Class) *classfile.Class {
	members := func(list []platform.Member) []*classfile.Member {
		storage, pointers := make([]classfile.Member, len(list)), make([]*classfile.Member, len(list))
		for i, m := range list {
			storage[i] = classfile.Member{Name: m.Name, Descriptor: m.Descriptor, Flags: classfile.Flags(m.Flags)}
			pointers[i] = &storage[i]
		}
		return pointers
	}
	return &classfile.Class{
		Name: class.Name, Super: class.Super, Interfaces: class.Interfaces, Flags: classfile.Flags(class.Flags),
		Fields: members(class.Fields), Methods: members(class.Methods),
	}
}

func (v *view) laterDefaults(header *hierarchy.Header) []hierarchy.Method {
	newest, _ := platform.Lookup(v.twins().original(header.Name), platform.Newest)
	var methods []hierarchy.Method
	for _, m := range newest.Methods {
		later := hierarchy.Method{Name: m.Name, Descriptor: v.twins().inDescriptor(m.Descriptor), Flags: classfile.Flags(m.Flags)}
		if flags, _ := header.Declares(later.Key()); flags.Has(classfile.AccAbstract) && !later.Flags.HasAny(classfile.AccAbstract|classfile.AccStatic) {
			methods = append(methods, later)
		}
	}
	return methods
}

// lacks reports whether a class belongs to the platform and is missing from this
// view of it. Any other missing class may well be there at run time.
func (v *view) lacks(c *hierarchy.Class) bool {
	if !c.Missing {
		return false
	}
	if _, _, inSomeJava := platform.Releases(c.Name); inSomeJava {
		return true
	}
	if v.fromLib && v.run.program.lib().HasPackage(c.Name) {
		return true
	}
	return strings.HasPrefix(c.Name, "java/") && !strings.Contains(c.Name, "/peer/") // AWT's peers are in no index
}

// cannotLoad reports whether the platform lacks a class or one of its supertypes.
func (v *view) cannotLoad(c *hierarchy.Class) bool { return slices.ContainsFunc(c.Unknown, v.lacks) }

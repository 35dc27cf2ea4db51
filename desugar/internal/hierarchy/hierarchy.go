package hierarchy

import (
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
)

// A Hierarchy links headers to their supertypes, loading each when it is first asked for.
type Hierarchy struct {
	load    func(name string) *Header
	classes sync.Map // by name
}

// New returns a hierarchy over load, which returns nil for a class that it cannot find.
func New(load func(name string) *Header) *Hierarchy { return &Hierarchy{load: load} }

// A Class is a header with its supertypes.
type Class struct {
	*Header
	Superclass      *Class // nil for Object and for a missing class
	Superinterfaces []*Class

	// Unknown are the missing classes among this one and its supertypes.
	Unknown []*Class
	// Unfinished are the LaterDefaults of all supertypes: methods that the class may expect to inherit, but that are
	// abstract on this platform.
	Unfinished []Method

	// Missing says that the class was not found. Its header has just a name.
	Missing bool
	// Cyclic says that the class's supertypes form a cycle. The class is then not linked to them.
	Cyclic bool
	// Serializable says that java.io.Serializable is known to be a supertype.
	Serializable bool
	// ReachesWidened says that HasWidened is true of the class or of a supertype.
	ReachesWidened bool

	// defaultSources are the superinterfaces to search for defaults. They leave out
	// all that cannot matter, so that a deep hierarchy is not walked for each class in it.
	defaultSources   []*Class
	overridesDefault bool
	// initializerSources are the same for the interfaces that are initialised with their implementers.
	initializerSources []*Class

	foreignSuperclass *Class // This is the nearest superclass that belongs to the platform or was not found.
	depth             int
	summary           *summary // Only a deep class has one.

	forwardersOnce sync.Once
	forwarders     map[Key]Forwarder
	// allForwarders also has those of the superclasses. Only a deep class has it.
	allForwarders *trie[*Forwarder]
}

// Lookup returns a class by name. It never returns nil.
func (h *Hierarchy) Lookup(name string) *Class { return h.lookup(name, nil, 0) }

// Link returns a header with its supertypes, whether or not Lookup would find it.
func (h *Hierarchy) Link(header *Header) *Class { return h.link(header, nil, 0) }

// watchFrom is the depth at which lookups begin to watch for a cycle; few real hierarchies reach it.
const watchFrom = 16

func (h *Hierarchy) lookup(name string, open map[string]bool, depth int) *Class {
	if known, ok := h.classes.Load(name); ok {
		return known.(*Class)
	}
	var c *Class
	switch header := h.load(name); {
	case header == nil:
		c = &Class{Header: &Header{Name: strings.Clone(name)}, Missing: true}
		c.Unknown = []*Class{c}
	case open[name]:
		return &Class{Header: header, Cyclic: true}
	case depth < watchFrom:
		c = h.link(header, nil, depth)
	default:
		if open == nil {
			open = map[string]bool{}
		}
		open[name] = true
		c = h.link(header, open, depth)
		delete(open, name)
	}
	known, _ := h.classes.LoadOrStore(c.Name, c)
	return known.(*Class)
}

func (h *Hierarchy) link(header *Header, open map[string]bool, depth int) *Class {
	c := &Class{
		Header: header, Unfinished: header.LaterDefaults, Serializable: header.Name == "java/io/Serializable", ReachesWidened: header.HasWidened,
	}
	inherit := func(name string) *Class {
		super := h.lookup(name, open, depth+1)
		c.Cyclic, c.depth = c.Cyclic || super.Cyclic, max(c.depth, super.depth+1)
		c.Serializable, c.ReachesWidened = c.Serializable || super.Serializable, c.ReachesWidened || super.ReachesWidened
		c.Unknown, c.Unfinished = union(c.Unknown, super.Unknown), union(c.Unfinished, super.Unfinished)
		return super
	}
	if header.Super != "" {
		c.Superclass = inherit(header.Super)
		if c.foreignSuperclass = c.Superclass; !c.Superclass.Platform && !c.Superclass.Missing {
			c.foreignSuperclass = c.Superclass.foreignSuperclass
		}
	}
	c.Superinterfaces = make([]*Class, len(header.Interfaces))
	for i, name := range header.Interfaces {
		c.Superinterfaces[i] = inherit(name)
	}
	if c.Cyclic {
		return &Class{Header: header, Cyclic: true}
	}
	if c.depth >= summarizedFrom {
		c.summarize()
	}
	c.findDefaultSources()
	c.findInitializerSources()
	return c
}

// union returns the elements of a and b, and changes neither.
func union[T comparable](a, b []T) []T {
	if len(a) == 0 {
		return b
	}
	a = slices.Clip(a)
	for _, element := range b {
		if !slices.Contains(a, element) {
			a = append(a, element)
		}
	}
	return a
}

// Extends reports whether a class is this one or one of its known superclasses.
func (c *Class) Extends(name string) bool {
	if c != nil && c.summary != nil && !c.IsInterface() {
		// A missing type does not say whether it is a class.
		if found := c.summary.types.get(typeKey(name)); found == nil || !found.Missing {
			return found != nil && !found.IsInterface()
		}
	}
	for ; c != nil; c = c.Superclass {
		if c.Name == name {
			return true
		}
	}
	return false
}

// NearestPlatformClass returns the first among the class and its superclasses that is the platform's, or nil.
func (c *Class) NearestPlatformClass() *Class {
	for c != nil && !c.Platform {
		c = c.foreignSuperclass
	}
	return c
}

// MissingSuperclass returns the superclass, direct or not, that was not found, or nil.
func (c *Class) MissingSuperclass() *Class {
	for c = c.foreignSuperclass; c != nil && !c.Missing; {
		c = c.foreignSuperclass
	}
	return c
}

// DirectSupertypes returns the superclass, if there is one, and the superinterfaces. The result must not be changed.
func (c *Class) DirectSupertypes() []*Class {
	if c.Superclass == nil {
		return c.Superinterfaces
	}
	return append([]*Class{c.Superclass}, c.Superinterfaces...)
}

// Lineage returns the class and its superclasses, nearest first.
func (c *Class) Lineage() (classes []*Class) {
	for ; c != nil; c = c.Superclass {
		classes = append(classes, c)
	}
	return classes
}

// A Member is a field or method in the class that declares it.
type Member struct {
	Class *Class
	Flags classfile.Flags
}

// Resolve finds the member that a reference through this class means (JVMS
// 5.4.3). Of several in superinterfaces it gives a maximally specific one, with
// a body if there is one.
func (c *Class) Resolve(name, descriptor string) (Member, bool) {
	key := KeyOf(name, descriptor)
	if name == classfile.InitName {
		if flags, ok := c.Declares(key); ok {
			return Member{c, flags}, true
		}
		return Member{}, false
	}
	if at, flags := c.declarer(key); at != nil && (at == c || !c.IsInterface() || flags.Has(classfile.AccPublic)) {
		return Member{at, flags}, true
	}
	candidates := c.interfaceMembers(key, descriptor[0] != '(')
	if len(candidates) == 0 {
		return Member{}, false
	}
	return candidates[max(0, slices.IndexFunc(candidates, Member.hasBody))], true
}

// interfaceMembers returns the maximally specific declarations of a member among the class's interfaces.
func (c *Class) interfaceMembers(key Key, isField bool) []Member {
	if c.summary != nil {
		return c.summary.inInterfaces(key).mostSpecific
	}
	var candidates []Member
	var searched interfaceSet
	searched.addAboveAll(c, func(at *Class) []*Class {
		if flags, ok := at.Declares(key); ok && at.IsInterface() && (isField || isInheritable(flags)) {
			candidates = append(candidates, Member{at, flags})
			return nil // This declaration overrides all those above it.
		}
		return at.Superinterfaces
	})
	return mostSpecific(candidates)
}

func (m Member) hasBody() bool { return !m.Flags.Has(classfile.AccAbstract) }

func isInheritable(method classfile.Flags) bool {
	return !method.HasAny(classfile.AccPrivate | classfile.AccStatic)
}

// mostSpecific drops each candidate that another overrides.
func mostSpecific(candidates []Member) []Member {
	if len(candidates) < 2 {
		return candidates
	}
	var overridden interfaceSet
	for _, m := range candidates {
		overridden.addAbove(m.Class, superinterfaces)
	}
	return slices.DeleteFunc(candidates, func(m Member) bool { return overridden.has(m.Class) })
}

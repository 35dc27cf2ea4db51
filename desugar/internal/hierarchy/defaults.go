package hierarchy

import (
	"cmp"
	"maps"
	"slices"

	"example.com/desugar/classfile"
)

// A Forwarder is a method that a class needs on a JVM without default methods,
// so that a call ends as it would on a JVM with them.
type Forwarder struct {
	Method
	Outcome Outcome
	// From is the interface whose default method runs, if the outcome is Runs.
	From *Class
}

// An Outcome is how method selection ends (JVMS 5.4.6).
type Outcome uint8

// The outcomes.
const (
	Abstract Outcome = iota // An interface declared the method abstract again, hiding a default.
	Runs
	Conflict // Several defaults are equally specific.
)

func (c *Class) findDefaultSources() {
	for _, super := range c.Superinterfaces {
		switch {
		case len(super.Defaults) > 0 || super.overridesDefault || len(super.defaultSources) > 1:
			c.defaultSources = append(c.defaultSources, super)
		case len(super.defaultSources) == 1: // It only inherits defaults, so the search can skip it.
			c.defaultSources = append(c.defaultSources, super.defaultSources[0])
		}
	}
	if !c.IsInterface() || len(c.members) == 0 {
		return
	}
	// If an interface overrides every inherited default with a default of its own, searches need not go above it.
	needsAbove := false
	c.overridesDefault = c.summary != nil && slices.ContainsFunc(c.members, c.overridesSummarizedDefault)
	var searched interfaceSet
	searched.addAbove(c, func(at *Class) []*Class {
		for i := 0; at != c && i < len(at.Defaults); i++ {
			flags, declared := c.Declares(at.Defaults[i].Key())
			overrides := declared && isInheritable(flags)
			c.overridesDefault = c.overridesDefault || overrides
			needsAbove = needsAbove || !overrides || flags.Has(classfile.AccAbstract)
		}
		if needsAbove && (c.summary != nil || c.overridesDefault || len(c.Defaults) > 0) {
			return nil // nothing further up can change either answer
		}
		return at.defaultSources
	})
	if !needsAbove {
		c.defaultSources = nil
	}
}

func (c *Class) overridesSummarizedDefault(m member) bool {
	return isInheritable(m.flags) && c.summary.inInterfaces(m.key).someDefault
}

// Forwarders returns what the class needs beyond the forwarders of its
// superclasses, sorted by name and descriptor.
func (c *Class) Forwarders() []Forwarder {
	if len(c.forwarderTable()) == 0 {
		return nil
	}
	return slices.SortedFunc(maps.Values(c.forwarderTable()), func(a, b Forwarder) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Descriptor, b.Descriptor))
	})
}

func (c *Class) forwarderTable() map[Key]Forwarder {
	hasOwn := len(c.defaultSources) > 0 && !c.Platform // Only a class's own interfaces can change what it inherits.
	if c.IsInterface() || !hasOwn && c.summary == nil {
		return nil
	}
	c.forwardersOnce.Do(func() {
		if hasOwn {
			c.forwarders = c.selectDefaults()
		}
		if c.summary != nil {
			c.allForwarders = withForwarders(c.Superclass.forwardersWithInherited(), c.forwarders)
		}
	})
	return c.forwarders
}

func (c *Class) forwardersWithInherited() *trie[*Forwarder] {
	if c == nil {
		return nil
	}
	own := c.forwarderTable()
	if c.summary != nil {
		return c.allForwarders
	}
	return withForwarders(c.Superclass.forwardersWithInherited(), own)
}

func withForwarders(all *trie[*Forwarder], table map[Key]Forwarder) *trie[*Forwarder] {
	for key, f := range table {
		all = all.with(key, &f)
	}
	return all
}

// beyondSuperclass narrows a search to the interfaces that a deep superclass lacks. It has dealt with the others.
func (c *Class) beyondSuperclass(above func(*Class) []*Class) func(*Class) []*Class {
	if c.Superclass == nil || c.Superclass.summary == nil {
		return above
	}
	return func(at *Class) []*Class { return slices.DeleteFunc(slices.Clone(above(at)), c.Superclass.summary.has) }
}

// openDefaults returns the methods for which the class's own interfaces may select a default, each with its candidates.
func (c *Class) openDefaults() (map[Key]Method, func(Key) []Member) {
	var own interfaceSet
	own.addAbove(c, c.beyondSuperclass(defaultSources))
	open := map[Key]Method{}
	for _, super := range own.list {
		for _, m := range super.Defaults {
			if key := m.Key(); !super.Platform && !c.definedByClass(key) {
				open[key] = m
			}
		}
		for i := 0; c.summary != nil && i < len(super.members); i++ { // It may override a default that the search left out.
			key := super.members[i].key
			if m := c.summary.inInterfaces(key).someOwn; m != nil && !c.definedByClass(key) {
				open[key] = *m
			}
		}
	}
	if len(open) == 0 || c.summary != nil {
		return open, func(key Key) []Member { return c.interfaceMembers(key, false) }
	}
	candidates := make(map[Key][]Member, len(open))
	own.addAboveAll(c.Superclass, defaultSources)
	for _, super := range own.list {
		for _, m := range super.members {
			if _, isOpen := open[m.key]; isOpen && isInheritable(m.flags) {
				candidates[m.key] = append(candidates[m.key], Member{super, m.flags})
			}
		}
	}
	return open, func(key Key) []Member { return mostSpecific(candidates[key]) }
}

func (c *Class) selectDefaults() map[Key]Forwarder {
	open, candidatesFor := c.openDefaults()
	if len(open) == 0 {
		return nil
	}
	table := map[Key]Forwarder{}
	for key, method := range open {
		f := Forwarder{Method: method}
		for _, m := range candidatesFor(key) {
			if m.hasBody() && f.Outcome == Abstract {
				f.Outcome, f.From, f.Flags = Runs, m.Class, m.Flags
			} else if m.hasBody() {
				f.Outcome, f.From = Conflict, nil
			}
		}
		runsNatively := f.From != nil && f.From.Platform
		if inherited := c.inheritedForwarder(key); !runsNatively && (f.Outcome != inherited.Outcome || f.From != inherited.From) {
			table[key] = f
		}
	}
	return table
}

// definedByClass reports whether the class or a superclass declares the method, in which case no default is selected.
func (c *Class) definedByClass(key Key) bool {
	for at, flags := c.declarer(key); at != nil; at, flags = at.Superclass.declarer(key) {
		if at == c || isInheritable(flags) {
			return true
		}
	}
	return false
}

// inheritedForwarder returns the forwarder of the nearest superclass that has one. If none has, its outcome is Abstract.
func (c *Class) inheritedForwarder(key Key) Forwarder {
	for at := c.Superclass; at != nil; at = at.Superclass {
		if f, ok := at.forwarderTable()[key]; ok {
			return f
		}
		if at.summary != nil {
			return *cmp.Or(at.allForwarders.get(key), &Forwarder{})
		}
	}
	return Forwarder{}
}

// InterfacesToInitialize returns the interfaces that the JVM initialises after
// the class's superclass and before the class, in its order (JVMS 5.5).
func (c *Class) InterfacesToInitialize() []*Class {
	if len(c.initializerSources) == 0 || c.IsInterface() {
		return nil
	}
	var own interfaceSet
	own.addAbove(c, c.beyondSuperclass(func(at *Class) []*Class { return at.initializerSources }))
	return slices.DeleteFunc(own.list, func(super *Class) bool {
		return !super.hasOwnInitializer() || c.Superclass.Implements(super)
	})
}

func (c *Class) hasOwnInitializer() bool { return !c.Platform && c.InitializedWithImplementer }

func (c *Class) findInitializerSources() {
	for _, super := range c.Superinterfaces {
		if super.hasOwnInitializer() || len(super.initializerSources) > 1 {
			c.initializerSources = append(c.initializerSources, super)
		} else {
			c.initializerSources = append(c.initializerSources, super.initializerSources...)
		}
	}
}

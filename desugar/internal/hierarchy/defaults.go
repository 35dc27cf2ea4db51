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
	var searched interfaceSet
	searched.addAbove(c, func(at *Class) []*Class {
		for i := 0; at != c && i < len(at.Defaults); i++ {
			flags, declared := c.Declares(at.Defaults[i].Key())
			overrides := declared && isInheritable(flags)
			c.overridesDefault = c.overridesDefault || overrides
			needsAbove = needsAbove || !overrides || flags.Has(classfile.AccAbstract)
		}
		if needsAbove && (c.overridesDefault || len(c.Defaults) > 0) {
			return nil // nothing further up can change either answer
		}
		return at.defaultSources
	})
	if !needsAbove {
		c.defaultSources = nil
	}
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
	if len(c.defaultSources) == 0 || c.Platform || c.IsInterface() {
		return nil // only a class's own interfaces can change what it inherits
	}
	c.forwardersOnce.Do(func() { c.forwarders = c.selectDefaults() })
	return c.forwarders
}

func (c *Class) selectDefaults() map[Key]Forwarder {
	var own interfaceSet
	own.addAbove(c, defaultSources)
	open := map[Key]Method{}
	for _, super := range own.list {
		for _, m := range super.Defaults {
			if key := m.Key(); !super.Platform && !c.definedByClass(key) {
				open[key] = m
			}
		}
	}
	if len(open) == 0 {
		return nil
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
	table := map[Key]Forwarder{}
	for key, method := range open {
		f := Forwarder{Method: method}
		for _, m := range mostSpecific(candidates[key]) {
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
	for at := c; at != nil; at = at.Superclass {
		if flags, ok := at.Declares(key); ok && (at == c || isInheritable(flags)) {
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
	}
	return Forwarder{}
}

// InterfacesToInitialize returns the interfaces that the JVM initialises after
// the class's superclass and before the class, in its order (JVMS 5.5).
func (c *Class) InterfacesToInitialize() []*Class {
	if !c.initializes || c.IsInterface() {
		return nil
	}
	var own, done interfaceSet
	own.addAbove(c, superinterfaces)
	done.addAboveAll(c.Superclass, superinterfaces)
	return slices.DeleteFunc(own.list, func(super *Class) bool {
		return super.Platform || !super.InitializedWithImplementer || done.has(super)
	})
}

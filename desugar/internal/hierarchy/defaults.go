package hierarchy

import (
	"cmp"
	"maps"
	"slices"
)

// A Forwarder is a method that a class needs on a JVM without default methods,
// so that a call ends as it would on a JVM with them.
type Forwarder struct {
	Method
	Outcome Outcome
	// From is the interface whose default runs, for the outcome Runs.
	From *Class
}

// An Outcome is how method selection ends (JVMS 5.4.6).
type Outcome uint8

// The outcomes.
const (
	Abstract Outcome = iota // an interface took the default away again
	Runs
	Conflict // several defaults are equally specific
)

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
	if !c.hasBodies || c.Platform || c.IsInterface() {
		return nil // only a class's own interfaces can change what it inherits
	}
	c.forwardersOnce.Do(func() { c.forwarders = c.selectDefaults() })
	return c.forwarders
}

func (c *Class) selectDefaults() map[Key]Forwarder {
	var own interfaceSet
	own.addAbove(c)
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
	for _, super := range c.AllInterfaces() {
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

// definedByClass reports whether a class's method leaves no room for a default.
func (c *Class) definedByClass(key Key) bool {
	for at := c; at != nil; at = at.Superclass {
		if flags, ok := at.Declares(key); ok && (at == c || isInheritable(flags)) {
			return true
		}
	}
	return false
}

// inheritedForwarder returns the nearest superclass's; with none, the method is abstract.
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
	if !c.hasBodies || c.IsInterface() {
		return nil
	}
	var own interfaceSet
	own.addAbove(c)
	list := slices.DeleteFunc(own.list, func(super *Class) bool { return super.Platform || !super.InitializedWithImplementer })
	if len(list) == 0 {
		return nil
	}
	done := c.Superclass.interfaceSet()
	return slices.DeleteFunc(list, done.has)
}

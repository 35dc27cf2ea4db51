package hierarchy

import (
	"slices"

	"example.com/desugar/classfile"
)

// An interfaceSet collects interfaces, each after its superinterfaces.
type interfaceSet struct {
	list []*Class
	seen map[*Class]bool // This saves searching the list once it is long.
}

func (s *interfaceSet) has(c *Class) bool {
	if s.seen != nil {
		return s.seen[c]
	}
	return slices.Contains(s.list, c)
}

func superinterfaces(c *Class) []*Class { return c.Superinterfaces }
func defaultSources(c *Class) []*Class  { return c.defaultSources }

// addAbove adds the interfaces that can be reached from c. above gives the interfaces to go on to, and is called
// once for each type.
func (s *interfaceSet) addAbove(c *Class, above func(*Class) []*Class) {
	const longList = 32
	for _, super := range above(c) {
		if s.has(super) {
			continue
		}
		s.addAbove(super, above)
		if s.list = append(s.list, super); s.seen != nil {
			s.seen[super] = true
		} else if len(s.list) == longList {
			s.seen = map[*Class]bool{}
			for _, member := range s.list {
				s.seen[member] = true
			}
		}
	}
}

// addAboveAll is addAbove for a class and each of its superclasses.
func (s *interfaceSet) addAboveAll(c *Class, above func(*Class) []*Class) {
	for ; c != nil; c = c.Superclass {
		s.addAbove(c, above)
	}
}

// AllInterfaces returns every interface that the class implements, directly or not.
func (c *Class) AllInterfaces() []*Class {
	var all interfaceSet
	all.addAboveAll(c, superinterfaces)
	return all.list
}

// PlatformSupertypes returns the types, among the class and its supertypes, that belong to the platform or were
// not found. Each comes before its own supertypes, and classes come before interfaces.
func (c *Class) PlatformSupertypes(withInterfaces bool) []*Class {
	if c.summary != nil {
		return c.summarizedPlatformSupertypes(withInterfaces)
	}
	types := c.Lineage()
	if withInterfaces {
		interfaces := c.AllInterfaces()
		slices.Reverse(interfaces)
		types = append(types, interfaces...)
	}
	return slices.DeleteFunc(types, func(t *Class) bool { return !t.Platform && !t.Missing })
}

func (c *Class) summarizedPlatformSupertypes(withInterfaces bool) []*Class {
	types := c.foreignSuperclass.Lineage()
	if c.Platform {
		types = c.Lineage()
	}
	types = slices.DeleteFunc(types, func(t *Class) bool { return !t.Platform && !t.Missing })
	classes := len(types)
	for _, t := range slices.Backward(c.summary.foreign) {
		isListed := slices.ContainsFunc(types[:classes], func(other *Class) bool { return other.Name == t.Name })
		if withInterfaces && !isListed && (t.IsInterface() || t.Missing) {
			types = append(types, t)
		}
	}
	return types
}

// AddedInterfaces returns the interfaces that a class implements through its own declaration. In a deep hierarchy it
// leaves out those that the superclass has too, so that they are not walked for each class in it.
func (c *Class) AddedInterfaces() []*Class {
	var added interfaceSet
	added.addAbove(c, func(at *Class) []*Class {
		if c.Superclass == nil || c.Superclass.summary == nil {
			return at.Superinterfaces
		}
		return slices.DeleteFunc(slices.Clone(at.Superinterfaces), c.Superclass.summary.has)
	})
	return added.list
}

// AbstractMethodsOfInterfaces returns the abstract methods of the interfaces, other than the platform's, that a
// class is the first to need. It leaves out those of a superclass that is not abstract.
func (c *Class) AbstractMethodsOfInterfaces() (methods []Method) {
	for at := c; at != nil && (at == c || at.Flags.Has(classfile.AccAbstract)); at = at.Superclass {
		for _, super := range at.AddedInterfaces() {
			if super.Platform || super.Declaration == nil || super.Declaration() == nil {
				continue
			}
			for _, m := range super.Declaration().Methods {
				if m.Flags.Has(classfile.AccAbstract) {
					methods = append(methods, Method{Name: m.Name, Descriptor: m.Descriptor, Flags: classfile.AccPublic})
				}
			}
		}
	}
	return methods
}

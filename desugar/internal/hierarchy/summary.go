package hierarchy

import (
	"slices"

	"example.com/desugar/classfile"
)

// summarizedFrom is the depth from which classes have a summary. Above it, walking the supertypes is cheaper.
var summarizedFrom = 48

// A summary answers for a class and all its supertypes at once, so that a deep hierarchy is not walked for each class
// in it. It shares most of its memory with that of a supertype.
type summary struct {
	size  int
	types *trie[*Class]
	// foreign are the types that belong to the platform or were not found, each after its supertypes.
	foreign []*Class
	// ofClasses has for each member the nearest class that declares it.
	ofClasses    *trie[*Class]
	ofInterfaces *trie[*declarations]
}

// declarations are what the interfaces among some types say about one member.
type declarations struct {
	mostSpecific []Member
	// someDefault is set if any of the interfaces has a default for it, even an overridden one, and someOwn if one that
	// is not the platform's does.
	someDefault bool
	someOwn     *Method
}

func typeKey(name string) Key { return KeyOf(name, "") }

func (s *summary) has(c *Class) bool { return s.types.get(typeKey(c.Name)) != nil }

func (c *Class) summarize() {
	s := &summary{}
	for _, super := range c.DirectSupertypes() {
		if super.summary != nil && super.summary.size > s.size {
			*s = *super.summary
		}
	}
	s.add(c)
	s.ofClasses, c.summary = c.membersOfClasses(), s
}

func (s *summary) add(c *Class) {
	if s.has(c) {
		return
	}
	for _, super := range c.DirectSupertypes() {
		s.add(super)
	}
	s.size, s.types = s.size+1, s.types.with(typeKey(c.Name), c)
	if c.Platform || c.Missing {
		s.foreign = append(slices.Clip(s.foreign), c)
	}
	if !c.IsInterface() {
		return
	}
	for _, m := range c.members {
		if !m.isField && !isInheritable(m.flags) {
			continue
		}
		d := &declarations{}
		if before := s.ofInterfaces.get(m.key); before != nil {
			*d = *before
		}
		d.mostSpecific = slices.DeleteFunc(slices.Clone(d.mostSpecific), func(other Member) bool { return c.Implements(other.Class) })
		d.mostSpecific = append(d.mostSpecific, Member{c, m.flags})
		s.ofInterfaces = s.ofInterfaces.with(m.key, d)
	}
	for i, m := range c.Defaults {
		if d := s.ofInterfaces.get(m.Key()); d != nil { // The loop above has just made it, so no other summary has it yet.
			if d.someDefault = true; !c.Platform {
				d.someOwn = &c.Defaults[i]
			}
		}
	}
}

// Implements reports whether an interface is among the supertypes of a class, which may be nil.
func (c *Class) Implements(other *Class) bool {
	if c != nil && c.summary != nil {
		return c.summary.has(other)
	}
	found := false
	var searched interfaceSet
	searched.addAboveAll(c, func(at *Class) []*Class {
		if found = found || at.Name == other.Name || at.summary != nil && at.summary.has(other); found || at.summary != nil {
			return nil
		}
		return at.Superinterfaces
	})
	return found
}

func (c *Class) membersOfClasses() (members *trie[*Class]) {
	if c == nil {
		return nil
	}
	if c.summary != nil {
		return c.summary.ofClasses
	}
	members = c.Superclass.membersOfClasses()
	for i := 0; i < len(c.members) && !c.IsInterface(); i++ {
		members = members.with(c.members[i].key, c)
	}
	return members
}

// declarer returns the nearest among the class and its superclasses that declares a member, or nil.
func (c *Class) declarer(key Key) (*Class, classfile.Flags) {
	for ; c != nil; c = c.Superclass {
		if c.summary != nil && !c.IsInterface() {
			if c = c.summary.ofClasses.get(key); c == nil {
				break
			}
		}
		if flags, ok := c.Declares(key); ok {
			return c, flags
		}
	}
	return nil, 0
}

// inInterfaces returns what the summary's interfaces say about a member. The result must not be changed.
func (s *summary) inInterfaces(key Key) declarations {
	if d := s.ofInterfaces.get(key); d != nil {
		return *d
	}
	return declarations{}
}

package unit

import (
	"iter"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
)

// Unresolved is the set of a class's Class constants and member references that may not link on the target.
type Unresolved struct {
	constants []bool // by index; nil if there are none
	inMembers bool   // The descriptor of a field or method names a class that cannot be loaded.
}

// IsEmpty reports whether all constants link, and the types of all members can be loaded. That is so for most classes.
func (s Unresolved) IsEmpty() bool { return s.constants == nil && !s.inMembers }

// Has reports whether a constant is in the set.
func (s Unresolved) Has(i classfile.Index) bool { return int(i) < len(s.constants) && s.constants[i] }

// All yields the constants.
func (s Unresolved) All() iter.Seq[classfile.Index] {
	return func(yield func(classfile.Index) bool) {
		for i, isUnresolved := range s.constants {
			if isUnresolved && !yield(classfile.Index(i)) {
				return
			}
		}
	}
}

// A linkAnalysis holds the unresolved constants of one revision of a class.
type linkAnalysis struct {
	revision   classfile.Revision
	unresolved Unresolved
}

// Unresolved returns the constants that may not link. It analyses the class again if that has been edited since the last call.
// It reads only the pool, so it includes unused constants until the class is pruned.
func (c *Class) Unresolved() Unresolved {
	if c.Target == 0 {
		return Unresolved{}
	}
	if now := c.Revision(); now != c.links.revision {
		c.links = linkAnalysis{now, c.findUnresolved()}
	}
	return c.links.unresolved
}

func (c *Class) findUnresolved() (set Unresolved) {
	p, linked := c.Pool, c.View.Linked
	add := func(i classfile.Index) {
		if set.constants == nil {
			set.constants = make([]bool, p.Len())
		}
		set.constants[i] = true
	}
	for i := range p.All(classfile.TagClass) {
		if c.CannotLoad(p.ClassName(i)) {
			add(i)
		}
	}
	for _, members := range [...][]*classfile.Member{c.Fields, c.Methods} {
		for _, m := range members {
			set.inMembers = set.inMembers || c.CannotLoadTypeIn(m.Descriptor)
		}
	}
	ownMembersLink := set.IsEmpty()
	for i, ref := range p.Refs() {
		member := hierarchy.KeyOf(ref.Name, ref.Descriptor)
		hash, isOwn := uint64(member), ref.Owner == c.Name
		if isOwn {
			if _, declared := c.Header.Declares(member); declared && ownMembersLink {
				continue
			}
		} else if hash ^= linked.HashOf(ref.Owner); linked.Has(hash) {
			continue
		}
		if set.Has(p.RefClass(i)) || c.CannotLoadTypeIn(ref.Descriptor) || c.isInDoubt(ref) {
			add(i)
		} else if !isOwn { // Another class of the same name may lack the member.
			linked.Add(hash)
		}
	}
	return set
}

// isInDoubt reports whether a reference may fail to link, for some class that makes it.
func (c *Class) isInDoubt(ref classfile.Ref) bool {
	r := c.Resolve(classfile.Handle{Ref: ref})
	// Headers are from before the passes, so they lack the members that passes add. Those have a dollar sign in their names.
	return r.Status == program.NotPublic || r.Status == program.NoMember && (r.Owner.Platform || !strings.Contains(ref.Name, "$"))
}

// CannotLoad reports whether the target lacks what a Class constant names, or a supertype of it.
func (c *Class) CannotLoad(className string) bool {
	hash := c.View.Linked.HashOf(className)
	if c.View.Linked.Has(hash) {
		return false
	}
	element := classfile.ElementClass(className)
	if found := c.Lookup(element); found != nil && c.View.CannotLoad(found) {
		return true
	} else if found != nil && element != c.Name {
		c.View.Linked.Add(hash)
	}
	return false
}

// CannotLoadTypeIn reports whether [Class.CannotLoad] is true of any class in a descriptor.
func (c *Class) CannotLoadTypeIn(descriptor string) bool {
	if !strings.Contains(descriptor, ";") {
		return false
	}
	hash := c.View.Linked.HashOf(descriptor)
	if c.View.Linked.Has(hash) {
		return false
	}
	for name := range classfile.ClassesIn(descriptor) {
		if c.CannotLoad(name) {
			return true
		}
	}
	c.View.Linked.Add(hash)
	return false
}

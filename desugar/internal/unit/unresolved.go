package unit

import (
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/desugar/internal/program"
)

// Unresolved is the set of a class's Class constants and member references that may not link on the target.
type Unresolved struct {
	ConstantSet
	inMembers bool // The descriptor of a field or method names a class that cannot be loaded.
}

// IsEmpty reports whether all constants link, and the types of all members can be loaded. That is so for most classes.
func (s Unresolved) IsEmpty() bool { return s.ConstantSet == nil && !s.inMembers }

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
	for i := range p.All(classfile.TagClass) {
		if c.CannotLoad(p.ClassName(i)) {
			set.Add(p, i)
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
		if set.Has(p.RefClass(i)) || c.CannotLoadTypeIn(ref.Descriptor) || c.mayNotLink(ref) {
			set.Add(p, i)
		} else if !isOwn { // Another class of the same name may lack the member.
			linked.Add(hash)
		}
	}
	return set
}

// mayNotLink reports whether a reference fails to link, or does so from some classes. The answer is shared by all classes, so access is not checked here.
func (c *Class) mayNotLink(ref classfile.Ref) bool {
	r := c.Resolve(classfile.Handle{Ref: ref})
	// Headers are from before the passes, so they lack the members that passes add. Those have a dollar sign in their names.
	return r.Status == program.Unknown && r.InheritableFrom(platform.Newest) != nil || r.Status == program.NotPublic || r.Status == program.NoMember && (r.Owner.Platform || !strings.Contains(ref.Name, "$"))
}

// CannotLoad reports whether the target lacks what a Class constant names, or a supertype of it. Without a target it is false.
func (c *Class) CannotLoad(className string) bool {
	if c.Target == 0 {
		return false
	}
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
	if c.Target == 0 || !strings.Contains(descriptor, ";") {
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
	if !strings.Contains(descriptor, c.Name) { // Another class of the same name may have other supertypes.
		c.View.Linked.Add(hash)
	}
	return false
}

// SkipsLinkCheck reports whether a method is generated code that is meant to use what the
// target lacks: a forwarder, or a call that is only made on a JVM that turns out to have the method.
func (c *Class) SkipsLinkCheck(m *classfile.Member) bool {
	return abi.IsMarked(m.Flags, m.Attributes) || IsHelper(m, abi.RunTimeCallPrefix) || isChoosingConstructor(m) ||
		m.Name == abi.RealCallName && abi.IsMarked(c.Flags, c.Attributes)
}

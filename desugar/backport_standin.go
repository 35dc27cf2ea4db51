package desugar

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
)

// A standIn is a static method that does what a member that the target lacks would.
type standIn struct {
	classfile.Ref
	// helper has the method. It is nil for a method of a twin library.
	helper *helper
	// isFactory says that it makes the object that a constructor would have initialised.
	isFactory bool
}

// standInFor returns what can take the place of a use of a member, or nil: a built-in
// helper, or else a twin library's static method. For a constructor it gives the argument of an older one, or the object.
func (c *class) standInFor(use classfile.Handle) *standIn {
	v, owner := c.view, c.lookup(use.Owner)
	switch owner {
	case nil:
		return nil
	case c.compiled: // another class of this name may differ
		return v.findStandIn(owner, use)
	}
	known, ok := v.standIns.Load(use)
	if !ok {
		use.Ref = cloneRef(use.Ref)
		known, _ = v.standIns.LoadOrStore(use, v.findStandIn(owner, use))
	}
	return known.(*standIn)
}

var backportKinds = map[classfile.ReferenceKind]backport.Kind{
	classfile.RefInvokeStatic: backport.Static, classfile.RefGetStatic: backport.Field,
	classfile.RefInvokeVirtual: backport.Instance, classfile.RefInvokeInterface: backport.Instance, classfile.RefInvokeSpecial: backport.Instance,
}

func (v *view) findStandIn(owner *hierarchy.Class, use classfile.Handle) *standIn {
	kind, ok := backportKinds[use.Kind]
	found, resolved := owner.Resolve(use.Name, use.Descriptor)
	isSuperCall := use.Kind == classfile.RefInvokeSpecial
	if !ok || resolved && (!isSuperCall || !found.Flags.Has(classfile.AccAbstract) || !found.Class.IsInterface()) {
		return nil
	}
	if owner.Missing && !v.lacks(owner) && !v.lacksUnsafeMember(use.Ref) || v.lacksTypeIn(use.Descriptor) {
		return nil
	}
	dispatches := kind == backport.Instance && !isSuperCall
	declarers := []*hierarchy.Class{owner}
	switch {
	case use.Name == classfile.InitName:
		kind = backport.Constructor
	case !dispatches && slices.ContainsFunc(owner.Unknown, func(super *hierarchy.Class) bool { return super != owner && owner.Extends(super.Name) }):
		return nil // that superclass may have the member
	case kind == backport.Instance || !owner.IsInterface():
		declarers = platformSupertypes(owner, kind == backport.Instance)
	}
	original := v.twins().originalRef(use.Ref)
	for _, declarer := range declarers {
		plan := helperPlan{}
		if dispatches && !declarer.Flags.Has(classfile.AccFinal) && !declarer.Missing {
			plan.dispatches = cloneRef(classfile.Ref{Owner: declarer.Name, Name: use.Name, Descriptor: use.Descriptor, Interface: declarer.IsInterface()})
		}
		if b := backport.Find(v.twins().original(declarer.Name), use.Name, original.Descriptor); b != nil && (b.Kind == kind || b.Kind == backport.Factory) {
			plan.bundle, plan.body = b.Helper.Owner, b.Helper
			plan.body.Descriptor = v.twins().inDescriptor(b.Helper.Descriptor)
			if s := v.standInOf(plan); s != nil && (b.Kind != backport.Constructor || hasOlderConstructor(owner, s)) {
				s.isFactory = b.Kind == backport.Factory
				return s
			}
		}
		if plan.bundle, plan.body = "", v.libraryMethodFor(declarer, kind, use.Ref); plan.body != (classfile.Ref{}) {
			return v.standInOf(plan)
		}
	}
	return nil
}

// lacksUnsafeMember knows what the platform index does not: the members of sun.misc.Unsafe that have backports came with Java 8.
func (v *view) lacksUnsafeMember(ref classfile.Ref) bool {
	return ref.Owner == "sun/misc/Unsafe" && v.release < defaultMethodsRelease && backport.Find(ref.Owner, ref.Name, ref.Descriptor) != nil
}

// platformSupertypes returns the platform's among a class and its supertypes, each before those above it.
func platformSupertypes(c *hierarchy.Class, withInterfaces bool) []*hierarchy.Class {
	types := c.Lineage()
	if withInterfaces {
		interfaces := c.AllInterfaces()
		slices.Reverse(interfaces)
		types = append(types, interfaces...)
	}
	return slices.DeleteFunc(types, func(t *hierarchy.Class) bool { return !t.Platform && !t.Missing })
}

// libraryMethodFor returns the static method by which a twin library offers a member of the JDK, or the zero Ref.
func (v *view) libraryMethodFor(declarer *hierarchy.Class, kind backport.Kind, member classfile.Ref) classfile.Ref {
	switch member = cloneRef(member); {
	case v.twins() == nil:
	case kind == backport.Static:
		return v.twins().utilityMethod([]string{declarer.Name}, member.Name, member.Descriptor)
	case kind == backport.Instance:
		// Iterables has Collection.removeIf, and Spliterators has Collection.spliterator.
		var related []string
		for _, super := range platformSupertypes(declarer, true) {
			related = append(related, super.Name)
		}
		related = append(related, classfile.MethodTypeOf(member.Descriptor).Result.ClassName())
		return v.twins().utilityMethod(related, member.Name, classfile.WithReceiver(declarer.Name, member.Descriptor))
	}
	return classfile.Ref{}
}

func (v *view) standInOf(plan helperPlan) *standIn {
	s := &standIn{Ref: plan.body}
	switch {
	case plan.dispatches != classfile.Ref{}:
		s.Ref = plan.dispatcher()
	case plan.bundle == "":
		return s
	default:
		plan.body = classfile.Ref{} // the same helper as for any other user of the bundle
	}
	if s.helper = v.helper(plan); s.helper == nil {
		return nil
	}
	return s
}

func hasOlderConstructor(owner *hierarchy.Class, s *standIn) bool {
	_, ok := owner.Resolve(classfile.InitName, backport.OlderConstructor(owner.Name, s.Ref).Descriptor)
	return ok
}

// reach makes a stand-in available to the class, and returns what to call.
func (c *class) reach(s *standIn) (classfile.Ref, error) {
	ref, h := s.Ref, s.helper
	switch {
	case h == nil:
		return ref, nil
	case h.small == nil || c.IsInterface() || c.Major < classfile.MajorOf(OldestTarget):
		ref.Owner = c.host.share(h)
		return ref, nil
	}
	if _, done := c.copies[h]; !done {
		m, err := c.ImportMember(h.small, h.small.Methods[0])
		if err != nil {
			return ref, err
		}
		m.Name, m.Flags = "backport$"+m.Name, classfile.AccPrivate|classfile.AccStatic|classfile.AccSynthetic|m.Flags&classfile.AccStrict
		for c.Method(m.Name, m.Descriptor) != m {
			m.Name += "$"
		}
		if c.copies == nil {
			c.copies = map[*helper]classfile.Ref{}
		}
		c.copies[h] = c.Ref(m)
	}
	return c.copies[h], nil
}

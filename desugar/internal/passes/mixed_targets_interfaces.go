package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
	"example.com/desugar/lambdaclass"
)

// checkCompanionsWillExist is for a target on which interfaces lose their code. An interface on the class path
// is taken to get its companion in another run, unless it has already been lowered for a newer target.
func checkCompanionsWillExist(c *unit.Class, refuse refusal) {
	for _, owner := range companionsUsedBy(c) {
		if c.View.IsDependency(owner.Name) && owner.Declaration != nil {
			if declaration := owner.Declaration(); declaration != nil && declaration.Attributes.Find(abi.BodiesMarker) != nil {
				refuse(owner.Name, needsCompanion)
			}
		}
	}
}

const needsCompanion = "the code calls the interface's companion, which it has only below Java 8"

// companionsUsedBy returns the interfaces that were found, and whose companions the class uses but were not.
func companionsUsedBy(c *unit.Class) (owners []*hierarchy.Class) {
	for i := range c.Pool.All(classfile.TagClass) {
		name := c.Pool.ClassName(i)
		if owner, ok := strings.CutSuffix(name, abi.CompanionSuffix); ok && !c.View.Lookup(owner).Missing && c.View.Lookup(name).Missing {
			owners = append(owners, c.View.Lookup(owner))
		}
	}
	return owners
}

// markInterfaceWithBodies lets a later run tell a lowered interface that has kept its code from one that is yet to be lowered.
func markInterfaceWithBodies(_ *unit.Unit, c *unit.Class) error {
	if slices.ContainsFunc(c.Methods, func(m *classfile.Member) bool {
		return m.Flags&(classfile.AccPublic|classfile.AccAbstract) == classfile.AccPublic
	}) {
		c.Attributes.Set(abi.BodiesMarker, nil)
	}
	return nil
}

func isLoweredWithBodies(c *unit.Class) bool {
	return c.IsInterface() && c.IsLowered() && !programLacksDefaults(c)
}

// interfaceOf returns the interface that a lambda site implements.
func interfaceOf(c *unit.Class, site classfile.Dynamic) *hierarchy.Class {
	return c.View.Lookup(classfile.Type(site.Descriptor[strings.LastIndexByte(site.Descriptor, ')')+1:]).ClassName())
}

// checkCompanions is for a target on which interfaces keep their code.
func checkCompanions(c *unit.Class, refuse refusal) {
	if c.Release() < abi.DefaultMethodsRelease {
		for _, owner := range companionsUsedBy(c) {
			refuse(owner.Name, needsCompanion)
		}
		return
	}
	if c.Header != nil && !c.Flags.Has(classfile.AccAbstract) {
		checkInheritedForwarders(c, refuse)
	}
	// The view meets a companion when it looks up the interface.
	var lambdas [][]string
	for i := range c.Pool.All(classfile.TagInvokeDynamic, classfile.TagInterfaceMethodref) {
		if c.Pool.Tag(i) == classfile.TagInterfaceMethodref {
			c.Lookup(c.Pool.ClassName(c.Pool.RefClass(i)))
		} else if !lambdaclass.IsSite(c.Pool, i) {
			continue
		} else if site, err := lambdaclass.SiteOf(c.Class, i); err == nil {
			if interfaces := site.Interfaces(); slices.ContainsFunc(interfaces, func(name string) bool { return reachesCompanion(c.View, c.View.Lookup(name)) }) {
				lambdas = append(lambdas, interfaces)
			}
		}
	}
	if !c.View.HasMetCompanion() {
		return
	}
	if c.Header != nil && !c.IsInterface() {
		checkImplementer(c, c.Header, refuse)
	}
	for _, interfaces := range lambdas {
		lambda := &hierarchy.Header{Name: c.Name + abi.LambdaInfix, Super: classfile.ObjectClass, Interfaces: interfaces, Major: c.Input.Header.Major}
		checkImplementer(c, c.View.Link(lambda), refuse)
	}
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if owner := movedCallee(c, calledBy(c, in)); owner != nil {
				refuse(owner.Name, moved)
			}
		}
	}
}

const moved = "the interface's code has moved to a companion, as it does below Java 8"

// checkImplementer finds what the class, or one of its lambdas, would no longer get from an interface with a companion.
func checkImplementer(c *unit.Class, implementer *hierarchy.Class, refuse refusal) {
	for _, super := range unservedCompanions(c.View, implementer) {
		before := c.View.BeforeCompanion(super)
		isLost := func(m hierarchy.Method) bool {
			found, _ := implementer.Resolve(m.Name, m.Descriptor)
			return found.Class == super && (implementer != c.Header || c.Method(m.Name, m.Descriptor) == nil)
		}
		switch {
		case !implementer.Flags.Has(classfile.AccAbstract) && slices.ContainsFunc(before.Defaults, isLost):
			refuse(super.Name, moved)
		case before.InitializedWithImplementer && (implementer != c.Header || !c.Pool.HasClass(super.Name+abi.CompanionSuffix)):
			refuse(super.Name, moved+", so the JVM would not initialise it along with an implementer")
		}
	}
}

// reachesCompanion reports whether a type or one of its supertypes has a companion.
func reachesCompanion(v *program.View, c *hierarchy.Class) bool {
	if c == nil || c.Platform || !v.HasMetCompanion() {
		return false
	}
	type key struct{ *hierarchy.Class }
	return hierarchy.Fact(v.Hierarchy, key{c}, func() bool {
		return v.BeforeCompanion(c) != nil || reachesCompanion(v, c.Superclass) ||
			slices.ContainsFunc(c.Superinterfaces, func(super *hierarchy.Class) bool { return reachesCompanion(v, super) })
	})
}

// unservedCompanions returns the interfaces with companions for which a class cannot rely on a superclass.
// One that was lowered along with an interface has the forwarders and initialises it, and a concrete one among the inputs is checked itself.
func unservedCompanions(v *program.View, c *hierarchy.Class) (unserved []*hierarchy.Class) {
	super := c.Superclass
	if reachesCompanion(v, super) && !predatesDefaults(super) && (super.Flags.Has(classfile.AccAbstract) || v.IsDependency(super.Name)) {
		type key struct{ *hierarchy.Class }
		unserved = slices.Clip(hierarchy.Fact(v.Hierarchy, key{super}, func() []*hierarchy.Class { return unservedCompanions(v, super) }))
	}
	seen := map[*hierarchy.Class]bool{}
	var addAbove func(*hierarchy.Class)
	addAbove = func(at *hierarchy.Class) {
		for _, above := range at.Superinterfaces {
			if seen[above] || !reachesCompanion(v, above) || super.Implements(above) {
				continue
			}
			if seen[above] = true; v.BeforeCompanion(above) != nil {
				unserved = append(unserved, above)
			}
			addAbove(above)
		}
	}
	addAbove(c)
	return unserved
}

func predatesDefaults(c *hierarchy.Class) bool {
	return !c.Platform && !c.Missing && classfile.ReleaseOf(c.Major) < abi.DefaultMethodsRelease
}

// checkInheritedForwarders finds a default method that would lose to a superclass's forwarder to a less specific one.
func checkInheritedForwarders(c *unit.Class, refuse refusal) {
	old := oldSuperclassOf(c.View, c.Header)
	if old.Class == nil || !old.gainsInterfaces {
		return
	}
	for at := forwardersOf(c.View, old.Class); at != nil; at = at.inherited {
		for _, m := range at.methods {
			found, ok := c.Header.Resolve(m.Name, m.Descriptor)
			if !ok || !found.Class.IsInterface() || found.Flags.Has(classfile.AccAbstract) || c.Method(m.Name, m.Descriptor) != nil {
				continue
			}
			if !old.Implements(found.Class) {
				member := diag.DescribeMember(classfile.Ref{Owner: found.Class.Name, Name: m.Name, Descriptor: m.Descriptor})
				refuse(at.owner, "it has a forwarder, as classes do below Java 8, which would run in place of the "+member)
			}
		}
	}
}

// An oldSuperclass is the nearest superclass that is for a Java without default methods, if there is one.
type oldSuperclass struct {
	*hierarchy.Class
	// gainsInterfaces says that a class below it names an interface.
	gainsInterfaces bool
}

func oldSuperclassOf(v *program.View, c *hierarchy.Class) (old oldSuperclass) {
	switch super := c.Superclass; {
	case super == nil || super.Platform:
	case predatesDefaults(super):
		old.Class = super
	default:
		type key struct{ *hierarchy.Class }
		old = hierarchy.Fact(v.Hierarchy, key{super}, func() oldSuperclass { return oldSuperclassOf(v, super) })
	}
	old.gainsInterfaces = old.gainsInterfaces || len(c.Superinterfaces) > 0
	return old
}

// A forwarderList has the forwarders of one class, which headers do not show, and leads to those of its superclasses.
type forwarderList struct {
	owner     string
	methods   []hierarchy.Method
	inherited *forwarderList
}

func forwardersOf(v *program.View, c *hierarchy.Class) *forwarderList {
	if c == nil || c.Platform || c.Missing {
		return nil
	}
	type key struct{ *hierarchy.Class }
	return hierarchy.Fact(v.Hierarchy, key{c}, func() *forwarderList {
		list := &forwarderList{owner: c.Name, inherited: forwardersOf(v, c.Superclass)}
		if declaration := v.Declaration(c.Name); declaration != nil {
			for _, m := range declaration.Methods {
				if abi.IsMarked(m.Flags, m.Attributes) {
					list.methods = append(list.methods, hierarchy.Method{Name: strings.Clone(m.Name), Descriptor: strings.Clone(m.Descriptor)})
				}
			}
		}
		if list.methods == nil {
			return list.inherited
		}
		return list
	})
}

// movedCallee returns the interface with a companion that a static or super call reaches, or nil.
func movedCallee(c *unit.Class, call classfile.Handle) *hierarchy.Class {
	if !call.Interface || call.Kind != classfile.RefInvokeStatic && call.Kind != classfile.RefInvokeSpecial {
		return nil
	}
	owner := c.View.Lookup(call.Owner)
	if found, ok := owner.Resolve(call.Name, call.Descriptor); ok {
		owner = found.Class
	}
	if c.View.BeforeCompanion(owner) == nil {
		return nil
	}
	return owner
}

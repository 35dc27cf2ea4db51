package passes

import (
	"fmt"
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

// isForATarget includes dex without desugaring.
func isForATarget(c *unit.Class) bool { return hasTarget(c) || !c.PlatformHas(program.ClassFiles) }

// refuseMixedTargets finds code that would not link with a class of the program, because one of the two
// was lowered earlier for another target. The user cannot accept that, since it is certain to fail.
func refuseMixedTargets(u *unit.Unit, c *unit.Class) error {
	refuse := func(other, what string) {
		message := fmt.Sprintf("%s and the code that uses it are lowered for different targets: %s", classfile.BinaryName(other), what)
		u.Refuse(c, c.Origin(), diag.Refuse(diag.MixedTargets, message, "desugar the originals of both, for the same target and with the same libraries"))
	}
	if !programLacksDefaults(c) {
		checkCompanions(c, refuse)
	} else if c.IsLowered() {
		checkCompanionsWillExist(c, refuse)
	}
	checkDescriptors(c, refuse)
	if !c.TargetIsBelow(abi.InstanceMainRelease) && c.Pool.Mentions("\x04main") {
		for _, ref := range c.Pool.Refs() {
			if ref.Name == mainName && ref.Descriptor == mainDescriptor && ref.Owner != c.Name && hasMethod(c.View.Lookup(ref.Owner), abi.RenamedMain, mainDescriptor) {
				refuse(ref.Owner, "its main method has been renamed")
			}
		}
	}
	return nil
}

func hasMethod(c *hierarchy.Class, name, descriptor string) bool {
	_, found := c.Resolve(name, descriptor)
	return found
}

// checkCompanionsWillExist is for a target on which interfaces lose their code. An interface on the class path
// is taken to get its companion in another run, unless it has already been lowered for a newer target.
func checkCompanionsWillExist(c *unit.Class, refuse func(other, what string)) {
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
func checkCompanions(c *unit.Class, refuse func(other, what string)) {
	if c.Release() < abi.DefaultMethodsRelease {
		for _, owner := range companionsUsedBy(c) {
			refuse(owner.Name, needsCompanion)
		}
		return
	}
	var implementers []*hierarchy.Class
	for i := range c.Pool.All(classfile.TagInvokeDynamic, classfile.TagInterfaceMethodref) {
		if c.Pool.Tag(i) == classfile.TagInterfaceMethodref {
			c.Lookup(c.Pool.ClassName(c.Pool.RefClass(i))) // The view meets a companion when it looks up the interface.
		} else if lambdaclass.IsSite(c.Pool, i) {
			implementers = append(implementers, interfaceOf(c, c.Pool.Dynamic(i)))
		}
	}
	if !c.View.HasMetCompanion() {
		return
	}
	const moved = "the interface's code has moved to a companion, as it does below Java 8"
	if c.Header != nil && !c.Flags.Has(classfile.AccAbstract) {
		implementers = append(implementers, c.Header)
	}
	for _, implementer := range implementers {
		if owner := lostDefault(c, implementer); owner != nil {
			refuse(owner.Name, moved)
		}
	}
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			call, _ := in.Handle(c.Pool)
			if args := c.Pool.Dynamic(in.Index()).Args; len(args) > 1 {
				call = c.Pool.Handle(args[1]) // In a lambda site, this is the method that it refers to.
			}
			if owner := movedCallee(c, call); owner != nil {
				refuse(owner.Name, moved)
			}
		}
	}
}

// lostDefault returns an interface with a companion from which a class or a lambda's interface would inherit a default method, or nil.
func lostDefault(c *unit.Class, implementer *hierarchy.Class) *hierarchy.Class {
	for _, super := range append(implementer.AllInterfaces(), implementer) {
		before := c.View.BeforeCompanion(super)
		if before == nil {
			continue
		}
		// A superclass that was lowered along with the interface has forwarders, which headers do not show.
		if slices.ContainsFunc(implementer.Lineage(), func(k *hierarchy.Class) bool {
			return !k.IsInterface() && classfile.ReleaseOf(k.Major) < abi.DefaultMethodsRelease && slices.Contains(k.AllInterfaces(), super)
		}) {
			continue
		}
		for _, m := range before.Defaults {
			if found, _ := implementer.Resolve(m.Name, m.Descriptor); found.Class == super && (implementer != c.Header || c.Method(m.Name, m.Descriptor) == nil) {
				return super
			}
		}
	}
	return nil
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

// checkDescriptors finds a member that the class uses or implements, and that has other types where it is declared.
func checkDescriptors(c *unit.Class, refuse func(other, what string)) {
	check := func(owner *hierarchy.Class, name, descriptor string, matters func(hierarchy.Member, string) bool) {
		if owner == nil || owner.Platform {
			return
		}
		// Headers have the JDK's name for a support class until they are lowered, which is then for this same target.
		unlowered := descriptor
		for _, rule := range c.View.Types().Late {
			unlowered = strings.ReplaceAll(unlowered, rule.Support.Name, rule.Support.Replaces)
		}
		for _, other := range program.InOtherTargets(descriptor) {
			found, ok := owner.Resolve(name, other)
			if ok && !found.Class.Platform && matters(found, other) && !hasMethod(owner, name, descriptor) && !hasMethod(owner, name, unlowered) {
				member := diag.DescribeMember(classfile.Ref{Owner: found.Class.Name, Name: name, Descriptor: other})
				refuse(found.Class.Name, "it declares the "+member+", for which the code has other types")
			}
		}
	}
	anyMember := func(hierarchy.Member, string) bool { return true }
	for i := range c.Unresolved().All() {
		if ref := c.Pool.Ref(i); c.Pool.Tag(i).IsRef() {
			check(c.Lookup(ref.Owner), ref.Name, ref.Descriptor, anyMember)
		}
	}
	for i := range c.Pool.All(classfile.TagInvokeDynamic) {
		if site := c.Pool.Dynamic(i); lambdaclass.IsSite(c.Pool, i) && len(site.Args) > 0 {
			check(interfaceOf(c, site), site.Name, c.Pool.MethodType(site.Args[0]), anyMember)
		}
	}
	if c.Header == nil {
		return
	}
	// A supertype of the same version has been lowered for the same target as this class, if at all.
	others := slices.DeleteFunc(append([]*hierarchy.Class{c.Header.Superclass}, c.Header.Superinterfaces...), func(super *hierarchy.Class) bool {
		return super == nil || super.Platform || super.Missing || super.Major == c.Input.Header.Major
	})
	for _, m := range c.Methods {
		if len(others) == 0 || m.Flags.HasAny(classfile.AccStatic|classfile.AccPrivate) || m.Name == classfile.InitName {
			continue
		}
		for _, super := range others {
			check(super, m.Name, m.Descriptor, func(found hierarchy.Member, other string) bool {
				return !found.Flags.HasAny(classfile.AccStatic|classfile.AccPrivate) && c.Method(m.Name, other) == nil
			})
		}
	}
}

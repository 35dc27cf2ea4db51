package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
	"example.com/desugar/lambdaclass"
)

// isForATarget includes dex without desugaring.
func isForATarget(c *unit.Class) bool { return hasTarget(c) || !c.PlatformHas(program.ClassFiles) }

// A refusal reports the class that was lowered otherwise, and what goes wrong.
type refusal func(other, what string)

// refuseMixedTargets finds code that would not link with a class of the program, or would behave differently, because
// one of the two was lowered earlier for another target. The user cannot accept that.
func refuseMixedTargets(u *unit.Unit, c *unit.Class) error {
	refuse := func(other, what string) { u.RefuseMixedTargets(c, other, what) }
	if !programLacksDefaults(c) {
		checkCompanions(c, refuse)
	} else if c.IsLowered() && c.PlatformHas(program.ClassFiles) && c.View.HasDependencies() { // For dex, any dependency is lowered again.
		checkCompanionsWillExist(c, refuse)
	}
	checkDescriptors(c, refuse)
	checkSupportClasses(c, refuse)
	checkMains(c, refuse)
	return nil
}

// markAsLowered lets a later run tell a class that was lowered, and keeps classes of the JDK that an older target would replace, from one that is yet to be lowered.
func markAsLowered(_ *unit.Unit, c *unit.Class) error {
	if c.Target >= abi.RecordsRelease || c.Target >= abi.ModulesRelease && hasReplaceableTypeInMember(c) {
		c.Attributes.Set(abi.LoweredMarker, nil)
	} else {
		c.Attributes.Remove(abi.LoweredMarker)
	}
	return nil
}

func hasReplaceableTypeInMember(c *unit.Class) bool {
	isReplaceable := func(rest []byte) bool { return backport.SupportClassAt(rest) != nil }
	return c.Pool.MentionsAfter(backport.JDKPrefix, isReplaceable) && slices.ContainsFunc(slices.Concat(c.Fields, c.Methods), func(m *classfile.Member) bool {
		return program.InOtherTargets(m.Descriptor) != nil
	})
}

// checkMains finds a call or an override of an instance main(String[]) that is renamed on one side only.
func checkMains(c *unit.Class, refuse refusal) {
	if c.Pool.Mentions(abi.MainName) {
		checkCallsOfMain(c, refuse)
	}
	if c.Header == nil || c.Header.Superclass == nil {
		return
	}
	for _, m := range c.Methods {
		if m.Descriptor == abi.MainDescriptor && !m.Flags.HasAny(classfile.AccStatic|classfile.AccPrivate) {
			checkNameOfMain(c, c.Header.Superclass, m.Name, refuse)
		}
	}
}

func checkCallsOfMain(c *unit.Class, refuse refusal) {
	for _, m := range c.Methods {
		if unit.IsHelper(m, abi.RunTimeCallPrefix) {
			continue // It tries both names.
		}
		for in := range m.ConstantUses() {
			if call := calledBy(c, in); call.Descriptor == abi.MainDescriptor && call.HasReceiver() && c.Lookup(call.Owner) != nil {
				checkNameOfMain(c, c.Lookup(call.Owner), call.Name, refuse)
			}
		}
	}
}

// checkNameOfMain checks the name by which the class calls or overrides a method of owner.
func checkNameOfMain(c *unit.Class, owner *hierarchy.Class, name string, refuse refusal) {
	if name != abi.MainName && name != abi.RenamedMain {
		return
	}
	renamed, isRenamed := owner.Resolve(abi.RenamedMain, abi.MainDescriptor)
	plain, isPlain := owner.Resolve(abi.MainName, abi.MainDescriptor)
	isPlain = isPlain && !plain.Flags.HasAny(classfile.AccStatic|classfile.AccPrivate)
	switch {
	case name == abi.MainName && isRenamed && !isPlain && !renamed.Flags.Has(classfile.AccPrivate):
		refuse(renamed.Class.Name, "its main method has been renamed")
	case name == abi.RenamedMain && isPlain && !isRenamed && !c.TargetIsBelow(abi.InstanceMainRelease):
		refuse(plain.Class.Name, "the code expects its main method to be renamed, as it is below Java 25")
	}
}

// calledBy returns the member that an instruction uses. For a lambda site, that is the method that it refers to.
func calledBy(c *unit.Class, in classfile.Instruction) classfile.Handle {
	if args := c.Pool.Dynamic(in.Index()).Args; len(args) > 1 {
		return c.Pool.Handle(args[1])
	}
	call, _ := in.Handle(c.Pool)
	return call
}

// checkDescriptors finds a member that the class uses or implements, and that has other types where it is declared.
func checkDescriptors(c *unit.Class, refuse refusal) {
	check := func(owner *hierarchy.Class, name, descriptor string, matters func(hierarchy.Member, string) bool) {
		if owner == nil || owner.Platform || owner.Missing {
			return
		}
		others := program.InOtherTargets(descriptor)
		if others == nil || hasMember(owner, name, descriptor) {
			return
		}
		// Headers have the JDK's name for a support class until they are lowered, which is then for this same target.
		unlowered := classfile.RenameIn(descriptor, func(name string) string {
			if s := c.View.Types().SupportClassFor(name); s != nil {
				return s.Replaces
			}
			return name
		})
		for _, other := range others {
			found, ok := owner.Resolve(name, other)
			if ok && !found.Class.Platform && matters(found, other) && (!hasMember(owner, name, unlowered) || staysNewer(c, found.Class)) {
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
	supers := slices.DeleteFunc(slices.Clone(c.Header.DirectSupertypes()), func(super *hierarchy.Class) bool {
		return super.Platform || super.Missing
	})
	for _, m := range c.Methods {
		if len(supers) == 0 || m.Flags.HasAny(classfile.AccStatic|classfile.AccPrivate) || m.Name == classfile.InitName {
			continue
		}
		for _, super := range supers {
			check(super, m.Name, m.Descriptor, func(found hierarchy.Member, other string) bool {
				// A supertype of the same version has been lowered for the same target as this class, unless its marker says otherwise.
				mayDiffer := found.Class.Major != c.Input.Header.Major || staysNewer(c, found.Class)
				return mayDiffer && !found.Flags.HasAny(classfile.AccStatic|classfile.AccPrivate) && c.Method(m.Name, other) == nil
			})
		}
	}
}

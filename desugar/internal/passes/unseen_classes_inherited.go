package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

func mayInheritFromUnseenClass(c *unit.Class) bool {
	h := c.Header
	return c.IsLowered() && !c.IsInterface() && h.MissingSuperclass() != nil && (len(h.Superinterfaces) > 0 || h.Superclass.Flags.Has(classfile.AccAbstract))
}

// implementThroughUnseenClass is for a method of an interface that a class may inherit from a newer JDK, through
// a superclass that was not found. A later pass decides at run time what the super call does.
//
//	class C extends Unseen implements HasFirst { }  =>  ... { public Object getFirst() { return super.getFirst(); } }
func implementThroughUnseenClass(u *unit.Unit, c *unit.Class) error {
	if err := overrideDefaultsThatMayLose(u, c); err != nil || c.Flags.Has(classfile.AccAbstract) {
		return err
	}
	for _, m := range c.Header.AbstractMethodsOfInterfaces() {
		call := callOfUnseenSuperclass(c, m)
		if c.Resolve(c.SuperCall(m)).Status != program.NoBody || c.Method(m.Name, m.Descriptor) != nil || c.Resolve(call).InheritableFrom(c.Release()) == nil {
			continue
		}
		// An interface that was not found either might have a default, which the new method would override.
		u.ReportUnknownSupertypes(c, c.Origin(), slices.DeleteFunc(slices.Clone(c.Header.Unknown), func(super *hierarchy.Class) bool { return super.Name == call.Owner }))
		if _, err := c.AddMethod(classfile.AccPublic, m.Name, m.Descriptor, unit.Origin{}, func(a *classfile.Asm) { emitTailCall(a, call) }); err != nil {
			return err
		}
	}
	return nil
}

func callOfUnseenSuperclass(c *unit.Class, m hierarchy.Method) classfile.Handle {
	call := c.SuperCall(m)
	call.Owner = c.Header.MissingSuperclass().Name
	return call
}

func emitTailCall(a *classfile.Asm, call classfile.Handle) {
	a.Call(call, a.LoadArguments)
	a.Return(call.Type().Result)
}

// overrideDefaultsThatMayLose is for a default method, which any method of a superclass beats (JVMS 5.4.6):
//
//	public Object getFirst() { return Unseen extends List, or declares the method ? super.getFirst() : WithFirst.super.getFirst(); }
//
// If the JDK's method were a default too, the two would have been in conflict, unless the interface extends the JDK's.
func overrideDefaultsThatMayLose(u *unit.Unit, c *unit.Class) error {
	if programLacksDefaults(c) {
		return nil // The class needs forwarders, so the missing superclass is reported.
	}
	for _, super := range c.Header.AddedInterfaces() {
		for _, m := range super.Defaults {
			call := callOfUnseenSuperclass(c, m)
			jdkTypes := c.Resolve(call).InheritableFrom(c.Release())
			direct := slices.IndexFunc(c.Header.Superinterfaces, func(direct *hierarchy.Class) bool { return selects(direct, m, super) })
			if super.Platform || jdkTypes == nil || direct < 0 || !selects(c.Header, m, super) {
				continue
			}
			if slices.ContainsFunc(super.PlatformSupertypes(true), func(t *hierarchy.Class) bool { return slices.Contains(jdkTypes, t) }) {
				u.ReportUnknownSupertypes(c, c.Origin(), []*hierarchy.Class{c.Header.MissingSuperclass()})
				continue
			}
			byDefault := call
			byDefault.Owner, byDefault.Interface = c.Header.Superinterfaces[direct].Name, true
			override, err := c.AddMethod(classfile.AccPublic, m.Name, m.Descriptor, unit.Origin{}, func(a *classfile.Asm) {
				bySuperclass := a.NewLabel()
				for _, jdkType := range jdkTypes {
					emitDeclarationTest(u, a, c, "beatsDefault", call, jdkType.Name)
					a.Branch(classfile.Ifne, bySuperclass)
				}
				emitTailCall(a, byDefault)
				a.Bind(bySuperclass, classfile.EntryFrame)
				emitTailCall(a, call)
			})
			if err != nil {
				return err
			}
			override.Attributes.Set(abi.Marker, nil) // A subclass that is lowered later must still see the default.
		}
	}
	return nil
}

func selects(c *hierarchy.Class, m hierarchy.Method, from *hierarchy.Class) bool {
	found, _ := c.Resolve(m.Name, m.Descriptor)
	return found.Class == from
}

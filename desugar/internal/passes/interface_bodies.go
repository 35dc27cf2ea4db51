package passes

import (
	"encoding/binary"
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// moveInterfaceBodies moves an interface's code to its companion:
//
//	interface I { default int m(int a) { ... } }  =>  interface I { int m(int a); }
//	                                                  class I$$Companion { static final int m(I this, int a) { ... } }
//
// The receiver stays in slot 0, so the code needs no change.
func moveInterfaceBodies(u *unit.Unit, c *unit.Class) (err error) {
	forgetMovedEnclosingMethod(c)
	if !c.IsInterface() {
		return nil
	}
	c.Attributes.Remove(abi.BodiesMarker)
	if slices.ContainsFunc(c.Methods, hasBody) {
		err = addCompanion(u, c)
	}
	if c.TargetIsBelow(abi.DefaultMethodsRelease) { // It is now an interface as Java 7 has them, which can take no further code.
		c.Major = min(c.Major, classfile.MajorOf(abi.DefaultMethodsRelease-1))
	}
	return err
}

func hasBody(m *classfile.Member) bool {
	return !m.Flags.Has(classfile.AccAbstract) && m.Name != classfile.ClassInitName
}

func addCompanion(u *unit.Unit, c *unit.Class) error {
	name := c.Name + abi.CompanionSuffix
	if c.IsClassNameTaken(name) {
		return program.NameTaken(name)
	}
	looksUp, err := keepLookupClass(c)
	if err != nil {
		return err
	}
	made := c.NewEmptyClass(classfile.AccPublic, name)
	made.Pool = c.Pool.Clone()
	for _, attribute := range [...]string{classfile.AttrSourceFile, classfile.AttrSourceDebugExtension} {
		if a := c.Attributes.Find(attribute); a != nil {
			made.Attributes = append(made.Attributes, *a)
		}
	}
	if looksUp {
		nestIn(made, c.Name)
	}
	companion := u.AddClass(c, unit.Origin{}, made)
	if c.Target >= abi.DefaultMethodsRelease {
		c.Attributes.Set(abi.Marker, nil) // Its version will not tell a later run that it has a companion.
	}

	initialize := initializerTrigger(c)
	var kept []*classfile.Member
	for _, m := range c.Methods {
		if !hasBody(m) {
			kept = append(kept, m)
			continue
		}
		moved, err := moveBody(c, companion, m, initialize)
		if err != nil {
			return err
		}
		companion.SetOrigin(moved, c.OriginOf(m))
		if !m.Flags.HasAny(classfile.AccStatic | classfile.AccPrivate) {
			m.Flags = m.Flags&^classfile.AccStrict | classfile.AccAbstract
			m.Attributes.Remove(classfile.AttrCode)
			kept = append(kept, m)
		}
	}
	c.Methods = kept
	if !c.Header.InitializedWithImplementer {
		return nil
	}
	_, err = companion.AddMethod(classfile.AccPublic|classfile.AccStatic, abi.InitializeName, "()V", unit.Origin{}, func(a *classfile.Asm) {
		initialize(a)
		a.Return(classfile.Void)
	})
	return err
}

// keepLookupClass makes the code that is about to move go on looking up as the interface, and reports whether there is any:
//
//	MethodHandles.lookup()  =>  MethodHandles.lookup().in(I.class)
//
// That keeps the interface's private access only if the companion is nested in the interface.
func keepLookupClass(c *unit.Class) (looksUp bool, err error) {
	lookup := classfile.TypeOf(emit.LookupClass)
	factory := emit.Method("java/lang/invoke/MethodHandles", "lookup", classfile.MethodDescriptor(lookup))
	err = c.Rewrite(unit.MethodTags, func(i classfile.Index) bool { return c.Pool.Ref(i) == factory }, func(m *classfile.Member, _ classfile.Instruction, a *classfile.Asm) {
		if hasBody(m) {
			looksUp = true
			a.Invokestatic(factory)
			a.LdcClass(classfile.TypeOf(c.Name))
			a.Invokevirtual(emit.Method(emit.LookupClass, "in", classfile.MethodDescriptor(lookup, emit.ClassType)))
		}
	})
	return looksUp, err
}

// nestIn declares a class to be a local class of another, whose own attributes need not change for that.
func nestIn(c *classfile.Class, outer string) {
	c.SetEnclosingMethod(classfile.Ref{Owner: outer})
	// HotSpot heeds the enclosing class only if the class also has an entry for itself, here one with no outer class and no name.
	var entries []byte
	for _, item := range [...]uint16{1, uint16(c.Pool.AddClass(c.Name)), 0, 0, uint16(classfile.AccPublic | classfile.AccFinal | classfile.AccSynthetic)} {
		entries = binary.BigEndian.AppendUint16(entries, item)
	}
	c.Attributes.Set(classfile.AttrInnerClasses, entries)
}

func moveBody(c, companion *unit.Class, m *classfile.Member, initialize func(*classfile.Asm)) (*classfile.Member, error) {
	moved, onEntry := m, initialize
	if !m.Flags.Has(classfile.AccStatic) {
		body := abi.CompanionBody(c.Header.Header, m.Name, m.Descriptor)
		moved = &classfile.Member{Name: body.Name, Descriptor: body.Descriptor, Flags: m.Flags | classfile.AccStatic | classfile.AccFinal}
		// The signature and the parameter annotations stay with the interface, since they do not count the receiver.
		moved.Attributes = slices.DeleteFunc(slices.Clone(m.Attributes), func(a classfile.Attribute) bool { return a.Name != classfile.AttrCode })
		onEntry = nil
		// A call on null must still throw. A default needs no check, since it is only reached through its receiver.
		if m.Flags.Has(classfile.AccPrivate) {
			onEntry = func(a *classfile.Asm) {
				a.Aload(0)
				a.Invokevirtual(emit.ObjectGetClass)
				a.Op(classfile.Pop)
			}
		}
	} else if m.Flags.Has(classfile.AccPrivate) {
		onEntry = nil // Only code that has initialised the interface can call it.
	}
	moved.Flags &^= classfile.AccPrivate // The interface's initialiser stays behind, and may call it.
	companion.Methods = append(companion.Methods, moved)
	if onEntry == nil {
		return moved, nil
	}
	e, err := companion.Edit(moved)
	if err != nil {
		return nil, err
	}
	onEntry(e.OnEntry())
	return moved, e.Commit()
}

// initializerTrigger returns code that initialises an interface, or nil if it has no initialiser.
//
// Each static method starts with that code. Putting it in an initialiser of the companion would be
// shorter, but two threads could then take the initialisation locks of the two classes in opposite orders.
func initializerTrigger(c *unit.Class) func(*classfile.Asm) {
	if _, has := c.Header.Declares(hierarchy.KeyOf(classfile.ClassInitName, "()V")); !has {
		return nil
	}
	if len(c.Fields) == 0 {
		c.AddField(classfile.AccPublic|classfile.AccStatic|classfile.AccFinal|classfile.AccSynthetic, "$$initialized", classfile.Boolean)
	}
	field := c.Ref(c.Fields[0])
	return func(a *classfile.Asm) {
		a.Getstatic(field)
		a.Discard(classfile.Type(field.Descriptor))
	}
}

// forgetMovedEnclosingMethod keeps reflection working on a local class whose enclosing method leaves its interface. The
// class then names just the interface. If it named the method in the companion, Java 7's getSimpleName would throw.
func forgetMovedEnclosingMethod(c *unit.Class) {
	enclosing := c.EnclosingMethod()
	if enclosing.Name == "" || c.Release() < abi.DefaultMethodsRelease {
		return
	}
	owner := c.View.Lookup(enclosing.Owner)
	flags, declared := owner.Declares(hierarchy.KeyOf(enclosing.Name, enclosing.Descriptor))
	if owner.IsInterface() && (!declared || flags.HasAny(classfile.AccStatic|classfile.AccPrivate)) {
		c.SetEnclosingMethod(classfile.Ref{Owner: enclosing.Owner})
	}
}

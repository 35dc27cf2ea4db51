package desugar

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
)

// moveInterfaceBodies moves an interface's code to its companion:
//
//	interface I { default int m(int a) { ... } }  =>  interface I { int m(int a); }
//	                                                  class I$$Companion { static final int m(I this, int a) { ... } }
//
// The receiver stays in slot 0, so the code needs no change.
func moveInterfaceBodies(u *unit, c *class) error {
	forgetMovedEnclosingMethod(c)
	c.lostBodies = c.IsInterface()
	hasBody := func(m *classfile.Member) bool {
		return !m.Flags.Has(classfile.AccAbstract) && m.Name != classfile.ClassInitName
	}
	if !c.IsInterface() || !slices.ContainsFunc(c.Methods, hasBody) {
		return nil
	}
	name := c.Name + companionSuffix
	if u.isTaken(c, name) {
		return nameTaken(name)
	}
	made := c.Arena().New(c.Major, classfile.AccPublic|classfile.AccFinal|classfile.AccSuper, name, classfile.ObjectClass)
	made.Pool = c.Pool.Clone()
	for _, attribute := range [...]string{classfile.AttrSourceFile, classfile.AttrSourceDebugExtension} {
		if a := c.Attributes.Find(attribute); a != nil {
			made.Attributes = append(made.Attributes, *a)
		}
	}
	if c.callsSuperLate {
		made.SetEnclosingMethod(classfile.Ref{Owner: c.Name}) // see emitLateSuperCall
	}
	companion := u.generate(c, made, origin{})
	companion.edited = true
	if c.target >= defaultMethodsRelease {
		c.Attributes.Set(input.Marker, nil)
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
		companion.setOrigin(moved, c.originOf(m))
		if !m.Flags.HasAny(classfile.AccStatic | classfile.AccPrivate) {
			m.Flags = m.Flags&^classfile.AccStrict | classfile.AccAbstract
			m.Attributes.Remove(classfile.AttrCode)
			kept = append(kept, m)
		}
	}
	c.Methods = kept
	if !c.compiled.InitializedWithImplementer {
		return nil
	}
	_, err := companion.addMethod(classfile.AccPublic|classfile.AccStatic, initializeName, "()V", origin{}, func(a *classfile.Asm) {
		initialize(a)
		a.Return(classfile.Void)
	})
	return err
}

func moveBody(c, companion *class, m *classfile.Member, initialize func(*classfile.Asm)) (*classfile.Member, error) {
	moved, onEntry := m, initialize
	if !m.Flags.Has(classfile.AccStatic) {
		body := bodyOf(c.compiled.Header, m.Name, m.Descriptor)
		moved = &classfile.Member{Name: body.Name, Descriptor: body.Descriptor, Flags: m.Flags | classfile.AccStatic | classfile.AccFinal}
		// Signatures and parameter annotations would be off by the receiver; the interface keeps them.
		moved.Attributes = slices.DeleteFunc(slices.Clone(m.Attributes), func(a classfile.Attribute) bool { return a.Name != classfile.AttrCode })
		onEntry = nil
		if m.Flags.Has(classfile.AccPrivate) { // a default is only ever reached through its receiver
			onEntry = func(a *classfile.Asm) {
				a.Aload(0)
				a.Invokevirtual(objectGetClass)
				a.Op(classfile.Pop)
			}
		}
	} else if m.Flags.Has(classfile.AccPrivate) {
		onEntry = nil // only code that has initialised the interface can call it
	}
	moved.Flags &^= classfile.AccPrivate // the interface's initialiser stays behind, and may call it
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
// Each static method starts with it. One in an initialiser of the companion
// would be shorter, but two threads could then take the two classes' locks in opposite orders.
func initializerTrigger(c *class) func(*classfile.Asm) {
	if _, has := c.compiled.Declares(hierarchy.KeyOf(classfile.ClassInitName, "()V")); !has {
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

// forgetMovedEnclosingMethod keeps reflection working on a class declared in a
// method that leaves its interface. Naming the companion would make Java 7's getSimpleName throw.
func forgetMovedEnclosingMethod(c *class) {
	enclosing := c.EnclosingMethod()
	if enclosing.Name == "" || c.release() < defaultMethodsRelease {
		return
	}
	owner := c.view.Lookup(enclosing.Owner)
	flags, declared := owner.Declares(hierarchy.KeyOf(enclosing.Name, enclosing.Descriptor))
	if owner.IsInterface() && (!declared || flags.HasAny(classfile.AccStatic|classfile.AccPrivate)) {
		c.SetEnclosingMethod(classfile.Ref{Owner: enclosing.Owner})
		c.edited = true
	}
}

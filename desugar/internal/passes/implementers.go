package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/unit"
)

func mayNeedForwarders(c *unit.Class) bool {
	return !c.IsInterface() && (programLacksDefaults(c) || hadNewerPlatform(c) && mayInheritBackports(c))
}

// completeImplementer gives a class what it got from its interfaces on the Java that it was compiled for:
// a forwarder for each default method that the target would not find, and the initialisation of those interfaces.
//
//	class C implements I { }  =>  class C implements I {
//	                                  static { I$$Companion.$$initialize(); }
//	                                  public int m(int a) { return I$$Companion.m(this, a); }
//	                              }
func completeImplementer(u *unit.Unit, c *unit.Class) error {
	earlier := findEarlierForwarders(c)
	beaten, err := overrideBeatenDefaults(u, c, earlier)
	if err != nil {
		return err
	}
	if !programLacksDefaults(c) {
		return addBackportForwarders(u, c, earlier)
	}
	forwarders := slices.DeleteFunc(c.Header.Forwarders(), func(f hierarchy.Forwarder) bool { return slices.Contains(beaten, f.Key()) })
	// A class that was compiled for Java 7 did without defaults, so a missing supertype cannot matter to it.
	if c.Release() >= abi.DefaultMethodsRelease && len(forwarders) > 0 {
		u.ReportUnknownSupertypes(c, c.Origin(), c.Header.Unknown)
	} else if c.Release() >= abi.DefaultMethodsRelease {
		for _, super := range c.Header.Superinterfaces {
			u.ReportUnknownSupertypes(c, c.Origin(), super.Unknown)
		}
	}
	for _, f := range forwarders {
		if err := addForwarder(c, f, earlier); err != nil {
			return err
		}
	}
	if err := addSpecifiedDefaults(u, c, earlier); err != nil {
		return err
	}
	if err := addBackportForwarders(u, c, earlier); err != nil {
		return err
	}
	earlier.removeRest(c)
	return initializeInterfaces(c)
}

// earlierForwarders are those that a class has from an earlier run. They stay unless an interface has been compiled again and they are no longer right.
type earlierForwarders map[hierarchy.Key]*classfile.Member

func findEarlierForwarders(c *unit.Class) earlierForwarders {
	var earlier earlierForwarders
	for _, m := range c.Methods {
		if abi.IsMarked(m.Flags, m.Attributes) {
			if earlier == nil {
				earlier = earlierForwarders{}
			}
			earlier[hierarchy.KeyOf(m.Name, m.Descriptor)] = m
		}
	}
	return earlier
}

// add adds a forwarder. body is the method of a companion that its code calls, if any. It returns nil if the class has the forwarder already.
func (earlier earlierForwarders) add(c *unit.Class, signature hierarchy.Method, body classfile.Ref, code func(*classfile.Asm)) (*classfile.Member, error) {
	if old := earlier[signature.Key()]; old != nil {
		delete(earlier, signature.Key())
		if companionCalledBy(c, old) == body {
			return nil, nil
		}
		c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Member) bool { return m == old })
	} else if c.Header.ReachesWidened && c.Method(signature.Name, signature.Descriptor) != nil {
		return nil, nil // The widening has added one to a subtype's method.
	}
	flags := signature.Flags & (classfile.AccPublic | classfile.AccBridge | classfile.AccVarargs)
	m, err := c.AddMethod(flags, signature.Name, signature.Descriptor, unit.Origin{}, code)
	if err == nil {
		m.Attributes.Set(abi.Marker, nil)
	}
	return m, err
}

func companionCalledBy(c *unit.Class, m *classfile.Member) classfile.Ref {
	for in := range m.ConstantUses() {
		if call, _ := in.Handle(c.Pool); strings.HasSuffix(call.Owner, abi.CompanionSuffix) {
			return call.Ref
		}
	}
	return classfile.Ref{}
}

// removeRest removes the forwarders that are no longer needed. That is only known if all supertypes were found.
func (earlier earlierForwarders) removeRest(c *unit.Class) {
	if len(earlier) > 0 && len(c.Header.Unknown) == 0 {
		c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Member) bool {
			return earlier[hierarchy.KeyOf(m.Name, m.Descriptor)] == m
		})
	}
}

func addForwarder(c *unit.Class, f hierarchy.Forwarder, earlier earlierForwarders) error {
	if f.Outcome != hierarchy.Runs {
		thrown, reason := "java/lang/AbstractMethodError", "No default method: "
		if f.Outcome == hierarchy.Conflict {
			thrown, reason = "java/lang/IncompatibleClassChangeError", "Conflicting default methods: "
		}
		_, err := earlier.add(c, f.Method, classfile.Ref{}, func(a *classfile.Asm) { emit.Throw(a, thrown, reason+f.Name+f.Descriptor) })
		return err
	}
	body := abi.CompanionBody(f.From.Header, f.Name, f.Descriptor)
	m, err := earlier.add(c, f.Method, body, func(a *classfile.Asm) { emit.Forward(a, body) })
	if m == nil || !c.IsInput() { // Nobody reflects on a lambda's class.
		return err
	}
	return copyDeclaration(c, m, f.From.Declaration())
}

// copyDeclaration gives a forwarder what reflection found on the default: its
// annotations, throws clause and generic types.
func copyDeclaration(c *unit.Class, forwarder *classfile.Member, from *classfile.Class) error {
	if from == nil {
		return nil
	}
	types := c.View.Types()
	declared := from.Methods[slices.IndexFunc(from.Methods, func(m *classfile.Member) bool {
		return m.Name == forwarder.Name && (m.Descriptor == forwarder.Descriptor || types.WidenIn(m.Descriptor) == forwarder.Descriptor)
	})]
	for _, a := range declared.Attributes {
		switch a.Name {
		case classfile.AttrVisibleAnnotations, classfile.AttrVisibleParameterAnnotations, classfile.AttrExceptions:
			imported, err := c.ImportAttribute(from, a)
			if err != nil {
				return err
			}
			forwarder.Attributes = append(forwarder.Attributes, imported)
		case classfile.AttrSignature:
			if signature := selfContainedSignature(from, declared); signature != "" {
				forwarder.Attributes.SetConstant(a.Name, c.Pool.AddUtf8(types.WidenIn(signature)))
			}
		}
	}
	return nil
}

// selfContainedSignature returns a method's signature with the interface's type
// variables declared on the method, since reflection could not find them from the class.
func selfContainedSignature(c *classfile.Class, m *classfile.Member) string {
	own, err := classfile.ParseSignature(c.Pool.Utf8(m.Attributes.Constant(classfile.AttrSignature)))
	if err != nil {
		return ""
	}
	declared := func(name string) bool {
		return slices.ContainsFunc(own.TypeParameters, func(p classfile.TypeParameter) bool { return p.Name == name })
	}
	if slices.ContainsFunc(own.Variables, func(name string) bool { return !declared(name) }) {
		outer, _ := classfile.ParseSignature(c.Pool.Utf8(c.Attributes.Constant(classfile.AttrSignature)))
		for _, p := range outer.TypeParameters {
			if !declared(p.Name) {
				own.TypeParameters = append(own.TypeParameters, p)
			}
		}
	}
	if len(own.TypeParameters) == 0 {
		return own.Body
	}
	var text strings.Builder
	for _, p := range own.TypeParameters {
		text.WriteString(p.Name + p.Bounds)
	}
	return "<" + text.String() + ">" + own.Body
}

func initializeInterfaces(c *unit.Class) error {
	// If the class already refers to an initialiser, an earlier run has added the call.
	interfaces := slices.DeleteFunc(c.Header.InterfacesToInitialize(), func(super *hierarchy.Class) bool {
		return hasRef(c.Pool, abi.CompanionInitializer(super.Name))
	})
	if len(interfaces) == 0 {
		return nil
	}
	initializer := c.Method(classfile.ClassInitName, "()V")
	var err error
	if initializer == nil {
		initializer, err = c.AddMethod(classfile.AccStatic, classfile.ClassInitName, "()V", unit.Origin{}, func(a *classfile.Asm) { a.Return(classfile.Void) })
		if err != nil {
			return err
		}
	}
	e, err := c.Edit(initializer)
	if err != nil {
		return err
	}
	a := e.OnEntry()
	for _, super := range interfaces {
		a.Invokestatic(abi.CompanionInitializer(super.Name))
	}
	return e.Commit()
}

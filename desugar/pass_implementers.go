package desugar

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
)

// completeImplementer gives a class what the JVM gave it from its interfaces:
// a forwarder for each default that it inherits, and their initialisation.
//
//	class C implements I { }  =>  class C implements I {
//	                                  static { I$$Companion.$$initialize(); }
//	                                  public int m(int a) { return I$$Companion.m(this, a); }
//	                              }
func completeImplementer(u *unit, c *class) error {
	if c.IsInterface() {
		return nil
	}
	forwarders := c.compiled.Forwarders()
	// A class compiled for Java 7 did without defaults, so what is missing above it cannot matter.
	if c.release() >= defaultMethodsRelease && len(forwarders) > 0 {
		u.requireSupertypes(c, c.compiled.Unknown, c.origin)
	} else if c.release() >= defaultMethodsRelease {
		for _, super := range c.compiled.Superinterfaces {
			u.requireSupertypes(c, super.Unknown, c.origin)
		}
	}
	earlier := takeForwarders(c)
	for _, f := range forwarders {
		if err := addForwarder(c, f, earlier); err != nil {
			return err
		}
	}
	if needsIteratorRemove(c.compiled) {
		if _, err := earlier.add(c, hierarchy.Method{Name: "remove", Descriptor: "()V", Flags: classfile.AccPublic}, classfile.Ref{}, emitIteratorRemove); err != nil {
			return err
		}
	}
	if err := u.addBackportForwarders(c, earlier); err != nil {
		return err
	}
	earlier.removeRest(c)
	return initializeInterfaces(c)
}

func needsIteratorRemove(c *hierarchy.Class) bool {
	lacksRemove := func(c *hierarchy.Class) bool {
		if c == nil || len(c.Unfinished) == 0 {
			return false
		}
		found, _ := c.Resolve("remove", "()V")
		return isIteratorRemove(found, classfile.Ref{Name: "remove"})
	}
	inherited := c.Superclass != nil && !c.Superclass.Platform && lacksRemove(c.Superclass)
	return lacksRemove(c) && !inherited
}

// earlierForwarders are those that a class has from an earlier run. They stay
// if they are still right, as they are unless an interface was compiled again.
type earlierForwarders map[hierarchy.Key]*classfile.Member

func takeForwarders(c *class) earlierForwarders {
	var earlier earlierForwarders
	for _, m := range c.Methods {
		if input.IsMarked(m.Flags, m.Attributes) {
			if earlier == nil {
				earlier = earlierForwarders{}
			}
			earlier[hierarchy.KeyOf(m.Name, m.Descriptor)] = m
		}
	}
	return earlier
}

// add adds a forwarder that calls body, or with a zero body throws. It returns nil if the class has it already.
func (earlier earlierForwarders) add(c *class, signature hierarchy.Method, body classfile.Ref, emit func(*classfile.Asm)) (*classfile.Member, error) {
	if old := earlier[signature.Key()]; old != nil {
		delete(earlier, signature.Key())
		if companionCalledBy(c, old) == body {
			return nil, nil
		}
		c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Member) bool { return m == old })
	}
	flags := signature.Flags & (classfile.AccPublic | classfile.AccBridge | classfile.AccVarargs)
	m, err := c.addMethod(flags, signature.Name, signature.Descriptor, origin{vetted: true}, emit)
	if err == nil {
		m.Attributes.Set(input.Marker, nil)
	}
	return m, err
}

func companionCalledBy(c *class, m *classfile.Member) classfile.Ref {
	for in := range m.ConstantUses() {
		if call, _ := in.Handle(c.Pool); strings.HasSuffix(call.Owner, companionSuffix) {
			return call.Ref
		}
	}
	return classfile.Ref{}
}

// removeRest removes the forwarders that are no longer needed, if all supertypes are there to say so.
func (earlier earlierForwarders) removeRest(c *class) {
	if len(earlier) > 0 && len(c.compiled.Unknown) == 0 {
		c.edited = true
		c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Member) bool {
			return earlier[hierarchy.KeyOf(m.Name, m.Descriptor)] == m
		})
	}
}

func addForwarder(c *class, f hierarchy.Forwarder, earlier earlierForwarders) error {
	if f.Outcome != hierarchy.Runs {
		thrown, reason := "java/lang/AbstractMethodError", "No default method: "
		if f.Outcome == hierarchy.Conflict {
			thrown, reason = "java/lang/IncompatibleClassChangeError", "Conflicting default methods: "
		}
		_, err := earlier.add(c, f.Method, classfile.Ref{}, func(a *classfile.Asm) { emitThrow(a, thrown, reason+f.Name+f.Descriptor) })
		return err
	}
	body := bodyOf(f.From.Header, f.Name, f.Descriptor)
	m, err := earlier.add(c, f.Method, body, func(a *classfile.Asm) { emitForward(a, body) })
	if m == nil || c.host != c { // nobody reflects on a lambda's class
		return err
	}
	return copyDeclaration(c, m, f.From.Declaration())
}

// copyDeclaration gives a forwarder what reflection found on the default: its
// annotations, throws clause and generic types.
func copyDeclaration(c *class, forwarder *classfile.Member, from *classfile.Class) error {
	if from == nil {
		return nil
	}
	declared := from.Method(forwarder.Name, forwarder.Descriptor)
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
				forwarder.Attributes.SetConstant(a.Name, c.Pool.AddUtf8(signature))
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

func initializeInterfaces(c *class) error {
	// An interface that is already named has its call from an earlier run.
	interfaces := slices.DeleteFunc(c.compiled.InterfacesToInitialize(), func(super *hierarchy.Class) bool {
		return hasRef(c.Pool, initializerOf(super.Name))
	})
	if len(interfaces) == 0 {
		return nil
	}
	initializer := c.Method(classfile.ClassInitName, "()V")
	var err error
	if initializer == nil {
		initializer, err = c.addMethod(classfile.AccStatic, classfile.ClassInitName, "()V", origin{}, func(a *classfile.Asm) { a.Return(classfile.Void) })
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
		a.Invokestatic(initializerOf(super.Name))
	}
	c.edited = true
	return e.Commit()
}

func hasRef(p *classfile.Pool, wanted classfile.Ref) bool {
	for _, ref := range p.Refs() {
		if ref == wanted {
			return true
		}
	}
	return false
}

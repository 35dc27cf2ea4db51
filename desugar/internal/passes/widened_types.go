package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

func mayWidenTypes(c *unit.Class) bool {
	// A generated class is done together with its input class, whose descriptors it shares.
	return c.IsInput() && c.Target != 0 && (c.Header.ReachesWidened || mentionsWidenedType(c))
}

const executableClass = "java/lang/reflect/Executable"

func mentionsWidenedType(c *unit.Class) bool {
	return c.Pool.Mentions(abi.InSequencedNames) || c.Pool.Mentions(abi.InGeneratorNames) && c.Pool.Mentions("java/util/random/") ||
		c.Pool.Mentions(abi.InInstantSource) || c.View.Types().Widened(executableClass) != nil && c.Pool.Mentions(abi.InExecutableName)
}

// widenTypes serves the types that older classes of the JDK gained as supertypes:
//
//	void f(SequencedSet s)                 =>  void f(Set s)
//	instanceof SequencedSet                =>  invokestatic isSequencedSet$(Object)Z
//	invokeinterface SequencedSet.getFirst  =>  invokestatic getFirst$(Set)Object
//	class Ring implements SequencedSet     =>  the same, until a late pass puts in the support class
//
// The descriptors depend on nothing but the names, so jars that are lowered apart agree, and reflection can pass them any instance.
func widenTypes(u *unit.Unit, c *unit.Class) error {
	family := append([]*unit.Class{c}, c.Generated()...)
	var hasStandIns bool
	for _, member := range family {
		w := widening{unit: u, class: member, types: c.View.Types()}
		w.checkMixedTargets()
		w.checkInheritedOverloads()
		if err := w.preferOlderSubtypes(); err != nil {
			return err
		}
		if !w.isNamed() {
			continue
		}
		kept, err := w.lowerLiterals()
		if hasStandIns = hasStandIns || kept; err == nil {
			err = w.lowerClass()
		}
		if err != nil {
			return err
		}
	}
	for _, member := range family {
		if hasStandIns {
			if err := redirectClassMethods(u, member); err != nil {
				return err
			}
		}
	}
	return nil
}

// A widening replaces the widened types in one class.
type widening struct {
	unit  *unit.Unit
	class *unit.Class
	types *program.TypeMap
}

// typeFor returns the widened type of a name, or nil. Without a support class, one that was
// compiled before the type existed keeps it, since it can only mean to use it where the JVM has it.
func (w widening) typeFor(className string) *abi.WidenedType {
	t := w.types.Widened(className)
	if t == nil || w.class.Release() < t.Release && w.types.SupportClassFor(className) == nil {
		return nil
	}
	return t
}

func (w widening) widen(className string) string {
	if t := w.typeFor(className); t != nil {
		return t.Older
	}
	return className
}

func (w widening) widenIn(descriptor string) string { return classfile.RenameIn(descriptor, w.widen) }

// isNamed reports whether the class names a widened type as a type, and not just in a string.
func (w widening) isNamed() (found bool) {
	err := w.class.Class.RenameTypes(func(name string) string {
		found = found || w.typeFor(name) != nil
		return name
	})
	return found || err != nil // The edit then runs into the error.
}

// keptPrefix hides a name from the renaming, in the few places where the type itself is meant.
const keptPrefix = "kept/"

func (w widening) keep(className string) string {
	if w.typeFor(className) != nil {
		return keptPrefix + className
	}
	return className
}

func (w widening) lowerClass() error {
	c := w.class
	if err := w.lowerDeclarations(); err != nil {
		return err
	}
	if err := w.lowerInstructions(); err != nil {
		return err
	}
	c.Pool.ReplaceRefs(w.lowerRef)
	if err := c.RenameTypes(w.widen); err != nil {
		return err
	}
	if err := c.RenameTypes(func(name string) string { return strings.TrimPrefix(name, keptPrefix) }); err != nil {
		return err
	}
	return c.Prune() // Later passes go by the constants.
}

// lowerRef is for the references that are left once the calls through a widened type have gone to helpers.
func (w widening) lowerRef(ref classfile.Ref) classfile.Ref {
	widened := w.widenIn(ref.Descriptor)
	owner := w.class.Lookup(ref.Owner)
	switch {
	case owner == nil || widened == ref.Descriptor:
	case owner.KeepsApart(ref.Name, ref.Descriptor):
		ref.Descriptor = w.apartForm(ref.Descriptor)
	case (owner.Platform || w.class.View.Lacks(owner)) && !w.isOffered(classfile.Ref{Owner: ref.Owner, Name: ref.Name, Descriptor: widened}):
		ref.Descriptor = classfile.RenameIn(ref.Descriptor, w.keep) // Only a newer Java has the member.
	}
	ref.Owner = w.keep(ref.Owner)
	return ref
}

func (w widening) lowerDeclarations() error {
	c := w.class
	w.dropNeedlessBridges()
	for i, name := range c.Interfaces {
		c.Interfaces[i] = w.keep(name)
	}
	w.editSignature(&c.Attributes, func(signature string) string {
		if isTypeToken := len(c.Fields) <= 1 && len(c.Methods) == 1 && c.Methods[0].Name == classfile.InitName; isTypeToken && len(c.Interfaces) == 0 {
			signature = w.askForOrder(signature)
		}
		return w.keepSupertypes(signature)
	})
	taken := map[[2]string]bool{}
	for _, m := range slices.Concat(c.Fields, c.Methods) {
		w.editSignature(&m.Attributes, func(signature string) string { return w.askForOrderIfSet(m, signature) })
		compiled, lowered := m.Descriptor, w.loweredDescriptor(c.Header, m.Name, m.Descriptor)
		if taken[[2]string{m.Name, lowered}] {
			return w.overloadError(m.Name, c.Name)
		}
		if taken[[2]string{m.Name, lowered}] = true; lowered == compiled {
			continue
		}
		if c.IsInput() && !m.Flags.Has(classfile.AccPrivate) && m.Attributes.Find(abi.WidenedMarker) == nil {
			m.Attributes.Set(abi.WidenedMarker, []byte(compiled))
		}
		if lowered != w.widenIn(compiled) {
			w.reportKeptApart(m)
			c.SetOrigin(m, c.OriginOf(m))
			m.Descriptor = lowered
		}
	}
	return nil
}

func (w widening) editSignature(attributes *classfile.Attributes, edit func(string) string) {
	p := w.class.Pool
	if old := p.Utf8(attributes.Constant(classfile.AttrSignature)); old != "" && edit(old) != old {
		attributes.SetConstant(classfile.AttrSignature, p.AddUtf8(edit(old)))
	}
}

// keepSupertypes keeps the names in a class's signature that are outside all angle brackets.
func (w widening) keepSupertypes(signature string) string {
	var edited strings.Builder
	depth := 0
	for i := range len(signature) {
		edited.WriteByte(signature[i])
		switch b := signature[i]; {
		case b == '<':
			depth++
		case b == '>':
			depth--
		case b == 'L' && depth == 0 && i > 0 && signature[i-1] == ';':
			if end := strings.IndexAny(signature[i:], "<;"); end > 0 && w.typeFor(signature[i+1:i+end]) != nil {
				edited.WriteString(keptPrefix)
			}
		}
	}
	return edited.String()
}

// askForOrder names LinkedHashSet for SequencedSet. A library such as Jackson chooses the
// class of a value by the generic signature, and for a Set it would choose one that loses the order.
func (w widening) askForOrder(signature string) string {
	return classfile.RenameIn(signature, func(name string) string {
		if name == "java/util/SequencedSet" && w.typeFor(name) != nil {
			return "java/util/LinkedHashSet"
		}
		return name
	})
}

// askForOrderIfSet is for the members through which a library may give an object its values.
func (w widening) askForOrderIfSet(m *classfile.Member, signature string) string {
	if m.Descriptor[0] != '(' {
		if m.Flags.HasAny(classfile.AccStatic | classfile.AccFinal) {
			return signature
		}
		return w.askForOrder(signature)
	}
	result := strings.LastIndexByte(signature, ')') + 1
	if result == 0 {
		return signature
	}
	parameters := strings.TrimSuffix(w.askForOrder(signature[:result]+"V"), "V")
	return parameters + signature[result:]
}

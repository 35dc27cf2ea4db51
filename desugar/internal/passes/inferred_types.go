package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// An inferredType is a newer type of the JDK that javac writes into class files
// whose source never names it: as the common supertype of older ones, or as the
// narrowed result of an older method.
type inferredType struct {
	name, older string
	release     int
}

var inferredTypes = [...]inferredType{
	{name: "java/lang/ReflectiveOperationException", older: "java/lang/Exception", release: 7},
	{name: "java/util/concurrent/ConcurrentHashMap$KeySetView", older: "java/util/Set", release: 8},
	{name: "java/lang/constant/Constable", older: classfile.ObjectClass, release: 12},
	{name: "java/lang/constant/ConstantDesc", older: classfile.ObjectClass, release: 12},
	{name: "java/lang/invoke/TypeDescriptor", older: classfile.ObjectClass, release: 12},
}

func mayInferNewerTypes(c *unit.Class) bool {
	// A generated class is done together with its input class, whose descriptors it shares.
	return c.IsInput() && (c.IsLowered() || c.Target != 0 && !c.PlatformHas(program.WholeJavaAPI))
}

// lowerInferredTypes replaces each inferred type that the target lacks by an older supertype:
//
//	checkcast KeySetView; invokevirtual KeySetView.size  =>  the same with Set
//
// It does so only where that changes no behaviour and no signature that other
// classes see. Otherwise the source did name the type, and the link check reports it.
func lowerInferredTypes(u *unit.Unit, c *unit.Class) error {
	for i := range inferredTypes {
		t := inferredTypeReplacement{u, &inferredTypes[i]}
		if t.release > c.Release() || !c.View.Lookup(t.name).Missing || !c.Pool.Mentions(t.name) {
			continue
		}
		family := append([]*unit.Class{c}, c.Generated()...)
		if slices.ContainsFunc(family, t.isNamedOpenly) || t.isInEarlierLambda(c) {
			continue
		}
		for _, member := range family {
			if err := t.replaceIn(member); err != nil {
				return err
			}
		}
	}
	return nil
}

// A inferredTypeReplacement replaces one inferred type in a unit.
type inferredTypeReplacement struct {
	unit *unit.Unit
	*inferredType
}

func (t *inferredType) rename(name string) string {
	if name == t.name {
		return t.older
	}
	return name
}

func (t *inferredType) isIn(ref classfile.Ref) bool {
	return classfile.ElementClass(ref.Owner) == t.name || classfile.NamesClass(ref.Descriptor, t.name)
}

// isNamedOpenly reports whether the class uses the type in a way that the older one could not serve.
func (t inferredTypeReplacement) isNamedOpenly(c *unit.Class) bool {
	p := c.Pool
	isType := func(i classfile.Index) bool { return classfile.ElementClass(p.ClassName(i)) == t.name }
	if c.Super == t.name || slices.Contains(c.Interfaces, t.name) {
		return true
	}
	for _, m := range slices.Concat(c.Fields, c.Methods) {
		internal := m.Flags.Has(classfile.AccSynthetic) &&
			(m.Flags.HasAny(classfile.AccStatic|classfile.AccPrivate) || m.Name == classfile.InitName && !c.IsInput())
		if !internal && (classfile.NamesClass(m.Descriptor, t.name) || slices.ContainsFunc(m.Attributes.Constants(classfile.AttrExceptions), isType)) {
			return true
		}
		code, _ := c.Code(m)
		if code == nil {
			continue
		}
		if slices.ContainsFunc(code.Handlers, func(h classfile.Handler) bool { return isType(h.CatchType) }) {
			return true
		}
		for in := range m.ConstantUses() {
			use, isUse := in.Handle(p)
			switch i := in.Index(); {
			case isUse && t.isIn(use.Ref) && !t.canServe(c, use),
				isType(i) && in.Op != classfile.Checkcast && in.Op != classfile.Anewarray,
				!isUse && classfile.NamesClass(p.Dynamic(i).Descriptor+p.MethodType(i), t.name):
				return true
			}
		}
	}
	return false
}

// isInEarlierLambda reports whether a class that an earlier run made for c names the
// type. It is lowered apart from c, so the descriptors that they share must stay.
func (t *inferredType) isInEarlierLambda(c *unit.Class) bool {
	p := c.AsCompiled().Pool
	for i := range p.All(classfile.TagClass) {
		if name := p.ClassName(i); abi.InputClassOf(name) == c.Name {
			if made := c.View.Declaration(name); made != nil && made.Pool.Mentions(t.name) {
				return true
			}
		}
	}
	return false
}

// canServe reports whether a use of a member still links once the type is replaced.
func (t inferredTypeReplacement) canServe(c *unit.Class, use classfile.Handle) bool {
	if use.Owner == c.Input.Name && !t.isInherited(c, use) || abi.InputClassOf(use.Owner) == c.Input.Name || strings.HasPrefix(use.Owner, "[") {
		return true // The member's own descriptor is renamed too.
	}
	if use.Kind == classfile.RefInvokeStatic || use.Name == classfile.InitName {
		use.Descriptor = classfile.RenameIn(use.Descriptor, t.rename)
		return t.unit.Replacement(c, library.Missing, use) != nil
	}
	return t.isOffered(c, t.rename(use.Owner), use)
}

func (t *inferredType) isInherited(c *unit.Class, use classfile.Handle) bool {
	return c.Input.Method(use.Name, use.Descriptor) == nil && c.Input.Field(use.Name, use.Descriptor) == nil
}

// isOffered reports whether the platform, or a backport, gives a class the member as it is once all inferred types are replaced.
func (t inferredTypeReplacement) isOffered(c *unit.Class, owner string, use classfile.Handle) bool {
	use.Owner = owner
	for i := range inferredTypes {
		if other := &inferredTypes[i]; classfile.NamesClass(use.Descriptor, other.name) && c.View.Lookup(other.name).Missing {
			use.Descriptor = classfile.RenameIn(use.Descriptor, other.rename)
		}
	}
	found, ok := c.View.Lookup(owner).Resolve(use.Name, use.Descriptor)
	return ok && found.Class.Platform || t.unit.Replacement(c, library.Missing, use) != nil
}

func (t inferredTypeReplacement) replaceIn(c *unit.Class) error {
	older := c.View.Lookup(t.older)
	isCallOnType := func(i classfile.Index) bool { return c.Pool.Ref(i).Owner == t.name }
	err := c.Rewrite(unit.MethodTags, isCallOnType, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		use := c.Pool.Ref(in.Index())
		a.Invokevirtual(classfile.Ref{Owner: t.older, Name: use.Name, Descriptor: use.Descriptor, Interface: older.IsInterface()})
	})
	if err != nil {
		return err
	}
	return c.RenameTypes(t.rename)
}

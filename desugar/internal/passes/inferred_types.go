package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/hierarchy"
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
	// subtypes are all that the JDK had when it got the type. A call of a method that older lacks goes to one of them.
	subtypes []string
	// hasViews says that backports make objects which have its methods, but are of none of the subtypes.
	hasViews bool
}

var inferredTypes = [...]inferredType{
	{name: "java/lang/ReflectiveOperationException", older: "java/lang/Exception", release: 7},
	{name: "java/lang/reflect/Executable", older: "java/lang/reflect/AccessibleObject", release: 8,
		subtypes: []string{"java/lang/reflect/Method", "java/lang/reflect/Constructor"}},
	{name: "java/util/concurrent/ConcurrentHashMap$KeySetView", older: "java/util/Set", release: 8},
	{name: "java/lang/constant/Constable", older: classfile.ObjectClass, release: 12},
	{name: "java/lang/constant/ConstantDesc", older: classfile.ObjectClass, release: 12},
	{name: "java/lang/invoke/TypeDescriptor", older: classfile.ObjectClass, release: 12},
	{name: "java/util/random/RandomGenerator", older: classfile.ObjectClass, release: 17},
	// Each of these comes before the types of its methods' results.
	{name: "java/util/SequencedMap", older: "java/util/Map", release: 21, hasViews: true, subtypes: []string{"java/util/SortedMap", "java/util/LinkedHashMap"}},
	{name: "java/util/SequencedSet", older: "java/util/Set", release: 21, hasViews: true, subtypes: []string{"java/util/SortedSet", "java/util/LinkedHashSet"}},
	{name: "java/util/SequencedCollection", older: "java/util/Collection", release: 21, hasViews: true,
		subtypes: []string{"java/util/List", "java/util/Deque", "java/util/SortedSet", "java/util/LinkedHashSet"}},
}

func mayInferNewerTypes(c *unit.Class) bool {
	// A generated class is done together with its input class, whose descriptors it shares.
	return c.IsInput() && (c.IsLowered() || c.Target != 0 && !c.PlatformHas(program.WholeJavaAPI))
}

// lowerInferredTypes replaces each inferred type that the target lacks by an older supertype:
//
//	checkcast SequencedCollection; invokeinterface SequencedCollection.size  =>  the same with Collection
//
// It does so only where that changes no behaviour and no signature that other
// classes see. Otherwise the source did name the type, and the link check reports it.
func lowerInferredTypes(u *unit.Unit, c *unit.Class) error {
	for i := range inferredTypes {
		t := typeWidening{u, &inferredTypes[i]}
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

// A typeWidening replaces one inferred type in a unit.
type typeWidening struct {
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
func (t typeWidening) isNamedOpenly(c *unit.Class) bool {
	p := c.Pool
	isType := func(i classfile.Index) bool { return classfile.ElementClass(p.ClassName(i)) == t.name }
	if c.Super == t.name || slices.Contains(c.Interfaces, t.name) {
		return true
	}
	for _, m := range slices.Concat(c.Fields, c.Methods) {
		internal := m.Flags.Has(classfile.AccSynthetic) &&
			(m.Flags.HasAny(classfile.AccStatic|classfile.AccPrivate) || m.Name == classfile.InitName && !c.IsInput() || t.isBridgeForPlatform(c, m))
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

// isBridgeForPlatform reports whether a method is a bridge that only the JDK calls, such as the one that javac adds
// beside an override of List.reversed. Its descriptor may change, since a JDK that has the type has such a bridge of its own.
func (t *inferredType) isBridgeForPlatform(c *unit.Class, m *classfile.Member) bool {
	if !t.hasViews || !m.Flags.Has(classfile.AccBridge) || !classfile.NamesClass(m.Descriptor, t.name) || len(c.Header.Unknown) > 0 {
		return false
	}
	return !slices.ContainsFunc(append(c.Header.Lineage(), c.Header.AllInterfaces()...), func(super *hierarchy.Class) bool {
		flags, declared := super.Declares(hierarchy.KeyOf(m.Name, m.Descriptor))
		return declared && !flags.Has(classfile.AccBridge)
	}) && c.Method(m.Name, classfile.RenameIn(m.Descriptor, t.rename)) == nil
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
func (t typeWidening) canServe(c *unit.Class, use classfile.Handle) bool {
	if use.Owner == c.Input.Name && !t.isInherited(c, use) || abi.InputClassOf(use.Owner) == c.Input.Name || strings.HasPrefix(use.Owner, "[") {
		return true // The member's own descriptor is renamed too.
	}
	if use.Kind == classfile.RefInvokeStatic || use.Name == classfile.InitName {
		use.Descriptor = classfile.RenameIn(use.Descriptor, t.rename)
		return t.unit.Replacement(c, library.Missing, use) != nil
	}
	return t.isOffered(c, t.rename(use.Owner), use) ||
		use.Owner == t.name && t.subtypes != nil && !slices.ContainsFunc(t.subtypes, func(subtype string) bool { return t.formIn(c, subtype, use) == "" })
}

func (t *inferredType) isInherited(c *unit.Class, use classfile.Handle) bool {
	return c.Input.Method(use.Name, use.Descriptor) == nil && c.Input.Field(use.Name, use.Descriptor) == nil
}

// isOffered reports whether the platform, or a backport, gives a class the member as it is once all inferred types are replaced.
func (t typeWidening) isOffered(c *unit.Class, owner string, use classfile.Handle) bool {
	use.Owner = owner
	for i := range inferredTypes {
		if other := &inferredTypes[i]; classfile.NamesClass(use.Descriptor, other.name) && c.View.Lookup(other.name).Missing {
			use.Descriptor = classfile.RenameIn(use.Descriptor, other.rename)
		}
	}
	found, ok := c.View.Lookup(owner).Resolve(use.Name, use.Descriptor)
	return ok && found.Class.Platform || t.unit.Replacement(c, library.Missing, use) != nil
}

// formIn returns the descriptor that a method of the type has in a subtype, which may have narrowed the result. It returns "" if the subtype lacks the method.
func (t typeWidening) formIn(c *unit.Class, subtype string, use classfile.Handle) string {
	signature := classfile.MethodTypeOf(use.Descriptor)
	results := []classfile.Type{signature.Result}
	if signature.Result.ClassName() == t.name {
		results = append(results, classfile.TypeOf(subtype), classfile.TypeOf("java/util/Set"))
	}
	for _, signature.Result = range results {
		if use.Descriptor = signature.Descriptor(); t.isOffered(c, subtype, use) {
			return use.Descriptor
		}
	}
	return ""
}

func (t typeWidening) replaceIn(c *unit.Class) error {
	older := c.View.Lookup(t.older)
	isCallOnType := func(i classfile.Index) bool { return c.Pool.Ref(i).Owner == t.name }
	err := c.Rewrite(unit.MethodTags, isCallOnType, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		use, _ := in.Handle(c.Pool)
		if t.isOffered(c, t.older, use) {
			a.Invokevirtual(classfile.Ref{Owner: t.older, Name: use.Name, Descriptor: use.Descriptor, Interface: older.IsInterface()})
			return
		}
		t.unit.InvokeHelper(a, c, unit.Helper{
			Name: use.Name + "$", Descriptor: use.Type().Descriptor(), Key: use.Ref, From: t.unit.OriginAt(c, m, in.PC),
			Emit: func(a *classfile.Asm) { t.emitDispatch(a, c, use) },
		})
	})
	if err != nil {
		return err
	}
	return c.RenameTypes(t.rename)
}

// emitDispatch writes: return o instanceof A ? ((A) o).m(...) : ((B) o).m(...);
//
// A view from a backport is called by reflection, since each package has its own class for it.
func (t typeWidening) emitDispatch(a *classfile.Asm, c *unit.Class, use classfile.Handle) {
	receiver, arguments := a.Params()[0], a.Params()[1:]
	for i, subtype := range t.subtypes {
		last, next := i == len(t.subtypes)-1 && !t.hasViews, classfile.Label(0)
		if !last {
			next = a.NewLabel()
			a.Load(receiver)
			a.Instanceof(subtype)
			a.Branch(classfile.Ifeq, next)
		}
		a.Load(receiver)
		a.Checkcast(subtype)
		a.Load(arguments...)
		a.Invokevirtual(classfile.Ref{Owner: subtype, Name: use.Name, Descriptor: t.formIn(c, subtype, use), Interface: c.View.Lookup(subtype).IsInterface()})
		a.Return(use.Type().Result)
		if !last {
			a.Bind(next, classfile.EntryFrame)
		}
	}
	if t.hasViews {
		emit.ReflectiveCall(a, use, func() {
			a.Load(receiver)
			a.Invokevirtual(emit.ObjectGetClass)
		}, func() { emit.Throw(a, "java/lang/IncompatibleClassChangeError", use.Name) })
	}
}

package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

const methodTypeType classfile.Type = "Ljava/lang/invoke/MethodType;"

func callsSupportVarHandle(c *unit.Class) bool {
	return c.Target != 0 && c.View.Types().SupportClassFor(emit.VarHandleClass) != nil && c.Pool.HasClass(emit.VarHandleClass)
}

// lowerVarHandles turns each signature polymorphic call of a VarHandle into ordinary calls of its support class:
//
//	h.compareAndSet(node, 0, 1)  =>  h.link(SITE, (Node,int,int)boolean).compareAndSetPrimitive(node, 0, 0L, 1L)
//	(Object) h.getAndAdd(1)      =>  h.invoke(GET_AND_ADD, (int)Object, new Object[] {1})
//
// The first form boxes nothing, and serves all the usual sites. VarHandle.java and Sites.java are the other side of
// it. Lowered classes link with any version's copy of those, so the meaning of what is emitted here never changes.
func lowerVarHandles(u *unit.Unit, c *unit.Class) error {
	if err := replaceHandlesToAccessModes(u, c); err != nil {
		return err
	}
	isAccess := func(i classfile.Index) bool { return isAccessMode(c.Pool.Ref(i)) }
	return c.Rewrite(unit.MethodTags, isAccess, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		call := c.Pool.Ref(in.Index())
		site := newAccessSite(call)
		operands := a.Spill(site.Params...)
		if site.isUsual() {
			site.emitDirect(a, operands)
		} else {
			site.emitBoxed(a, operands)
		}
	})
}

func isAccessMode(method classfile.Ref) bool {
	return method.Owner == emit.VarHandleClass && accessModeOrdinal(method.Name) >= 0
}

// replaceHandlesToAccessModes gives each method handle of an access mode a helper that makes the call.
func replaceHandlesToAccessModes(u *unit.Unit, c *unit.Class) error {
	hasAny := false
	for i := range c.Pool.All(classfile.TagMethodHandle) {
		hasAny = hasAny || isAccessMode(c.Pool.Handle(i).Ref)
	}
	if !hasAny {
		return nil
	}
	return c.ReplaceHandles(func(h classfile.Handle) (classfile.Handle, error) {
		if !isAccessMode(h.Ref) {
			return h, nil
		}
		helper, err := u.Helper(unit.Helper{Name: h.Name + "$", Descriptor: h.Type().Descriptor(), Emit: func(a *classfile.Asm) {
			a.Call(h, a.LoadArguments)
			a.Return(h.Type().Result)
		}}, c)
		return emit.StaticCall(helper), err
	})
}

// An accessMode is a constant of VarHandle.AccessMode.
type accessMode struct {
	name string
	// operation begins the name of the support class's method. It has only the volatile form of each update.
	operation string
}

// accessModes are in the order of their ordinals.
var accessModes = [...]accessMode{
	{"get", "get"}, {"set", "set"}, {"getVolatile", "getVolatile"}, {"setVolatile", "setVolatile"},
	{"getAcquire", "getAcquire"}, {"setRelease", "setRelease"}, {"getOpaque", "getOpaque"}, {"setOpaque", "setOpaque"},
	{"compareAndSet", "compareAndSet"}, {"compareAndExchange", "compareAndExchange"},
	{"compareAndExchangeAcquire", "compareAndExchange"}, {"compareAndExchangeRelease", "compareAndExchange"},
	{"weakCompareAndSetPlain", "compareAndSet"}, {"weakCompareAndSet", "compareAndSet"},
	{"weakCompareAndSetAcquire", "compareAndSet"}, {"weakCompareAndSetRelease", "compareAndSet"},
	{"getAndSet", "getAndSet"}, {"getAndSetAcquire", "getAndSet"}, {"getAndSetRelease", "getAndSet"},
	{"getAndAdd", "getAndAdd"}, {"getAndAddAcquire", "getAndAdd"}, {"getAndAddRelease", "getAndAdd"},
	{"getAndBitwiseOr", "getAndBitwiseOr"}, {"getAndBitwiseOrRelease", "getAndBitwiseOr"}, {"getAndBitwiseOrAcquire", "getAndBitwiseOr"},
	{"getAndBitwiseAnd", "getAndBitwiseAnd"}, {"getAndBitwiseAndRelease", "getAndBitwiseAnd"}, {"getAndBitwiseAndAcquire", "getAndBitwiseAnd"},
	{"getAndBitwiseXor", "getAndBitwiseXor"}, {"getAndBitwiseXorRelease", "getAndBitwiseXor"}, {"getAndBitwiseXorAcquire", "getAndBitwiseXor"},
}

func accessModeOrdinal(methodName string) int {
	return slices.IndexFunc(accessModes[:], func(m accessMode) bool { return m.name == methodName })
}

// signature returns how many values follow the coordinates, and the result of the operation on a type of variable.
func (m accessMode) signature(variable classfile.Type) (values int, result classfile.Type) {
	switch {
	case m.operation == "compareAndSet":
		return 2, classfile.Boolean
	case m.operation == "compareAndExchange":
		return 2, variable
	case strings.HasPrefix(m.operation, "getAnd"):
		return 1, variable
	case strings.HasPrefix(m.operation, "set"):
		return 1, classfile.Void
	}
	return 0, variable
}

func (m accessMode) isArithmetic() bool {
	return strings.HasPrefix(m.operation, "getAnd") && m.operation != "getAndSet"
}

// An accessSite is a call of an access mode.
type accessSite struct {
	classfile.MethodType
	ordinal int
	mode    accessMode
	// coordinates is the number of parameters before the values. It is negative if the call lacks some of those.
	coordinates int
	// givesVariable says that the site takes the variable's value as its result.
	givesVariable bool
	// carried has the types of the values, and that of such a result.
	carried []classfile.Type
}

func newAccessSite(call classfile.Ref) accessSite {
	s := accessSite{MethodType: classfile.MethodTypeOf(call.Descriptor), ordinal: accessModeOrdinal(call.Name)}
	s.mode = accessModes[s.ordinal]
	values, result := s.mode.signature(classfile.Object)
	s.coordinates = len(s.Params) - values
	s.givesVariable = result == classfile.Object && s.Result != classfile.Void
	s.carried = slices.Clone(s.Params[max(s.coordinates, 0):])
	if s.givesVariable {
		s.carried = append(s.carried, s.Result)
	}
	return s
}

// isUsual reports whether the site has the coordinates of a field or an element, and only primitives or only references as its values.
func (s accessSite) isUsual() bool {
	if s.coordinates < 0 || s.coordinates > 2 || s.coordinates > 0 && !s.Params[0].IsReference() || s.coordinates > 1 && !widens(s.Params[1], classfile.Int) {
		return false
	}
	if _, result := s.mode.signature(classfile.Object); len(s.carried) == 0 || !s.givesVariable && s.Result != classfile.Void && s.Result != result {
		return false
	}
	isReference := s.carried[0].IsReference()
	return (!isReference || !s.mode.isArithmetic()) && !slices.ContainsFunc(s.carried, func(t classfile.Type) bool { return t.IsReference() != isReference })
}

// widens reports whether a value stands for itself as one of another type, with the bits that it has in a long. The handle casts references.
func widens(from, to classfile.Type) bool {
	switch from + to {
	case "BS", "BI", "BJ", "SI", "SJ", "CI", "CJ", "IJ":
		return true
	}
	return from.Erased() == to.Erased()
}

// bits returns the number that Sites.java describes.
func (s accessSite) bits() int64 {
	const firstCoordinateBit, firstTypeBit = 32, 40
	bits := int64(1)<<s.ordinal | 1<<(firstCoordinateBit+s.coordinates)
	for i, variable := range [...]classfile.Type{
		classfile.Boolean, classfile.Byte, classfile.Short, classfile.Char, classfile.Int, classfile.Long, classfile.Float, classfile.Double, classfile.Object,
	} {
		if s.givesVariable && !widens(variable, s.Result) || slices.ContainsFunc(s.Params[s.coordinates:], func(t classfile.Type) bool { return !widens(t, variable) }) {
			bits |= 1 << (firstTypeBit + i)
		}
	}
	return bits
}

func (s accessSite) emitDirect(a *classfile.Asm, operands []classfile.Local) {
	a.Ldc(a.Pool().AddLong(s.bits()))
	a.Ldc(a.Pool().AddMethodType(s.Descriptor()))
	a.Invokevirtual(emit.Method(emit.VarHandleClass, "link", classfile.MethodDescriptor(classfile.TypeOf(emit.VarHandleClass), classfile.Long, methodTypeType)))

	a.Unspill(operands[:s.coordinates]...)
	a.Op([]classfile.Opcode{classfile.AconstNull, classfile.Iconst0}[s.coordinates:]...)
	carrier, kind := classfile.Long, "Primitive"
	if s.carried[0].IsReference() {
		carrier, kind = classfile.Object, "Reference"
	}
	params := []classfile.Type{classfile.Object, classfile.Int}
	for _, value := range operands[s.coordinates:] {
		a.Unspill(value)
		emitToBits(a, value.Type)
		params = append(params, carrier)
	}
	_, result := s.mode.signature(carrier)
	a.Invokevirtual(emit.Method(emit.VarHandleClass, s.mode.operation+kind, classfile.MethodDescriptor(result, params...)))
	if result == classfile.Long && s.Result != classfile.Void {
		emitFromBits(a, s.Result)
	} else {
		a.Convert(result, s.Result)
	}
}

// emitToBits leaves a reference as it is.
func emitToBits(a *classfile.Asm, t classfile.Type) {
	switch {
	case t == classfile.Double:
		a.Invokestatic(emit.Method("java/lang/Double", "doubleToRawLongBits", "(D)J"))
	case t == classfile.Float:
		a.Invokestatic(emit.Method("java/lang/Float", "floatToRawIntBits", "(F)I"))
		a.Op(classfile.I2l)
	case !t.IsReference():
		a.Widen(t, classfile.Long)
	}
}

func emitFromBits(a *classfile.Asm, t classfile.Type) {
	if t.Slots() == 1 {
		a.Op(classfile.L2i)
	}
	switch t {
	case classfile.Double:
		a.Invokestatic(emit.Method("java/lang/Double", "longBitsToDouble", "(J)D"))
	case classfile.Float:
		a.Invokestatic(emit.Method("java/lang/Float", "intBitsToFloat", "(I)F"))
	}
}

func (s accessSite) emitBoxed(a *classfile.Asm, operands []classfile.Local) {
	a.Iconst(int32(s.ordinal))
	a.Ldc(a.Pool().AddMethodType(s.Descriptor()))
	a.ArrayOf(classfile.ObjectClass, len(operands), func(i int) {
		a.Unspill(operands[i])
		a.Box(operands[i].Type)
	})
	a.Invokevirtual(emit.Method(emit.VarHandleClass, "invoke", classfile.MethodDescriptor(classfile.Object, classfile.Int, methodTypeType, "["+classfile.Object)))
	a.Convert(classfile.Object, s.Result)
}

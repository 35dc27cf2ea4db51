package classfile

// Cast casts the reference on top from one type to another, unless it cannot fail.
func (a *Asm) Cast(from, to Type) {
	if to != from && to != Object {
		a.Checkcast(to.ClassName())
	}
}

// Box wraps the primitive value on top. It leaves a reference as it is.
func (a *Asm) Box(t Type) {
	if !t.IsReference() {
		a.Invokestatic(Ref{Owner: t.Box(), Name: "valueOf", Descriptor: MethodDescriptor(TypeOf(t.Box()), t)})
	}
}

// Unbox asks the object on top, a wrapper or a Number, for its value as a primitive type.
func (a *Asm) Unbox(className string, to Type) {
	a.Invokevirtual(Ref{Owner: className, Name: to.JavaName() + "Value", Descriptor: MethodDescriptor(to)})
}

// Widen applies a widening primitive conversion, where the JVM needs an instruction for it.
func (a *Asm) Widen(from, to Type) {
	switch source := VerificationTypeOf(from).Type(); source + to {
	case Int + Long:
		a.Op(I2l)
	case Int + Float:
		a.Op(I2f)
	case Int + Double:
		a.Op(I2d)
	case Long + Float:
		a.Op(L2f)
	case Long + Double:
		a.Op(L2d)
	case Float + Double:
		a.Op(F2d)
	}
}

// Convert adapts the value on top as the lambda metafactory does (see
// java.lang.invoke.LambdaMetafactory): by widening, boxing, unboxing or a cast.
// A conversion to Void drops the value.
func (a *Asm) Convert(from, to Type) {
	switch {
	case from == to:
	case to == Void:
		a.Discard(from)
	case from.IsReference() && to.IsReference():
		a.Cast(from, to)
	case from.IsReference():
		a.unboxAs(from, to)
	case to.IsReference():
		if primitive, isWrapper := to.Unboxed(); isWrapper {
			a.Widen(from, primitive)
			from = primitive
		}
		a.Box(from)
	default:
		a.Widen(from, to)
	}
}

func (a *Asm) unboxAs(from, to Type) {
	primitive, isWrapper := from.Unboxed()
	if isWrapper {
		a.Unbox(from.ClassName(), primitive)
		a.Widen(primitive, to)
		return
	}
	holder := "java/lang/Number" // any Number will do, as it does for the metafactory
	if to == Boolean || to == Char {
		holder = to.Box()
	}
	a.Cast(from, TypeOf(holder))
	a.Unbox(holder, to)
}

// BoxedArray pushes: new Object[] {values...}
func (a *Asm) BoxedArray(values []Local) {
	a.ArrayOf(ObjectClass, len(values), func(i int) {
		a.Load(values[i])
		a.Box(values[i].Type)
	})
}

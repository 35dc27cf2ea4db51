// Package emit assembles the snippets of bytecode that several passes need. It knows nothing of the program.
package emit

import "example.com/desugar/classfile"

// Classes of the JDK that the passes name.
const (
	ClassClass         = "java/lang/Class"
	LookupClass        = "java/lang/invoke/MethodHandles$Lookup"
	VarHandleClass     = "java/lang/invoke/VarHandle"
	ConstantBootstraps = "java/lang/invoke/ConstantBootstraps"
	StringClass        = "java/lang/String"
	ThrowableClass     = "java/lang/Throwable"

	ClassType     classfile.Type = "Ljava/lang/Class;"
	ThrowableType classfile.Type = "Ljava/lang/Throwable;"
)

// Methods of the JDK that generated code uses.
var (
	ObjectEquals   = Method(classfile.ObjectClass, "equals", "(Ljava/lang/Object;)Z")
	ObjectHashCode = Method(classfile.ObjectClass, "hashCode", "()I")
	ObjectGetClass = Method(classfile.ObjectClass, "getClass", "()Ljava/lang/Class;")
	CallersLookup  = Method("java/lang/invoke/MethodHandles", "lookup", "()Ljava/lang/invoke/MethodHandles$Lookup;")
)

// Method returns a reference to a method of a class.
func Method(owner, name, descriptor string) classfile.Ref {
	return classfile.Ref{Owner: owner, Name: name, Descriptor: descriptor}
}

// StaticCall returns the call of a static method.
func StaticCall(method classfile.Ref) classfile.Handle {
	return classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: method}
}

// Throw writes: throw new className(message);
func Throw(a *classfile.Asm, className, message string) {
	a.Construct(className, []classfile.Type{classfile.String}, func() { a.LdcString(message) })
	a.Op(classfile.Athrow)
}

// Forward writes: return body(this, ...);
func Forward(a *classfile.Asm, body classfile.Ref) {
	a.LoadArguments()
	a.Invokestatic(body)
	a.Return(classfile.MethodTypeOf(body.Descriptor).Result)
}

// ReturnInt writes: return value;
func ReturnInt(a *classfile.Asm, value int) {
	a.Iconst(int32(value))
	a.Return(classfile.Int)
}

// ReturnObject returns the Object on top of the stack from a method that declares the erasure of result.
func ReturnObject(a *classfile.Asm, result classfile.Type) {
	a.Convert(classfile.Object, result.Erased())
	a.Return(result)
}

// ClassArray writes: new Class[] {A.class, B.class}
func ClassArray(a *classfile.Asm, types []classfile.Type) {
	a.ArrayOf(ClassClass, len(types), func(i int) { a.LdcClass(types[i]) })
}

// ReflectiveCall writes a whole method that passes its arguments to a public method:
//
//	try { return owner.getMethod(name, types).invoke(receiver, arguments); }
//	catch (InvocationTargetException e) { throw e.getCause(); }
//	catch (NoSuchMethodException e) { ifAbsent }
func ReflectiveCall(a *classfile.Asm, call classfile.Handle, pushOwner, ifAbsent func()) {
	t, arguments := classfile.MethodTypeOf(call.Descriptor), a.Params()
	threw, missing := a.NewLabel(), a.NewLabel()
	pushOwner()
	start := a.Mark()
	a.LdcString(call.Name)
	ClassArray(a, t.Params)
	a.Invokevirtual(Method(ClassClass, "getMethod", "(Ljava/lang/String;[Ljava/lang/Class;)Ljava/lang/reflect/Method;"))
	if call.HasReceiver() {
		a.Load(arguments[0])
		arguments = arguments[1:]
	} else {
		a.Op(classfile.AconstNull)
	}
	a.BoxedArray(arguments)
	a.Invokevirtual(Method("java/lang/reflect/Method", "invoke", "(Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;"))
	end := a.Mark()
	ReturnObject(a, t.Result)

	a.Catch(start, end, threw, "java/lang/reflect/InvocationTargetException")
	a.Bind(threw, classfile.Holding(ThrowableType))
	a.Invokevirtual(Method(ThrowableClass, "getCause", "()Ljava/lang/Throwable;"))
	a.Op(classfile.Athrow)

	a.Catch(start, end, missing, "java/lang/NoSuchMethodException")
	a.Bind(missing, classfile.Holding(ThrowableType))
	a.Op(classfile.Pop)
	ifAbsent()
}

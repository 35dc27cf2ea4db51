package desugar

import "example.com/desugar/classfile"

// Classes and methods of the JDK that generated code uses. All but Lookup are in Java 5.
const (
	classClass     = "java/lang/Class"
	lookupClass    = "java/lang/invoke/MethodHandles$Lookup"
	stringClass    = "java/lang/String"
	throwableClass = "java/lang/Throwable"

	classType     classfile.Type = "Ljava/lang/Class;"
	throwableType classfile.Type = "Ljava/lang/Throwable;"
)

var (
	objectEquals     = method(classfile.ObjectClass, "equals", "(Ljava/lang/Object;)Z")
	objectHashCode   = method(classfile.ObjectClass, "hashCode", "()I")
	objectGetClass   = method(classfile.ObjectClass, "getClass", "()Ljava/lang/Class;")
	classGetMethod   = method(classClass, "getMethod", "(Ljava/lang/String;[Ljava/lang/Class;)Ljava/lang/reflect/Method;")
	methodInvoke     = method("java/lang/reflect/Method", "invoke", "(Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;")
	throwableMessage = method(throwableClass, "getMessage", "()Ljava/lang/String;")
	throwableCause   = method(throwableClass, "getCause", "()Ljava/lang/Throwable;")
)

func method(owner, name, descriptor string) classfile.Ref {
	return classfile.Ref{Owner: owner, Name: name, Descriptor: descriptor}
}

// emitThrow writes: throw new className(message);
func emitThrow(a *classfile.Asm, className, message string) {
	a.Construct(className, []classfile.Type{classfile.String}, func() { a.LdcString(message) })
	a.Op(classfile.Athrow)
}

// emitForward writes: return body(this, ...);
func emitForward(a *classfile.Asm, body classfile.Ref) {
	a.LoadArguments()
	a.Invokestatic(body)
	a.Return(classfile.MethodTypeOf(body.Descriptor).Result)
}

// emitReturnInt writes: return value;
func emitReturnInt(a *classfile.Asm, value int) {
	a.Iconst(int32(value))
	a.Return(classfile.Int)
}

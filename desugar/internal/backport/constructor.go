package backport

import "example.com/desugar/classfile"

// OlderConstructor returns the older constructor that takes the result of a Constructor backport's method.
func OlderConstructor(className string, method classfile.Ref) classfile.Ref {
	return classfile.Constructor(className, classfile.MethodTypeOf(method.Descriptor).Result)
}

// EmitConstructor emits the replacement for the invokespecial of a newer constructor. If its last parameter is a
// Throwable, that is the cause. The older constructor cannot take it, so it is set with initCause.
func EmitConstructor(a *classfile.Asm, newer, method classfile.Ref) {
	const throwable = "java/lang/Throwable"
	var arguments []classfile.Local
	params := classfile.MethodTypeOf(newer.Descriptor).Params
	hasCause := params[len(params)-1].ClassName() == throwable
	if hasCause {
		arguments = a.Spill(params...)
		a.Op(classfile.Dup)
		a.Load(arguments...)
	}
	a.Invokestatic(method)
	a.Invokespecial(OlderConstructor(newer.Owner, method))
	if hasCause {
		a.Load(arguments[len(arguments)-1])
		a.Invokevirtual(classfile.Ref{Owner: throwable, Name: "initCause", Descriptor: "(Ljava/lang/Throwable;)Ljava/lang/Throwable;"})
		a.Op(classfile.Pop)
	}
}

package backport

import "example.com/desugar/classfile"

// OlderConstructor returns the constructor to which a Constructor's helper gives the argument.
func OlderConstructor(className string, helper classfile.Ref) classfile.Ref {
	return classfile.Constructor(className, classfile.MethodTypeOf(helper.Descriptor).Result)
}

// EmitConstructor emits what stands for the invokespecial of a newer constructor. A last
// parameter that is a Throwable is the cause, which the older one cannot take.
func EmitConstructor(a *classfile.Asm, newer, helper classfile.Ref) {
	const throwable = "java/lang/Throwable"
	var arguments []classfile.Local
	params := classfile.MethodTypeOf(newer.Descriptor).Params
	hasCause := params[len(params)-1].ClassName() == throwable
	if hasCause {
		arguments = a.Spill(params...)
		a.Op(classfile.Dup)
		a.Load(arguments...)
	}
	a.Invokestatic(helper)
	a.Invokespecial(OlderConstructor(newer.Owner, helper))
	if hasCause {
		a.Load(arguments[len(arguments)-1])
		a.Invokevirtual(classfile.Ref{Owner: throwable, Name: "initCause", Descriptor: "(Ljava/lang/Throwable;)Ljava/lang/Throwable;"})
		a.Op(classfile.Pop)
	}
}

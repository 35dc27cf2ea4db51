package passes

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// emitRunTimeCall calls a helper that finds an interface's method at run time. It works on a JVM that
// has the method, and on any other it fails only when it is reached.
func emitRunTimeCall(u *unit.Unit, a *classfile.Asm, c *unit.Class, from unit.Origin, call classfile.Handle) {
	exact := call.Type()
	// The types are erased, since a missing one in a descriptor would break reflection on the whole class.
	helper, err := u.Helper(unit.Helper{Name: abi.RunTimeCallPrefix + call.Name, Descriptor: exact.Erased().Descriptor(), Key: call, From: from, Emit: func(a *classfile.Asm) {
		if call.Kind == classfile.RefInvokeStatic {
			emitStaticCallByReflection(a, c.View, call)
		} else {
			emitSuperCallByHandle(a, c, call)
		}
	}}, c)
	a.Fail(err)
	a.Access(afterMove(c, emit.StaticCall(helper)))
	a.Convert(exact.Result.Erased(), exact.Result)
}

func emitStaticCallByReflection(a *classfile.Asm, v *program.View, call classfile.Handle) {
	pushOwner := func() { a.LdcClass(classfile.TypeOf(call.Owner)) }
	if v.ResolveClass(v.Lookup(call.Owner)).Status == program.Unknown {
		// An optional dependency may turn up desugared, or as it was compiled.
		pushOwner = func() {
			start, plain, found := a.Mark(), a.NewLabel(), a.NewLabel()
			a.LdcClass(classfile.TypeOf(call.Owner + abi.CompanionSuffix))
			a.Catch(start, a.Mark(), plain, "java/lang/NoClassDefFoundError")
			a.Branch(classfile.Goto, found)
			a.Bind(plain, classfile.Holding(emit.ThrowableType))
			a.Op(classfile.Pop)
			a.LdcClass(classfile.TypeOf(call.Owner))
			a.Bind(found, classfile.Holding(emit.ClassType))
		}
	}
	emit.ReflectiveCall(a, call, pushOwner, func() { emit.Throw(a, "java/lang/NoSuchMethodError", classfile.EncodeText(call.Ref.String())) })
}

// emitSuperCallByHandle uses a method handle, since reflection cannot make a super call:
//
//	return MethodHandles.lookup().findSpecial(I.class, name, type, Caller.class).invokeWithArguments(this, ...);
func emitSuperCallByHandle(a *classfile.Asm, c *unit.Class, call classfile.Handle) {
	const (
		handle     = "java/lang/invoke/MethodHandle"
		methodType = "java/lang/invoke/MethodType"
	)
	lookup, t, caller := classfile.TypeOf(emit.LookupClass), classfile.MethodTypeOf(call.Descriptor), classfile.TypeOf(c.Name)
	invoke := func(owner, name string, result classfile.Type, params ...classfile.Type) {
		a.Invokevirtual(emit.Method(owner, name, classfile.MethodDescriptor(result, params...)))
	}
	start, missing := a.Mark(), a.NewLabel()
	a.Invokestatic(emit.Method("java/lang/invoke/MethodHandles", "lookup", classfile.MethodDescriptor(lookup)))
	a.LdcClass(classfile.TypeOf(call.Owner))
	a.LdcString(call.Name)
	a.LdcClass(t.Result)
	emit.ClassArray(a, t.Params)
	a.Invokestatic(emit.Method(methodType, "methodType", classfile.MethodDescriptor(classfile.TypeOf(methodType), emit.ClassType, "["+emit.ClassType)))
	a.LdcClass(caller)
	invoke(emit.LookupClass, "findSpecial", classfile.TypeOf(handle), emit.ClassType, classfile.String, classfile.TypeOf(methodType), emit.ClassType)
	a.Catch(start, a.Mark(), missing, "java/lang/Exception")
	invoke(handle, "asFixedArity", classfile.TypeOf(handle))
	a.BoxedArray(a.Params())
	invoke(handle, "invokeWithArguments", classfile.Object, "["+classfile.Object)
	emit.ReturnObject(a, t.Result)

	a.Bind(missing, classfile.Holding(emit.ThrowableType))
	emit.Throw(a, "java/lang/NoSuchMethodError", classfile.EncodeText(call.Ref.String()))
}

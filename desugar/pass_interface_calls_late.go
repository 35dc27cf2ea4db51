package desugar

import "example.com/desugar/classfile"

// lateCalls makes the helpers that find an interface's method when they are
// called: they work on a JVM that has it, and elsewhere fail only when reached.
type lateCalls struct {
	unit    *unit
	class   *class
	helpers map[classfile.Handle]classfile.Ref
}

func (l *lateCalls) emit(a *classfile.Asm, call classfile.Handle, from origin) {
	c, exact := l.class, call.Type()
	if l.helpers == nil {
		l.helpers = map[classfile.Handle]classfile.Ref{}
	}
	if _, built := l.helpers[call]; !built {
		from.vetted = true
		// Erased, since a missing type in a descriptor would break reflection on the whole class.
		l.helpers[call] = l.unit.addHelper(c, a, "late$"+call.Name, exact.Erased().Descriptor(), from, func(a *classfile.Asm) {
			found, _ := c.view.Lookup(call.Owner).Resolve(call.Name, call.Descriptor)
			switch {
			case call.Kind == classfile.RefInvokeStatic:
				l.emitStaticCall(a, call)
			case isIteratorRemove(found, call.Ref):
				emitIteratorRemove(a)
			default:
				emitLateSuperCall(a, c, call)
			}
		})
	}
	helper := l.helpers[call]
	if c.IsInterface() {
		helper = companionOf(helper) // it moves there with the other bodies
	}
	a.Invokestatic(helper)
	a.Convert(exact.Result.Erased(), exact.Result)
}

func (l *lateCalls) emitStaticCall(a *classfile.Asm, call classfile.Handle) {
	v := l.class.view
	pushOwner := func() { a.LdcClass(classfile.TypeOf(call.Owner)) }
	if owner := v.Lookup(call.Owner); owner.Missing && !v.lacks(owner) {
		// An optional dependency may turn up desugared, or as it was compiled.
		pushOwner = func() {
			start, plain, found := a.Mark(), a.NewLabel(), a.NewLabel()
			a.LdcClass(classfile.TypeOf(call.Owner + companionSuffix))
			a.Catch(start, a.Mark(), plain, "java/lang/NoClassDefFoundError")
			a.Branch(classfile.Goto, found)
			a.Bind(plain, classfile.Holding(throwableType))
			a.Op(classfile.Pop)
			a.LdcClass(classfile.TypeOf(call.Owner))
			a.Bind(found, classfile.Holding(classType))
		}
	}
	emitReflectiveCall(a, call, pushOwner, func() { emitThrow(a, "java/lang/NoSuchMethodError", classfile.EncodeText(call.Ref.String())) })
}

// emitReflectiveCall writes a whole method that passes its arguments to a public one:
//
//	try { return owner.getMethod(name, types).invoke(receiver, arguments); }
//	catch (InvocationTargetException e) { throw e.getCause(); }
//	catch (NoSuchMethodException e) { absent }
func emitReflectiveCall(a *classfile.Asm, call classfile.Handle, pushOwner, absent func()) {
	t, arguments := classfile.MethodTypeOf(call.Descriptor), a.Params()
	threw, missing := a.NewLabel(), a.NewLabel()
	pushOwner()
	start := a.Mark()
	a.LdcString(call.Name)
	a.ArrayOf(classClass, len(t.Params), func(i int) { a.LdcClass(t.Params[i]) })
	a.Invokevirtual(classGetMethod)
	if call.HasReceiver() {
		a.Load(arguments[0])
		arguments = arguments[1:]
	} else {
		a.Op(classfile.AconstNull)
	}
	a.BoxedArray(arguments)
	a.Invokevirtual(methodInvoke)
	end := a.Mark()
	emitReturnObject(a, t.Result)

	a.Catch(start, end, threw, "java/lang/reflect/InvocationTargetException")
	a.Bind(threw, classfile.Holding(throwableType))
	a.Invokevirtual(throwableCause)
	a.Op(classfile.Athrow)

	a.Catch(start, end, missing, "java/lang/NoSuchMethodException")
	a.Bind(missing, classfile.Holding(throwableType))
	a.Op(classfile.Pop)
	absent()
}

// emitReturnObject returns the Object on top from a method with the erasure of a result type.
func emitReturnObject(a *classfile.Asm, result classfile.Type) {
	a.Convert(classfile.Object, result.Erased())
	a.Return(result)
}

// emitLateSuperCall writes, for what reflection cannot do:
//
//	return MethodHandles.lookup().in(Caller.class).findSpecial(I.class, name, type, Caller.class).invokeWithArguments(this, ...);
//
// In an interface the helper moves to the companion, whose lookup keeps the
// interface's rights because the companion names the interface as its enclosing class.
func emitLateSuperCall(a *classfile.Asm, c *class, call classfile.Handle) {
	const (
		handle     = "java/lang/invoke/MethodHandle"
		methodType = "java/lang/invoke/MethodType"
	)
	lookup, t, caller := classfile.TypeOf(lookupClass), classfile.MethodTypeOf(call.Descriptor), classfile.TypeOf(c.Name)
	invoke := func(owner, name string, result classfile.Type, params ...classfile.Type) {
		a.Invokevirtual(method(owner, name, classfile.MethodDescriptor(result, params...)))
	}
	c.callsSuperLate = true
	start, missing := a.Mark(), a.NewLabel()
	a.Invokestatic(method("java/lang/invoke/MethodHandles", "lookup", classfile.MethodDescriptor(lookup)))
	a.LdcClass(caller)
	invoke(lookupClass, "in", lookup, classType)
	a.LdcClass(classfile.TypeOf(call.Owner))
	a.LdcString(call.Name)
	a.LdcClass(t.Result)
	a.ArrayOf(classClass, len(t.Params), func(i int) { a.LdcClass(t.Params[i]) })
	a.Invokestatic(method(methodType, "methodType", classfile.MethodDescriptor(classfile.TypeOf(methodType), classType, "["+classType)))
	a.LdcClass(caller)
	invoke(lookupClass, "findSpecial", classfile.TypeOf(handle), classType, classfile.String, classfile.TypeOf(methodType), classType)
	a.Catch(start, a.Mark(), missing, "java/lang/Exception")
	invoke(handle, "asFixedArity", classfile.TypeOf(handle))
	a.BoxedArray(a.Params())
	invoke(handle, "invokeWithArguments", classfile.Object, "["+classfile.Object)
	emitReturnObject(a, t.Result)

	a.Bind(missing, classfile.Holding(throwableType))
	emitThrow(a, "java/lang/NoSuchMethodError", classfile.EncodeText(call.Ref.String()))
}

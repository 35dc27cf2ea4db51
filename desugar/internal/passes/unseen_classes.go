package passes

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

func mayCallThroughUnseenClass(c *unit.Class) bool { return c.IsLowered() && hasUnresolved(c) }

// lowerCallsThroughUnseenClasses is for the call of a method that may be a newer one of the JDK, made through a class that was not found.
// Whether that class inherits the method from the JDK can only be known at run time:
//
//	unseen.readAllBytes()  =>  static byte[] readAllBytes$(Object self) {
//	                               if (self instanceof InputStream) return backport of ((InputStream) self).readAllBytes();
//	                               return ((Unseen) self).readAllBytes();
//	                           }
//
// The backport of a virtual call looks for an override by itself. For a static or super call, the helper asks whether the class has the method.
func lowerCallsThroughUnseenClasses(u *unit.Unit, c *unit.Class) error {
	var candidates unit.ConstantSet
	for i := range c.Unresolved().All() {
		if ref := c.Pool.Ref(i); ref.IsMethod() && c.Resolve(classfile.Handle{Ref: ref}).InheritableFrom(c.Release()) != nil {
			candidates.Add(c.Pool, i)
		}
	}
	return c.Rewrite(unit.MethodTags, candidates.Has, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		call, _ := in.Handle(c.Pool)
		isForwarderToSuper := abi.IsMarked(m.Flags, m.Attributes) && call.Kind == classfile.RefInvokeSpecial
		if c.SkipsLinkCheck(m) && !isForwarderToSuper || u.Replacement(c, library.Missing, call) != nil {
			return // The code is meant to use what the target lacks, or the class is known to extend the JDK's.
		}
		backports, from := possibleBackports(u, c, call), u.OriginAt(c, m, in.PC)
		if backports == nil {
			return
		}
		signature := call.Type()
		if call.HasReceiver() {
			signature.Params[0] = classfile.Object // A class that is absent at run time must not break reflection on this one.
		}
		u.InvokeHelper(a, c, unit.Helper{Name: abi.RunTimeCallPrefix + call.Name, Descriptor: signature.Descriptor(), Key: call, From: from, Emit: func(a *classfile.Asm) {
			emitChoice(u, a, c, call, backports)
		}})
	})
}

// A possibleBackport is what a call becomes if its class turns out to extend a type of the JDK.
type possibleBackport struct {
	call classfile.Handle // It names that type.
	*library.Replacement
}

func possibleBackports(u *unit.Unit, c *unit.Class, call classfile.Handle) (backports []possibleBackport) {
	for _, jdkType := range c.Resolve(call).InheritableFrom(c.Release()) {
		inherited := call
		if inherited.Owner, inherited.Interface = jdkType.Name, jdkType.IsInterface(); !call.HasReceiver() && inherited.Interface {
			continue // A static method of an interface is not inherited.
		}
		if r := u.Replacement(c, library.Missing, inherited); r != nil {
			backports = append(backports, possibleBackport{inherited, r})
		}
	}
	return backports
}

func emitChoice(u *unit.Unit, a *classfile.Asm, c *unit.Class, call classfile.Handle, backports []possibleBackport) {
	isVirtual := call.Kind == classfile.RefInvokeVirtual || call.Kind == classfile.RefInvokeInterface
	if isVirtual { // A null receiver must throw before the call that may not link.
		a.Load(a.Params()[0])
		a.Invokevirtual(emit.Method(classfile.ObjectClass, "getClass", classfile.MethodDescriptor(emit.ClassType)))
		a.Op(classfile.Pop)
	}
	for _, b := range backports {
		other := a.NewLabel()
		if isVirtual {
			a.Load(a.Params()[0])
			a.Instanceof(b.call.Owner)
		} else {
			emitDeclarationTest(u, a, c, "leavesToJdk", call, b.call.Owner)
		}
		a.Branch(classfile.Ifeq, other)
		backport, err := u.Link(c, unit.Origin{}, b.call, b.Replacement)
		a.Fail(err)
		emitCallWithCast(a, backport, b.call)
		a.Bind(other, classfile.EntryFrame)
	}
	emitOriginalCall(a, c, call)
}

// emitOriginalCall makes a call as it was compiled, from a helper that takes the receiver as an Object.
func emitOriginalCall(a *classfile.Asm, c *unit.Class, call classfile.Handle) {
	on := call
	if call.Kind == classfile.RefInvokeSpecial {
		on.Owner = c.Name
	}
	emitCallWithCast(a, call, on)
}

// emitCallWithCast calls a method with the helper's arguments and returns its result. Any receiver is cast to the class that on names.
func emitCallWithCast(a *classfile.Asm, method, on classfile.Handle) {
	arguments := a.Params()
	if on.HasReceiver() {
		a.Load(arguments[0])
		a.Checkcast(on.Owner)
		arguments = arguments[1:]
	}
	a.Load(arguments...)
	a.Access(method)
	a.Return(on.Type().Result)
}

// emitDeclarationTest calls a method of Declarations, which tests at run time how a call's class stands to a type of the JDK.
func emitDeclarationTest(u *unit.Unit, a *classfile.Asm, c *unit.Class, test string, call classfile.Handle, jdkType string) {
	a.LdcClass(classfile.TypeOf(call.Owner))
	a.LdcClass(classfile.TypeOf(jdkType))
	a.LdcString(call.Name)
	emit.ClassArray(a, classfile.MethodTypeOf(call.Descriptor).Params)
	u.InvokeShared(a, c, "Declarations", test, classfile.MethodDescriptor(classfile.Boolean, emit.ClassType, emit.ClassType, classfile.String, "["+emit.ClassType))
}

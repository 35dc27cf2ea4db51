package library

import (
	"errors"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
)

const overridesClass = backport.Package + "Overrides"

// dispatcher returns the static method that takes the place of a virtual call.
func (plan backportPlan) dispatcher() classfile.Ref {
	owner, m := plan.topLevel, plan.overridable
	if owner == "" {
		_, simple := classfile.SplitName(m.Owner)
		owner = backport.Package + strings.ReplaceAll(simple, "$", "") + "_" + m.Name + "_"
	}
	return emit.Method(owner, "call", classfile.WithReceiver(m.Owner, m.Descriptor))
}

// addDispatcher adds the method that chooses between the JDK's own method, an override and the backport:
//
//	static final Overrides overrides = new Overrides(Map.class, "m", R.class, new Class[] {A.class});
//	static R call(Map self, A a) {
//		if (overrides.isReal) return self.m(a);
//		Object selected = overrides.select(self);
//		if (selected == null) return body(self, a);
//		if (selected == Overrides.LOCKED) synchronized (self) { return body(self, a); }
//		return (R) Overrides.invoke(selected, self, new Object[] {a});
//	}
func addDispatcher(v *program.View, c *classfile.Class, plan backportPlan) error {
	const objects = "[" + classfile.Object
	m, call := plan.overridable, plan.dispatcher()
	t := classfile.MethodTypeOf(m.Descriptor)
	overrides := c.Ref(c.AddField(classfile.AccPrivate|classfile.AccStatic|classfile.AccFinal, "overrides", classfile.TypeOf(overridesClass)))
	_, initializerErr := c.AddMethod(classfile.AccStatic, classfile.ClassInitName, "()V", func(a *classfile.Asm) {
		a.Construct(overridesClass, []classfile.Type{emit.ClassType, classfile.String, emit.ClassType, "[" + emit.ClassType}, func() {
			a.LdcClass(classfile.TypeOf(m.Owner))
			a.LdcString(m.Name)
			a.LdcClass(t.Result)
			emit.ClassArray(a, t.Params)
		})
		a.Putstatic(overrides)
		a.Return(classfile.Void)
	})
	realCall, realErr := c.AddMethod(classfile.AccPrivate|classfile.AccStatic, abi.RealCallName, call.Descriptor, func(a *classfile.Asm) {
		a.LoadArguments()
		a.Invokevirtual(m)
		a.Return(t.Result)
	})
	if realErr != nil {
		return realErr
	}
	_, err := c.AddMethod(classfile.AccPublic|classfile.AccStatic, call.Name, call.Descriptor, func(a *classfile.Asm) {
		self, selected := a.Params()[0], a.NewLocal(classfile.Object)
		lacking, special, withSelected := a.NewLabel(), a.NewLabel(), classfile.Shape{Locals: []classfile.Local{selected}}
		a.Getstatic(overrides)
		a.Getfield(classfile.Ref{Owner: overridesClass, Name: "isReal", Descriptor: string(classfile.Boolean)})
		a.Branch(classfile.Ifeq, lacking)
		emit.Forward(a, c.Ref(realCall))

		a.Bind(lacking, classfile.EntryFrame)
		a.Getstatic(overrides)
		a.Load(self)
		a.Invokevirtual(emit.Method(overridesClass, "select", classfile.MethodDescriptor(classfile.Object, classfile.Object)))
		a.Store(selected)
		a.Load(selected)
		a.Branch(classfile.Ifnonnull, special)
		emit.Forward(a, plan.body)

		a.Bind(special, withSelected)
		if isCollection(v.Lookup(m.Owner)) {
			overridden := a.NewLabel()
			a.Load(selected)
			a.Getstatic(classfile.Ref{Owner: overridesClass, Name: "LOCKED", Descriptor: string(classfile.Object)})
			a.Branch(classfile.IfAcmpne, overridden)
			emitLockedCall(a, plan.body)
			a.Bind(overridden, withSelected)
		}
		a.Load(selected, self)
		a.BoxedArray(a.Params()[1:])
		a.Invokestatic(emit.Method(overridesClass, "invoke", classfile.MethodDescriptor(classfile.Object, classfile.Object, classfile.Object, objects)))
		a.Convert(classfile.Object, t.Result)
		a.Return(t.Result)
	})
	return errors.Join(initializerErr, err)
}

// isCollection reports whether one of the JDK's synchronized collections can be of a type.
func isCollection(c *hierarchy.Class) bool {
	return slices.ContainsFunc(c.PlatformSupertypes(true), func(super *hierarchy.Class) bool {
		return super.Name == "java/lang/Iterable" || super.Name == "java/util/Map"
	})
}

// emitLockedCall writes: synchronized (self) { return body(self, ...); }
func emitLockedCall(a *classfile.Asm, body classfile.Ref) {
	self, threw := a.Params()[0], a.NewLabel()
	a.Load(self)
	a.Op(classfile.Monitorenter)
	start := a.Mark()
	a.LoadArguments()
	a.Invokestatic(body)
	a.Catch(start, a.Mark(), threw, "")
	a.Load(self)
	a.Op(classfile.Monitorexit)
	a.Return(classfile.MethodTypeOf(body.Descriptor).Result)

	a.Bind(threw, classfile.Holding(emit.ThrowableType))
	a.Load(self)
	a.Op(classfile.Monitorexit, classfile.Athrow)
}

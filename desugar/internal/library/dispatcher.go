package library

import (
	"errors"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
)

const (
	overridesClass  = backport.Package + "Overrides"
	delegationClass = backport.Package + "Delegation"
	objects         = "[" + classfile.Object
)

// wrappedTypes are the interfaces whose methods the wrappers of java.util.Collections may pass on.
var wrappedTypes = []string{"java/lang/Iterable", "java/util/Collection", "java/util/Iterator", "java/util/List", "java/util/Map"}

// processHandleUsers are the methods of Process that use its handle, which their descriptors do not show. The JDK's own
// code for them would miss an override of toHandle, and give the JDK's handles where the caller expects the support class.
var processHandleUsers = []string{"pid", "children", "descendants"}

var selectorParams = []classfile.Type{emit.ClassType, classfile.String, emit.ClassType, "[" + emit.ClassType}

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
//		return (R) overrides.invoke(selected, self, new Object[] {a});
//	}
func addDispatcher(c *classfile.Class, plan backportPlan) error {
	m, call := plan.overridable, plan.dispatcher()
	t := classfile.MethodTypeOf(m.Descriptor)
	selector := overridesClass
	if slices.Contains(wrappedTypes, m.Owner) {
		selector = c.Name
		if err := extendDelegation(c, plan); err != nil {
			return err
		}
	} else if m.Owner == "java/lang/Process" && slices.Contains(processHandleUsers, m.Name) || m.Name == "accessFlags" {
		// The set of the JDK's own accessFlags would hold its own constants, as a process's streams would hold its own handles.
		selector = backport.Package + "ProgramOverrides"
	}
	overrides := c.Ref(c.AddField(classfile.AccPrivate|classfile.AccStatic|classfile.AccFinal, "overrides", classfile.TypeOf(overridesClass)))
	_, initializerErr := c.AddMethod(classfile.AccStatic, classfile.ClassInitName, "()V", func(a *classfile.Asm) {
		a.Construct(selector, selectorParams, func() {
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
		a.Getstatic(overrides)
		a.Load(selected, self)
		a.BoxedArray(a.Params()[1:])
		a.Invokevirtual(emit.Method(overridesClass, "invoke", classfile.MethodDescriptor(classfile.Object, classfile.Object, classfile.Object, objects)))
		a.Convert(classfile.Object, t.Result)
		a.Return(t.Result)
	})
	return errors.Join(initializerErr, err)
}

// extendDelegation makes a dispatcher's class its own selector, which can go on to the collection behind a wrapper:
//
//	Object dispatch(Object self, Object[] arguments)   { return call((Map) self, (A) arguments[0]); }
//	Object runDefault(Object self, Object[] arguments) { return body((Map) self, (A) arguments[0]); }
func extendDelegation(c *classfile.Class, plan backportPlan) error {
	c.Super = delegationClass
	constructor := classfile.Constructor(delegationClass, selectorParams...)
	_, err := c.AddMethod(classfile.AccPrivate, constructor.Name, constructor.Descriptor, func(a *classfile.Asm) {
		a.LoadArguments()
		a.Invokespecial(constructor)
		a.Return(classfile.Void)
	})
	return errors.Join(err, addSpreader(c, "dispatch", plan.dispatcher()), addSpreader(c, "runDefault", plan.body))
}

// addSpreader adds a method that calls a static one with a receiver and an array of arguments. None of them is a primitive.
func addSpreader(c *classfile.Class, name string, called classfile.Ref) error {
	t := classfile.MethodTypeOf(called.Descriptor)
	_, err := c.AddMethod(classfile.AccPublic, name, classfile.MethodDescriptor(classfile.Object, classfile.Object, objects), func(a *classfile.Asm) {
		a.Aload(1)
		a.Convert(classfile.Object, t.Params[0])
		for i, param := range t.Params[1:] {
			a.Aload(2)
			a.Iconst(int32(i))
			a.Op(classfile.Aaload)
			a.Convert(classfile.Object, param)
		}
		a.Invokestatic(called)
		if t.Result == classfile.Void {
			a.Op(classfile.AconstNull)
		} else {
			a.Convert(t.Result, classfile.Object)
		}
		a.Return(classfile.Object)
	})
	return err
}

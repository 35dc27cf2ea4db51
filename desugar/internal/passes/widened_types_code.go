package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

// widenedTypesClass is the backport class that deals with whatever is of none of a type's usual subtypes.
const widenedTypesClass = "WidenedTypes"

// lowerInstructions replaces the tests for a widened type, the casts to one, and the virtual calls through one.
func (w widening) lowerInstructions() error {
	c, p := w.class, w.class.Pool
	namesType := func(i classfile.Index) bool { return w.typeFor(p.ClassName(i)+p.Ref(i).Owner) != nil }
	tags := append([]classfile.Tag{classfile.TagClass}, unit.MethodTags...)
	return c.Rewrite(tags, namesType, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		t, from := w.typeFor(p.ClassName(in.Index())+p.Ref(in.Index()).Owner), w.unit.OriginAt(c, m, in.PC)
		simpleName := t.Name[strings.LastIndexAny(t.Name, "/$")+1:]
		switch in.Op {
		case classfile.Instanceof:
			w.unit.InvokeHelper(a, c, unit.Helper{Name: "is" + simpleName + "$", Descriptor: "(Ljava/lang/Object;)Z", From: from, Emit: func(a *classfile.Asm) {
				w.emitTest(a, t, "isInstance", classfile.Boolean, func(string) { emit.ReturnInt(a, 1) })
			}})
		case classfile.Checkcast:
			w.unit.InvokeHelper(a, c, unit.Helper{Name: "as" + simpleName + "$", Descriptor: "(Ljava/lang/Object;)Ljava/lang/Object;", From: from, Emit: func(a *classfile.Asm) {
				w.emitTest(a, t, "cast", classfile.Object, func(string) {
					a.LoadArguments()
					a.Return(classfile.Object)
				})
			}})
			a.Convert(classfile.Object, classfile.TypeOf(t.Older))
		case classfile.Invokevirtual, classfile.Invokeinterface:
			w.lowerCall(a, t, p.Ref(in.Index()), from)
		}
	})
}

// subtypesOf returns the classes that a helper tests for by itself.
func (w widening) subtypesOf(t *abi.WidenedType) (names []string) {
	for _, name := range t.Subtypes {
		if name = w.types.Replace(name); !w.class.View.Lookup(name).Missing {
			names = append(names, name)
		}
	}
	// A generator is often of a user's class, and is called in a tight loop. A collection
	// seldom is, and a program that has none should not need the support class's package.
	if s := w.types.SupportClassFor(t.Name); s != nil && t.Older == classfile.ObjectClass {
		names = append(names, t.Name)
	}
	return names
}

// emitChoice writes: if (o instanceof A) ...; if (o instanceof B) ...;
func (w widening) emitChoice(a *classfile.Asm, t *abi.WidenedType, ifInstance func(subtype string)) {
	for _, subtype := range w.subtypesOf(t) {
		next := a.NewLabel()
		a.Load(a.Params()[0])
		a.Instanceof(w.keep(subtype))
		a.Branch(classfile.Ifeq, next)
		ifInstance(subtype)
		a.Bind(next, classfile.EntryFrame)
	}
}

func (w widening) emitTest(a *classfile.Asm, t *abi.WidenedType, fallback string, result classfile.Type, ifInstance func(subtype string)) {
	w.emitChoice(a, t, ifInstance)
	a.LoadArguments()
	a.LdcString(classfile.BinaryName(t.Name))
	w.unit.InvokeShared(a, w.class, widenedTypesClass, fallback, classfile.MethodDescriptor(result, classfile.Object, classfile.String))
	a.Return(result)
}

func (w widening) lowerCall(a *classfile.Asm, t *abi.WidenedType, call classfile.Ref, from unit.Origin) {
	c := w.class
	call.Descriptor = w.widenIn(call.Descriptor)
	if onOlder := w.onClass(t.Older, call); w.isOffered(onOlder) {
		a.Invokevirtual(onOlder)
		return
	}
	signature := classfile.MethodTypeOf(classfile.WithReceiver(t.Older, call.Descriptor))
	result := signature.Result
	if c.View.LacksTypeIn(string(result)) {
		signature.Result = classfile.Object // A missing type would break reflection on the class.
	}
	w.unit.InvokeHelper(a, c, unit.Helper{Name: call.Name + "$", Descriptor: signature.Descriptor(), Key: call, From: from, Emit: func(a *classfile.Asm) {
		w.emitChoice(a, t, func(subtype string) {
			a.Load(a.Params()[0])
			a.Checkcast(w.keep(subtype))
			a.Load(a.Params()[1:]...)
			form := w.formIn(subtype, call)
			form.Owner = w.keep(form.Owner)
			a.Invokevirtual(form)
			a.Return(signature.Result)
		})
		w.emitReflectiveCall(a, call, signature.Result)
	}})
	if signature.Result != result {
		a.Convert(signature.Result, result)
	}
}

// emitReflectiveCall writes: return (R) WidenedTypes.invoke(o, "type name descriptor", R.class, new Class[] {A.class}, new Object[] {a});
func (w widening) emitReflectiveCall(a *classfile.Asm, call classfile.Ref, result classfile.Type) {
	const classes, objects = "[" + emit.ClassType, "[" + classfile.Object
	a.Load(a.Params()[0])
	a.LdcString(classfile.BinaryName(call.Owner) + " " + call.Name + " " + call.Descriptor)
	a.LdcClass(result)
	emit.ClassArray(a, classfile.MethodTypeOf(call.Descriptor).Params)
	a.BoxedArray(a.Params()[1:])
	w.unit.InvokeShared(a, w.class, widenedTypesClass, "invoke", classfile.MethodDescriptor(classfile.Object, classfile.Object, classfile.String, emit.ClassType, classes, objects))
	if result != classfile.Void {
		a.Convert(classfile.Object, result)
	}
	a.Return(result)
}

func (w widening) onClass(owner string, method classfile.Ref) classfile.Ref {
	method.Owner, method.Interface = owner, w.class.View.Lookup(owner).IsInterface()
	return method
}

// isOffered reports whether the target, a support class or a backport has a member.
func (w widening) isOffered(member classfile.Ref) bool {
	if w.class.Resolve(classfile.Handle{Ref: member}).Class != nil {
		return true
	}
	return slices.ContainsFunc([]classfile.ReferenceKind{classfile.RefInvokeVirtual, classfile.RefInvokeStatic, classfile.RefInvokeSpecial}, func(kind classfile.ReferenceKind) bool {
		return w.unit.Replacement(w.class, library.Missing, classfile.Handle{Kind: kind, Ref: member}) != nil
	})
}

// formIn returns a method of a widened type as a subtype has it, which may have narrowed the result. The link check reports one that the subtype lacks.
func (w widening) formIn(subtype string, method classfile.Ref) classfile.Ref {
	method = w.onClass(subtype, method)
	signature := classfile.MethodTypeOf(method.Descriptor)
	if !w.isOffered(method) && signature.Result.IsReference() {
		for _, signature.Result = range [...]classfile.Type{classfile.TypeOf(subtype), classfile.TypeOf("java/util/Set")} {
			narrowed := method
			if narrowed.Descriptor = signature.Descriptor(); w.isOffered(narrowed) {
				return narrowed
			}
		}
	}
	return method
}

// preferOlderSubtypes is for a class that implements a support class, and also extends one of the JDK's subtypes.
// The subtype's methods must win over the support class's, as they do over those of the real type:
//
//	class Stack extends ArrayList implements SequencedCollection { }  =>  ... { public Object getFirst() { return List_getFirst.getFirst(this); } ... }
func (w widening) preferOlderSubtypes() error {
	c := w.class
	if c.IsInterface() || !c.Header.ReachesWidened || backport.IsBuiltIn(c.Name) {
		return nil
	}
	supertypes := append(c.Header.Lineage(), c.Header.AllInterfaces()...)
	for _, super := range supertypes {
		s := w.types.SupportClassFor(super.Name)
		if s == nil || w.types.Widened(s.Replaces) == nil {
			continue
		}
		for _, subtype := range w.types.Widened(s.Replaces).Subtypes {
			if slices.ContainsFunc(supertypes, func(other *hierarchy.Class) bool { return other.Name == subtype }) {
				if err := w.forwardTo(subtype, backport.Class(s.Name)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (w widening) forwardTo(subtype string, support *classfile.Class) error {
	c := w.class
	for _, m := range support.Methods {
		found, _ := c.Header.Resolve(m.Name, m.Descriptor)
		if m.Flags.HasAny(classfile.AccStatic|classfile.AccPrivate) || found.Class == nil || w.types.SupportClassFor(found.Class.Name) == nil || c.Method(m.Name, m.Descriptor) != nil {
			continue
		}
		form := w.formIn(subtype, classfile.Ref{Name: m.Name, Descriptor: m.Descriptor})
		inherited := classfile.Handle{Kind: classfile.RefInvokeSpecial, Ref: form}
		r := w.unit.Replacement(c, library.Missing, inherited)
		if r == nil {
			continue
		}
		_, err := c.AddMethod(classfile.AccPublic, m.Name, m.Descriptor, c.Origin(), func(a *classfile.Asm) {
			if form.Descriptor != m.Descriptor { // This is a bridge.
				a.LoadArguments()
				a.Invokevirtual(form)
				a.Return(classfile.Object)
				return
			}
			body, err := w.unit.Link(c, unit.Origin{}, inherited, r)
			a.Fail(err)
			emit.Forward(a, body.Ref)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

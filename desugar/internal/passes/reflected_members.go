package passes

import (
	"iter"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/desugar/internal/probe"
	"example.com/desugar/desugar/internal/unit"
)

const methodTypeClass = "java/lang/invoke/MethodType"

var methodInvoke = emit.Method("java/lang/reflect/Method", "invoke", "(Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;")

func mayReflectOnNewerAPI(c *unit.Class) bool {
	if !c.IsInput() || !c.IsLowered() {
		return false
	}
	for i := range c.Pool.All(classfile.TagClass) {
		if name := c.Pool.ClassName(i); name == emit.ClassClass || name == methodInvoke.Owner || name == methodTypeClass {
			return true
		}
	}
	return false
}

// lowerReflectedMembers serves code that finds a class or method of its own Java by name, and has no way to do without it:
//
//	Class.forName("java.lang.Module")       =>  Class.forName("desugar.runtime.lang.Module")
//	Class.class.getMethod("getModule")      =>  Outer$$Helpers$1.class.getMethod("getModule", Class.class)
//	lookup.findVirtual(Class.class, ...)    =>  lookup.findStatic(Outer$$Helpers$1.class, ...)
//	method.invoke(receiver, arguments)      =>  method.invoke(receiver, ReflectedMembers.argumentsOf(method, receiver, arguments))
//
// The generated method makes the plain call, which later passes backport. Code that has a fallback is left to use it.
func lowerReflectedMembers(u *unit.Unit, c *unit.Class) error {
	passesReceivers := hasRef(c.Pool, methodInvoke) && nestLooksUpInstanceMethod(u, c)
	if !passesReceivers && !looksUpByName(c.Class) {
		return nil
	}
	for _, m := range slices.Clone(c.Methods) {
		if !calls(c.Class, m, func(called classfile.Ref) bool {
			return findsByName(called) || passesReceivers && called == methodInvoke
		}) {
			continue
		}
		code := probe.CodeOf(c.Class, m)
		var editor *classfile.Editor
		edit := func() *classfile.Editor {
			if editor == nil {
				editor, _ = c.Edit(m) // The code has been decoded before without an error.
			}
			return editor
		}
		for l, use := range backportedLookups(u, c, code) {
			lookUpGeneratedMethod(u, c, edit().Instead(l.PC), l, use, u.OriginAt(c, m, l.PC))
		}
		for i, in := range code.Instructions {
			if passesReceivers && code.Call(i).Ref == methodInvoke {
				passReceiver(u, c, edit().Before(in.PC))
			} else if s := c.View.Types().SupportClassFor(code.ClassLoadedByName(i)); s != nil && abi.WidenedTypeFor(s.Replaces) == nil && s.Release <= c.Release() && s.Release > c.Target &&
				abi.LanguageClassFor(s.Name) == nil && !code.HasFallback(in.PC, "java/lang/ClassNotFoundException") {
				a := edit().Instead(in.PC)
				a.Fail(u.UseSupportClass(c, s))
				a.LdcString(classfile.BinaryName(s.Name))
			}
		}
		if editor != nil {
			if err := editor.Commit(); err != nil {
				return err
			}
		}
	}
	return nil
}

func findsByName(method classfile.Ref) bool {
	return probe.IsLookup(method) || method.Owner == emit.ClassClass && method.Name == "forName"
}

func calls(c *classfile.Class, m *classfile.Member, isWanted func(classfile.Ref) bool) bool {
	for in := range m.ConstantUses() {
		if isWanted(c.Pool.Ref(in.Index())) {
			return true
		}
	}
	return false
}

func looksUpByName(c *classfile.Class) bool {
	for _, ref := range c.Pool.Refs() {
		if findsByName(ref) {
			return true
		}
	}
	return false
}

// backportedLookups yields each lookup for which only a backport can stand, with the use of the method.
func backportedLookups(u *unit.Unit, c *unit.Class, code probe.Code) iter.Seq2[probe.Lookup, classfile.Handle] {
	return func(yield func(probe.Lookup, classfile.Handle) bool) {
		for _, l := range code.Lookups() {
			if probe.KindOfText(l.Name) != 0 || code.HasFallback(l.PC, "java/lang/NoSuchMethodException") {
				continue // The pass for probes sees to the methods for records.
			}
			use, found := publicMethodOfJDK(c, l)
			lowered := use
			lowered.Owner, lowered.Descriptor = c.View.Types().Lowered(use.Owner), c.View.Types().LoweredDescriptor(use.Descriptor)
			if found && u.Replacement(c, library.Missing, lowered) != nil && !yield(l, use) {
				return
			}
		}
	}
}

// publicMethodOfJDK returns the use of what a lookup finds on the Java that the class was compiled for.
func publicMethodOfJDK(c *unit.Class, l probe.Lookup) (use classfile.Handle, found bool) {
	owner, _ := platform.Lookup(l.Owner, min(c.Release(), platform.Newest))
	at := slices.IndexFunc(owner.Methods, func(m platform.Member) bool {
		return m.Name == l.Name && !classfile.Flags(m.Flags).Has(classfile.AccBridge) && slices.Equal(classfile.MethodTypeOf(m.Descriptor).Params, l.Params)
	})
	if at < 0 || !classfile.Flags(owner.Methods[at].Flags).Has(classfile.AccPublic) {
		return use, false
	}
	use.Ref = classfile.Ref{Owner: owner.Name, Name: owner.Methods[at].Name, Descriptor: owner.Methods[at].Descriptor, Interface: classfile.Flags(owner.Flags).Has(classfile.AccInterface)}
	switch {
	case classfile.Flags(owner.Methods[at].Flags).Has(classfile.AccStatic):
		use.Kind = classfile.RefInvokeStatic
	case use.Interface:
		use.Kind = classfile.RefInvokeInterface
	default:
		use.Kind = classfile.RefInvokeVirtual
	}
	return use, true
}

// nestLooksUpInstanceMethod reports whether the class, or one that it is nested with, gets a static method in place of an instance method.
func nestLooksUpInstanceMethod(u *unit.Unit, c *unit.Class) bool {
	looksUp := func(other *classfile.Class) bool {
		return other != nil && looksUpByName(other) && slices.ContainsFunc(other.Methods, func(m *classfile.Member) bool {
			if !calls(other, m, probe.IsLookup) {
				return false
			}
			code := probe.CodeOf(other, m)
			for l, use := range backportedLookups(u, c, code) {
				if use.HasReceiver() && !l.GivesHandle {
					return true
				}
			}
			return false
		})
	}
	host := abi.NestHostOf(c.Class)
	return looksUp(c.Class) || host != "" && host != c.Name && looksUp(c.Neighbour(host)) ||
		slices.ContainsFunc(c.InnerClasses(), func(inner classfile.InnerClass) bool {
			return inner.Name != c.Name && strings.HasPrefix(inner.Name, host+"$") && looksUp(c.Neighbour(inner.Name))
		})
}

// lookUpGeneratedMethod takes the place of a lookup. The flag of a bridge, which no compiler gives a static method, marks one that takes a receiver.
func lookUpGeneratedMethod(u *unit.Unit, c *unit.Class, a *classfile.Asm, l probe.Lookup, use classfile.Handle, from unit.Origin) {
	holder := u.AddClass(c, from, c.NewEmptyClass(classfile.AccPublic, c.NextClassName(abi.HelpersInfix)))
	flags, t := classfile.AccPublic|classfile.AccStatic, use.Type()
	if use.HasReceiver() {
		flags |= classfile.AccBridge
	}
	_, err := holder.AddMethod(flags, use.Name, t.Descriptor(), from, func(a *classfile.Asm) {
		a.Call(use, a.LoadArguments)
		a.Return(t.Result)
	})
	a.Fail(err)
	a.Op(classfile.Pop2, classfile.Pop)
	a.LdcClass(classfile.TypeOf(holder.Name))
	a.LdcString(use.Name)
	if !l.GivesHandle {
		emit.ClassArray(a, t.Params)
		a.Invokevirtual(emit.Method(emit.ClassClass, "getMethod", "(Ljava/lang/String;[Ljava/lang/Class;)Ljava/lang/reflect/Method;"))
		return
	}
	a.LdcClass(t.Result)
	emit.ClassArray(a, t.Params)
	a.Invokestatic(emit.Method(methodTypeClass, "methodType", classfile.MethodDescriptor(classfile.TypeOf(methodTypeClass), emit.ClassType, "["+emit.ClassType)))
	a.Invokevirtual(emit.Method(emit.LookupClass, "findStatic", "(Ljava/lang/Class;Ljava/lang/String;L"+methodTypeClass+";)Ljava/lang/invoke/MethodHandle;"))
}

func passReceiver(u *unit.Unit, c *unit.Class, a *classfile.Asm) {
	t := classfile.MethodTypeOf(classfile.WithReceiver(methodInvoke.Owner, methodInvoke.Descriptor))
	operands := a.Spill(t.Params...)
	a.Load(operands[:2]...)
	a.Load(operands...)
	u.InvokeShared(a, c, "ReflectedMembers", "argumentsOf", classfile.MethodDescriptor(t.Params[2], t.Params...))
}

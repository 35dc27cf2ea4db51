package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// convertAroundNewerCalls serves code that checks for a newer Java, and then calls one of its methods that has no backport.
// Such a method takes and gives the JDK's own objects, where the code has those of a support class:
//
//	layout.varHandle()                  =>  VarHandle.fromJdk(layout.varHandle())
//	instrumentation.isModifiableModule(m)  =>  instrumentation.isModifiableModule((java.lang.Module) Module.toJdk(m))
//
// The code is put in line, since a helper's descriptor would name missing types, and so break reflection on the class.
func convertAroundNewerCalls(_ *unit.Unit, c *unit.Class) error {
	unresolved := c.Unresolved()
	needsConversion := func(i classfile.Index) bool { return unresolved.Has(i) && isConvertibleCall(c, c.Pool.Ref(i)) }
	before := c.Revision()
	err := c.Rewrite(unit.MethodTags, needsConversion, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		if c.SkipsLinkCheck(m) {
			return
		}
		call, _ := in.Handle(c.Pool)
		t := classfile.MethodTypeOf(call.Descriptor)
		for _, argument := range a.Spill(t.Params...) {
			a.Load(argument)
			if s := supportClassOf(c, argument.Type); s != nil {
				a.Invokestatic(toJDK(c, s))
				a.Checkcast(s.Replaces)
			}
		}
		call.Descriptor = c.View.Types().OriginalRef(call.Ref).Descriptor
		a.Access(call)
		if s := supportClassOf(c, t.Result); s != nil {
			a.Invokestatic(fromJDK(c, s))
		}
	})
	if err != nil || c.Revision() == before {
		return err
	}
	return c.Prune()
}

func isConvertibleCall(c *unit.Class, call classfile.Ref) bool {
	t := classfile.MethodTypeOf(call.Descriptor)

	var converters []classfile.Ref
	for _, param := range t.Params {
		if s := supportClassOf(c, param); s != nil {
			converters = append(converters, toJDK(c, s))
		}
	}
	if s := supportClassOf(c, t.Result); s != nil {
		converters = append(converters, fromJDK(c, s))
	}
	if converters == nil || backport.IsShared(call.Owner) || slices.ContainsFunc(converters, func(r classfile.Ref) bool { return !hasMember(c.View.Lookup(r.Owner), r.Name, r.Descriptor) }) {
		return false
	}
	r := c.Resolve(classfile.Handle{Ref: call})
	return (r.Status == program.NoClass || r.Status == program.NoMember) && r.Finding() != nil
}

func supportClassOf(c *unit.Class, t classfile.Type) *backport.SupportClass {
	if s := c.View.Types().SupportClassFor(t.ClassName()); s != nil && s.Name == t.ClassName() {
		return s
	}
	return nil
}

func toJDK(c *unit.Class, s *backport.SupportClass) classfile.Ref {
	return converter(c, s, abi.ToJDKName, classfile.MethodDescriptor(classfile.Object, classfile.TypeOf(s.Name)))
}

func fromJDK(c *unit.Class, s *backport.SupportClass) classfile.Ref {
	return converter(c, s, abi.FromJDKName, classfile.MethodDescriptor(classfile.TypeOf(s.Name), classfile.Object))
}

func converter(c *unit.Class, s *backport.SupportClass, name, descriptor string) classfile.Ref {
	method := emit.Method(s.Name, name, descriptor)
	method.Interface = c.View.Lookup(s.Name).IsInterface()
	return method
}

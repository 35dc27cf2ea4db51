package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

const (
	moduleClass           = "java/lang/Module"
	moduleReflectionClass = abi.RuntimePackage + "lang/ModuleReflection"
)

var (
	classGetMethod    = emit.Method(emit.ClassClass, "getMethod", "(Ljava/lang/String;[Ljava/lang/Class;)Ljava/lang/reflect/Method;")
	lookupFindVirtual = emit.Method(emit.LookupClass, "findVirtual", "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/MethodHandle;")
	reflectiveInvoke  = emit.Method("java/lang/reflect/Method", "invoke", "(Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;")
)

func losesModules(c *unit.Class) bool {
	return c.IsInput() && c.TargetIsBelow(abi.ModulesRelease) && c.Release() >= abi.ModulesRelease && c.View.Types().SupportClassFor(moduleClass) != nil
}

// lowerModuleReflection serves a nest that looks up methods by name and has the literal Module.class. That literal
// becomes the support class, which no method of the JDK takes, so the nest must get the support class everywhere:
//
//	owner.getMethod(name, types)        =>  ModuleReflection.getMethod(owner, name, types), and likewise findVirtual
//	method.invoke(receiver, arguments)  =>  method.invoke(receiver, ModuleReflection.argumentsOf(method, receiver, arguments, lookup()))
//	"java.lang.Module"                  =>  "desugar.runtime.lang.Module"
//
// Code without the literal is left alone. It is written to find out whether the JVM has modules.
func lowerModuleReflection(u *unit.Unit, c *unit.Class) error {
	isServed := unit.PassState(u, func(u *unit.Unit) *bool { return new(slices.ContainsFunc(u.Classes(), reflectsWithModuleLiteral)) })
	if !*isServed {
		return nil
	}
	isWanted := func(i classfile.Index) bool {
		if c.Pool.Tag(i) == classfile.TagString {
			return c.Pool.StringValue(i) == classfile.BinaryName(moduleClass)
		}
		ref := c.Pool.Ref(i)
		return ref == classGetMethod || ref == lookupFindVirtual || ref == reflectiveInvoke
	}
	return c.Rewrite([]classfile.Tag{classfile.TagString, classfile.TagMethodref}, isWanted, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		switch call, isCall := in.Handle(c.Pool); {
		case !isCall:
			s := c.View.Types().SupportClassFor(moduleClass)
			a.Fail(u.UseSupportClass(c, s))
			a.LdcString(classfile.BinaryName(s.Name))
		case call.Ref == reflectiveInvoke:
			types, lookup := call.Type().Params, classfile.TypeOf(emit.LookupClass)
			operands := a.Spill(types...)
			a.Load(operands[:2]...)
			a.Load(operands...)
			a.Invokestatic(emit.CallersLookup)
			u.InvokeRuntime(a, c, emit.Method(moduleReflectionClass, "argumentsOf", classfile.MethodDescriptor(types[2], types[0], types[1], types[2], lookup)))
			a.Access(call)
		default:
			u.InvokeRuntime(a, c, emit.Method(moduleReflectionClass, call.Name, call.Type().Descriptor()))
		}
	})
}

func reflectsWithModuleLiteral(c *unit.Class) bool {
	if !c.Pool.Mentions(moduleClass) {
		return false
	}
	for _, m := range c.Methods {
		var hasLiteral, looksUp bool
		for in := range m.ConstantUses() {
			call, isCall := in.Handle(c.Pool)
			looksUp = looksUp || isCall && (call.Ref == classGetMethod || call.Ref == lookupFindVirtual)
			isClassLiteral := (in.Op == classfile.Ldc || in.Op == classfile.LdcW) && c.Pool.Tag(in.Index()) == classfile.TagClass
			hasLiteral = hasLiteral || isClassLiteral && c.Pool.ClassName(in.Index()) == moduleClass
		}
		if hasLiteral && looksUp {
			return true
		}
	}
	return false
}

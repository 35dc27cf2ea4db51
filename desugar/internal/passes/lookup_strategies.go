package passes

import (
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// usingLookup ends the name of a class of Byte Buddy. What comes before it differs in a relocated copy.
const usingLookup = "/dynamic/loading/ClassLoadingStrategy$UsingLookup"

func mayDefineClassesByLookup(c *unit.Class) bool {
	return c.TargetIsBelow(abi.ModulesRelease) && c.Release() >= abi.ModulesRelease && c.PlatformHas(program.ClassFiles) && c.Target >= abi.InvokedynamicRelease &&
		c.Pool.Mentions(usingLookup)
}

// lowerLookupStrategies serves code that has Byte Buddy call Lookup.defineClass, as Mockito and Hibernate do. No backport reaches that call.
//
//	UsingLookup.of(lookup)  =>  (ClassLoadingStrategy) LookupStrategies.of(lookup, UsingLookup.class)
func lowerLookupStrategies(u *unit.Unit, c *unit.Class) error {
	isFactory := func(i classfile.Index) bool {
		ref := c.Pool.Ref(i)
		return ref.Name == "of" && strings.HasSuffix(ref.Owner, usingLookup) && strings.HasPrefix(ref.Descriptor, "(Ljava/lang/Object;)L")
	}
	return c.Rewrite(unit.MethodTags, isFactory, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		call, _ := in.Handle(c.Pool)
		a.LdcClass(classfile.TypeOf(call.Owner))
		u.InvokeShared(a, c, "LookupStrategies", "of", classfile.MethodDescriptor(classfile.Object, classfile.Object, emit.ClassType))
		a.Checkcast(call.Type().Result.ClassName())
	})
}

package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

func mayConvertDifferently(c *unit.Class) bool {
	return c.Pool.Has(classfile.TagInvokeDynamic) && c.ExpectsNewerBehaviour()
}

// exposeConversions takes out of a concatenation each conversion to text that has changed, so that a later pass can mend it:
//
//	invokedynamic makeConcatWithConstants(D)  =>  invokestatic String.valueOf(D); invokedynamic makeConcatWithConstants(String)
func exposeConversions(u *unit.Unit, c *unit.Class) error {
	mender := u.NewMender(c)
	valueOf := func(t classfile.Type) classfile.Ref {
		return emit.Method(emit.StringClass, "valueOf", classfile.MethodDescriptor(classfile.String, t.Erased()))
	}
	hasChanged := func(t classfile.Type) bool {
		return t != classfile.String && (t.IsReference() || t == classfile.Double || t == classfile.Float) &&
			mender.Offers(unit.CallWith(emit.StaticCall(valueOf(t)), t))
	}
	needsIt := func(i classfile.Index) bool {
		site := c.Pool.Dynamic(i)
		return site.Bootstrap.Owner == "java/lang/invoke/StringConcatFactory" && slices.ContainsFunc(classfile.MethodTypeOf(site.Descriptor).Params, hasChanged)
	}
	return c.Rewrite(unit.CallSiteTags, needsIt, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		site := c.Pool.Dynamic(in.Index())
		t := classfile.MethodTypeOf(site.Descriptor)
		first := slices.IndexFunc(t.Params, hasChanged)
		later := a.Spill(t.Params[first+1:]...)
		for i := first; i < len(t.Params); i++ {
			if i > first {
				a.Load(later[i-first-1])
			}
			if hasChanged(t.Params[i]) {
				a.Invokestatic(valueOf(t.Params[i]))
				t.Params[i] = classfile.String
			}
		}
		site.Descriptor = t.Descriptor()
		a.Invokedynamic(site)
	})
}

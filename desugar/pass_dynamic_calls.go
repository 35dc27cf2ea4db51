package desugar

import (
	"fmt"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/dex"
)

func lacksDynamicCalls(c *class) bool {
	return isForAndroid(c) && c.view.run.android.MinAPI < dex.MethodHandlesAPI && c.Pool.Mentions("java/lang/invoke/")
}

// checkDynamicCalls reports the calls that the format of an old device cannot express: those of
// MethodHandle and VarHandle, and call sites. Where the user accepts one, it throws when it is reached.
func checkDynamicCalls(u *unit, c *class) error {
	require := func(m *classfile.Member, in classfile.Instruction, what string, subject classfile.Ref) {
		symbols := []string{javaMember(subject), classfile.BinaryName(subject.Owner)}
		u.require(c, c.originAt(m, in.PC), &finding{code: CannotLower, symbols: symbols, describe: func() (string, string) {
			return fmt.Sprintf(what+", and so API level %d", symbols[0], dex.MethodHandlesAPI),
				fmt.Sprintf("use --min-api %d; if the call is never reached on any device,", dex.MethodHandlesAPI)
		}})
	}
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if call, _ := in.Handle(c.Pool); call.Kind == classfile.RefInvokeVirtual && dex.IsPolymorphic(call.Ref) {
				require(m, in, "a call of %s needs invoke-polymorphic", call.Ref)
			}
		}
	}
	return c.rewrite(callSiteTags, func(classfile.Index) bool { return true }, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		site := c.Pool.Dynamic(in.Index())
		require(m, in, "a call site that is linked by %s needs invoke-custom", site.Bootstrap.Ref)
		helper := u.addHelper(c, a, "unlinked$", site.Descriptor, origin{}, func(a *classfile.Asm) {
			emitThrow(a, "java/lang/LinkageError", "the call site of "+site.Bootstrap.Name+" was left out")
		})
		a.Invokestatic(helper)
	})
}

package passes

import (
	"fmt"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/dex"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

func lacksDynamicCalls(c *unit.Class) bool {
	return !c.PlatformHas(program.DynamicCalls) && c.Pool.Mentions("java/lang/invoke/")
}

// checkDynamicCalls reports the calls that the dex format of an old device cannot express: call sites, and
// the calls of a MethodHandle or VarHandle. If the user accepts such a call, it throws when it is reached.
func checkDynamicCalls(u *unit.Unit, c *unit.Class) error {
	report := func(m *classfile.Member, in classfile.Instruction, what string, subject classfile.Ref) {
		symbols := diag.SymbolsOf(subject)
		u.Report(c, u.OriginAt(c, m, in.PC), &diag.Finding{Code: diag.CannotLower, Symbols: symbols, Describe: func() (string, string) {
			return fmt.Sprintf(what+", and so API level %d", symbols[0], dex.MethodHandlesAPI),
				fmt.Sprintf("use --min-api %d; if the call is never reached on any device,", dex.MethodHandlesAPI)
		}})
	}
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if call, _ := in.Handle(c.Pool); call.Kind == classfile.RefInvokeVirtual && dex.IsPolymorphic(call.Ref) {
				report(m, in, "a call of %s needs invoke-polymorphic", call.Ref)
			}
		}
	}
	type place struct {
		method *classfile.Member
		pc     int
	}
	return c.Rewrite(unit.CallSiteTags, func(classfile.Index) bool { return true }, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		site := c.Pool.Dynamic(in.Index())
		report(m, in, "a call site that is linked by %s needs invoke-custom", site.Bootstrap.Ref)
		u.InvokeHelper(a, c, unit.Helper{Name: "unlinked$", Descriptor: site.Descriptor, Key: place{m, in.PC}, Emit: func(a *classfile.Asm) {
			emit.Throw(a, "java/lang/LinkageError", "the call site of "+site.Bootstrap.Name+" was left out")
		}})
	})
}

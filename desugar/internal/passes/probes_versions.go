package passes

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/probe"
	"example.com/desugar/desugar/internal/unit"
)

// isForNewerJava reports whether a class lies in a version of a multi-release jar that has records or sealed classes, while the program has not.
func isForNewerJava(c *unit.Class) bool {
	return c.Target >= abi.RecordsRelease && c.View.ProgramTargetIsBelow(min(c.Target, abi.SealedRelease))
}

// redirectNewerMethods lets such a class see the lowered classes too. The JDK's members link there, so no other pass would replace them:
//
//	type.isRecord()                    =>  Probes.isRecord(type)
//	java.lang.reflect.RecordComponent  =>  desugar.runtime.lang.reflect.RecordComponent
func redirectNewerMethods(u *unit.Unit, c *unit.Class) error {
	if probe.CallsNewerMethod(c.Class) {
		if err := callProbes(u, c); err != nil {
			return err
		}
	}
	component := backport.SupportClassFor(abi.RecordComponentClass)
	if !c.View.ProgramTargetIsBelow(abi.RecordsRelease) || !c.AsCompiled().Pool.Mentions(component.Replaces) {
		return nil
	}
	if err := u.UseSupportClass(c, component); err != nil {
		return err
	}
	return c.RenameTypes(func(name string) string {
		if name == component.Replaces {
			return component.Name
		}
		return name
	})
}

func callProbes(u *unit.Unit, c *unit.Class) error {
	redirect := func(h classfile.Handle) (classfile.Handle, error) {
		if !probe.IsNewerMethod(h.Ref) {
			return h, nil
		}
		return emit.StaticCall(emit.Method(abi.ProbesClass, h.Name, h.Type().Descriptor())), u.UseSharedClass(c, abi.ProbesClass)
	}
	isNewer := func(i classfile.Index) bool { return probe.IsNewerMethod(c.Pool.Ref(i)) }
	err := c.Rewrite(unit.MethodTags, isNewer, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		call, _ := in.Handle(c.Pool)
		call, err := redirect(call)
		a.Fail(err)
		a.Access(call)
	})
	if err != nil {
		return err
	}
	return c.ReplaceHandles(redirect)
}

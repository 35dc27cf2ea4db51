package passes

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

func mayCallUnseenMain(c *unit.Class) bool {
	return predatesInstanceMain(c) && c.Pool.Mentions("\x04main")
}

// lowerCallsOfUnseenMain is for the call of an instance main(String[]) in a class that was not found. Another run may have renamed it:
//
//	unseen.main(args)  =>  if (Launcher.isRenamedIn(Unseen.class)) unseen.main$instance(args); else unseen.main(args);
func lowerCallsOfUnseenMain(u *unit.Unit, c *unit.Class) error {
	var candidates unit.ConstantSet
	for i, ref := range c.Pool.Refs() {
		if ref.Name == abi.MainName && ref.Descriptor == abi.MainDescriptor && !ref.Interface {
			if r := c.Resolve(classfile.Handle{Ref: ref}); r.Class == nil && r.Owner != nil && unseenIn(c, r.Owner) != nil {
				candidates.Add(c.Pool, i)
			}
		}
	}
	return c.Rewrite(unit.MethodTags, candidates.Has, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		if call, _ := in.Handle(c.Pool); call.HasReceiver() {
			u.InvokeHelper(a, c, unit.Helper{
				Name: abi.RunTimeCallPrefix + abi.MainName, Descriptor: classfile.WithReceiver(classfile.ObjectClass, abi.MainDescriptor), Key: call, From: u.OriginAt(c, m, in.PC),
				Emit: func(a *classfile.Asm) { emitMainCall(u, a, c, call) },
			})
		}
	})
}

func emitMainCall(u *unit.Unit, a *classfile.Asm, c *unit.Class, call classfile.Handle) {
	renamed, keptItsName := call, a.NewLabel()
	renamed.Name = abi.RenamedMain
	a.LdcClass(classfile.TypeOf(call.Owner))
	u.InvokeShared(a, c, "Launcher", "isRenamedIn", classfile.MethodDescriptor(classfile.Boolean, emit.ClassType))
	a.Branch(classfile.Ifeq, keptItsName)
	emitOriginalCall(a, c, renamed)
	a.Bind(keptItsName, classfile.EntryFrame)
	emitOriginalCall(a, c, call)
}

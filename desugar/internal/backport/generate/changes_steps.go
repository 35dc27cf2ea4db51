package main

import (
	"fmt"
	"strings"

	"example.com/desugar/classfile"
)

// A step is a backport.Step.
type step struct {
	kind   string
	number int
	method classfile.Ref
}

// readSteps turns the code of an @InPlace method into steps.
func (l *library) readSteps(c *classfile.Class, m *classfile.Member, row *change) error {
	code, err := c.Code(m)
	if err != nil {
		return err
	}
	bySlot, slot := map[int]step{}, 0
	params := classfile.MethodTypeOf(m.Descriptor).Params
	for i, t := range params {
		if bySlot[slot] = (step{kind: "PushOperand", number: i}); row.takesRelease && i == len(params)-1 {
			bySlot[slot] = step{kind: "PushRelease"}
		}
		slot += t.Slots()
	}
	row.takesRelease = false
	for in := range code.Instructions() {
		call, isCall := in.Handle(c.Pool)
		op, slot, usesLocal := in.Local()
		isOurs := strings.HasPrefix(call.Owner, backportPackage)
		switch {
		case in.Op >= classfile.Ireturn && in.Op <= classfile.Return:
			return nil
		case in.Op == classfile.NewObject && in.PC == 0, in.Op == classfile.Dup && in.PC == 3: // The use has its own object.
		case row.overload.Name != "":
			return fmt.Errorf("%s follows the call of the JDK", in.Op)
		case usesLocal && op <= classfile.Aload:
			row.steps = append(row.steps, bySlot[slot])
		case in.Op >= classfile.IconstM1 && in.Op <= classfile.Iconst5:
			row.steps = append(row.steps, step{kind: "PushNumber", number: int(in.Op) - int(classfile.Iconst0)})
		case in.Op == classfile.Bipush:
			row.steps = append(row.steps, step{kind: "PushNumber", number: int(int8(in.Bytes[1]))})
		case isOurs && in.Op == classfile.Invokestatic && !l.isContainer(call.Owner):
			row.steps = append(row.steps, step{kind: "PushResult", method: call.Ref})
		case isCall && call.IsMethod() && !isOurs:
			row.overload = classfile.Ref{Name: call.Name, Descriptor: call.Descriptor}
		default:
			return fmt.Errorf("%s at %d cannot be spliced in", in.Op, in.PC)
		}
	}
	return nil
}

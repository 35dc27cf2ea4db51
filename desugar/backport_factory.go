package desugar

import (
	"slices"

	"example.com/desugar/classfile"
)

// blankCopies returns how often the object that an invokespecial initialises is on the stack: twice after
// new and dup, or once if it is not wanted. It returns 0 where no other object can take its place, as in super(...).
func (c *class) blankCopies(m *classfile.Member, call classfile.Instruction) (copies int) {
	e, err := c.Edit(m)
	if err != nil {
		return 0
	}
	err = e.Trace(classfile.Tracer{Before: func(in classfile.Instruction, s *classfile.State) {
		if in.PC != call.PC {
			return
		}
		stack := classfile.Values(s.Stack)
		top := len(stack) - len(classfile.MethodTypeOf(c.Pool.Ref(in.Index()).Descriptor).Params) - 1
		if top < 0 || stack[top].Kind != classfile.UninitializedKind || slices.Contains(s.Locals, stack[top]) {
			return
		}
		if lowest := slices.Index(stack, stack[top]); top-lowest < 2 {
			copies = top - lowest + 1
		}
	}})
	if err != nil {
		return 0
	}
	return copies
}

// emitReplaceBlank drops the copies of an uninitialised object, if any, from under the one that a factory has made.
func emitReplaceBlank(a *classfile.Asm, copies int) {
	switch copies {
	case 1:
		a.Op(classfile.Pop2)
	case 2:
		a.Op(classfile.DupX2, classfile.Pop, classfile.Pop2)
	}
}

package emit

import (
	"slices"

	"example.com/desugar/classfile"
)

// EachWidening compares the state of code with the stack map frame that it branches or falls into. It calls visit
// for each value whose class the frame widens. It leaves out widenings to Object, which need no check.
func EachWidening(from, into *classfile.State, visit func(source, target string)) {
	for _, pair := range [...][2][]classfile.VerificationType{{from.Locals, into.Locals}, {from.Stack, into.Stack}} {
		for i := range min(len(pair[0]), len(pair[1])) {
			if source, target := pair[0][i].Class, pair[1][i].Class; source != target && source != "" && target != "" && target != classfile.ObjectClass {
				visit(source, target)
			}
		}
	}
}

// CastOperands casts values on the stack before the instruction at pc. For each
// of the values, wanted has the class to cast it to, or "" to leave it as it is.
func CastOperands(e *classfile.Editor, pc int, values []classfile.VerificationType, wanted []string) {
	deepest := slices.IndexFunc(wanted, func(name string) bool { return name != "" })
	if deepest < 0 {
		return
	}
	var above []classfile.Type
	for _, v := range values[deepest+1:] {
		above = append(above, v.Type())
	}
	a := e.Before(pc)
	spilled := a.Spill(above...)
	for i, name := range wanted[deepest:] {
		if i > 0 {
			a.Unspill(spilled[i-1])
		}
		if name != "" {
			a.Checkcast(name)
		}
	}
}

// CastMerged adds a cast wherever a stack map frame gives a value one of the classes, so that the code no longer
// depends on the frame to say so. A value on the stack is cast at the frame, unless exceptAt
// has the frame's pc. A local variable is cast each time it is loaded.
//
// The caller must have traced the code without an error.
func CastMerged(e *classfile.Editor, classes map[string]bool, exceptAt map[int]bool) {
	frames, _ := e.Frames()
	for _, f := range frames {
		wanted := make([]string, len(f.Stack))
		for i, t := range f.Stack {
			if classes[t.Class] && !exceptAt[f.PC] {
				wanted[i] = t.Class
			}
		}
		CastOperands(e, f.PC, f.Stack, wanted)
	}
	_ = e.Trace(classfile.Tracer{Before: func(in classfile.Instruction, state *classfile.State) {
		if op, slot, _ := in.Local(); op == classfile.Aload && slot < len(state.Locals) && classes[state.Locals[slot].Class] {
			e.After(in.PC).Checkcast(state.Locals[slot].Class)
		}
	}})
}

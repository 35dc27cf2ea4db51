package desugar

import (
	"slices"

	"example.com/desugar/classfile"
)

// eachFlow visits each class that becomes another, other than Object, where code flows into a frame.
func eachFlow(from, into *classfile.State, visit func(source, target string)) {
	for _, pair := range [...][2][]classfile.VerificationType{{from.Locals, into.Locals}, {from.Stack, into.Stack}} {
		for i := range min(len(pair[0]), len(pair[1])) {
			if source, target := pair[0][i].Class, pair[1][i].Class; source != target && source != "" && target != "" && target != classfile.ObjectClass {
				visit(source, target)
			}
		}
	}
}

// mayName reports whether the class has access to another, as a cast needs.
func (c *class) mayName(className string) bool {
	other := c.view.Lookup(classfile.ElementClass(className))
	return other.Missing || other.Flags.Has(classfile.AccPublic) || classfile.SamePackage(other.Name, c.Name)
}

// castOperands casts, before pc, each of the top values for which a class is wanted.
func castOperands(e *classfile.Editor, pc int, values []classfile.VerificationType, wanted []string) {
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

// castMerged casts values to what the frames say, for those of some classes: on the stack at
// once, except at some frames, and in variables when they are loaded. The code must have been traced.
func castMerged(e *classfile.Editor, classes map[string]bool, exceptAt map[int]bool) {
	frames, _ := e.Frames()
	for _, f := range frames {
		wanted := make([]string, len(f.Stack))
		for i, t := range f.Stack {
			if classes[t.Class] && !exceptAt[f.PC] {
				wanted[i] = t.Class
			}
		}
		castOperands(e, f.PC, f.Stack, wanted)
	}
	_ = e.Trace(classfile.Tracer{Before: func(in classfile.Instruction, state *classfile.State) {
		if op, slot, _ := in.Local(); op == classfile.Aload && slot < len(state.Locals) && classes[state.Locals[slot].Class] {
			e.After(in.PC).Checkcast(state.Locals[slot].Class)
		}
	}})
}

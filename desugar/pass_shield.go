package desugar

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// shieldFromMissingTypes lets a class that mentions a type that the target lacks
// be verified there, so that it fails only where that type is reached.
//
// The verifier loads both types of an assignment unless they are the same, and
// the type of every handler. One that is missing fails the whole class. So:
//
//   - An operand whose check would load such a type is cast to the type wanted,
//     which is resolved only when it runs.
//   - A frame whose check would has Object in that place, and values are cast back as they are used.
//   - A handler for such an exception catches Throwable, and tests the class by name.
func shieldFromMissingTypes(u *unit, c *class) error {
	if c.view.cannotLoad(c.compiled) {
		return nil
	}
	s := shield{unit: u, class: c}
	suspects := s.suspectConstants()
	for _, m := range c.Methods {
		if suspects == nil && !s.namesUnloadable(m.Descriptor) {
			continue
		}
		if m.Attributes.Find(classfile.AttrCode) == nil || c.originOf(m).vetted && c.host == c && len(m.Attributes) > 1 {
			continue
		}
		e, err := c.Edit(m)
		if err != nil {
			return err
		}
		if s.namesUnloadable(m.Descriptor) || s.usesSuspect(e, suspects) {
			if err := s.protect(m, e); err != nil {
				return err
			}
		}
	}
	return nil
}

type shield struct {
	*unit
	class  *class
	filter classfile.Ref // see emitExceptionFilter
}

func (s *shield) isUnloadable(className string) bool {
	element := classfile.ElementClass(className)
	return element != "" && hostOf(element) == "" && s.class.view.cannotLoad(s.class.view.Lookup(element))
}

func (s *shield) namesUnloadable(descriptor string) bool {
	for name := range classfile.ClassesIn(descriptor) {
		if s.isUnloadable(name) {
			return true
		}
	}
	return false
}

// suspectConstants marks the constants that name an unloadable class. It returns nil if none does.
func (s *shield) suspectConstants() (suspects []bool) {
	p := s.class.Pool
	mark := func(i classfile.Index, suspect bool) {
		if suspect && suspects == nil {
			suspects = make([]bool, p.Len())
		}
		if suspect {
			suspects[i] = true
		}
	}
	for i := range p.All(classfile.TagClass) {
		mark(i, s.isUnloadable(p.ClassName(i)))
	}
	for i, ref := range p.Refs() {
		mark(i, suspects != nil && suspects[p.RefClass(i)] || s.namesUnloadable(ref.Descriptor))
	}
	return suspects
}

func (s *shield) usesSuspect(e *classfile.Editor, suspects []bool) bool {
	isSuspect := func(i classfile.Index) bool { return int(i) < len(suspects) && suspects[i] }
	for in := range e.Code.Instructions() {
		if isSuspect(in.Index()) {
			return true
		}
	}
	unloadable := func(t classfile.VerificationType) bool { return s.isUnloadable(t.Class) }
	return slices.ContainsFunc(e.Code.Handlers, func(h classfile.Handler) bool { return isSuspect(h.CatchType) }) ||
		slices.ContainsFunc(e.Frames, func(f classfile.Frame) bool {
			return slices.ContainsFunc(f.Stack, unloadable) || slices.ContainsFunc(f.Locals, unloadable)
		})
}

// loadsUnloadable reports whether the verifier fails when it checks an assignment.
func (s *shield) loadsUnloadable(from, to string) bool {
	for strings.HasPrefix(from, "[") && strings.HasPrefix(to, "[") {
		from, to = classfile.Type(from[1:]).ClassName(), classfile.Type(to[1:]).ClassName()
	}
	if from == "" || to == "" || from == to || to == classfile.ObjectClass {
		return false
	}
	return s.isUnloadable(to) || s.isUnloadable(from) && !s.class.view.Lookup(to).IsInterface()
}

func (s *shield) protect(m *classfile.Member, e *classfile.Editor) error {
	edited := s.filterHandlers(m, e)
	erased, err := s.typesToErase(e)
	if err != nil {
		return err
	}
	for _, f := range e.Frames {
		wanted := make([]string, len(f.Stack))
		for i, t := range f.Stack {
			if erased[t.Class] && !edited[f.PC] {
				wanted[i] = t.Class
			}
		}
		castOperands(e, f.PC, f.Stack, wanted)
	}
	changed := len(edited) > 0 || len(erased) > 0
	result := classfile.MethodTypeOf(m.Descriptor).Result
	err = e.Trace(classfile.Tracer{Before: func(in classfile.Instruction, state *classfile.State) {
		if op, slot, _ := in.Local(); op == classfile.Aload && slot < len(state.Locals) && erased[state.Locals[slot].Class] {
			e.After(in.PC).Checkcast(state.Locals[slot].Class)
		}
		if types := s.operandTypes(in, result); types != nil {
			changed = s.castRiskyOperands(e, in.PC, classfile.Values(state.Stack), types) || changed
		}
	}})
	if err != nil || !changed {
		return err
	}
	for i := range e.Frames {
		f := &e.Frames[i]
		f.Locals, f.Stack = eraseIn(f.Locals, erased), eraseIn(f.Stack, erased)
		if edited[f.PC] {
			f.Stack = []classfile.VerificationType{classfile.VerificationTypeOf(throwableType)}
		}
	}
	s.class.edited, s.class.host.edited = true, true
	return e.Commit()
}

// operandTypes returns the types against which the verifier checks an instruction's operands.
func (s *shield) operandTypes(in classfile.Instruction, result classfile.Type) []classfile.Type {
	if use, isUse := in.Handle(s.class.Pool); isUse {
		return use.Type().Params
	}
	switch in.Op {
	case classfile.Areturn:
		return []classfile.Type{result}
	case classfile.Athrow:
		return []classfile.Type{throwableType}
	case classfile.Invokedynamic:
		return classfile.MethodTypeOf(s.class.Pool.Dynamic(in.Index()).Descriptor).Params
	}
	return nil
}

func (s *shield) castRiskyOperands(e *classfile.Editor, pc int, stack []classfile.VerificationType, types []classfile.Type) bool {
	if len(stack) < len(types) {
		return false // the trace reports it
	}
	operands, wanted := stack[len(stack)-len(types):], make([]string, len(types))
	for i, t := range types {
		if t.IsReference() && s.loadsUnloadable(operands[i].Class, t.ClassName()) && s.mayName(t.ClassName()) {
			wanted[i] = t.ClassName()
		}
	}
	return castOperands(e, pc, operands, wanted)
}

// mayName reports whether the class has access to another, as a cast needs.
func (s *shield) mayName(className string) bool {
	other := s.class.view.Lookup(classfile.ElementClass(className))
	return other.Missing || other.Flags.Has(classfile.AccPublic) || classfile.SamePackage(other.Name, s.class.Name)
}

// castOperands casts, before pc, each of the top values for which a class is wanted.
func castOperands(e *classfile.Editor, pc int, values []classfile.VerificationType, wanted []string) bool {
	deepest := slices.IndexFunc(wanted, func(name string) bool { return name != "" })
	if deepest < 0 {
		return false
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
	return true
}

// typesToErase returns the classes that the frames must not name. Once a
// variable is an Object, so must be all that it flows into.
func (s *shield) typesToErase(e *classfile.Editor) (map[string]bool, error) {
	erased, flows := map[string]bool{}, map[[2]string]bool{}
	err := e.Trace(classfile.Tracer{Merge: func(from, into *classfile.State) {
		for _, pair := range [...][2][]classfile.VerificationType{{from.Locals, into.Locals}, {from.Stack, into.Stack}} {
			for i := range min(len(pair[0]), len(pair[1])) {
				if source, target := pair[0][i].Class, pair[1][i].Class; source != target && source != "" && target != classfile.ObjectClass {
					flows[[2]string{source, target}] = target != ""
				}
			}
		}
	}})
	for grew := true; grew; {
		grew = false
		for flow, real := range flows {
			if real && !erased[flow[1]] && (erased[flow[0]] || s.loadsUnloadable(flow[0], flow[1])) {
				erased[flow[1]], grew = true, true
			}
		}
	}
	return erased, err
}

func eraseIn(types []classfile.VerificationType, erased map[string]bool) []classfile.VerificationType {
	types = slices.Clone(types)
	for i, t := range types {
		if erased[t.Class] {
			types[i].Class = classfile.ObjectClass
		}
	}
	return types
}

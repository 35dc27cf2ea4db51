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
	if c.suspects == nil || c.view.cannotLoad(c.compiled) {
		return nil
	}
	s := shield{unit: u, class: c}
	unloadable := s.unloadableConstants()
	for _, m := range c.Methods {
		if !s.mayMeetUnloadable(m, unloadable) {
			continue
		}
		e, err := c.Edit(m)
		if err == nil {
			err = s.protect(m, e)
		}
		if err != nil {
			return err
		}
	}
	if s.changed {
		c.edited, c.host.edited = true, true
		return surveyConstants(u, c)
	}
	return nil
}

type shield struct {
	*unit
	class   *class
	filter  classfile.Ref // see addFilter
	changed bool
}

// unloadableConstants returns the suspects that name an unloadable class, as opposed to a missing member.
func (s *shield) unloadableConstants() map[classfile.Index]bool {
	c, unloadable := s.class, map[classfile.Index]bool{}
	for i, suspect := range c.suspects {
		i := classfile.Index(i)
		if suspect && (!c.Pool.Tag(i).IsRef() || c.isSuspect(c.Pool.RefClass(i)) || c.namesUnloadable(c.Pool.Ref(i).Descriptor)) {
			unloadable[i] = true
		}
	}
	return unloadable
}

func (s *shield) mayMeetUnloadable(m *classfile.Member, unloadable map[classfile.Index]bool) (meets bool) {
	c := s.class
	code := m.Attributes.Find(classfile.AttrCode)
	if code == nil {
		return false
	}
	if len(unloadable) > 0 {
		code.EachConstant(c.Pool, func(i classfile.Index) { meets = meets || c.isSuspect(i) && unloadable[i] })
	}
	return meets || c.namesUnloadable(m.Descriptor)
}

// loadsUnloadable reports whether the verifier fails when it checks an assignment.
func (s *shield) loadsUnloadable(from, to string) bool {
	for strings.HasPrefix(from, "[") && strings.HasPrefix(to, "[") {
		from, to = classfile.Type(from[1:]).ClassName(), classfile.Type(to[1:]).ClassName()
	}
	if from == "" || to == "" || from == to || to == classfile.ObjectClass {
		return false
	}
	return s.class.isUnloadable(to) || s.class.isUnloadable(from) && !s.class.view.Lookup(to).IsInterface()
}

func (s *shield) protect(m *classfile.Member, e *classfile.Editor) error {
	frames, err := e.Frames()
	if err != nil {
		return err
	}
	edited := s.filterHandlers(m, e, frames)
	erased, err := s.typesToErase(e)
	if err != nil {
		return err
	}
	for _, f := range frames {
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
	for i := range frames {
		f := &frames[i]
		f.Locals, f.Stack = eraseIn(f.Locals, erased), eraseIn(f.Stack, erased)
		if edited[f.PC] {
			f.Stack = []classfile.VerificationType{classfile.VerificationTypeOf(throwableType)}
		}
	}
	s.changed = true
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
	if e.Code.Attributes.Find(classfile.AttrStackMapTable) == nil {
		return erased, nil
	}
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

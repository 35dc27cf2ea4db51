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

// needsShield includes a class that keeps its version: it may have been compiled against a newer
// platform. One from before Java 7 need not have the frames that the shield works from.
// ART puts off what it cannot verify until it is reached.
func needsShield(c *class) bool {
	return hasSuspects(c) && !isForAndroid(c) && (c.isLowered() || c.release() >= invokedynamicRelease)
}

type shield struct {
	*unit
	class    *class
	filter   classfile.Ref // see addFilter
	changed  bool
	operands []classfile.Type // reused by eachOperand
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

// isAtRisk is a first, quick look at a method: nearly all that mention a missing type need no help.
func (s *shield) isAtRisk(m *classfile.Member, e *classfile.Editor) (risky bool, err error) {
	pool := s.class.Pool
	check := func(from, to string) { risky = risky || s.loadsUnloadable(from, to) }
	for _, h := range e.Code.Handlers {
		check(pool.ClassName(h.CatchType), throwableClass)
	}
	err = e.Trace(classfile.Tracer{
		Before: func(in classfile.Instruction, state *classfile.State) {
			s.eachOperand(m, in, state.Stack, func(slot int, wanted string) { check(state.Stack[slot].Class, wanted) })
		},
		Merge: func(from, into *classfile.State) { eachFlow(from, into, check) },
	})
	return risky, err
}

func (s *shield) protect(m *classfile.Member, e *classfile.Editor) error {
	if risky, err := s.isAtRisk(m, e); !risky || err != nil {
		return err
	}
	frames, _ := e.Frames() // the trace has read them
	filtered := s.filterHandlers(m, e, frames)
	erased := s.typesToErase(e)
	castMerged(e, erased, filtered)
	_ = e.Trace(classfile.Tracer{Before: func(in classfile.Instruction, state *classfile.State) {
		stack := classfile.Values(state.Stack)
		wanted := make([]string, len(stack))
		s.eachOperand(m, in, state.Stack, func(slot int, to string) {
			// Only unverifiable code, with half a long on the stack, is out of range.
			if at := len(classfile.Values(state.Stack[:slot])); at < len(wanted) && s.loadsUnloadable(state.Stack[slot].Class, to) && s.class.mayName(to) {
				wanted[at] = to
			}
		})
		castOperands(e, in.PC, stack, wanted)
	}})
	for i := range frames {
		f := &frames[i]
		f.Locals, f.Stack = eraseIn(f.Locals, erased), eraseIn(f.Stack, erased)
		if filtered[f.PC] {
			f.Stack = []classfile.VerificationType{classfile.VerificationTypeOf(throwableType)}
		}
	}
	s.changed = true
	return e.Commit()
}

// eachOperand visits the references that an instruction takes from the stack,
// each with the class against which the verifier checks it.
func (s *shield) eachOperand(m *classfile.Member, in classfile.Instruction, stack []classfile.VerificationType, visit func(slot int, wanted string)) {
	s.operands = s.operands[:0]
	use, isUse := in.Handle(s.class.Pool)
	switch {
	case isUse && use.IsMethod():
		s.operands = classfile.AppendParams(s.operands, use.Descriptor)
	case in.Op == classfile.Putfield || in.Op == classfile.Putstatic:
		s.operands = append(s.operands, classfile.Type(use.Descriptor))
	case in.Op == classfile.Areturn:
		s.operands = append(s.operands, classfile.Type(m.Descriptor[strings.LastIndexByte(m.Descriptor, ')')+1:]))
	case in.Op == classfile.Athrow:
		s.operands = append(s.operands, throwableType)
	case in.Op == classfile.Invokedynamic:
		s.operands = classfile.AppendParams(s.operands, s.class.Pool.Dynamic(in.Index()).Descriptor)
	}
	slot := len(stack) // if it falls below 0, the trace reports that
	for _, t := range slices.Backward(s.operands) {
		if slot -= t.Slots(); slot >= 0 && t.IsReference() {
			visit(slot, t.ClassName())
		}
	}
	if isUse && use.HasReceiver() && slot > 0 {
		visit(slot-1, use.Owner)
	}
}

// typesToErase returns the classes that the frames must not name. Once a
// variable is an Object, so must be all that it flows into.
func (s *shield) typesToErase(e *classfile.Editor) map[string]bool {
	erased, flows := map[string]bool{}, map[[2]string]bool{}
	_ = e.Trace(classfile.Tracer{Merge: func(from, into *classfile.State) { // it has been traced without error
		eachFlow(from, into, func(source, target string) { flows[[2]string{source, target}] = true })
	}})
	for grew := true; grew; {
		grew = false
		for flow := range flows {
			if !erased[flow[1]] && (erased[flow[0]] || s.loadsUnloadable(flow[0], flow[1])) {
				erased[flow[1]], grew = true, true
			}
		}
	}
	return erased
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

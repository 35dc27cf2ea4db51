package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// mayFailVerification includes a class that keeps its version, since it may have been compiled against
// a newer platform. But one from before Java 7 need not have the stack map frames that the pass works from.
func mayFailVerification(c *unit.Class) bool {
	return c.PlatformHas(program.StackMapVerifier) && (c.IsLowered() || c.Release() >= abi.InvokedynamicRelease) && !c.Unresolved().IsEmpty()
}

// deferMissingTypes keeps a class verifiable although it mentions a type that the target lacks. It then fails only where that type is reached.
//
// The verifier loads both types of an assignment unless they are the same, and the type of every
// exception handler. If one of them is missing, the whole class fails. So the pass changes three things:
//
//   - If checking an operand would load a missing type, a cast to the wanted type comes first. A cast is resolved only when it runs.
//   - If checking a frame would load one, the frame gets Object in that place, and the value is cast back where it is used.
//   - A handler for a missing exception catches Throwable, and then tests the class by its name.
func deferMissingTypes(u *unit.Unit, c *unit.Class) error {
	if c.View.CannotLoad(c.Header) {
		return nil // The class cannot even be loaded.
	}
	s := missingTypes{Unit: u, class: c}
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
	return nil
}

type missingTypes struct {
	*unit.Unit
	class    *unit.Class
	operands []classfile.Type // reused by eachOperand
}

// unloadableConstants returns the unresolved constants that name a class which cannot be loaded, and not just a missing member.
func (s *missingTypes) unloadableConstants() (unloadable unit.ConstantSet) {
	c, unresolved := s.class, s.class.Unresolved()
	for i := range unresolved.All() {
		if !c.Pool.Tag(i).IsRef() || unresolved.Has(c.Pool.RefClass(i)) || c.CannotLoadTypeIn(c.Pool.Ref(i).Descriptor) {
			unloadable.Add(c.Pool, i)
		}
	}
	return unloadable
}

func (s *missingTypes) mayMeetUnloadable(m *classfile.Member, unloadable unit.ConstantSet) (meets bool) {
	c := s.class
	code := m.Attributes.Find(classfile.AttrCode)
	if code == nil {
		return false
	}
	if unloadable != nil {
		code.EachConstant(c.Pool, func(i classfile.Index) { meets = meets || unloadable.Has(i) })
	}
	return meets || c.CannotLoadTypeIn(m.Descriptor)
}

// loadsUnloadable reports whether the verifier fails when it checks an assignment.
func (s *missingTypes) loadsUnloadable(from, to string) bool {
	for strings.HasPrefix(from, "[") && strings.HasPrefix(to, "[") {
		from, to = classfile.Type(from[1:]).ClassName(), classfile.Type(to[1:]).ClassName()
	}
	if from == "" || to == "" || from == to || to == classfile.ObjectClass {
		return false
	}
	return s.class.CannotLoad(to) || s.class.CannotLoad(from) && !s.class.View.Lookup(to).IsInterface()
}

// isAtRisk is a quick first look at a method. Nearly all methods that mention a missing type verify as they are.
func (s *missingTypes) isAtRisk(m *classfile.Member, e *classfile.Editor) (risky bool, err error) {
	pool := s.class.Pool
	check := func(from, to string) { risky = risky || s.loadsUnloadable(from, to) }
	for _, h := range e.Code.Handlers {
		check(pool.ClassName(h.CatchType), emit.ThrowableClass)
	}
	err = e.Trace(classfile.Tracer{
		Before: func(in classfile.Instruction, state *classfile.State) {
			s.eachOperand(m, in, state.Stack, func(slot int, wanted string) { check(state.Stack[slot].Class, wanted) })
		},
		Merge: func(from, into *classfile.State) { emit.EachWidening(from, into, check) },
	})
	return risky, err
}

func (s *missingTypes) protect(m *classfile.Member, e *classfile.Editor) error {
	if risky, err := s.isAtRisk(m, e); !risky || err != nil {
		return err
	}
	frames, _ := e.Frames() // The trace has read them without an error.
	c := s.class
	for _, h := range e.Code.Handlers {
		if name := c.Pool.ClassName(h.CatchType); c.CannotLoad(name) {
			s.Report(c, s.OriginAt(c, m, h.Target), c.View.MissingClass(name))
		}
	}
	filtered := filterHandlers(s.Unit, c, e, frames)
	erased := s.typesToErase(e)
	emit.CastMerged(e, erased, filtered)
	_ = e.Trace(classfile.Tracer{Before: func(in classfile.Instruction, state *classfile.State) {
		stack := classfile.Values(state.Stack)
		wanted := make([]string, len(stack))
		s.eachOperand(m, in, state.Stack, func(slot int, to string) {
			// Only unverifiable code, with half a long on the stack, is out of range.
			if at := len(classfile.Values(state.Stack[:slot])); at < len(wanted) && s.loadsUnloadable(state.Stack[slot].Class, to) && s.class.CanAccess(to) {
				wanted[at] = to
			}
		})
		emit.CastOperands(e, in.PC, stack, wanted)
	}})
	for i := range frames {
		f := &frames[i]
		f.Locals, f.Stack = eraseIn(f.Locals, erased), eraseIn(f.Stack, erased)
	}
	holdThrowables(frames, filtered)
	return e.Commit()
}

// eachOperand visits the references that an instruction takes from the stack,
// each with the class against which the verifier checks it.
func (s *missingTypes) eachOperand(m *classfile.Member, in classfile.Instruction, stack []classfile.VerificationType, visit func(slot int, wanted string)) {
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
		s.operands = append(s.operands, emit.ThrowableType)
	case in.Op == classfile.Invokedynamic:
		s.operands = classfile.AppendParams(s.operands, s.class.Pool.Dynamic(in.Index()).Descriptor)
	}
	slot := len(stack) // If it falls below 0, the trace reports that.
	for _, t := range slices.Backward(s.operands) {
		if slot -= t.Slots(); slot >= 0 && t.IsReference() {
			visit(slot, t.ClassName())
		}
	}
	if isUse && use.HasReceiver() && slot > 0 {
		visit(slot-1, use.Owner)
	}
}

// typesToErase returns the classes that the frames must replace by Object. Once a frame says that a
// value is just an Object, every frame that the value reaches from there must say so too.
func (s *missingTypes) typesToErase(e *classfile.Editor) map[string]bool {
	erased, flows := map[string]bool{}, map[[2]string]bool{}
	_ = e.Trace(classfile.Tracer{Merge: func(from, into *classfile.State) { // The code has been traced without an error.
		emit.EachWidening(from, into, func(source, target string) { flows[[2]string{source, target}] = true })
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

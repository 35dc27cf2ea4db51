package passes

import (
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// supplySupertypes lets an object count as one of a type that its class only has on a newer Java:
//
//	checkcast AutoCloseable                      =>  invokestatic cast(Object)Object, which also lets an executor pass
//	invokestatic Old.closeFinally(AutoCloseable) =>  invokestatic adapt(Object)Object; invokestatic Old.closeFinally(AutoCloseable)
//
// The verifier takes any object for one of an interface, so only the checks at run time have to change. Where there
// is no code for that, each place at which such an object can be seen to become one of the supertype is reported.
func supplySupertypes(u *unit.Unit, c *unit.Class, mender *unit.Mender) error {
	gains := backport.Gains()
	for i := range gains {
		g := &gains[i]
		if !g.Releases.Between(c.Target, c.Release()) || !mender.MayName(g.Supertype) {
			continue
		}
		s := supertypeSupply{unit: u, class: c, mender: mender, Gain: g, isSupplied: mender.Offers(unit.Operation(g.Supertype, unit.Cast))}
		if !s.isSupplied && !slices.ContainsFunc(g.Subtypes, func(sub backport.Subtype) bool { return s.isLate(sub) && c.Pool.Mentions(sub.Name) }) {
			continue
		}
		for _, m := range c.Methods { // The helpers that this adds are not visited.
			if s.isNamedIn(m) {
				if err := s.supplyIn(m); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// A supertypeSupply deals with one gained supertype in a class.
type supertypeSupply struct {
	*backport.Gain
	unit   *unit.Unit
	class  *unit.Class
	mender *unit.Mender
	// isSupplied says that casts, tests and calls have replacements.
	isSupplied bool

	method *classfile.Member
	edits  []func(*classfile.Editor)
}

// unsupplied reports whether a subtype is left out by the code that supplies its supertype, since
// the target has nothing with which to close it, or not every runtime has its package.
func unsupplied(className string) bool {
	return className == "java/net/http/HttpClient" || className == "java/net/URLClassLoader" ||
		strings.HasPrefix(className, "javax/") && !strings.HasPrefix(className, "javax/net/")
}

func (s *supertypeSupply) isLate(sub backport.Subtype) bool {
	return s.class.Target < sub.Release && sub.Release <= s.class.Release()
}

func (s *supertypeSupply) isNamedIn(m *classfile.Member) bool {
	p := s.class.Pool
	for in := range m.ConstantUses() {
		ref := p.Ref(in.Index())
		if ref.Owner == s.Supertype || strings.Contains(ref.Descriptor, s.Supertype) || strings.Contains(p.ClassName(in.Index()), s.Supertype) {
			return true
		}
	}
	return strings.Contains(m.Descriptor, s.Supertype) && m.Attributes.Find(classfile.AttrCode) != nil
}

func (s *supertypeSupply) supplyIn(m *classfile.Member) error {
	e, err := s.class.Edit(m)
	if err != nil {
		return err
	}
	s.method, s.edits = m, nil
	var cast classfile.VerificationType
	err = e.Trace(classfile.Tracer{
		Before: func(in classfile.Instruction, state *classfile.State) {
			if in.Op == classfile.Checkcast && len(state.Stack) > 0 {
				cast = state.Stack[len(state.Stack)-1]
			}
			s.visit(in, state.Stack)
		},
		// Kotlin casts every value to the type that it is used as, which would hide what it is.
		After: func(in classfile.Instruction, state *classfile.State) {
			if in.Op == classfile.Checkcast && s.class.Pool.ClassName(in.Index()) == s.Supertype && (s.lateTypeOf(cast) != nil || s.hasSupertype(cast)) {
				state.Stack[len(state.Stack)-1] = cast
			}
		},
	})
	if err != nil || s.edits == nil {
		return nil //nolint:nilerr // Only code that no verifier with stack maps accepts cannot be followed.
	}
	for _, edit := range s.edits {
		edit(e)
	}
	return e.Commit()
}

// visit takes the stack slot by slot.
func (s *supertypeSupply) visit(in classfile.Instruction, stack []classfile.VerificationType) {
	fromTop := func(n int) (v classfile.VerificationType) {
		if n < len(stack) {
			v = stack[len(stack)-1-n]
		}
		return v
	}
	super, p := classfile.TypeOf(s.Supertype), s.class.Pool
	switch in.Op {
	case classfile.Checkcast, classfile.Instanceof:
		if tested := p.ClassName(in.Index()); tested == s.Supertype && s.mayLack(fromTop(0)) {
			if s.flow(in, fromTop(0), false); s.isSupplied {
				name := map[classfile.Opcode]string{classfile.Checkcast: unit.Cast, classfile.Instanceof: unit.IsInstance}[in.Op]
				s.edits = append(s.edits, func(e *classfile.Editor) { s.emit(e.Instead(in.PC), name) })
			}
		} else if tested == "["+string(super) && strings.HasPrefix(fromTop(0).Class, "[L") {
			s.castArray(in, fromTop(0))
		}
	case classfile.Aastore:
		if fromTop(2).Class == "["+string(super) && s.flow(in, fromTop(0), true) {
			s.edits = append(s.edits, func(e *classfile.Editor) { s.emit(e.Before(in.PC), unit.Adapt) })
		}
	case classfile.Aaload:
		if fromTop(1).Class == "["+string(super) {
			s.restoreAfter(in)
		}
	case classfile.Areturn:
		if classfile.MethodTypeOf(s.method.Descriptor).Result == super && s.flow(in, fromTop(0), s.overridesOlderMethod()) {
			s.edits = append(s.edits, func(e *classfile.Editor) { s.emit(e.Before(in.PC), unit.Adapt) })
		}
	default:
		if use, isUse := in.Handle(p); isUse && (use.Owner == s.Supertype || strings.Contains(use.Descriptor, string(super))) {
			s.visitUse(in, use, classfile.Values(stack))
		}
	}
}

// castArray drops the cast of an array of a subtype, which the verifier accepts as it is.
func (s *supertypeSupply) castArray(in classfile.Instruction, array classfile.VerificationType) {
	element := classfile.VerificationTypeOf(classfile.Type(array.Class[1:]))
	if s.flow(in, element, false); s.isSupplied && in.Op == classfile.Checkcast && s.lateTypeOf(element) != nil {
		s.edits = append(s.edits, func(e *classfile.Editor) { e.Instead(in.PC).Op(classfile.Nop) })
	}
}

func (s *supertypeSupply) visitUse(in classfile.Instruction, use classfile.Handle, stack []classfile.VerificationType) {
	super, t := classfile.TypeOf(s.Supertype), use.Type()
	if len(stack) < len(t.Params) {
		return
	}
	r, operands := s.class.Resolve(use), stack[len(stack)-len(t.Params):]
	isOlder := s.isOlder(r)
	var adapted []int
	for i, param := range t.Params {
		if param == super && s.flow(in, operands[i], isOlder && (i > 0 || !use.HasReceiver()) && !s.knowsOf(r.Class, operands[i])) {
			adapted = append(adapted, i)
		}
	}
	if adapted != nil {
		s.edits = append(s.edits, func(e *classfile.Editor) {
			a := e.Before(in.PC)
			later := a.Spill(t.Params[adapted[0]+1:]...)
			s.emit(a, unit.Adapt)
			for i, local := range later {
				if a.Load(local); slices.Contains(adapted, adapted[0]+1+i) {
					s.emit(a, unit.Adapt)
				}
			}
		})
	}
	if isOlder && t.Result == super {
		s.restoreAfter(in)
	}
}

func (s *supertypeSupply) restoreAfter(in classfile.Instruction) {
	if s.mender.Offers(unit.Operation(s.Supertype, unit.Restore)) {
		s.edits = append(s.edits, func(e *classfile.Editor) { s.emit(e.After(in.PC), unit.Restore) })
	}
}

func (s *supertypeSupply) emit(a *classfile.Asm, operation string) {
	s.mender.Emit(a, unit.Operation(s.Supertype, operation))
}

// isOlder reports whether a member is in a class that knows nothing of the gain, or may be.
func (s *supertypeSupply) isOlder(r program.Resolution) bool {
	return r.Owner != nil && (r.Class == nil || s.isOlderClass(r.Class))
}

func (s *supertypeSupply) isOlderClass(c *hierarchy.Class) bool {
	return c.Platform || c.Missing || s.Releases.Between(max(classfile.ReleaseOf(c.Major), s.class.Target), s.class.Release())
}

// knowsOf reports whether a class is new enough for the gain of this value's type, though it predates that of others.
func (s *supertypeSupply) knowsOf(c *hierarchy.Class, value classfile.VerificationType) bool {
	late := s.lateTypeOf(value)
	return late != nil && c != nil && !c.Platform && classfile.ReleaseOf(c.Major) >= late.Release
}

func (s *supertypeSupply) overridesOlderMethod() bool {
	header, key := s.class.Header, hierarchy.KeyOf(s.method.Name, s.method.Descriptor)
	return slices.ContainsFunc(append(header.Superclass.Lineage(), header.AllInterfaces()...), func(super *hierarchy.Class) bool {
		_, declares := super.Declares(key)
		return declares && s.isOlderClass(super)
	})
}

// flow looks at a value that becomes one of the supertype. isChecked says that the JVM will check it where nothing can be replaced.
// It returns whether the value must be adapted, and reports one that will fail.
func (s *supertypeSupply) flow(in classfile.Instruction, value classfile.VerificationType, isChecked bool) (adapts bool) {
	adapts = isChecked && s.mayLack(value) && s.mender.Offers(unit.Operation(s.Supertype, unit.Adapt))
	late := s.lateTypeOf(value)
	if late == nil || s.isSupplied && (adapts || !isChecked) && !unsupplied(late.Name) || !s.class.PlatformHas(program.ClassFiles) {
		return adapts
	}
	goal, flag := s.class.View.Platform.Goal()
	subtype, supertype := classfile.BinaryName(late.Name), classfile.BinaryName(s.Supertype)
	s.unit.Report(s.class, s.unit.OriginAt(s.class, s.method, in.PC), &diag.Finding{Code: diag.CannotLower, Symbols: []string{subtype}, Describe: func() (string, string) {
		return fmt.Sprintf("%s is used as a %s, which it is not in %s; it is since Java %d", subtype, supertype, goal, late.Release),
			fmt.Sprintf("use %s %d, or wrap the object in one that is; if the code is never reached there,", flag, late.Release)
	}})
	return adapts
}

func (s *supertypeSupply) supertypesOf(value classfile.VerificationType) []*hierarchy.Class {
	if c := s.class.Lookup(value.Class); c != nil {
		return c.PlatformSupertypes(true)
	}
	return nil
}

// hasSupertype reports whether a value is known to have the supertype on the target.
func (s *supertypeSupply) hasSupertype(value classfile.VerificationType) bool {
	return value.Class != s.Supertype && slices.ContainsFunc(s.supertypesOf(value), func(c *hierarchy.Class) bool { return c.Name == s.Supertype })
}

func (s *supertypeSupply) mayLack(value classfile.VerificationType) bool {
	return s.class.Lookup(value.Class) != nil && !s.hasSupertype(value)
}

// lateTypeOf returns the type by which a value is known to have the supertype only after the target, or nil.
func (s *supertypeSupply) lateTypeOf(value classfile.VerificationType) *backport.Subtype {
	if !s.mayLack(value) {
		return nil
	}
	for _, c := range s.supertypesOf(value) {
		if i := slices.IndexFunc(s.Subtypes, func(sub backport.Subtype) bool { return sub.Name == c.Name && s.isLate(sub) }); i >= 0 {
			return &s.Subtypes[i]
		}
	}
	return nil
}

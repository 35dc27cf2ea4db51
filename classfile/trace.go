package classfile

import "strings"

// A State is what the verifier knows between two instructions, slot by slot: a
// long or double is followed by a TopKind.
type State struct {
	Locals, Stack []VerificationType

	underflow     bool
	localsChanged bool // since the handlers last saw them
}

// A Tracer follows the types through a method. Any of its functions may be nil.
// They must not keep the State.
type Tracer struct {
	// Before and After see the state on each side of an instruction.
	Before, After func(in Instruction, s *State)
	// Merge sees each flow into a frame: by a branch, by falling through or to a handler.
	Merge func(from, into *State)
}

// maxHandlerWork bounds the number of handlers times the size of the code, in units of 16 bytes. It allows 2,000
// handlers in the largest possible method.
const maxHandlerWork = 1 << 23

// Trace runs through the unedited code as the type-checking verifier does, in
// one pass that takes up each stack map frame as it comes. It checks no types.
func (e *Editor) Trace(t Tracer) error {
	frames, err := e.Frames()
	if err != nil {
		return err
	}
	if t.Merge != nil && len(e.Code.Handlers)*(len(e.Code.Bytecode)>>4) > maxHandlerWork {
		return e.Code.malformed(0, "too many exception handlers to follow in this much code")
	}
	states := make(map[int]*State, len(frames))
	for _, f := range frames {
		states[f.PC] = stateOf(f)
	}
	merge := func(from *State, pc int) {
		if into := states[pc]; into != nil && t.Merge != nil {
			t.Merge(from, into)
		}
	}
	s, reached := stateOf(Frame{Locals: e.class.entryLocals(e.method)}), true
	for in := range e.Code.Instructions() {
		if reached {
			merge(s, in.PC)
		}
		if stated := states[in.PC]; stated != nil {
			s.Locals, s.Stack = append(s.Locals[:0], stated.Locals...), append(s.Stack[:0], stated.Stack...)
			s.localsChanged = true
		} else if !reached {
			return e.Code.malformed(in.PC, "the code needs a stack map frame here")
		}
		for _, h := range e.Code.Handlers {
			if t.Merge != nil && (h.Start == in.PC || s.localsChanged && h.Start < in.PC && in.PC < h.End) {
				merge(&State{Locals: s.Locals, Stack: []VerificationType{e.caught(h)}}, h.Target)
			}
		}
		s.localsChanged = false
		if t.Before != nil {
			t.Before(in, s)
		}
		if e.execute(in, s); s.underflow {
			return e.Code.malformed(in.PC, "%s lacks its operands", in.Op)
		}
		if t.After != nil {
			t.After(in, s)
		}
		in.eachTarget(func(_, target int) { merge(s, target) })
		reached = in.Op.FallsThrough()
	}
	return nil
}

func (e *Editor) caught(h Handler) VerificationType {
	if h.CatchType == 0 {
		return objectType(throwableClass)
	}
	return objectType(e.class.Pool.ClassName(h.CatchType))
}

func stateOf(f Frame) *State {
	const usualGrowth = 4
	slots := func(values []VerificationType) []VerificationType {
		return toSlots(make([]VerificationType, 0, len(values)+usualGrowth), values...)
	}
	return &State{Locals: slots(f.Locals), Stack: slots(f.Stack)}
}

func toSlots(slots []VerificationType, values ...VerificationType) []VerificationType {
	for _, v := range values {
		if slots = append(slots, v); v.isWide() {
			slots = append(slots, VerificationType{})
		}
	}
	return slots
}

// Values converts a list of slots to the form that a Frame has, in which a long or double is one element.
func Values(slots []VerificationType) []VerificationType {
	values := make([]VerificationType, 0, len(slots))
	for i := 0; i < len(slots); i++ {
		if values = append(values, slots[i]); slots[i].isWide() {
			i++
		}
	}
	return values
}

func (s *State) frame() Frame { return Frame{Locals: Values(s.Locals), Stack: Values(s.Stack)} }

func (s *State) push(v VerificationType) { s.Stack = toSlots(s.Stack, v) }

func (s *State) pushType(t Type) {
	if t != Void {
		s.push(VerificationTypeOf(t))
	}
}

// pop returns the top n slots. The next push overwrites them.
func (s *State) pop(n int) []VerificationType {
	if n > len(s.Stack) {
		s.underflow = true
		return make([]VerificationType, n)
	}
	s.Stack = s.Stack[:len(s.Stack)-n]
	return s.Stack[len(s.Stack):][:n]
}

func (s *State) store(slot int, value []VerificationType) {
	for len(s.Locals) < slot+len(value) {
		s.Locals = append(s.Locals, VerificationType{})
	}
	if slot > 0 && s.Locals[slot-1].isWide() {
		s.Locals[slot-1] = VerificationType{}
	}
	copy(s.Locals[slot:], value)
	s.localsChanged = true
}

func (e *Editor) execute(in Instruction, s *State) {
	p := e.class.Pool
	if h, ok := in.Handle(p); ok {
		e.access(h, s)
		return
	}
	op := in.Op
	plain, slot, usesLocal := in.Local()
	if usesLocal {
		op = plain
	}
	effect := &effects[op]
	popped := s.pop(effect.popped)
	switch op {
	case Istore, Lstore, Fstore, Dstore, Astore:
		s.store(slot, popped)
	case Aload:
		if s.underflow = slot >= len(s.Locals); !s.underflow {
			s.push(s.Locals[slot])
		}
	case AconstNull:
		s.push(VerificationType{Kind: NullKind})
	case Ldc, LdcW, Ldc2W:
		s.pushType(p.TypeOf(in.Index()))
	case Aaload:
		if array := popped[0]; strings.HasPrefix(array.Class, "[") {
			s.pushType(Type(array.Class[1:]))
		} else {
			s.push(array) // null
		}
	case Invokedynamic:
		descriptor := p.Dynamic(in.Index()).Descriptor
		params, result := methodSlots(descriptor)
		s.pop(params)
		s.pushType(result)
	case NewObject:
		s.push(VerificationType{Kind: UninitializedKind, New: int32(in.PC)})
	case Newarray:
		s.pushType("[" + newarrayElement(in))
	case Anewarray:
		s.pushType("[" + TypeOf(p.ClassName(in.Index())))
	case Multianewarray:
		s.pop(int(in.Bytes[3]))
		s.push(objectType(p.ClassName(in.Index())))
	case Checkcast:
		s.push(objectType(p.ClassName(in.Index())))
	default:
		var moved [4]VerificationType
		copy(moved[:], popped)
		for _, letter := range []byte(effect.gives) {
			if letter >= 'a' {
				s.Stack = append(s.Stack, moved[letter-'a'])
			} else {
				s.pushType(Type(letter))
			}
		}
	}
}

func newarrayElement(in Instruction) Type {
	const elements, first = "ZCFDBSIJ", 4
	return Type(elements[(in.Bytes[1]-first)%byte(len(elements))])
}

func (e *Editor) access(h Handle, s *State) {
	popped, result := h.effect()
	operands := s.pop(popped)
	if s.pushType(result); h.Name != InitName || h.Kind != RefInvokeSpecial || result != Void {
		return
	}
	made := objectType(h.Owner)
	if operands[0].Kind == UninitializedThisKind {
		made = objectType(e.class.Name)
	}
	for _, slots := range [...][]VerificationType{s.Locals, s.Stack} {
		for i := range slots {
			if slots[i] == operands[0] {
				slots[i], s.localsChanged = made, true
			}
		}
	}
}

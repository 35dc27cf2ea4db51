package classfile

import "slices"

// A VerificationKind is the tag of a verification type.
type VerificationKind uint8

// The kinds of verification type, numbered as in a StackMapTable.
const (
	TopKind VerificationKind = iota
	IntegerKind
	FloatKind
	DoubleKind
	LongKind
	NullKind
	UninitializedThisKind
	ObjectKind
	UninitializedKind
)

// A VerificationType is what the verifier knows of a value.
type VerificationType struct {
	Class string // For ObjectKind, this is the name as a Class constant has it.
	New   int32  // for UninitializedKind: the pc of the object's new instruction
	Kind  VerificationKind
}

// VerificationTypeOf returns the verification type of values of type t.
func VerificationTypeOf(t Type) VerificationType {
	switch {
	case t.IsReference():
		return objectType(t.ClassName())
	case t == Long:
		return VerificationType{Kind: LongKind}
	case t == Float:
		return VerificationType{Kind: FloatKind}
	case t == Double:
		return VerificationType{Kind: DoubleKind}
	}
	return VerificationType{Kind: IntegerKind}
}

func objectType(className string) VerificationType {
	return VerificationType{Kind: ObjectKind, Class: className}
}

// Type returns a type that loads and stores such values.
func (v VerificationType) Type() Type {
	switch v.Kind {
	case IntegerKind:
		return Int
	case FloatKind:
		return Float
	case LongKind:
		return Long
	case DoubleKind:
		return Double
	case ObjectKind:
		return TypeOf(v.Class)
	}
	return Object
}

func (v VerificationType) isWide() bool { return v.Kind == LongKind || v.Kind == DoubleKind }

// A Frame is a stack map frame, written out in full. A long or double is one
// element. Frames share their slices: replace one, do not write into it.
type Frame struct {
	PC            int
	Locals, Stack []VerificationType
}

// maxFrameTypes bounds what one method's frames expand to. Real methods stay a hundred times below it.
const maxFrameTypes = 1 << 21

// Values of frame_type.
const (
	frameSameLocals1     = 64
	frameReserved        = 128
	frameSameLocals1Wide = 247
	frameSameWide        = 251 // chop frames lie below it, append frames above
	frameFull            = 255
)

// readFrameEntry reads one stack_map_frame, calling readType for each
// verification type in it. It returns the offset delta and how many of the
// previous frame's locals are dropped.
func readFrameEntry(r *reader, readType func(onStack bool)) (delta, dropped int) {
	switch kind := r.u1(); {
	case kind < frameSameLocals1:
		return kind, 0
	case kind < frameReserved:
		readType(true)
		return kind - frameSameLocals1, 0
	case kind < frameSameLocals1Wide:
		r.failAt(r.pos-1, "unknown frame type %d", kind)
		return 0, 0
	case kind == frameSameLocals1Wide:
		delta = r.u2()
		readType(true)
		return delta, 0
	case kind < frameFull:
		delta = r.u2()
		for range kind - frameSameWide {
			readType(false)
		}
		return delta, max(0, frameSameWide-kind)
	}
	delta = r.u2()
	for _, onStack := range [...]bool{false, true} {
		for range r.count(1) {
			readType(onStack)
		}
	}
	return delta, maxFrameTypes
}

// entryLocals returns the locals of the frame that a method's descriptor implies.
func (c *Class) entryLocals(m *Member) []VerificationType {
	var locals []VerificationType
	if m.Name == InitName && c.Name != ObjectClass {
		locals = append(locals, VerificationType{Kind: UninitializedThisKind})
	} else if !m.Flags.Has(AccStatic) {
		locals = append(locals, objectType(c.Name))
	}
	scanMethodDescriptor(m.Descriptor, func(t Type) { locals = append(locals, VerificationTypeOf(t)) })
	return slices.Clip(locals)
}

// Frames decodes the StackMapTable of a method's code.
func (c *Class) Frames(m *Member, code *Code) ([]Frame, error) {
	a := code.Attributes.Find(AttrStackMapTable)
	if a == nil {
		return nil, nil
	}
	r := a.reader()
	frames := make([]Frame, r.count(1))
	previous, budget := Frame{PC: -1, Locals: c.entryLocals(m)}, maxFrameTypes
	for i := range frames {
		var added, stack []VerificationType
		delta, dropped := readFrameEntry(&r, func(onStack bool) {
			if t := readVerificationType(&r, c.Pool); onStack {
				stack = append(stack, t)
			} else {
				added = append(added, t)
			}
		})
		locals := slices.Clip(previous.Locals[:max(0, len(previous.Locals)-dropped)])
		if added != nil {
			locals = append(locals, added...)
		}
		if budget -= len(locals); budget < 0 {
			r.failAt(r.pos, "stack map frames with more than %d types", maxFrameTypes)
			break
		}
		frames[i] = Frame{PC: previous.PC + delta + 1, Locals: locals, Stack: stack}
		previous = frames[i]
	}
	if err := r.finish(); err != nil {
		return nil, inMethod(m, err)
	}
	return frames, nil
}

func readVerificationType(r *reader, p *Pool) VerificationType {
	t := VerificationType{Kind: VerificationKind(r.u1())}
	switch {
	case t.Kind == ObjectKind:
		t.Class = p.ClassName(r.index(p, isClass))
	case t.Kind == UninitializedKind:
		t.New = int32(r.u2())
	case t.Kind > UninitializedKind:
		r.failAt(r.pos-1, "unknown verification type %d", t.Kind)
	}
	return t
}

// encodeFrames writes a StackMapTable, each frame in its shortest form.
func (c *Class) encodeFrames(m *Member, frames []Frame) []byte {
	b := appendU2(make([]byte, 0, 8*len(frames)), len(frames))
	appendTypes := func(types []VerificationType) {
		for _, t := range types {
			switch b = append(b, byte(t.Kind)); t.Kind {
			case ObjectKind:
				b = appendU2(b, c.Pool.add(TagClass, c.Pool.AddUtf8(t.Class))) // AddClass would give 0 for an empty name
			case UninitializedKind:
				b = appendU2(b, int(t.New))
			}
		}
	}
	previous := Frame{PC: -1, Locals: c.entryLocals(m)}
	for _, f := range frames {
		delta, grown := f.PC-previous.PC-1, len(f.Locals)-len(previous.Locals)
		shared := min(len(f.Locals), len(previous.Locals))
		related := slices.Equal(f.Locals[:shared], previous.Locals[:shared])
		switch {
		case related && grown == 0 && len(f.Stack) <= 1:
			b = appendSameFrame(b, delta, len(f.Stack) == 1)
		case related && grown >= -3 && grown <= 3 && len(f.Stack) == 0:
			b = appendU2(append(b, byte(frameSameWide+grown)), delta)
			appendTypes(f.Locals[shared:])
		default:
			b = appendU2(append(b, frameFull), delta, len(f.Locals))
			appendTypes(f.Locals)
			b = appendU2(b, len(f.Stack))
		}
		appendTypes(f.Stack)
		previous = f
	}
	return b
}

// appendSameFrame appends the head of a frame that has the locals of the one before.
func appendSameFrame(b []byte, delta int, hasStackItem bool) []byte {
	short, wide := 0, frameSameWide
	if hasStackItem {
		short, wide = frameSameLocals1, frameSameLocals1Wide
	}
	if delta < frameSameLocals1 {
		return append(b, byte(short+delta))
	}
	return appendU2(append(b, byte(wide)), delta)
}

package classfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// An Asm assembles code, one instruction a call. It chooses encodings and counts
// stack and locals. It keeps its first error, which the function that handed it
// out returns.
//
// It computes no frames: whoever binds a label states the frame there. Code
// that is spliced into an existing method cannot branch.
type Asm struct {
	pool     *Pool
	bytecode []byte
	err      error

	depth, maxDepth int // These count slots. In a splice they are relative to its start.
	locals          int // the first free slot

	receiver, params []Local // These are set only when a whole method is assembled.
	class            *Class
	method           *Member
	labels           []int // This has the pc of each label, or -1 until it is bound.
	jumps            []jump
	frames           []Frame
	handlers         []Handler // with labels in place of pcs
}

// A Local is a local variable.
type Local struct {
	Slot int
	Type Type
}

// A Label is a place in the code that branches can name before it is bound.
type Label int

// A jump is a branch offset that waits for its label.
type jump struct {
	from, at int // These are the pcs of the instruction and of its offset operand.
	wide     bool
	to       Label
}

func newAsm(p *Pool) *Asm {
	const usualSize = 48
	a := p.memory.asms.TakeOne()
	a.pool, a.bytecode = p, p.memory.bytes(usualSize)[:0]
	return a
}

// Assemble replaces a method's code by what emit assembles.
func (c *Class) Assemble(m *Member, emit func(*Asm)) error {
	a := newAsm(c.Pool)
	if !m.Flags.Has(AccStatic) {
		a.receiver = []Local{a.NewLocal(TypeOf(c.Name))}
	}
	if scanMethodDescriptor(m.Descriptor, func(t Type) { a.params = append(a.params, a.NewLocal(t)) }) == "" {
		a.Fail(fmt.Errorf("bad descriptor %q", m.Descriptor))
	}
	if a.locals > maxParameterLen {
		a.Fail(&LimitError{What: "the number of parameter slots", Limit: maxParameterLen})
	}
	a.class, a.method = c, m
	emit(a)
	a.resolveLabels()
	if a.err != nil {
		return inMethod(m, a.err)
	}
	code := &Code{MaxStack: a.maxDepth, MaxLocals: a.locals, Bytecode: a.bytecode, Handlers: a.handlers}
	if len(a.frames) > 0 {
		code.Attributes.Set(AttrStackMapTable, c.encodeFrames(m, a.frames))
	}
	return c.SetCode(m, code)
}

// Fail makes err the outcome of the assembly, unless it is nil or there is an earlier one.
func (a *Asm) Fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

// Pool returns the pool of the class that the code is for.
func (a *Asm) Pool() *Pool { return a.pool }

// Params returns the parameters of the method being assembled, without the receiver.
func (a *Asm) Params() []Local { return a.params }

// LoadArguments pushes the method's receiver, if it has one, and its parameters.
func (a *Asm) LoadArguments() {
	a.Load(a.receiver...)
	a.Load(a.params...)
}

// NewLocal returns a variable that no other code uses.
func (a *Asm) NewLocal(t Type) Local {
	a.locals += t.Slots()
	return Local{Slot: a.locals - t.Slots(), Type: t}
}

// NewLabel returns a label that is not bound yet.
func (a *Asm) NewLabel() Label {
	a.labels = append(a.labels, -1)
	return Label(len(a.labels) - 1)
}

// Mark returns a label for the current place. It is for the ends of a try
// block; no branch may go to it, since it has no frame.
func (a *Asm) Mark() Label {
	a.labels = append(a.labels, len(a.bytecode))
	return Label(len(a.labels) - 1)
}

// A Shape is the frame at a label, beyond the method's receiver and parameters.
type Shape struct {
	Locals []Local // in the order in which they were made
	Stack  []Type
}

// EntryFrame is the shape on entry: no further locals and an empty stack.
var EntryFrame = Shape{}

// Holding returns the shape with no further locals and these values on the stack.
func Holding(stack ...Type) Shape { return Shape{Stack: stack} }

// Bind places a label before the next instruction, with the frame there.
func (a *Asm) Bind(l Label, shape Shape) {
	frame := Frame{PC: len(a.bytecode)}
	if a.method != nil {
		frame.Locals = a.class.entryLocals(a.method)
	}
	for _, local := range shape.Locals {
		frame.Locals = append(frame.Locals, VerificationTypeOf(local.Type))
	}
	a.depth = 0
	for _, t := range shape.Stack {
		frame.Stack = append(frame.Stack, VerificationTypeOf(t))
		a.grow(t.Slots())
	}
	a.labels[l] = frame.PC
	if n := len(a.frames); n > 0 && a.frames[n-1].PC == frame.PC {
		a.frames = a.frames[:n-1]
	}
	a.frames = append(a.frames, frame)
}

// Catch sends exceptions of a class that are thrown from start up to end to a handler.
func (a *Asm) Catch(start, end, handler Label, className string) {
	a.handlers = append(a.handlers, Handler{int(start), int(end), int(handler), a.pool.AddClass(className)})
}

// Branch emits goto or a conditional branch.
func (a *Asm) Branch(op Opcode, to Label) {
	if !op.isShortBranch() {
		a.Fail(fmt.Errorf("%s is not a branch", op))
	}
	a.jumps = append(a.jumps, jump{from: len(a.bytecode), at: len(a.bytecode) + 1, to: to})
	a.emit(op, 0, 0)
}

// Tableswitch pops an int n and goes to cases[n], or to otherwise if there is no such case.
func (a *Asm) Tableswitch(otherwise Label, cases ...Label) {
	if len(cases) == 0 {
		a.Op(Pop)
		a.Branch(Goto, otherwise)
		return
	}
	from := len(a.bytecode)
	a.emit(Tableswitch, make([]byte, switchPadding(from))...)
	for i, to := range slices.Concat([]Label{otherwise}, cases) {
		a.jumps = append(a.jumps, jump{from: from, at: len(a.bytecode), wide: true, to: to})
		a.bytecode = be.AppendUint32(a.bytecode, 0)
		if i == 0 {
			a.bytecode = be.AppendUint32(be.AppendUint32(a.bytecode, 0), uint32(len(cases)-1))
		}
	}
}

func (a *Asm) resolveLabels() {
	if slices.Contains(a.labels, -1) {
		a.Fail(errors.New("a label is never bound"))
	}
	for _, j := range a.jumps {
		switch offset := a.labels[j.to] - j.from; {
		case j.wide:
			be.PutUint32(a.bytecode[j.at:], uint32(offset))
		case offset != int(int16(offset)):
			a.Fail(&LimitError{What: "the distance of a branch", Limit: math.MaxInt16})
		default:
			be.PutUint16(a.bytecode[j.at:], uint16(offset))
		}
	}
	for i, h := range a.handlers {
		a.handlers[i] = Handler{a.labels[h.Start], a.labels[h.End], a.labels[h.Target], h.CatchType}
	}
}

func (a *Asm) grow(slots int) {
	a.depth += slots
	a.maxDepth = max(a.maxDepth, a.depth)
}

// emit appends an instruction and applies the part of its stack effect that the opcode fixes.
func (a *Asm) emit(op Opcode, operands ...byte) {
	a.bytecode = append(append(a.bytecode, byte(op)), operands...)
	a.grow(effects[op].pushed - effects[op].popped)
}

func (a *Asm) emitIndexed(op Opcode, i Index) { a.emit(op, byte(i>>8), byte(i)) }

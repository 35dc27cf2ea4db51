package classfile

import (
	"fmt"
	"slices"
)

// A relocation lays a method's code out again, with an editor's splices in it.
type relocation struct {
	*Editor
	moves    []move       // This is indexed by old pc, with one more entry for the end of the code.
	far      map[int]bool // the old pcs of branches that need a 32-bit offset
	bytecode []byte
	guards   []Handler // These are the handlers of splices. Their ranges are new pcs, and their targets old ones.
	err      error
}

// A move says where an instruction went. Both fields hold the new pc plus one,
// so that zero marks a place inside an instruction.
type move struct {
	start       int32 // This includes the code spliced in before the instruction. Jumps go here.
	instruction int32
}

func (e *Editor) relocate(edited *Code) error {
	r := &relocation{Editor: e, moves: e.class.Pool.memory.moves.Take(len(e.Code.Bytecode) + 1)}
	// Widening one branch can push another out of reach.
	for r.layOut(); r.err == nil && r.patchBranches(); {
		r.layOut()
	}
	if r.err != nil {
		return r.err
	}
	edited.Bytecode = r.bytecode
	for _, h := range r.guards {
		edited.Handlers = append(edited.Handlers, Handler{h.Start, h.End, r.start(h.Target), h.CatchType})
	}
	for _, h := range e.Code.Handlers {
		edited.Handlers = append(edited.Handlers, Handler{r.start(h.Start), r.start(h.End), r.start(h.Target), h.CatchType})
	}
	edited.Attributes = e.class.Pool.memory.attributes.Take(len(e.Code.Attributes))[:0]
	for i := range e.Code.Attributes {
		a := &e.Code.Attributes[i]
		if data := r.moveTable(a); data != nil {
			edited.Attributes = append(edited.Attributes, Attribute{Name: a.Name, Data: data, nameIndex: a.nameIndex})
		}
	}
	return r.err
}

func (r *relocation) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *relocation) moveOf(pc int) move {
	if pc < 0 || pc >= len(r.moves) || r.moves[pc].start == 0 {
		r.fail(r.Code.malformed(0, "the code is referred to at %d, where no instruction starts", pc))
		return move{1, 1}
	}
	return r.moves[pc]
}

func (r *relocation) start(pc int) int       { return int(r.moveOf(pc).start) - 1 }
func (r *relocation) instruction(pc int) int { return int(r.moveOf(pc).instruction) - 1 }

// nearest is like start, but moves a pc inside an instruction on to the next one. It is for debug tables, in which
// the JVM tolerates any offset.
func (r *relocation) nearest(pc int) int {
	for pc = min(pc, len(r.moves)-1); r.moves[pc].start == 0; {
		pc++
	}
	return r.start(pc)
}

// layOut copies the instructions and splices. Branch offsets are left for patchBranches.
func (r *relocation) layOut() {
	out, pending := r.class.Pool.memory.bytes(len(r.Code.Bytecode) + 16*len(r.splices))[:0], r.splices
	r.guards = nil
	take := func(pc int, where place) (found bool) {
		for ; len(pending) > 0 && pending[0].pc == pc && pending[0].place == where; pending = pending[1:] {
			code := pending[0].asm.bytecode
			for _, h := range pending[0].handlers {
				r.guards = append(r.guards, Handler{len(out), len(out) + len(code), h.Target, h.CatchType})
			}
			out, found = append(out, code...), true
		}
		return found
	}
	take(0, onEntry)
	for in := range r.Code.Instructions() {
		r.moves[in.PC].start = int32(len(out) + 1)
		take(in.PC, before)
		r.moves[in.PC].instruction = int32(len(out) + 1)
		switch {
		case take(in.PC, instead):
			if len(in.Targets()) > 0 {
				r.fail(fmt.Errorf("the %s at %d cannot be replaced", in.Op, in.PC))
			} else if len(out) == r.instruction(in.PC) { // two frames could fall on one pc
				r.fail(fmt.Errorf("the %s at %d cannot be removed; put a nop in its place", in.Op, in.PC))
			}
		case in.Op.isSwitch():
			out = append(append(out, byte(in.Op)), make([]byte, switchPadding(len(out)))...)
			out = append(out, in.Bytes[1+switchPadding(in.PC):]...)
		case in.Op.isShortBranch() && r.far[in.PC]:
			out = appendFarBranch(out, in.Op)
		default:
			out = append(out, in.Bytes...)
		}
		take(in.PC, after)
	}
	end := int32(len(out) + 1)
	r.moves[len(r.moves)-1], r.bytecode = move{end, end}, out
	if len(pending) > 0 {
		r.fail(fmt.Errorf("no instruction starts at %d", pending[0].pc))
	}
	if len(out) > maxU2 {
		r.fail(errCodeTooLong)
	}
}

const farConditionalSize = 8

// appendFarBranch appends goto_w or jsr_w; a conditional branch becomes its opposite, over a goto_w.
func appendFarBranch(out []byte, op Opcode) []byte {
	if op.isConditional() {
		out, op = append(out, byte(op.negated()), 0, farConditionalSize), Goto
	}
	return append(out, byte(op-Goto+GotoW), 0, 0, 0, 0)
}

// patchBranches writes the branch offsets, and reports whether it found more branches that are far.
func (r *relocation) patchBranches() (widened bool) {
	for in := range r.Code.Instructions() {
		in.eachTarget(func(at, target int) {
			from := r.instruction(in.PC)
			if in.Op.isSwitch() {
				at += switchPadding(from) - switchPadding(in.PC)
			} else if in.Op.isConditional() && r.far[in.PC] {
				from += len(in.Bytes)
			}
			switch offset := r.start(target) - from; {
			case !in.Op.isShortBranch() || r.far[in.PC]:
				be.PutUint32(r.bytecode[from+at:], uint32(offset))
			case offset == int(int16(offset)):
				be.PutUint16(r.bytecode[from+at:], uint16(offset))
			default:
				if r.far == nil {
					r.far = map[int]bool{}
				}
				r.far[in.PC], widened = true, true
			}
		})
	}
	return widened
}

// moveStackMap returns the moved StackMapTable. Unless frames are to be changed
// or added, it copies their types without decoding them.
func (r *relocation) moveStackMap(a *Attribute) []byte {
	if r.frames != nil || len(r.far) > 0 {
		return r.class.encodeFrames(r.method, r.moveFrames())
	}
	in := a.reader()
	count := in.count(1)
	out := appendU2(r.class.Pool.memory.bytes(len(a.Data) + 2*len(r.splices))[:0], count)
	for pc, movedPC := -1, -1; count > 0 && in.err == nil; count-- {
		start := in.pos
		var uninitialized []int // This lists where the frame holds the pcs of new instructions.
		delta, _ := readFrameEntry(&in, func(bool) {
			if readVerificationType(&in, r.class.Pool).Kind == UninitializedKind {
				uninitialized = append(uninitialized, in.pos-2)
			}
		})
		if in.err != nil {
			break
		}
		pc += delta + 1
		delta, movedPC = r.start(pc)-movedPC-1, r.start(pc)
		switch kind, types := a.Data[start], a.Data[start+1:in.pos]; {
		case kind >= frameReserved:
			out = append(appendU2(append(out, kind), delta), types[2:]...)
		default:
			out = append(appendSameFrame(out, delta, kind >= frameSameLocals1), types...)
		}
		for _, at := range uninitialized {
			moveOffset(out[len(out)-(in.pos-at):], r.instruction)
		}
	}
	r.fail(in.finish())
	return out
}

func (r *relocation) moveFrames() []Frame {
	stated, err := r.Frames()
	r.fail(err)
	frames := make([]Frame, len(stated))
	for i, f := range stated {
		frames[i] = r.moveFrame(f, r.start(f.PC))
	}
	if len(r.far) == 0 {
		return frames
	}
	// The instruction after a far conditional branch is now a branch target, and needs a frame.
	r.fail(r.Trace(Tracer{After: func(in Instruction, s *State) {
		if r.far[in.PC] && in.Op.isConditional() {
			frames = append(frames, r.moveFrame(s.frame(), r.instruction(in.PC)+farConditionalSize))
		}
	}}))
	slices.SortStableFunc(frames, func(a, b Frame) int { return a.PC - b.PC })
	return slices.CompactFunc(frames, func(a, b Frame) bool { return a.PC == b.PC })
}

func (r *relocation) moveFrame(f Frame, pc int) Frame {
	moveTypes := func(types []VerificationType) []VerificationType {
		if !slices.ContainsFunc(types, func(t VerificationType) bool { return t.Kind == UninitializedKind }) {
			return types
		}
		types = slices.Clone(types)
		for i, t := range types {
			if t.Kind == UninitializedKind {
				types[i].New = int32(r.instruction(int(t.New)))
			}
		}
		return types
	}
	return Frame{PC: pc, Locals: moveTypes(f.Locals), Stack: moveTypes(f.Stack)}
}

// moveTable returns an attribute's data with its offsets moved, or nil if its layout is not known.
func (r *relocation) moveTable(a *Attribute) []byte {
	if a.Name == AttrStackMapTable {
		return r.moveStackMap(a)
	}
	w := indexWalker{reader: a.reader(), pool: r.class.Pool, visit: func(int, Index, textRole) {}}
	data := r.class.Pool.memory.bytes(len(a.Data))
	copy(data, a.Data)
	switch a.Name {
	case AttrLineNumberTable:
		for range w.count(4) {
			moveOffset(data[w.pos:], r.nearestKeepingEntry)
			w.bytes(4)
		}
	case AttrLocalVariableTable, AttrLocalVariableTypeTable:
		for range w.count(10) {
			r.moveRange(data[w.pos:])
			w.bytes(10)
		}
	case AttrVisibleTypeAnnotations, AttrInvisibleTypeAnnotations:
		for range w.count(6) {
			target := data[w.pos:]
			w.typeAnnotationTarget()
			if w.annotation(0); w.err != nil {
				return nil // the JVM ignores it, and it cannot be moved
			}
			r.moveAnnotationTarget(target)
		}
	default:
		return nil
	}
	r.fail(w.finish())
	return data
}

// nearestKeepingEntry is like nearest, but leaves pc 0 at 0. So a line or variable that began with the method also
// covers the code that was added on entry.
func (r *relocation) nearestKeepingEntry(pc int) int {
	if pc == 0 {
		return 0
	}
	return r.nearest(pc)
}

func moveOffset(at []byte, to func(int) int) { be.PutUint16(at, uint16(to(int(be.Uint16(at))))) }

// moveRange moves a start_pc and the length after it.
func (r *relocation) moveRange(at []byte) {
	start, length := int(be.Uint16(at)), int(be.Uint16(at[2:]))
	moveOffset(at, r.nearestKeepingEntry)
	be.PutUint16(at[2:], uint16(r.nearestKeepingEntry(start+length)-r.nearestKeepingEntry(start)))
}

func (r *relocation) moveAnnotationTarget(target []byte) {
	switch kind, info := target[0], target[1:]; {
	case kind == targetLocalVariable || kind == targetResourceVariable:
		for i := range int(be.Uint16(info)) {
			r.moveRange(info[2+6*i:])
		}
	case kind == targetCatch:
		moveOffset(info, func(handler int) int { return handler + len(r.guards) })
	case kind >= targetInstanceof:
		moveOffset(info, func(pc int) int {
			if pc < len(r.moves) && r.moves[pc].start != 0 {
				return r.instruction(pc)
			}
			return r.nearest(pc)
		})
	}
}

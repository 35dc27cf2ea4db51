package dex

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"example.com/desugar/classfile"
)

// An instruction is a JVM instruction in its plainest form: short and wide variants share one opcode, as do all
// numeric constants, and a branch names a place instead of a pc.
type instruction struct {
	op    classfile.Opcode
	marks uint8
	pc    uint16
	// operand is a slot, a pool index, a branch's target place, an index into switches, or a constant's bits.
	operand int64
	// extra is an increment, a number of dimensions, or a constant's valueKind.
	extra int16
	// catches is the index of its list in catchLists, plus one. It is 0 if it has no handlers, or cannot throw.
	catches int32
	// entry is the index in entries of the state with which a block starts here, plus one.
	entry int32
	// position is where its dex code starts. If it begins a handler, handlerPosition is where the move-exception is.
	position, handlerPosition int32
}

// Marks of an instruction.
const (
	reached = 1 << iota
	isTarget
	isHandler
	canThrow
)

// These opcodes have a meaning that exists only in this package.
const (
	pushConstant   = classfile.Sipush
	unlockAndThrow = classfile.Opcode(0xfe) // This is the handler that releases the lock of a synchronized method.
)

type switchTable struct {
	keys    []int32
	targets []int32 // The default comes first, and then one target for each key.
}

// A catch is an exception handler. Its target is a place during translation, and a position in finished code.
type catch struct {
	exception item // The zero item catches everything.
	target    int32
}

var (
	errBadTarget = errors.New("a branch or handler does not start at an instruction")
	be           = binary.BigEndian
)

func (m *methodTranslator) decode(code *classfile.Code) {
	m.instructions, m.switches, m.catchLists = m.instructions[:0], m.switches[:0], m.catchLists[:0]
	// places maps a pc to its place plus one, so that 0 marks a pc inside an instruction.
	m.places = append(m.places[:0], make([]int32, len(code.Bytecode)+1)...)
	for in := range code.Instructions() {
		m.instructions = append(m.instructions, m.plainForm(in))
		m.places[in.PC] = int32(len(m.instructions))
	}
	m.places[len(code.Bytecode)] = int32(len(m.instructions)) + 1
	for i := range m.instructions {
		if in := &m.instructions[i]; isBranch(in.op) {
			in.operand = int64(m.placeOf(int(in.operand)))
		}
	}
	for _, s := range m.switches {
		for i, pc := range s.targets {
			s.targets[i] = m.placeOf(int(pc))
		}
	}
	m.assignCatches(code.Handlers)
}

func (m *methodTranslator) placeOf(pc int) int32 {
	if pc < 0 || pc >= len(m.places)-1 || m.places[pc] == 0 {
		m.fail(errBadTarget)
		return 0
	}
	return m.places[pc] - 1
}

func isBranch(op classfile.Opcode) bool {
	return op >= classfile.Ifeq && op <= classfile.Jsr || op == classfile.Ifnull || op == classfile.Ifnonnull
}

func (m *methodTranslator) plainForm(in classfile.Instruction) instruction {
	out := instruction{op: in.Op, pc: uint16(in.PC)}
	constant := func(kind valueKind, bits int64) { out.op, out.extra, out.operand = pushConstant, int16(kind), bits }
	switch op := in.Op; {
	case op >= classfile.Getstatic && op <= classfile.Monitorexit || op == classfile.Multianewarray:
		out.marks, out.operand = canThrow, int64(in.Index())
		if op == classfile.Newarray || op == classfile.Multianewarray {
			out.extra = int16(in.Bytes[len(in.Bytes)-1])
		}
		m.mayMakeBooleanArray = m.mayMakeBooleanArray || op == classfile.Newarray && out.extra == booleanArrayType
		if out.operand >= int64(len(m.constants)) {
			m.fail(errors.New("a constant is out of range"))
		}
	case op >= classfile.Iload && op <= classfile.Aload3, op >= classfile.Istore && op <= classfile.Astore3, op == classfile.Iinc, op == classfile.Wide, op == classfile.Ret:
		plain, slot, _ := in.Local()
		out.op, out.operand = plain, int64(slot)
		if op == classfile.Iinc {
			out.extra = int16(int8(in.Bytes[2]))
		} else if plain == classfile.Iinc {
			out.extra = int16(be.Uint16(in.Bytes[4:]))
		}
		if plain == classfile.Lload || plain == classfile.Dload || plain == classfile.Lstore || plain == classfile.Dstore {
			m.straddlesParameters = m.straddlesParameters || slot+1 == m.ins
			slot++
		}
		m.slots = max(m.slots, slot+1)
	case op == classfile.AconstNull:
		constant(object, 0)
	case op >= classfile.IconstM1 && op <= classfile.Iconst5:
		constant(narrow, int64(op)-int64(classfile.Iconst0))
	case op == classfile.Lconst0 || op == classfile.Lconst1:
		constant(wide, int64(op-classfile.Lconst0))
	case op >= classfile.Fconst0 && op <= classfile.Fconst2:
		constant(narrow, int64(math.Float32bits(float32(op-classfile.Fconst0))))
	case op == classfile.Dconst0 || op == classfile.Dconst1:
		constant(wide, int64(math.Float64bits(float64(op-classfile.Dconst0))))
	case op == classfile.Bipush:
		constant(narrow, int64(int8(in.Bytes[1])))
	case op == classfile.Sipush:
		constant(narrow, int64(int16(be.Uint16(in.Bytes[1:]))))
	case op >= classfile.Ldc && op <= classfile.Ldc2W:
		if bits, isNumber := bitsOf(m.class.Pool, in.Index()); isNumber {
			constant(kindOf(m.class.Pool.TypeOf(in.Index())), bits)
		} else {
			out.op, out.marks, out.operand = classfile.Ldc, canThrow, int64(in.Index())
		}
	case isBranch(op):
		out.operand = int64(in.PC) + int64(int16(be.Uint16(in.Bytes[1:])))
		m.hasSubroutines = m.hasSubroutines || op == classfile.Jsr
	case op == classfile.GotoW || op == classfile.JsrW:
		out.op, out.operand = op-classfile.GotoW+classfile.Goto, int64(in.Targets()[0])
		m.hasSubroutines = m.hasSubroutines || op == classfile.JsrW
	case op == classfile.Tableswitch || op == classfile.Lookupswitch:
		out.op, out.operand = classfile.Lookupswitch, int64(len(m.switches))
		m.switches = append(m.switches, switchOf(in))
	case op >= classfile.Iaload && op <= classfile.Saload, op >= classfile.Iastore && op <= classfile.Sastore:
		out.marks = canThrow
		m.accessesBytes = m.accessesBytes || op == classfile.Baload || op == classfile.Bastore
	case op == classfile.Idiv, op == classfile.Ldiv, op == classfile.Irem, op == classfile.Lrem:
		out.marks = canThrow
	case op == classfile.Swap:
		m.swaps = true
	}
	return out
}

// switchOf decodes a switch. It leaves out the cases that have the same target as the default.
func switchOf(in classfile.Instruction) switchTable {
	targets := in.Targets()
	s := switchTable{targets: []int32{int32(targets[0])}}
	for i, pc := range targets[1:] {
		if pc != targets[0] {
			s.keys, s.targets = append(s.keys, int32(in.SwitchKey(i))), append(s.targets, int32(pc))
		}
	}
	return s
}

// assignCatches gives each instruction that can throw the list of handlers that cover it. The JVM's ranges cannot
// be kept, since in dex they may not overlap.
func (m *methodTranslator) assignCatches(handlers []classfile.Handler) {
	if len(handlers) == 0 && !m.locks {
		return
	}
	var current int32
	validUntil := 0
	for i := range m.instructions {
		in := &m.instructions[i]
		if in.marks&canThrow == 0 {
			continue
		}
		if pc := int(in.pc); pc >= validUntil {
			var list []catch
			validUntil = math.MaxInt
			for _, h := range handlers {
				switch {
				case pc < h.Start:
					validUntil = min(validUntil, h.Start)
				case pc < h.End:
					validUntil = min(validUntil, h.End)
					list = m.withCatch(list, h.CatchType, m.placeOf(h.Target))
				}
			}
			if m.locks {
				list = m.withCatch(list, 0, int32(len(m.instructions)))
			}
			current = m.catchListOf(list)
		}
		in.catches = current
	}
	if m.locks {
		m.instructions = append(m.instructions, instruction{op: unlockAndThrow, pc: uint16(len(m.places) - 1)})
	}
}

// withCatch adds a handler, unless an earlier one leaves it nothing to catch.
func (m *methodTranslator) withCatch(list []catch, catchType classfile.Index, target int32) []catch {
	c := catch{target: target}
	if catchType != 0 {
		c.exception = m.constant(catchType)
	}
	if slices.ContainsFunc(list, func(earlier catch) bool { return earlier.exception == 0 || earlier.exception == c.exception }) {
		return list
	}
	return append(list, c)
}

func (m *methodTranslator) catchListOf(list []catch) int32 {
	const searched = 16 // Only the latest lists are searched, since a list that repeats does so soon.
	if list == nil {
		return 0
	}
	for i := len(m.catchLists) - 1; i >= max(0, len(m.catchLists)-searched); i-- {
		if slices.Equal(m.catchLists[i], list) {
			return int32(i) + 1
		}
	}
	m.catchLists = append(m.catchLists, list)
	return int32(len(m.catchLists))
}

// eachSuccessor visits the places that an instruction can branch or throw to.
func (m *methodTranslator) eachSuccessor(in *instruction, visit func(place int32, mark uint8)) {
	if isBranch(in.op) {
		visit(int32(in.operand), isTarget)
	} else if in.op == classfile.Lookupswitch {
		for _, target := range m.switches[in.operand].targets {
			visit(target, isTarget)
		}
	}
	if in.catches != 0 {
		for _, c := range m.catchLists[in.catches-1] {
			visit(c.target, isHandler)
		}
	}
}

func fallsThrough(op classfile.Opcode) bool { return op.FallsThrough() && op != unlockAndThrow }

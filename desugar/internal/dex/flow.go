package dex

import (
	"errors"

	"example.com/desugar/classfile"
)

// flow holds what is known at the start of each block. The kinds of the values on the stack decide which move
// instructions they need. It also tracks which values are arrays of booleans, since baload and bastore serve both
// booleans and bytes, while dex has separate instructions. All this is inferred, as old class files have no stack
// maps.
type flow struct {
	entries []blockEntry
	work    []int32
	// exploring says that code is emitted only to learn how each block starts, and is then thrown away.
	exploring bool
	// guessed says that some block was emitted before any branch to it was seen, so its stack was a guess.
	guessed    bool
	parameters []classfile.Type
	locals     []booleanDimensions // This is indexed by slot, and is empty unless tracksArrays is set.

	next        int32 // This is the place of the next instruction to translate.
	lastCatches int32
	// afterInstanceOf is the position just after the last instance-of that did not overwrite its operand.
	afterInstanceOf int32
}

type blockEntry struct {
	stack  []value
	locals []booleanDimensions
}

// booleanDimensions is how many dimensions an array of booleans has, and 0 for any other value.
type booleanDimensions uint8

const anyDimensions booleanDimensions = 0xFF // Null fits an array of any dimensions.

func dimensionsOf(t classfile.Type) booleanDimensions {
	if t[len(t)-1] != 'Z' {
		return 0
	}
	return booleanDimensions(min(len(t)-1, 0xFE))
}

// mergeInto merges d into what is known from other paths, and reports whether that changed.
func (d booleanDimensions) mergeInto(known *booleanDimensions) bool {
	before := *known
	if *known == anyDimensions {
		*known = d
	} else if d != anyDimensions && d != *known {
		*known = 0
	}
	return *known != before
}

// markReached marks the code that can run. A handler that no instruction can throw to is left unmarked, since ART
// would not know the types of its registers.
func (m *methodTranslator) markReached() {
	m.work = append(m.work[:0], 0)
	visit := func(place int32, mark uint8) {
		if in := &m.instructions[place]; in.marks&mark == 0 {
			in.marks |= mark
			m.work = append(m.work, place)
		}
	}
	for len(m.work) > 0 {
		place := int(m.work[len(m.work)-1])
		m.work = m.work[:len(m.work)-1]
		for ; place < len(m.instructions) && m.instructions[place].marks&reached == 0; place++ {
			in := &m.instructions[place]
			in.marks |= reached
			if in.catches != 0 || in.op >= classfile.Ifeq {
				m.eachSuccessor(in, visit)
			}
			if !fallsThrough(in.op) {
				break
			}
		}
		if place == len(m.instructions) {
			m.fail(errors.New("execution runs off the end of the code"))
		}
	}
	// Only an exception may lead to move-exception, so code that falls into a handler must jump over that instruction.
	for place := range m.instructions {
		if in := &m.instructions[place]; in.marks&isHandler != 0 && (place == 0 || m.instructions[place-1].marks&reached != 0 && fallsThrough(m.instructions[place-1].op)) {
			in.marks |= isTarget
		}
	}
}

// emitAll emits the blocks in their order. One pass is nearly always enough: it guesses that a block which only
// later code leads to starts with an empty stack. If that fails, or if arrays of booleans must be tracked, an
// exploring pass comes first.
func (m *methodTranslator) emitAll() {
	if m.err != nil {
		return
	}
	m.forgetEntries()
	if !m.tracksArrays {
		if m.emitInOrder(); m.err == nil || !m.guessed {
			return
		}
		m.err = nil
		m.forgetEntries()
	}
	m.exploring = true
	for m.begin(); len(m.work) > 0 && m.err == nil; {
		place := m.work[len(m.work)-1]
		m.work = m.work[:len(m.work)-1]
		m.clearOutput()
		m.emitBlock(place)
	}
	m.exploring = false
	m.emitInOrder()
}

func (m *methodTranslator) forgetEntries() {
	m.entries, m.work, m.guessed = m.entries[:0], m.work[:0], false
	for i := range m.instructions {
		m.instructions[i].entry = 0
	}
}

func (m *methodTranslator) clearOutput() {
	m.out.units, m.out.references, m.out.jumps, m.out.outs = m.out.units[:0], m.out.references[:0], m.out.jumps[:0], 0
	m.payloads, m.tries, m.lastCatches, m.stackUsed, m.afterInstanceOf = m.payloads[:0], m.tries[:0], 0, 0, -1
}

func (m *methodTranslator) begin() {
	m.clearOutput()
	m.stack, m.locals = m.stack[:0], m.locals[:0]
	if m.tracksArrays {
		m.locals = append(m.locals, make([]booleanDimensions, m.slots)...)
		slot := 0
		for _, t := range m.parameters {
			m.locals[slot] = dimensionsOf(t)
			slot += t.Slots()
		}
	}
	m.emitPrologue()
	m.runInto(0)
}

func (m *methodTranslator) emitInOrder() {
	m.begin()
	for place := int32(0); int(place) < len(m.instructions) && m.err == nil; {
		if in := &m.instructions[place]; in.marks&reached == 0 {
			in.position = m.position()
			place++
		} else {
			m.emitBlock(place)
			place = m.next
		}
	}
}

func (m *methodTranslator) emitBlock(start int32) {
	first := &m.instructions[start]
	if first.entry == 0 {
		m.stack, m.guessed = m.stack[:0], true
		if first.marks&isHandler != 0 {
			m.push(value{kind: object})
		}
		m.flowTo(start, m.stack)
	}
	entry := &m.entries[first.entry-1]
	m.stack, m.locals, m.next = append(m.stack[:0], entry.stack...), append(m.locals[:0], entry.locals...), start
	if first.marks&isHandler != 0 {
		m.emitHandlerStart(first)
	}
	for m.err == nil {
		in := &m.instructions[m.next]
		if in != first && in.marks&(isTarget|isHandler) != 0 {
			m.runInto(m.next)
			return
		}
		in.position = m.position()
		m.next++
		if in.catches != 0 && (m.exploring || m.tracksArrays) {
			for _, c := range m.catchLists[in.catches-1] {
				m.flowTo(c.target, []value{{kind: object}})
			}
		}
		m.emitInstruction(in)
		m.finishResult()
		if in.marks&canThrow != 0 {
			m.cover(in.position, in.catches)
		}
		if !fallsThrough(in.op) {
			return
		}
	}
}

func (m *methodTranslator) emitHandlerStart(first *instruction) {
	first.handlerPosition, first.position = m.position(), m.position()
	m.stack = m.stack[:0]
	m.emit(opMoveException, m.result(value{kind: object}, eightBits, first.marks&isTarget == 0 && first.op == classfile.Astore))
	m.finishResult()
}

// runInto ends a block that falls through to the next one.
func (m *methodTranslator) runInto(place int32) {
	m.settleStack()
	if m.instructions[place].marks&isHandler != 0 {
		m.emitJump(place, opGoto)
	} else {
		m.flowTo(place, m.stack)
	}
}

// flowTo records that control reaches a block with this stack. Each value must be in its home register.
func (m *methodTranslator) flowTo(place int32, stack []value) {
	in, changed := &m.instructions[place], false
	if in.entry == 0 {
		entry := blockEntry{locals: append([]booleanDimensions(nil), m.locals...)}
		depth := 0
		for _, v := range stack {
			entry.stack = append(entry.stack, value{kind: v.kind, dimensions: v.dimensions, home: m.stackBase + depth, register: m.stackBase + depth})
			depth += v.kind.slots()
		}
		m.entries = append(m.entries, entry)
		in.entry, changed = int32(len(m.entries)), true
	}
	entry := &m.entries[in.entry-1]
	if len(entry.stack) != len(stack) {
		m.fail(errStackDiffers)
		return
	}
	for i, v := range stack {
		if v.kind != entry.stack[i].kind {
			m.fail(errStackDiffers)
		}
		changed = v.dimensions.mergeInto(&entry.stack[i].dimensions) || changed
	}
	for slot, d := range m.locals {
		changed = d.mergeInto(&entry.locals[slot]) || changed
	}
	if changed && m.exploring {
		m.work = append(m.work, place)
	}
}

var errStackDiffers = errors.New("the stack differs where branches meet")

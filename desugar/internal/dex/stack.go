package dex

import (
	"errors"
	"slices"

	"example.com/desugar/classfile"
)

// A valueKind says which move instruction a value needs.
type valueKind uint8

const (
	narrow valueKind = iota
	wide
	object
)

func (k valueKind) slots() int { return 1 + int(k&wide) }

func kindOf(t classfile.Type) valueKind {
	switch t[0] {
	case 'J', 'D':
		return wide
	case 'L', '[':
		return object
	}
	return narrow
}

func valueOf(t classfile.Type) value {
	return value{kind: kindOf(t), dimensions: dimensionsOf(t), madeAs: t[0]}
}

// A value is an entry of the operand stack. Its home is the register for its depth in the stack. To save moves, it
// is put there only when it must be. Until then it stays a constant, in a local variable, or in the home of a
// value below it.
type value struct {
	bits           int64
	register, home int
	kind           valueKind
	isConstant     bool
	dimensions     booleanDimensions
	// madeAs is, for an int, the descriptor of the type that its instruction produced, or bitwise. It is 0 if that is
	// unknown, because the value has passed through a variable or a branch.
	madeAs byte
}

func (v *value) isIn(register, slots int) bool {
	return !v.isConstant && v.register < register+slots && register < v.register+v.kind.slots()
}

type operandStack struct {
	stack     []value
	stackUsed int // This is how many home registers have been used.
	// waiting says that a result is in the first scratch register, because its instruction could not name the register
	// that it belongs in. finishResult moves it there.
	waiting   bool
	waitingAs value
}

var errStack = errors.New("the operand stack does not fit an instruction")

func (m *methodTranslator) nextHome() int {
	if n := len(m.stack); n > 0 {
		return m.stack[n-1].home + m.stack[n-1].kind.slots()
	}
	return m.stackBase
}

func (m *methodTranslator) push(v value) {
	if v.home = m.nextHome(); v.home+v.kind.slots() > m.stackBase+m.maxStack {
		m.fail(errStack)
	}
	m.stack = append(m.stack, v)
}

func (m *methodTranslator) pop(kind valueKind) value {
	n := len(m.stack) - 1
	if n < 0 || m.stack[n].kind != kind {
		m.fail(errStack)
		return value{kind: kind}
	}
	v := m.stack[n]
	m.stack = m.stack[:n]
	return v
}

// below returns the index start for which the values stack[start:end] fill the given number of slots.
func (m *methodTranslator) below(end, slots int) int {
	for slots > 0 && end > 0 {
		end--
		slots -= m.stack[end].kind.slots()
	}
	if slots != 0 {
		m.fail(errStack)
	}
	return end
}

// homeOf returns a value's home, and keeps count of the homes in use.
func (m *methodTranslator) homeOf(v *value) int {
	m.stackUsed = max(m.stackUsed, v.home-m.stackBase+v.kind.slots())
	return v.home
}

func (m *methodTranslator) move(kind valueKind, to, from int) {
	if to == from {
		return
	}
	switch op := opMove + 3*opcode(kind); {
	case to|from < fourBits:
		m.emit(op, to|from<<4)
	case to < eightBits:
		m.emit(op+1, to, uint16(from))
	default:
		m.emit(op+2, 0, uint16(to), uint16(from))
	}
}

// copyTo puts a value in a register.
func (m *methodTranslator) copyTo(register int, v value) {
	switch {
	case !v.isConstant:
		m.move(v.kind, register, v.register)
	case register < eightBits:
		m.emitConstant(register, v)
	default:
		m.emitConstant(0, v)
		m.move(v.kind, register, 0)
	}
}

func (m *methodTranslator) emitConstant(register int, v value) {
	low, high := uint16(v.bits), uint16(v.bits>>16)
	isShort := v.bits == int64(int16(v.bits))
	switch {
	case v.kind != wide && register < fourBits && v.bits >= -8 && v.bits < 8:
		m.emit(opConst4, register|int(v.bits&0xF)<<4)
	case v.kind != wide && isShort:
		m.emit(opConst16, register, low)
	case v.kind != wide && low == 0:
		m.emit(opConstHigh16, register, high)
	case v.kind != wide:
		m.emit(opConst, register, low, high)
	case isShort:
		m.emit(opConstWide16, register, low)
	case v.bits<<16 == 0:
		m.emit(opConstWideHigh16, register, uint16(v.bits>>48))
	case v.bits == int64(int32(v.bits)) && v.bits > 0: // enjarify would not extend the sign of a negative one.
		m.emit(opConstWide32, register, low, high)
	default:
		m.emit(opConstWide, register, low, high, uint16(v.bits>>32), uint16(v.bits>>48))
	}
}

func (m *methodTranslator) sendHome(v *value) {
	m.copyTo(m.homeOf(v), *v)
	v.register, v.isConstant = v.home, false
}

// settleStack moves every value to its home register, where other blocks expect it.
func (m *methodTranslator) settleStack() {
	for i := range m.stack {
		m.sendHome(&m.stack[i])
	}
}

// vacate is called before a local variable changes. It moves the stack's values that are still in that variable to
// their homes.
func (m *methodTranslator) vacate(register, slots int) {
	for i := range m.stack {
		if m.stack[i].isIn(register, slots) {
			m.sendHome(&m.stack[i])
		}
	}
}

// use returns a register below limit that holds a popped value. If the value's own register is too high, it is
// copied to the given scratch register.
func (m *methodTranslator) use(v value, limit, scratch int) int {
	register := v.register
	if v.isConstant {
		register = m.homeOf(&v)
	}
	if register >= limit {
		register = scratch
	}
	m.copyTo(register, v)
	return register
}

// result pushes the result of the instruction that is about to be emitted, and returns its register, which is
// below limit. If mayStore is set and a store comes next, the result goes straight into that variable.
func (m *methodTranslator) result(v value, limit int, mayStore bool) int {
	v.home = m.nextHome()
	if next := &m.instructions[m.next]; mayStore && isStoreOf(next.op, v.kind) {
		v.register = m.local(int(next.operand))
		m.vacate(v.register, v.kind.slots())
	} else {
		v.register = m.homeOf(&v)
	}
	m.push(v)
	if v.register < limit {
		return v.register
	}
	m.waiting, m.waitingAs = true, v
	return 0
}

// produce calls result, and allows it to store directly if the next instruction is in the same block.
func (m *methodTranslator) produce(v value, limit int) int {
	return m.result(v, limit, m.nextIsInBlock())
}

func (m *methodTranslator) nextIsInBlock() bool {
	return m.instructions[m.next].marks&(isTarget|isHandler) == 0
}

func (m *methodTranslator) finishResult() {
	if m.waiting {
		m.waiting = false
		m.move(m.waitingAs.kind, m.waitingAs.register, 0)
	}
}

// kindsByType follows the JVM's order of types: I, J, F, D, A.
var kindsByType = [...]valueKind{narrow, wide, narrow, wide, object}

func isStoreOf(op classfile.Opcode, kind valueKind) bool {
	return op >= classfile.Istore && op <= classfile.Astore && kindsByType[op-classfile.Istore] == kind
}

func (m *methodTranslator) load(kind valueKind, slot int) {
	v := value{kind: kind, register: m.local(slot)}
	if m.tracksArrays {
		v.dimensions = m.locals[slot]
	}
	m.push(v)
}

func (m *methodTranslator) store(kind valueKind, slot int) {
	v, register := m.pop(kind), m.local(slot)
	if m.tracksArrays {
		m.locals[slot] = v.dimensions
	}
	if !v.isConstant && v.register == register {
		return
	}
	m.vacate(register, kind.slots())
	m.copyTo(register, v)
	// ART requires monitor-exit to use the register that monitor-enter used. javac emits dup, astore, monitorenter,
	// and exits through the variable, so the duplicate must be that variable too.
	if n := len(m.stack) - 1; n >= 0 && m.err == nil && m.instructions[m.next].op == classfile.Monitorenter && m.instructions[m.next-2].op == classfile.Dup && m.instructions[m.next-1].marks&isTarget == 0 {
		m.stack[n].register, m.stack[n].isConstant = register, false
	}
}

// duplicate implements the dup instructions. It copies the top slots of the stack, and inserts the copy below the
// skipped slots that lie under them.
func (m *methodTranslator) duplicate(slots, skipped int) {
	end := len(m.stack)
	top := m.below(end, slots)
	bottom := m.below(top, skipped)
	if m.err != nil {
		return
	}
	if skipped == 0 {
		for _, v := range m.stack[top:end] {
			m.push(v)
		}
		return
	}
	// The values move up to make room, the topmost first. The copies then go into the room below them.
	floor := m.stack[bottom].home
	isAffected := func(v value) bool { return !v.isConstant && v.register >= floor && v.register < m.localBase }
	moved := slices.Clone(m.stack[bottom:])
	middleMoves := slices.ContainsFunc(moved[:top-bottom], isAffected)
	for i := len(moved) - 1; i >= 0; i-- {
		if moved[i].home += slots; middleMoves && isAffected(moved[i]) {
			m.sendHome(&moved[i])
		}
	}
	m.stack = m.stack[:bottom]
	for i := top - bottom; i < len(moved); i++ {
		if m.push(moved[i]); isAffected(moved[i]) {
			m.sendHome(&m.stack[len(m.stack)-1])
			moved[i].register = m.stack[len(m.stack)-1].register
		}
	}
	for _, v := range moved {
		m.push(v)
	}
}

func (m *methodTranslator) swap() {
	if m.below(len(m.stack), 2) != len(m.stack)-2 || m.err != nil {
		m.fail(errStack)
		return
	}
	m.duplicate(1, 1)
	m.stack = m.stack[:len(m.stack)-1]
}

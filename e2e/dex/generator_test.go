package dex

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	cf "example.com/desugar/classfile"
)

// A classGenerator makes a class of random, well-typed methods, which show each value that
// they drop to testdata/Observer.java. It is of version 49, and so needs no stack maps.
type classGenerator struct {
	*rand.Rand
	class *cf.Class
	self  cf.Type
	types []cf.Type
	used  map[cf.Opcode]bool
	err   error
}

const stringType cf.Type = "Ljava/lang/String;"

func generateClass(name string, seed uint64, methods int, used map[cf.Opcode]bool) ([]byte, error) {
	g := &classGenerator{Rand: rand.New(rand.NewPCG(seed, 0)), class: cf.New(49, cf.AccPublic|cf.AccSuper, name, cf.ObjectClass), self: cf.TypeOf(name), used: used}
	g.types = []cf.Type{"I", "I", "I", "I", "J", "J", "J", "F", "F", "D", "D", stringType, g.self, "[Z", "[Z", "[B", "[B", "[C", "[S", "[I", "[J", "[F", "[D", "[[Z", "[[[B", "[" + stringType}
	g.method(cf.AccPublic, cf.InitName, nil, cf.Void, func(m *methodGenerator) {
		m.local(cf.Iload, g.self, 0)
		m.member(cf.Invokespecial, cf.Constructor(cf.ObjectClass))
	})
	for n := range methods {
		params := make([]cf.Type, g.IntN(5))
		for i := range params {
			params[i] = oneOf(g.Rand, g.types[:12]...)
		}
		flags := cf.AccPublic | oneOf(g.Rand, 0, cf.AccStatic, cf.AccStatic) | oneOf(g.Rand, 0, 0, 0, cf.AccSynchronized)
		g.method(flags, fmt.Sprint("test", n), params, oneOf(g.Rand, cf.Void, g.anyType()), func(m *methodGenerator) {
			m.slots += oneOf(g.Rand, 1, 4, 8, 14, 30, 300)
			m.depth = oneOf(g.Rand, 3, 6, 12)
			if g.IntN(25) == 0 { // Even the stack is then out of an instruction's reach.
				m.depth += 130
				for range 130 {
					m.push("J")
				}
			}
			m.steps(oneOf(g.Rand, 4, 15, 40))
			m.conform(nil)
			m.observeLocals()
		})
	}
	if g.err != nil {
		return nil, g.err
	}
	return g.class.Bytes()
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (g *classGenerator) anyType() cf.Type { return oneOf(g.Rand, g.types...) }

type methodGenerator struct {
	*classGenerator
	code         cf.Code
	result       cf.Type
	stack        []cf.Type
	locals       map[int]cf.Type
	fixed        map[int]cf.Type // the variables that enclosing code counts on
	slots, depth int
	nesting      int
	monitors     int
}

// reserved is the type of a variable that random code must leave alone.
const reserved cf.Type = "reserved"

func (g *classGenerator) method(flags cf.Flags, name string, params []cf.Type, result cf.Type, body func(*methodGenerator)) cf.Ref {
	member := &cf.Member{Flags: flags, Name: name, Descriptor: cf.MethodDescriptor(result, params...)}
	g.class.Methods = append(g.class.Methods, member)
	m := &methodGenerator{classGenerator: g, result: result, locals: map[int]cf.Type{}}
	if !flags.Has(cf.AccStatic) {
		params = slices.Concat([]cf.Type{g.self}, params)
	}
	for _, t := range params {
		m.locals[m.slots] = t
		m.slots += t.Slots()
	}
	body(m)
	m.leave()
	m.code.MaxLocals = max(m.code.MaxLocals, m.slots+1)
	if err := g.class.SetCode(member, &m.code); err != nil {
		g.err = err
	}
	return g.class.Ref(member)
}

func (m *methodGenerator) emit(op cf.Opcode, operands ...byte) {
	m.used[op] = true
	m.code.Bytecode = append(append(m.code.Bytecode, byte(op)), operands...)
}

// effect pops so many values and pushes others.
func (m *methodGenerator) effect(popped int, pushed ...cf.Type) {
	m.stack = append(slices.Clone(m.stack[:len(m.stack)-popped]), pushed...)
	m.code.MaxStack = max(m.code.MaxStack, slotsOf(m.stack))
}

func slotsOf(types []cf.Type) (slots int) {
	for _, t := range types {
		slots += t.Slots()
	}
	return slots
}

func (m *methodGenerator) op(op cf.Opcode, popped int, pushed ...cf.Type) {
	m.emit(op)
	m.effect(popped, pushed...)
}

func (m *methodGenerator) indexed(op cf.Opcode, i cf.Index, more ...byte) {
	m.emit(op, append([]byte{byte(i >> 8), byte(i)}, more...)...)
}

func (m *methodGenerator) member(op cf.Opcode, ref cf.Ref) {
	m.indexed(op, m.class.Pool.AddRef(ref))
}

func (m *methodGenerator) top() cf.Type { return m.stack[len(m.stack)-1] }

// family returns a type's place in the JVM's order of instructions.
func family(t cf.Type) cf.Opcode {
	if t.IsReference() {
		return 4
	}
	return cf.Opcode(strings.Index("IJFD", string(t)))
}

// local emits a load or a store, given as that of an int, in any of its forms.
func (m *methodGenerator) local(op cf.Opcode, t cf.Type, slot int) {
	short := cf.Iload0
	if op == cf.Iload {
		m.effect(0, t)
	} else {
		short = cf.Istore0
		m.effect(1)
	}
	switch {
	case slot > 255:
		m.emit(cf.Wide, byte(op+family(t)), byte(slot>>8), byte(slot))
	case slot > 3:
		m.emit(op+family(t), byte(slot))
	default:
		m.emit(short + 4*family(t) + cf.Opcode(slot))
	}
}

func (m *methodGenerator) slotsWith(t cf.Type) []int {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.locals)), func(slot int) bool { return m.locals[slot] != t })
}

func (m *methodGenerator) constant(n int32) {
	switch {
	case n >= -1 && n <= 5:
		m.emit(cf.Opcode(int32(cf.Iconst0) + n))
	case n == int32(int8(n)):
		m.emit(cf.Bipush, byte(n))
	case n == int32(int16(n)):
		m.emit(cf.Sipush, byte(n>>8), byte(n))
	default:
		m.loadConstant(m.class.Pool.AddInteger(n))
	}
	m.effect(0, "I")
}

func (m *methodGenerator) loadConstant(i cf.Index) {
	if i < 256 {
		m.emit(cf.Ldc, byte(i))
	} else {
		m.indexed(cf.LdcW, i)
	}
}

func (m *methodGenerator) anyInt() int32 {
	return oneOf(m.Rand, m.Int32N(7)-1, m.Int32N(7)-1, 7, 8, -8, -9, 33, 127, 128, -128, -129, 32767, 32768, -32768, 0x70000, -1<<31, int32(m.Uint32()))
}

// push pushes a variable, a constant or something new.
func (m *methodGenerator) push(t cf.Type) {
	if slots := m.slotsWith(t); len(slots) > 0 && m.IntN(4) > 0 {
		m.local(cf.Iload, t, oneOf(m.Rand, slots...))
		return
	}
	switch {
	case t == "I":
		m.constant(m.anyInt())
	case t == "J" && m.IntN(3) > 0:
		m.indexed(cf.Ldc2W, m.class.Pool.AddLong(int64(m.anyInt())<<oneOf(m.Rand, 0, 0, 17, 48)))
		m.effect(0, t)
	case !t.IsReference():
		m.op(oneOf(m.Rand, map[cf.Type][]cf.Opcode{"J": {cf.Lconst0, cf.Lconst1}, "F": {cf.Fconst0, cf.Fconst1, cf.Fconst2}, "D": {cf.Dconst0, cf.Dconst1}}[t]...), 0, t)
	case m.IntN(25) == 0:
		m.op(cf.AconstNull, 0, t)
	case t == stringType:
		m.loadConstant(m.class.Pool.AddString(fmt.Sprint("text", m.IntN(9))))
		m.effect(0, t)
	case t == m.self:
		m.indexed(cf.NewObject, m.class.Pool.AddClass(m.class.Name))
		m.effect(0, t)
		m.op(cf.Dup, 0, t)
		m.member(cf.Invokespecial, cf.Constructor(m.class.Name))
		m.effect(1)
	default:
		m.pushArray(t)
	}
}

const arrayLength = 4

func (m *methodGenerator) pushArray(t cf.Type) {
	dimensions := strings.Count(string(t), "[")
	for range dimensions {
		m.constant(arrayLength)
	}
	switch {
	case dimensions > 1:
		m.indexed(cf.Multianewarray, m.class.Pool.AddClass(string(t)), byte(dimensions))
	case t[1:].IsReference():
		m.indexed(cf.Anewarray, m.class.Pool.AddClass(t[1:].ClassName()))
	default:
		m.emit(cf.Newarray, byte(4+strings.Index("ZCFDBSIJ", string(t[1:]))))
	}
	m.effect(dimensions, t)
	for i := range oneOf[int32](m.Rand, 0, 0, 3, arrayLength) * int32(2-min(len(t)-1, 2)) { // an initialiser
		m.op(cf.Dup, 0, t)
		m.constant(i)
		if t == "[Z" {
			m.constant(m.Int32N(2))
		} else {
			m.push(onStack(t[1:]))
		}
		m.op(cf.Iastore+elementFamily(t[1:]), 3)
	}
}

func onStack(t cf.Type) cf.Type {
	if slices.Contains([]cf.Type{"Z", "B", "C", "S"}, t) {
		return "I"
	}
	return t
}

func elementFamily(t cf.Type) cf.Opcode {
	if op, isSmall := map[cf.Type]cf.Opcode{"Z": 5, "B": 5, "C": 6, "S": 7}[t]; isSmall {
		return op
	}
	return family(t)
}

// narrow makes the int on top fit a smaller type, as JVMs differ in what they do otherwise.
func (m *methodGenerator) narrow(t cf.Type) {
	if t == "Z" {
		m.constant(1)
		m.op(cf.Iand, 2, "I")
	} else if onStack(t) != t {
		m.emit(cf.I2b + elementFamily(t) - 5)
	}
}

// want makes the top of the stack have these types, with as many as it can of the values that are there.
func (m *methodGenerator) want(types ...cf.Type) {
	have := min(len(types), len(m.stack))
	for !slices.Equal(m.stack[len(m.stack)-have:], types[:have]) {
		have--
	}
	for _, t := range types[have:] {
		m.push(t)
	}
}

// likeTop returns the type on top if it is one of the choices, and otherwise any of them.
func (m *methodGenerator) likeTop(choices ...cf.Type) cf.Type {
	if len(m.stack) > 0 && slices.Contains(choices, m.top()) {
		return m.top()
	}
	return oneOf(m.Rand, choices...)
}

func (m *methodGenerator) observe() {
	m.member(cf.Invokestatic, cf.Ref{Owner: "Observer", Name: "see", Descriptor: cf.MethodDescriptor(cf.Void, m.top().Erased())})
	m.effect(1)
}

func (m *methodGenerator) observeLocals() {
	for _, slot := range slices.Sorted(maps.Keys(m.locals)) {
		m.local(cf.Iload, m.locals[slot], slot)
		m.observe()
	}
}

// conform makes the whole stack have these types.
func (m *methodGenerator) conform(types []cf.Type) {
	for len(m.stack) > len(types) || !slices.Equal(m.stack, types[:len(m.stack)]) {
		m.observe()
	}
	for _, t := range types[len(m.stack):] {
		m.push(t)
	}
}

func (m *methodGenerator) leave() {
	if m.result == cf.Void {
		m.emit(cf.Return)
		return
	}
	m.want(m.result)
	m.op(cf.Ireturn+family(m.result), 1)
}

func (m *methodGenerator) steps(n int) {
	for range n {
		for len(m.stack) > m.depth {
			m.observe()
		}
		if m.nesting < 3 && m.IntN(7) == 0 {
			oneOf(m.Rand, m.choice, m.choice, m.loop, m.switchOn, m.try, m.try, m.synchronized, m.subroutine, m.detour)()
			continue
		}
		push := func() { m.push(m.anyType()) }
		oneOf(m.Rand, push, push, m.store, m.store, m.store, m.shuffle, m.shuffle, m.shuffle, m.shuffle, m.arithmetic, m.arithmetic, m.arithmetic,
			m.convert, m.increment, m.element, m.element, m.field, m.call, m.inspect)()
	}
}

// store may overwrite any variable, or half of one, that no enclosing code counts on.
func (m *methodGenerator) store() {
	t := m.likeTop(m.types...)
	m.want(t)
	slot := oneOf(m.Rand, m.IntN(m.slots), m.IntN(min(m.slots, 4)), m.slots-1, oneOf(m.Rand, append(m.slotsWith(t), 0)...))
	overlaps := func(other int, held cf.Type) bool { return other < slot+t.Slots() && slot < other+held.Slots() }
	for other, held := range m.fixed {
		if overlaps(other, held) && (other != slot || held != t) {
			return
		}
	}
	maps.DeleteFunc(m.locals, overlaps)
	m.locals[slot] = t
	m.local(cf.Istore, t, slot)
}

// shuffle emits one of the dups, swaps and pops, if the stack has its shape.
func (m *methodGenerator) shuffle() {
	// below returns where the values start that take so many slots up to end.
	below := func(end, slots int) int {
		for start := end; start >= 0; start-- {
			if slotsOf(m.stack[start:end]) == slots {
				return start
			}
		}
		return -1
	}
	op, end := cf.Pop+cf.Opcode(m.IntN(9)), len(m.stack)
	switch {
	case op <= cf.Pop2:
		if start := below(end, 1+int(op-cf.Pop)); start >= 0 {
			m.op(op, end-start)
		}
	case op == cf.Swap:
		if end >= 2 && below(end, 2) == end-2 {
			m.op(op, 2, m.stack[end-1], m.stack[end-2])
		}
	default:
		top := below(end, 1+int(op-cf.Dup)/3)
		if bottom := below(top, int(op-cf.Dup)%3); bottom >= 0 {
			m.op(op, end-bottom, slices.Concat(m.stack[top:], m.stack[bottom:])...)
		}
	}
}

var numberTypes = []cf.Type{"I", "J", "F", "D"}

func (m *methodGenerator) arithmetic() {
	t := m.likeTop(numberTypes...)
	switch choice := cf.Opcode(m.IntN(12)); {
	case choice == 5:
		m.want(t)
		m.emit(cf.Ineg + family(t))
	case choice < 5 || family(t) > 1:
		m.want(t, t)
		m.op(cf.Iadd+choice%5*4+family(t), 2, t)
	case choice < 9:
		m.want(t, "I")
		m.op(cf.Ishl+(choice-6)*2+family(t), 2, t)
	default:
		m.want(t, t)
		m.op(cf.Iand+(choice-9)*2+family(t), 2, t)
	}
}

func (m *methodGenerator) convert() {
	t := m.likeTop(numberTypes...)
	m.want(t)
	switch n := m.IntN(4); {
	case n < 3:
		m.op(cf.I2l+3*family(t)+cf.Opcode(n), 1, slices.DeleteFunc(slices.Clone(numberTypes), func(to cf.Type) bool { return to == t })[n])
	case t == "I":
		m.emit(oneOf(m.Rand, cf.I2b, cf.I2c, cf.I2s, cf.Nop))
	default:
		m.want(t, t)
		m.op(oneOf(m.Rand, map[cf.Type][]cf.Opcode{"J": {cf.Lcmp}, "F": {cf.Fcmpl, cf.Fcmpg}, "D": {cf.Dcmpl, cf.Dcmpg}}[t]...), 2, "I")
	}
}

func (m *methodGenerator) increment() {
	if slots := m.slotsWith("I"); len(slots) > 0 {
		m.add(oneOf(m.Rand, slots...), int16(m.anyInt()))
	}
}

func (m *methodGenerator) add(slot int, n int16) {
	if slot < 256 && n == int16(int8(n)) {
		m.emit(cf.Iinc, byte(slot), byte(n))
	} else {
		m.emit(cf.Wide, byte(cf.Iinc), byte(slot>>8), byte(slot), byte(n>>8), byte(n))
	}
}

func (m *methodGenerator) element() {
	t := m.likeTop(m.types[13:]...)
	m.want(t, "I")
	if m.IntN(20) > 0 {
		m.constant(arrayLength - 1)
		m.op(cf.Iand, 2, "I")
	}
	if m.IntN(2) == 0 {
		m.op(cf.Iaload+elementFamily(t[1:]), 2, onStack(t[1:]))
		return
	}
	m.push(onStack(t[1:]))
	m.narrow(t[1:])
	m.op(cf.Iastore+elementFamily(t[1:]), 3)
}

func (m *methodGenerator) field() {
	t, op := oneOf[cf.Type](m.Rand, "Z", "B", "C", "S", "I", "J", "F", "D", stringType, "[Z"), cf.Getstatic+cf.Opcode(m.IntN(4))
	flags, name, operands := cf.AccStatic, "shared", []cf.Type{}
	if op >= cf.Getfield {
		flags, name, operands = 0, "own", []cf.Type{m.self}
	}
	if m.class.Field(name, string(t)) == nil {
		m.class.AddField(flags, name, t)
	}
	if op == cf.Putstatic || op == cf.Putfield {
		m.want(append(operands, onStack(t))...)
		m.narrow(t)
		m.effect(len(operands) + 1)
	} else {
		m.want(operands...)
		m.effect(len(operands), onStack(t))
	}
	m.member(op, cf.Ref{Owner: m.class.Name, Name: name, Descriptor: string(t)})
}

// call passes the values on top to a new method, which observes them.
func (m *methodGenerator) call() {
	count, result := m.IntN(min(len(m.stack), 9)+1), oneOf(m.Rand, cf.Void, m.anyType(), m.anyType())
	op, flags, params := cf.Invokestatic, cf.AccStatic, m.stack[len(m.stack)-count:]
	if count > 0 && params[0] == m.self {
		if op, flags, params = cf.Invokevirtual, 0, params[1:]; m.IntN(2) == 0 {
			op, flags = cf.Invokespecial, cf.AccPrivate
		}
	}
	m.member(op, m.method(flags, fmt.Sprint("callee", len(m.class.Methods)), params, result, (*methodGenerator).observeLocals))
	if m.effect(count); result != cf.Void {
		m.effect(0, result)
	}
}

func (m *methodGenerator) inspect() {
	t := m.likeTop(m.types[11:]...)
	m.want(t)
	switch choice := m.IntN(3); {
	case choice == 0:
		m.indexed(cf.Checkcast, m.class.Pool.AddClass(t.ClassName()))
		return
	case choice == 1 && t.IsArray():
		m.emit(cf.Arraylength)
	case t == stringType:
		m.indexed(cf.Invokeinterface, m.class.Pool.AddRef(cf.Ref{Owner: "java/lang/CharSequence", Name: "length", Descriptor: "()I", Interface: true}), 1, 0)
	default:
		m.indexed(cf.Instanceof, m.class.Pool.AddClass(oneOf(m.Rand, m.types[11:]...).ClassName()))
	}
	m.effect(1, "I")
}

func (m *methodGenerator) pc() int { return len(m.code.Bytecode) }

// jump emits a branch, and returns what sets its target.
func (m *methodGenerator) jump(op cf.Opcode) (to func(pc int)) {
	from := m.pc()
	if (op == cf.Goto || op == cf.Jsr) && m.IntN(8) == 0 {
		m.emit(op-cf.Goto+cf.GotoW, 0, 0, 0, 0)
		return func(pc int) { binary.BigEndian.PutUint32(m.code.Bytecode[from+1:], uint32(pc-from)) }
	}
	m.emit(op, 0, 0)
	return func(pc int) { binary.BigEndian.PutUint16(m.code.Bytecode[from+1:], uint16(pc-from)) }
}

// block emits code that goes from one stack to another, and keeps the types of the variables.
func (m *methodGenerator) block(from, to []cf.Type) {
	locals, fixed := m.locals, m.fixed
	m.locals, m.fixed = maps.Clone(locals), locals
	m.effect(len(m.stack), from...)
	m.nesting++
	m.steps(m.IntN(8))
	m.conform(to)
	m.nesting--
	m.locals, m.fixed = locals, fixed
}

// reserve returns a variable for the code of a construct, until release is called.
func (m *methodGenerator) reserve() (slot int, release func()) {
	for slot = m.slots + 1; m.locals[slot] == reserved; {
		slot++
	}
	m.locals[slot], m.code.MaxLocals = reserved, max(m.code.MaxLocals, slot+1)
	return slot, func() { delete(m.locals, slot) }
}

func (m *methodGenerator) condition() (to func(pc int)) {
	t, count := m.likeTop("I", "I", stringType, "[Z"), 1+m.IntN(2)
	m.want(slices.Repeat([]cf.Type{t}, count)...)
	m.effect(count)
	if t == "I" {
		return m.jump(cf.Ifeq + cf.Opcode(6*(count-1)+m.IntN(6)))
	}
	return m.jump([]cf.Opcode{cf.Ifnull, cf.IfAcmpeq}[count-1] + cf.Opcode(m.IntN(2)))
}

func (m *methodGenerator) choice() {
	otherwise := m.condition()
	before := m.stack
	after := slices.Concat(before, []cf.Type{m.anyType()})
	m.block(before, after)
	end := func(int) {}
	if m.monitors == 0 && m.IntN(10) == 0 {
		m.leave()
	} else {
		end = m.jump(cf.Goto)
	}
	if m.IntN(4) == 0 {
		m.block(after, after) // unreachable
		m.jump(cf.Goto)(0)
	}
	otherwise(m.pc())
	m.block(before, after)
	end(m.pc())
}

// detour emits a block that only later code leads to.
func (m *methodGenerator) detour() {
	forth, start := m.jump(cf.Goto), m.pc()
	m.block(m.stack, m.stack)
	end := m.jump(cf.Goto)
	forth(m.pc())
	m.jump(cf.Goto)(start)
	end(m.pc())
}

func (m *methodGenerator) loop() {
	counter, release := m.reserve()
	defer release()
	m.constant(3)
	m.local(cf.Istore, "I", counter)
	start := m.pc()
	m.block(m.stack, m.stack)
	m.add(counter, -1)
	m.local(cf.Iload, "I", counter)
	m.effect(1)
	m.jump(cf.Ifgt)(start)
}

func (m *methodGenerator) switchOn() {
	m.want("I")
	m.effect(1)
	from, stack, count := m.pc(), m.stack, 1+m.IntN(4)
	op, key, stride := oneOf(m.Rand, cf.Tableswitch, cf.Lookupswitch), m.Int32N(5)-2, oneOf[int32](m.Rand, 1, 2, 127)
	m.emit(op, make([]byte, 3-from%4)...)
	words := func(values ...int32) {
		for _, n := range values {
			m.code.Bytecode = binary.BigEndian.AppendUint32(m.code.Bytecode, uint32(n))
		}
	}
	offsets := []int{m.pc()}
	if op == cf.Tableswitch {
		words(0, key, key+int32(count)-1)
	} else {
		words(0, int32(count))
	}
	for i := range int32(count) {
		if op == cf.Lookupswitch {
			words(key + i*stride)
		}
		offsets = append(offsets, m.pc())
		words(0)
	}
	m.Shuffle(len(offsets), func(i, j int) { offsets[i], offsets[j] = offsets[j], offsets[i] })
	for _, at := range offsets { // Each case runs into the next.
		binary.BigEndian.PutUint32(m.code.Bytecode[at:], uint32(m.pc()-from))
		if m.IntN(3) > 0 {
			m.block(stack, stack)
		}
	}
}

func (m *methodGenerator) try() {
	start, stack, caught := m.pc(), m.stack, []cf.Type{"Ljava/lang/Throwable;"}
	m.emit(cf.Nop)
	m.block(stack, stack)
	end := func(int) {}
	switch m.IntN(4) {
	case 0:
		m.op(cf.AconstNull, 0, caught...)
		m.emit(cf.Athrow)
	case 1: // The code runs into the handler.
		m.conform(nil)
		m.op(cf.AconstNull, 0, caught...)
	default:
		end = m.jump(cf.Goto)
	}
	for range 1 + m.IntN(2) {
		catchType := oneOf(m.Rand, 0, m.class.Pool.AddClass("java/lang/RuntimeException"), m.class.Pool.AddClass("java/lang/ArithmeticException"))
		m.code.Handlers = append(m.code.Handlers, cf.Handler{Start: start, End: m.pc(), Target: m.pc(), CatchType: catchType})
	}
	m.effect(len(m.stack), caught...)
	if slot, release := m.reserve(); m.IntN(2) == 0 {
		release()
	} else {
		m.local(cf.Istore, caught[0], slot)
		m.local(cf.Iload, caught[0], slot)
		release()
	}
	m.observe()
	m.block(nil, stack)
	end(m.pc())
}

func (m *methodGenerator) synchronized() {
	lock, release := m.reserve()
	defer release()
	m.loadConstant(m.class.Pool.AddString("lock"))
	m.effect(0, stringType)
	m.op(cf.Dup, 0, stringType)
	m.local(cf.Istore, stringType, lock)
	m.op(cf.Monitorenter, 1)
	start, stack := m.pc(), m.stack
	m.monitors++
	m.block(stack, stack)
	m.monitors--
	unlock := func() {
		m.local(cf.Iload, stringType, lock)
		m.op(cf.Monitorexit, 1)
	}
	unlock()
	end := m.jump(cf.Goto)
	m.code.Handlers = append(m.code.Handlers, cf.Handler{Start: start, End: m.pc(), Target: m.pc()})
	m.effect(len(stack), cf.Object)
	unlock()
	m.op(cf.Athrow, 1, stack...)
	end(m.pc())
}

func (m *methodGenerator) subroutine() {
	address, release := m.reserve()
	defer release()
	first := m.jump(cf.Jsr)
	m.block(m.stack, m.stack)
	second, end := m.jump(cf.Jsr), m.jump(cf.Goto)
	first(m.pc())
	second(m.pc())
	m.effect(0, cf.Object)
	m.local(cf.Istore, cf.Object, address)
	m.block(m.stack, m.stack)
	if address < 256 {
		m.emit(cf.Ret, byte(address))
	} else {
		m.emit(cf.Wide, byte(cf.Ret), byte(address>>8), byte(address))
	}
	end(m.pc())
}

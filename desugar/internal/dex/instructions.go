package dex

import (
	"errors"
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// emit adds an instruction: its opcode, the high byte of its first unit, and further units.
func (m *methodTranslator) emit(op opcode, high int, more ...uint16) {
	m.out.units = append(append(m.out.units, op|uint16(high)<<8), more...)
}

// emitWithItem adds an instruction whose second unit will hold an item's index.
func (m *methodTranslator) emitWithItem(op opcode, high int, i item, more ...uint16) {
	m.out.references = append(m.out.references, reference{m.position() + 1, i})
	m.out.units = append(append(m.out.units, op|uint16(high)<<8, 0), more...)
}

func (m *methodTranslator) emitJump(place int32, first uint16) {
	m.flowTo(place, m.stack)
	m.out.jumps = append(m.out.jumps, jump{m.position(), place})
	if m.out.units = append(m.out.units, first); first != opGoto {
		m.out.units = append(m.out.units, 0)
	}
}

var (
	// These follow the JVM's order of array instructions: I, J, F, D, A, B, C, S.
	elementKinds    = [...]valueKind{narrow, wide, narrow, wide, object, narrow, narrow, narrow}
	elementVariants = [...]opcode{opcode(narrow), opcode(wide), opcode(narrow), opcode(wide), opcode(object), byteVariant, charVariant, shortVariant}
	// This has the source and result type of each conversion, in the JVM's order.
	conversions = [...][2]classfile.Type{
		{"I", "J"}, {"I", "F"}, {"I", "D"}, {"J", "I"}, {"J", "F"}, {"J", "D"}, {"F", "I"}, {"F", "J"},
		{"F", "D"}, {"D", "I"}, {"D", "J"}, {"D", "F"}, {"I", "B"}, {"I", "C"}, {"I", "S"},
	}
	numberTypes        = [...]classfile.Type{"I", "J", "F", "D"}
	arithmeticFamilies = [...]opcode{opAddInt, opAddLong, opAddFloat, opAddDouble}
	negations          = [...]opcode{opNegInt, opNegLong, opNegFloat, opNegDouble}
	bitwiseOperators   = [...]opcode{shiftLeft, shiftRight, shiftRightUnsigned, and, or, xor}
)

func (m *methodTranslator) emitInstruction(in *instruction) {
	index := classfile.Index(in.operand)
	switch op := in.op; op {
	case classfile.Nop:
	case pushConstant:
		v := value{kind: valueKind(in.extra), isConstant: true, bits: in.operand}
		if v.kind == object {
			v.dimensions = anyDimensions
		}
		m.push(v)
	case classfile.Ldc:
		m.emitLoadConstant(index)
	case classfile.Iload, classfile.Lload, classfile.Fload, classfile.Dload, classfile.Aload:
		m.load(kindsByType[op-classfile.Iload], int(in.operand))
	case classfile.Istore, classfile.Lstore, classfile.Fstore, classfile.Dstore, classfile.Astore:
		m.store(kindsByType[op-classfile.Istore], int(in.operand))
	case classfile.Iaload, classfile.Laload, classfile.Faload, classfile.Daload, classfile.Aaload, classfile.Baload, classfile.Caload, classfile.Saload:
		m.emitArrayLoad(op - classfile.Iaload)
	case classfile.Iastore, classfile.Lastore, classfile.Fastore, classfile.Dastore, classfile.Aastore, classfile.Bastore, classfile.Castore, classfile.Sastore:
		m.emitArrayStore(op - classfile.Iastore)
	case classfile.Pop, classfile.Pop2:
		m.stack = m.stack[:m.below(len(m.stack), 1+int(op-classfile.Pop))]
	case classfile.Dup, classfile.DupX1, classfile.DupX2, classfile.Dup2, classfile.Dup2X1, classfile.Dup2X2:
		m.duplicate(1+int(op-classfile.Dup)/3, int(op-classfile.Dup)%3)
	case classfile.Swap:
		m.swap()
	case classfile.Iinc:
		m.emitIncrement(m.local(int(in.operand)), in.extra)
	case classfile.Lcmp:
		m.emitComparison(opCmpLong, wide)
	case classfile.Fcmpl, classfile.Fcmpg, classfile.Dcmpl, classfile.Dcmpg:
		m.emitComparison(opCmplFloat+opcode(op-classfile.Fcmpl), valueKind(op-classfile.Fcmpl)/2)
	case classfile.Goto:
		m.settleStack()
		m.emitGoto(int32(in.operand))
	case classfile.Lookupswitch:
		m.emitSwitch(m.switches[in.operand])
	case classfile.Ireturn, classfile.Lreturn, classfile.Freturn, classfile.Dreturn, classfile.Areturn:
		v := m.returned(m.pop(kindsByType[op-classfile.Ireturn]))
		m.emitLeaving(opReturn+opcode(v.kind), m.use(v, eightBits, 0))
	case classfile.Return:
		m.emitLeaving(opReturnVoid, 0)
	case unlockAndThrow:
		m.emitLeaving(opThrow, m.use(m.pop(object), eightBits, 0))
	case classfile.Getstatic, classfile.Putstatic, classfile.Getfield, classfile.Putfield:
		m.emitFieldAccess(op, index)
	case classfile.Invokevirtual, classfile.Invokespecial, classfile.Invokestatic, classfile.Invokeinterface:
		m.emitInvoke(op, index)
	case classfile.Invokedynamic:
		m.emitInvokeCustom(in)
	case classfile.NewObject:
		m.emitWithItem(opNewInstance, m.produce(value{kind: object}, eightBits), m.classConstant(index))
	case classfile.Newarray:
		m.emitPrimitiveArray(in)
	case classfile.Anewarray:
		m.emitNewArray("[" + m.typeConstant(index))
	case classfile.Multianewarray:
		m.emitMultiArray(m.typeConstant(index), int(in.extra))
	case classfile.Arraylength:
		m.emitUnary(opArrayLength, object, classfile.Int)
	case classfile.Athrow:
		m.emit(opThrow, m.use(m.pop(object), eightBits, 0))
	case classfile.Checkcast:
		// check-cast changes the type of its register, so the value needs a register of its own that no handler reads.
		v := m.pop(object)
		register := m.result(m.castResult(index), eightBits, in.catches == 0 && m.nextIsInBlock())
		m.copyTo(register, v)
		m.emitWithItem(opCheckCast, register, m.classConstant(index))
	case classfile.Instanceof:
		tested := m.use(m.pop(object), fourBits, 0)
		answer := m.produce(value{}, fourBits)
		if m.emitWithItem(opInstanceOf, answer|tested<<4, m.classConstant(index)); answer != tested {
			m.afterInstanceOf = m.position()
		}
	case classfile.Monitorenter:
		lock := m.pop(object)
		register := m.use(lock, eightBits, 0)
		if m.emit(opMonitorEnter, register); !lock.isConstant {
			// If the lock was taken through a scratch register, copy it back: ART tracks a lock only into copies that are made
			// after monitor-enter.
			m.move(object, lock.register, register)
		}
	case classfile.Monitorexit:
		m.emit(opMonitorExit, m.use(m.pop(object), eightBits, 0))
	default:
		m.emitOperator(in)
	}
}

func (m *methodTranslator) emitOperator(in *instruction) {
	switch op := in.op; {
	case op >= classfile.Iadd && op <= classfile.Drem:
		t := (op - classfile.Iadd) % 4
		m.emitArithmetic(arithmeticFamilies[t], opcode(op-classfile.Iadd)/4, kindsByType[t])
	case op >= classfile.Ineg && op <= classfile.Dneg:
		m.emitUnary(negations[op-classfile.Ineg], kindsByType[op-classfile.Ineg], numberTypes[op-classfile.Ineg])
	case op >= classfile.Ishl && op <= classfile.Lxor:
		t := (op - classfile.Ishl) % 2
		m.emitArithmetic(arithmeticFamilies[t], bitwiseOperators[(op-classfile.Ishl)/2], kindsByType[t])
	case op >= classfile.I2l && op <= classfile.I2s:
		m.emitUnary(opIntToLong+opcode(op-classfile.I2l), kindOf(conversions[op-classfile.I2l][0]), conversions[op-classfile.I2l][1])
	case op >= classfile.Ifeq && op <= classfile.Ifle:
		m.emitIf(opcode(op-classfile.Ifeq), value{isConstant: true}, narrow, in)
	case op >= classfile.IfIcmpeq && op <= classfile.IfIcmple:
		m.emitIf(opcode(op-classfile.IfIcmpeq), m.pop(narrow), narrow, in)
	case op == classfile.IfAcmpeq || op == classfile.IfAcmpne:
		m.emitIf(opcode(op-classfile.IfAcmpeq), m.pop(object), object, in)
	case op == classfile.Ifnull || op == classfile.Ifnonnull:
		m.emitIf(opcode(op-classfile.Ifnull), value{isConstant: true}, object, in)
	default:
		m.fail(errors.New("there is a " + op.String() + " outside a subroutine"))
	}
}

// castResult returns the value that a cast to a Class constant gives.
func (m *methodTranslator) castResult(i classfile.Index) value {
	if name := m.class.Pool.ClassName(i); strings.HasPrefix(name, "[") {
		return valueOf(classfile.Type(name))
	}
	return value{kind: object}
}

func (m *methodTranslator) typeConstant(i classfile.Index) classfile.Type {
	if m.classConstant(i) == 0 {
		return classfile.Object
	}
	return classfile.TypeOf(m.class.Pool.ClassName(i))
}

func (m *methodTranslator) classConstant(i classfile.Index) item {
	if m.class.Pool.Tag(i) != classfile.TagClass {
		m.fail(errWrongConstant)
		return 0
	}
	return m.constant(i)
}

var errWrongConstant = errors.New("an instruction's constant is of the wrong kind")

func (m *methodTranslator) emitLoadConstant(i classfile.Index) {
	var op opcode
	switch m.class.Pool.Tag(i) {
	case classfile.TagString:
		op = opConstString
	case classfile.TagClass:
		op = opConstClass
	case classfile.TagMethodHandle:
		op = opConstMethodHandle
	case classfile.TagMethodType:
		op = opConstMethodType
	case classfile.TagDynamic:
	default:
		m.fail(errWrongConstant)
		return
	}
	if op >= opConstMethodHandle && m.MinAPI < handleConstantAPI {
		m.fail(&UnsupportedError{What: "a method handle or method type constant", API: handleConstantAPI})
	}
	m.emitWithItem(op, m.produce(value{kind: object}, eightBits), m.constant(i))
}

func elementVariant(element classfile.Opcode, array value) opcode {
	if elementVariants[element] == byteVariant && array.dimensions == 1 {
		return booleanVariant
	}
	return elementVariants[element]
}

func (m *methodTranslator) emitArrayLoad(element classfile.Opcode) {
	position, array := m.pop(narrow), m.pop(object)
	b, c := m.use(array, eightBits, 2), m.use(position, eightBits, 3)
	variant := elementVariant(element, array)
	loaded := value{kind: elementKinds[element], dimensions: array.dimensions, madeAs: variantLetters[variant]}
	if loaded.dimensions != 0 && loaded.dimensions != anyDimensions {
		loaded.dimensions--
	}
	m.emit(opAget+variant, m.produce(loaded, eightBits), uint16(b|c<<8))
}

func (m *methodTranslator) emitArrayStore(element classfile.Opcode) {
	stored, position, array := m.pop(elementKinds[element]), m.pop(narrow), m.pop(object)
	variant := elementVariant(element, array)
	if variant >= booleanVariant {
		stored = m.narrowed(stored, variantLetters[variant])
	}
	a, b, c := m.use(stored, eightBits, 0), m.use(array, eightBits, 2), m.use(position, eightBits, 3)
	m.emit(opAput+variant, a, uint16(b|c<<8))
}

func (m *methodTranslator) emitUnary(op opcode, from valueKind, to classfile.Type) {
	operand := m.use(m.pop(from), fourBits, 2)
	m.emit(op, m.produce(valueOf(to), fourBits)|operand<<4)
}

func (m *methodTranslator) emitComparison(op opcode, kind valueKind) {
	right, left := m.pop(kind), m.pop(kind)
	b, c := m.use(left, eightBits, 0), m.use(right, eightBits, 2)
	m.emit(op, m.produce(valueOf(classfile.Int), eightBits), uint16(b|c<<8))
}

func (m *methodTranslator) emitArithmetic(family, operator opcode, kind valueKind) {
	rightKind := kind
	if operator >= shiftLeft {
		rightKind = narrow
	}
	// Floating-point operands are never swapped, since that could change which NaN comes out.
	commutes := family <= opAddLong && (operator == add || operator == multiply || operator >= and && operator <= xor)
	right, left := m.pop(rightKind), m.pop(kind)
	if family == opAddInt && m.emitWithLiteral(operator, commutes, left, right) {
		return
	}
	b, c := m.use(left, eightBits, 0), m.use(right, eightBits, 2)
	switch a := m.produce(resultOf(operator, kind), eightBits); {
	case a == b && a|c < fourBits:
		m.emit(family+operator+opAddInt2addr-opAddInt, a|c<<4)
	case a == c && a|b < fourBits && commutes:
		m.emit(family+operator+opAddInt2addr-opAddInt, a|b<<4)
	default:
		m.emit(family+operator, a, uint16(b|c<<8))
	}
}

// emitWithLiteral emits an operation on ints in a form that holds its constant operand. It reports whether there
// is such a form.
func (m *methodTranslator) emitWithLiteral(operator opcode, commutes bool, left, right value) bool {
	variable, literal := left, right.bits
	switch {
	case right.isConstant && operator == subtract:
		operator, literal = add, -literal
	case right.isConstant && operator >= shiftLeft:
		literal &= 31
	case right.isConstant:
	case left.isConstant && (commutes || operator == subtract):
		variable, literal = right, left.bits
	default:
		return false
	}
	switch literal {
	case int64(int8(literal)):
		b := m.use(variable, eightBits, 0)
		m.emit(opAddIntLit8+operator, m.produce(resultOf(operator, narrow), eightBits), uint16(b)|uint16(literal)<<8)
	case int64(int16(literal)):
		b := m.use(variable, fourBits, 0)
		m.emit(opAddIntLit16+operator, m.produce(resultOf(operator, narrow), fourBits)|b<<4, uint16(literal))
	default:
		return false
	}
	return true
}

func (m *methodTranslator) emitIncrement(register int, by int16) {
	m.vacate(register, 1)
	isSmall := by == int16(int8(by))
	near := register
	if register >= eightBits || register >= fourBits && !isSmall {
		near = 0
	}
	m.move(narrow, near, register)
	if isSmall {
		m.emit(opAddIntLit8, near, uint16(near)|uint16(by)<<8)
	} else {
		m.emit(opAddIntLit16, near|near<<4, uint16(by))
	}
	m.move(narrow, register, near)
}

// emitIf emits a conditional branch that compares the value on top of the stack with right, which has been popped already.
func (m *methodTranslator) emitIf(condition opcode, right value, kind valueKind, in *instruction) {
	left := m.pop(kind)
	m.settleStack()
	if right.isConstant && right.bits == 0 {
		// When a branch directly follows an instance-of, ART changes the type of the tested register. It can then lose
		// what it knew about a null, an array of interfaces, or the source of a preceding move. A nop prevents that.
		if m.position() == m.afterInstanceOf {
			m.emit(opNop, 0)
		}
		m.emitJump(int32(in.operand), opIfEqz+condition|uint16(m.use(left, eightBits, 0))<<8)
		return
	}
	a, b := m.use(left, fourBits, 0), m.use(right, fourBits, 2)
	m.emitJump(int32(in.operand), opIfEq+condition|uint16(a|b<<4)<<8)
}

// emitGoto emits a goto, unless its target is the next code anyway.
func (m *methodTranslator) emitGoto(target int32) {
	next := m.next
	for next < target && m.instructions[next].marks&reached == 0 {
		next++
	}
	if next == target && m.instructions[target].marks&isHandler == 0 {
		m.flowTo(target, m.stack)
	} else {
		m.emitJump(target, opGoto)
	}
}

func (m *methodTranslator) emitSwitch(s switchTable) {
	selector := m.pop(narrow)
	m.settleStack()
	for _, target := range s.targets {
		m.flowTo(target, m.stack)
	}
	if len(s.keys) > 0 {
		if !slices.IsSorted(s.keys) {
			m.fail(errors.New("the keys of a switch are out of order"))
			return
		}
		register, op, p := m.use(selector, eightBits, 0), opSparseSwitch, payload{targets: slices.Clone(s.targets[1:])}
		p.units = []uint16{sparseSwitchPayload, uint16(len(s.keys))}
		keys := s.keys
		if span := int64(keys[len(keys)-1]) - int64(keys[0]) + 1; span < 2*int64(len(keys)) {
			op, p.units, p.targets = opPackedSwitch, []uint16{packedSwitchPayload, uint16(span)}, slices.Repeat(s.targets[:1], int(span))
			for i, key := range keys {
				p.targets[key-keys[0]] = s.targets[1+i]
			}
			keys = keys[:1]
		}
		for _, key := range keys {
			p.units = append(p.units, uint16(key), uint16(key>>16))
		}
		m.emitWithPayload(op, register, p)
	}
	m.emitGoto(s.targets[0])
}

func (m *methodTranslator) emitWithPayload(op opcode, register int, p payload) {
	p.position = m.position()
	m.payloads = append(m.payloads, p)
	m.emit(op, register, 0, 0)
}

// emitLeaving emits a return, or the throw that ends a synchronized method's handler.
func (m *methodTranslator) emitLeaving(op opcode, register int) {
	if m.locks {
		m.emit(opMonitorExit, m.lock)
		m.cover(0, 0)
	}
	m.emit(op, register)
}

func (m *methodTranslator) emitFieldAccess(op classfile.Opcode, i classfile.Index) {
	if m.class.Pool.Tag(i) != classfile.TagFieldref {
		m.fail(errWrongConstant)
		return
	}
	field, t := m.constant(i), classfile.Type(m.class.Pool.Ref(i).Descriptor)
	variant := opcode(kindOf(t))
	if at := strings.IndexByte(variantLetters, t[0]); at >= int(booleanVariant) {
		variant = opcode(at)
	}
	popStored := func() value {
		if t == classfile.Boolean { // For the other types, dex drops the same bits as the JVM does.
			return m.narrowed(m.pop(narrow), 'Z')
		}
		return m.pop(kindOf(t))
	}
	switch op {
	case classfile.Getstatic:
		m.emitWithItem(opSget+variant, m.produce(valueOf(t), eightBits), field)
	case classfile.Putstatic:
		m.emitWithItem(opSput+variant, m.use(popStored(), eightBits, 0), field)
	case classfile.Getfield:
		holder := m.use(m.pop(object), fourBits, 2)
		m.emitWithItem(opIget+variant, m.produce(valueOf(t), fourBits)|holder<<4, field)
	default:
		stored, holder := popStored(), m.pop(object)
		m.emitWithItem(opIput+variant, m.use(stored, fourBits, 0)|m.use(holder, fourBits, 2)<<4, field)
	}
}

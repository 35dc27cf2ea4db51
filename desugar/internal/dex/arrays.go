package dex

import (
	"errors"
	"strings"

	"example.com/desugar/classfile"
)

const booleanArrayType = 4

// primitiveArrays is indexed by the operand of newarray.
var primitiveArrays = [...]struct {
	arrayType classfile.Type
	store     classfile.Opcode
	size      int
}{
	booleanArrayType: {"[Z", classfile.Bastore, 1}, {"[C", classfile.Castore, 2}, {"[F", classfile.Fastore, 4}, {"[D", classfile.Dastore, 8},
	{"[B", classfile.Bastore, 1}, {"[S", classfile.Sastore, 2}, {"[I", classfile.Iastore, 4}, {"[J", classfile.Lastore, 8},
}

func (m *methodTranslator) emitNewArray(t classfile.Type) {
	length := m.use(m.pop(narrow), fourBits, 2)
	m.emitWithItem(opNewArray, m.produce(valueOf(t), fourBits)|length<<4, m.typeOf(t))
}

// emitPrimitiveArray translates newarray. If an array initialiser of constants follows, its stores become one fill-array-data.
func (m *methodTranslator) emitPrimitiveArray(in *instruction) {
	const fewest, perElement = 3, 4 // An element takes four instructions: dup, the index, the constant and the store.
	if in.extra < booleanArrayType || int(in.extra) >= len(primitiveArrays) || len(m.stack) == 0 {
		m.fail(errors.New("there is a malformed newarray"))
		return
	}
	kind, length := primitiveArrays[in.extra], m.stack[len(m.stack)-1]
	m.emitNewArray(kind.arrayType)
	m.finishResult()

	var data []byte
	count, rest := int64(0), m.instructions[m.next:]
	for ; length.isConstant && count < length.bits && len(rest) > perElement; count, rest = count+1, rest[perElement:] {
		if rest[0].op != classfile.Dup || rest[1].op != pushConstant || rest[1].operand != count || rest[2].op != pushConstant ||
			rest[3].op != kind.store || rest[3].catches != in.catches || (rest[0].marks|rest[1].marks|rest[2].marks|rest[3].marks)&(isTarget|isHandler) != 0 {
			break
		}
		data = le.AppendUint64(data, uint64(truncated(rest[2].operand, kind.arrayType[1])))[:len(data)+kind.size]
	}
	if count < fewest || m.err != nil {
		return
	}
	p := payload{units: []uint16{arrayDataPayload, uint16(kind.size), uint16(count), uint16(count >> 16)}}
	for data = append(data, 0); len(data) >= 2; data = data[2:] {
		p.units = append(p.units, le.Uint16(data))
	}
	m.emitWithPayload(opFillArrayData, m.use(m.stack[len(m.stack)-1], eightBits, 0), p)
	for range count * perElement {
		m.instructions[m.next].position = m.position()
		m.next++
	}
}

var newInstanceOfArray = classfile.Ref{Owner: "java/lang/reflect/Array", Name: "newInstance", Descriptor: "(Ljava/lang/Class;[I)Ljava/lang/Object;"}

// emitMultiArray translates multianewarray, which dex lacks, to: (T[][]) Array.newInstance(T.class, new int[] {a, b})
func (m *methodTranslator) emitMultiArray(t classfile.Type, dimensions int) {
	if dimensions == 0 || !strings.HasPrefix(string(t), strings.Repeat("[", dimensions)) {
		m.fail(errors.New("there is a malformed multianewarray"))
		return
	}
	if dimensions == 1 {
		m.emitNewArray(t)
		return
	}
	m.emitCall(opFilledNewArray, m.typeOf("[I"), dimensions, 0)
	// This reserves the stack slot of the class. The class is loaded later, since nothing may come between
	// filled-new-array and its move-result.
	m.push(value{kind: object, isConstant: true})
	m.emit(opMoveResult+opcode(object), m.result(value{kind: object}, eightBits, false))
	m.finishResult()
	lengths := m.pop(object)
	m.pop(object)
	if element := t[dimensions:]; element.IsReference() {
		m.emitWithItem(opConstClass, m.result(value{kind: object}, eightBits, false), m.typeOf(element))
	} else {
		field := m.memberOf(classfile.Ref{Owner: element.Box(), Name: "TYPE", Descriptor: "Ljava/lang/Class;"})
		m.emitWithItem(opSget+opcode(object), m.result(value{kind: object}, eightBits, false), field)
	}
	m.finishResult()
	m.push(lengths)
	m.emitCall(opInvokeStatic, m.memberOf(newInstanceOfArray), 2, 0)
	register := m.result(valueOf(t), eightBits, false)
	m.emit(opMoveResult+opcode(object), register)
	m.emitWithItem(opCheckCast, register, m.typeOf(t))
}

package dex

import "strings"

// The JVM cuts an int down to fit the boolean, byte, char or short that it is returned or stored as. ART
// does not, and rejects a class that returns too wide a value, or stores one in an array that it takes for null.

// bitwise stands for the type of an int that and, or or xor made. Compilers use those on booleans too.
const bitwise = '&'

func resultOf(operator opcode, kind valueKind) value {
	if operator >= and && operator <= xor {
		return value{kind: kind, madeAs: bitwise}
	}
	return value{kind: kind, madeAs: 'I'}
}

// truncated returns a constant as the type with a letter holds it.
func truncated(bits int64, letter byte) int64 {
	switch letter {
	case 'Z':
		return bits & 1
	case 'B':
		return int64(int8(bits))
	case 'C':
		return int64(uint16(bits))
	case 'S':
		return int64(int16(bits))
	}
	return bits
}

// narrowed cuts the int that was on top down to a small type. One of unknown origin is taken to fit, as it does in compilers' code.
func (m *methodTranslator) narrowed(v value, letter byte) value {
	if v.isConstant {
		v.bits = truncated(v.bits, letter)
		return v
	}
	if v.madeAs == 0 || v.madeAs == letter || v.madeAs == 'Z' || v.madeAs == bitwise && letter == 'Z' {
		return v
	}
	from := m.use(v, fourBits, 0)
	if v.register = m.homeOf(&v); v.register >= fourBits {
		v.register = 0
	}
	if letter == 'Z' {
		m.emit(opAddIntLit8+and, v.register, uint16(from)|1<<8)
	} else {
		m.emit(opIntToByte+opcode(strings.IndexByte("BCS", letter)), v.register|from<<4)
	}
	return v
}

// returned is narrowed for the method's result. Bytes, chars and shorts are returned rarely enough that none is taken on trust.
func (m *methodTranslator) returned(v value) value {
	if v.kind != narrow {
		return v
	}
	switch _, result := splitDescriptor(m.member.Descriptor); result[0] {
	case 'B', 'C', 'S':
		if v.madeAs == 0 {
			v.madeAs = 'I'
		}
		fallthrough
	case 'Z':
		return m.narrowed(v, result[0])
	}
	return v
}

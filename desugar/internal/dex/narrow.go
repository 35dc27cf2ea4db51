package dex

import "strings"

// The JVM truncates an int that is returned or stored as a boolean, byte, char or short. ART does not. It rejects
// a class that returns too wide a value, or stores one in an array that its verifier knows to be null. So this
// file adds explicit conversions.

// bitwise is the madeAs of an int that an and, or or xor instruction produced. Compilers use those on booleans too.
const bitwise = '&'

func resultOf(operator opcode, kind valueKind) value {
	if operator >= and && operator <= xor {
		return value{kind: kind, madeAs: bitwise}
	}
	return value{kind: kind, madeAs: 'I'}
}

// truncated truncates a constant to the type whose descriptor is letter.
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

// narrowed truncates an int that was just popped to the type whose descriptor is letter. A value of unknown origin
// is assumed to fit, as it does in code that compilers write.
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

// returned truncates a value to the method's result type. Bytes, chars and shorts are returned so rarely that even
// a value of unknown origin is converted.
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

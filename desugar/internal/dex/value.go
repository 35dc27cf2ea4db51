package dex

import (
	"encoding/binary"
	"errors"
	"math"

	"example.com/desugar/classfile"
)

// The types of an encoded_value.
const (
	valueByte       = 0x00
	valueShort      = 0x02
	valueChar       = 0x03
	valueInt        = 0x04
	valueLong       = 0x06
	valueFloat      = 0x10
	valueDouble     = 0x11
	valueMethodType = 0x15
	valueHandle     = 0x16
	valueString     = 0x17
	valueType       = 0x18
	valueField      = 0x19
	valueMethod     = 0x1a
	valueEnum       = 0x1b
	valueArray      = 0x1c
	valueAnnotation = 0x1d
	valueNull       = 0x1e
	valueBoolean    = 0x1f

	// asULEB is the form of an index that is written as a plain ULEB128, with no type byte before it.
	asULEB = 0xff
)

var valueTypes = [storedKinds]byte{
	stringItem: valueString, typeItem: valueType, protoItem: valueMethodType, fieldItem: valueField, methodItem: valueMethod, handleItem: valueHandle,
}

// An encoder gathers the parts of an annotation or an array: bytes, and items whose indexes come later.
type encoder struct {
	*translator
	start int
}

func (t *translator) encoder() encoder { return encoder{t, len(t.parts)} }

func (e encoder) finish(kind itemKind) item {
	made := e.items.internParts(kind, e.parts[e.start:]...)
	e.parts = e.parts[:e.start]
	return made
}

func (e encoder) bytes(values ...byte) {
	for _, b := range values {
		e.parts = append(e.parts, makeItem(literalPart, int(b)))
	}
}

func (e encoder) uleb(n int) {
	var buffer [binary.MaxVarintLen32]byte
	e.bytes(binary.AppendUvarint(buffer[:0], uint64(n))...)
}

func (e encoder) item(i item) { e.parts = append(e.parts, i) }

func (e encoder) itemAs(form int, i item) { e.parts = append(e.parts, makeItem(formPart, form), i) }

func (e encoder) array(n int) {
	e.bytes(valueArray)
	e.uleb(n)
}

// number encodes the bits of a primitive in as few bytes as the format allows.
func (e encoder) number(t classfile.Type, bits int64) {
	var buffer [9]byte
	switch t {
	case classfile.Boolean:
		e.bytes(valueBoolean | byte(bits&1)<<5)
	case classfile.Byte:
		e.bytes(valueByte, byte(bits))
	case classfile.Char:
		e.bytes(appendUnsigned(buffer[:0], valueChar, uint64(uint16(bits)))...)
	case classfile.Short:
		e.bytes(appendSigned(buffer[:0], valueShort, int64(int16(bits)))...)
	case classfile.Int:
		e.bytes(appendSigned(buffer[:0], valueInt, bits)...)
	case classfile.Long:
		e.bytes(appendSigned(buffer[:0], valueLong, bits)...)
	case classfile.Float:
		e.bytes(appendFloating(buffer[:0], valueFloat, uint64(bits)<<32)...)
	default:
		e.bytes(appendFloating(buffer[:0], valueDouble, uint64(bits))...)
	}
}

func appendValue(b []byte, valueType byte, bits uint64, size int) []byte {
	return le.AppendUint64(append(b, valueType|byte(size-1)<<5), bits)[:len(b)+1+size]
}

func appendUnsigned(b []byte, valueType byte, n uint64) []byte {
	size := 1
	for size < 8 && n>>(8*size) != 0 {
		size++
	}
	return appendValue(b, valueType, n, size)
}

func appendSigned(b []byte, valueType byte, n int64) []byte {
	size := 1
	for size < 8 && n>>(8*size-1) != n>>63 {
		size++
	}
	return appendValue(b, valueType, uint64(n), size)
}

// appendFloating encodes a float or double without its low zero bytes. A float must be in the upper half of bits.
func appendFloating(b []byte, valueType byte, bits uint64) []byte {
	size := 8
	for ; size > 1 && byte(bits) == 0; size-- {
		bits >>= 8
	}
	return appendValue(b, valueType, bits, size)
}

// bitsOf returns a numeric constant as a register holds it.
func bitsOf(p *classfile.Pool, i classfile.Index) (bits int64, isNumber bool) {
	switch p.Tag(i) {
	case classfile.TagInteger:
		return int64(p.Integer(i)), true
	case classfile.TagFloat:
		return int64(int32(math.Float32bits(p.Float(i)))), true
	case classfile.TagLong:
		return p.Long(i), true
	case classfile.TagDouble:
		return int64(math.Float64bits(p.Double(i))), true
	}
	return 0, false
}

// fieldValue encodes a constant as a value of a type. For index 0 it encodes that type's default value.
func (e encoder) fieldValue(t classfile.Type, i classfile.Index) {
	switch bits, isNumber := bitsOf(e.class.Pool, i); {
	case i != 0 && classfile.VerificationTypeOf(e.class.Pool.TypeOf(i)) != classfile.VerificationTypeOf(t):
		e.fail(errors.New("a constant value does not fit its type"))
	case isNumber || !t.IsReference():
		e.number(t, bits)
	case i == 0:
		e.bytes(valueNull)
	default:
		e.item(e.constant(i))
	}
}

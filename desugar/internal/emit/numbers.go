package emit

import (
	"math"

	"example.com/desugar/classfile"
)

// Bits turns a float or double on top of the stack into its bits, so that NaN equals
// itself and 0.0 differs from -0.0. It returns the type that is then on top.
func Bits(a *classfile.Asm, t classfile.Type) classfile.Type {
	switch t {
	case classfile.Float:
		a.Invokestatic(Method(t.Box(), "floatToIntBits", "(F)I"))
		return classfile.Int
	case classfile.Double:
		a.Invokestatic(Method(t.Box(), "doubleToLongBits", "(D)J"))
		return classfile.Long
	}
	return t
}

// roundTrips holds the instructions that convert a long or a double to each numeric type and back.
var roundTrips = map[classfile.Type]map[classfile.Type][]classfile.Opcode{
	classfile.Long: {
		classfile.Byte:   {classfile.L2i, classfile.I2b, classfile.I2l},
		classfile.Short:  {classfile.L2i, classfile.I2s, classfile.I2l},
		classfile.Char:   {classfile.L2i, classfile.I2c, classfile.I2l},
		classfile.Int:    {classfile.L2i, classfile.I2l},
		classfile.Long:   {},
		classfile.Float:  {classfile.L2f, classfile.F2l},
		classfile.Double: {classfile.L2d, classfile.D2l},
	},
	classfile.Double: {
		classfile.Byte:   {classfile.D2i, classfile.I2b, classfile.I2d},
		classfile.Short:  {classfile.D2i, classfile.I2s, classfile.I2d},
		classfile.Char:   {classfile.D2i, classfile.I2c, classfile.I2d},
		classfile.Int:    {classfile.D2i, classfile.I2d},
		classfile.Long:   {classfile.D2l, classfile.L2d},
		classfile.Float:  {classfile.D2f, classfile.F2d},
		classfile.Double: {},
	},
}

// ExactnessTest converts the number that push gives to another type and back. It
// branches to inexact unless the result has the same bits (JLS 5.7.1).
func ExactnessTest(a *classfile.Asm, from, to classfile.Type, inexact classfile.Label, push func()) {
	isFloating := func(t classfile.Type) bool { return t == classfile.Float || t == classfile.Double }
	wide := classfile.Long
	if isFloating(from) {
		wide = classfile.Double
	}
	for _, conversion := range [...][]classfile.Opcode{nil, roundTrips[wide][to]} {
		push()
		a.Widen(from, wide)
		a.Op(conversion...)
		Bits(a, wide)
	}
	a.Op(classfile.Lcmp)
	a.Branch(classfile.Ifne, inexact)

	// The largest long and 2^63 convert to each other, though they differ.
	if from == classfile.Long && isFloating(to) || isFloating(from) && to == classfile.Long {
		push()
		if a.Widen(from, wide); wide == classfile.Double {
			a.Op(classfile.D2l)
		}
		a.Ldc(a.Pool().AddLong(math.MaxInt64))
		a.Op(classfile.Lcmp)
		a.Branch(classfile.Ifeq, inexact)
	}
}

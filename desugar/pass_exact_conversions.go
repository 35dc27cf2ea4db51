package desugar

import (
	"math"
	"strings"

	"example.com/desugar/classfile"
)

const exactConversions = "java/lang/runtime/ExactConversionsSupport"

func lacksExactConversions(c *class) bool {
	return c.isLowered() && c.host.compiledMinor == classfile.PreviewMinor && c.view.Lookup(exactConversions).Missing
}

// lowerExactConversions replaces the calls that javac makes for a primitive pattern by helpers:
//
//	n instanceof byte  =>  ExactConversionsSupport.isIntToByteExact(n)  =>  isIntToByteExact$(n)
func lowerExactConversions(u *unit, c *class) error {
	helpers := map[classfile.Ref]classfile.Ref{}
	isTest := func(i classfile.Index) bool { return testedConversion(c.Pool.Ref(i)) != "" }
	return c.rewrite(methodTags, isTest, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		test := c.Pool.Ref(in.Index())
		if _, built := helpers[test]; !built {
			helpers[test] = u.addHelper(c, a, test.Name+"$", test.Descriptor, c.originAt(m, in.PC), func(a *classfile.Asm) {
				inexact := a.NewLabel()
				emitExactnessTest(a, a.Params()[0].Type, testedConversion(test), inexact, a.LoadArguments)
				emitReturnInt(a, 1)
				a.Bind(inexact, classfile.EntryFrame)
				emitReturnInt(a, 0)
			})
		}
		a.Invokestatic(helpers[test])
	})
}

// testedConversion returns the type that a method such as isIntToByteExact converts to, or "".
func testedConversion(ref classfile.Ref) classfile.Type {
	if ref.Owner != exactConversions || len(classfile.MethodTypeOf(ref.Descriptor).Params) != 1 {
		return ""
	}
	for t := range roundTrips[classfile.Long] {
		if strings.HasSuffix(strings.ToLower(ref.Name), "to"+t.JavaName()+"exact") {
			return t
		}
	}
	return ""
}

// roundTrips convert a long or a double to each numeric type and back.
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

// emitExactnessTest goes to inexact unless the number that push gives comes
// back from another type with the same bits (JLS 5.7.1).
func emitExactnessTest(a *classfile.Asm, from, to classfile.Type, inexact classfile.Label, push func()) {
	isFloating := func(t classfile.Type) bool { return t == classfile.Float || t == classfile.Double }
	wide := classfile.Long
	if isFloating(from) {
		wide = classfile.Double
	}
	for _, conversion := range [...][]classfile.Opcode{nil, roundTrips[wide][to]} {
		push()
		a.Widen(from, wide)
		a.Op(conversion...)
		emitBits(a, wide)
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

package desugar

import (
	"errors"
	"strings"

	"example.com/desugar/classfile"
)

// The characters that stand for an operand and for a constant in a recipe.
const recipeOperand, recipeConstant = "\x01", "\x02"

// lowerConcatenation replaces string concatenation by a helper:
//
//	invokedynamic makeConcatWithConstants(I,Point) "\1 at \1"
//	=>  static String concat$(int a, Object b) { return new StringBuilder().append(a).append(" at ").append(b).toString(); }
//
// As with the JDK's, objects are turned into text left to right, after all operands are evaluated.
func lowerConcatenation(u *unit, c *class) error {
	return u.replaceByHelpers(c, "java/lang/invoke/StringConcatFactory", "concat$", func(site classfile.Dynamic, signature *classfile.MethodType) func(*classfile.Asm) {
		recipe, constants := strings.Repeat(recipeOperand, len(signature.Params)), site.Args
		if site.Bootstrap.Name == "makeConcatWithConstants" && len(constants) > 0 {
			recipe, constants = c.Pool.StringValue(constants[0]), constants[1:]
		}
		for i, t := range signature.Params {
			signature.Params[i] = appendType(t)
		}
		return func(a *classfile.Asm) { emitConcatenation(a, recipe, constants) }
	})
}

func emitConcatenation(a *classfile.Asm, recipe string, constants []classfile.Index) {
	operands := a.Params()
	if strings.Count(recipe, recipeOperand) != len(operands) || strings.Count(recipe, recipeConstant) != len(constants) {
		a.Fail(errors.New("invalid concatenation site: its recipe does not match its arguments"))
		return
	}
	text := beginText(a, len(recipe), len(operands)+len(constants))
	for recipe != "" {
		length := 1
		switch recipe[:1] {
		case recipeOperand:
			a.Load(operands[0])
			text.append(operands[0].Type)
			operands = operands[1:]
		case recipeConstant:
			a.Ldc(constants[0])
			text.append(a.Pool().TypeOf(constants[0]))
			constants = constants[1:]
		default:
			length = strings.IndexAny(recipe+recipeOperand, recipeOperand+recipeConstant)
			text.literal(recipe[:length])
		}
		recipe = recipe[length:]
	}
	text.finish()
}

// A textBuilder emits a chain of StringBuilder calls that ends the method.
type textBuilder struct{ *classfile.Asm }

const stringBuilderClass = "java/lang/StringBuilder"

// beginText makes room for literal text and some values, so that the builder seldom has to grow.
func beginText(a *classfile.Asm, literalLength, values int) textBuilder {
	const defaultCapacity, usualValueLength = 16, 7
	if capacity := literalLength + values*usualValueLength; capacity > defaultCapacity {
		a.Construct(stringBuilderClass, []classfile.Type{classfile.Int}, func() { a.Iconst(int32(capacity)) })
	} else {
		a.Construct(stringBuilderClass, nil, func() {})
	}
	return textBuilder{a}
}

// appendType returns the parameter type of the append method for a value; a char[] is just an object.
func appendType(t classfile.Type) classfile.Type {
	switch t {
	case classfile.Byte, classfile.Short:
		return classfile.Int
	case classfile.String:
		return t
	}
	return t.Erased()
}

// append adds the value on top of the stack.
func (b textBuilder) append(t classfile.Type) {
	descriptor := classfile.MethodDescriptor(classfile.TypeOf(stringBuilderClass), appendType(t))
	b.Invokevirtual(classfile.Ref{Owner: stringBuilderClass, Name: "append", Descriptor: descriptor})
}

func (b textBuilder) literal(text string) {
	b.LdcString(text)
	b.append(classfile.String)
}

func (b textBuilder) finish() {
	b.Invokevirtual(classfile.Ref{Owner: stringBuilderClass, Name: "toString", Descriptor: "()Ljava/lang/String;"})
	b.Return(classfile.String)
}

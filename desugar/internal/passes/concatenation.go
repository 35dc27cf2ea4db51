package passes

import (
	"errors"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

// A site's recipe is its text, with these characters in the places of the operands and of further constants.
const recipeOperand, recipeConstant = "\x01", "\x02"

// lowerConcatenation replaces string concatenation by a helper:
//
//	invokedynamic makeConcatWithConstants(I,Point) "\1 at \1"
//	=>  static String concat$(int a, Object b) { return new StringBuilder().append(a).append(" at ").append(b).toString(); }
//
// As in the JDK, all operands are evaluated first, and then turned into text from left to right.
func lowerConcatenation(u *unit.Unit, c *unit.Class) error {
	return u.ReplaceCallSites(c, "java/lang/invoke/StringConcatFactory", "concat$", func(site classfile.Dynamic, signature *classfile.MethodType) func(*classfile.Asm) {
		recipe, constants := strings.Repeat(recipeOperand, len(signature.Params)), site.Args
		if site.Bootstrap.Name == "makeConcatWithConstants" && len(constants) > 0 {
			recipe, constants = c.Pool.StringValue(constants[0]), constants[1:]
		}
		for i, t := range signature.Params {
			signature.Params[i] = emit.AppendType(t)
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
	text := emit.NewStringBuilder(a, len(recipe), len(operands)+len(constants))
	for recipe != "" {
		length := 1
		switch recipe[:1] {
		case recipeOperand:
			a.Load(operands[0])
			text.Append(operands[0].Type)
			operands = operands[1:]
		case recipeConstant:
			a.Ldc(constants[0])
			text.Append(a.Pool().TypeOf(constants[0]))
			constants = constants[1:]
		default:
			length = strings.IndexAny(recipe+recipeOperand, recipeOperand+recipeConstant)
			text.AppendLiteral(recipe[:length])
		}
		recipe = recipe[length:]
	}
	text.Return()
}

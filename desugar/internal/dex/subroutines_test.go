package dex_test

import (
	"errors"
	"slices"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/dex"
)

func TestInliningOfSubroutinesIsBounded(t *testing.T) {
	const jsr, store, ret, end = byte(classfile.Jsr), byte(classfile.Astore0), byte(classfile.Ret), byte(classfile.Return)
	for name, bytecode := range map[string][]byte{
		"deep":     append(slices.Repeat([]byte{jsr, 0, 4, end, store}, 13000), end),
		"doubling": append(slices.Repeat([]byte{jsr, 0, 8, jsr, 0, 5, ret, 0, store}, 40), ret, 0),
	} {
		c := classfile.New(49, classfile.AccSuper, "T", classfile.ObjectClass)
		c.Methods = []*classfile.Member{{Flags: classfile.AccStatic, Name: "m", Descriptor: "()V"}}
		if err := c.SetCode(c.Methods[0], &classfile.Code{MaxStack: 1, MaxLocals: 1, Bytecode: bytecode}); err != nil {
			t.Fatal(err)
		}
		err := translate(c, dex.Options{MinAPI: 21})
		if _, isLimit := errors.AsType[*classfile.LimitError](err); !isLimit {
			t.Errorf("%s: got %v, want a limit", name, err)
		}
	}
}

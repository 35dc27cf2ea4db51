package dex_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/dex"
)

// translate takes a class through all stages. Any may fail, but none may panic or hang.
func translate(c *classfile.Class, options dex.Options) error {
	watchdog := time.AfterFunc(time.Minute, func() { panic("the translation hangs") })
	defer watchdog.Stop()
	p := dex.NewProgram(options)
	translated, err := p.Translate(c)
	if err != nil {
		return err
	}
	return p.Split([]*dex.Class{translated}, func(*dex.Class) bool { return true }, func(f *dex.File) { _, _ = f.Bytes() })
}

func FuzzTranslate(f *testing.F) {
	paths, _ := filepath.Glob("../../../testdata/golden/*/*.class")
	if len(paths) == 0 {
		f.Fatal("there are no seeds")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data, false)
	}
	f.Fuzz(func(_ *testing.T, data []byte, release bool) {
		if c, err := classfile.Parse(data); err == nil {
			_ = translate(c, dex.Options{MinAPI: 30, Release: release})
		}
	})
}

// FuzzCode concentrates on the instructions, since most changes to a whole class file only spoil its constant pool.
func FuzzCode(f *testing.F) {
	add := func(start, end, handler uint8, ops ...classfile.Opcode) {
		code := make([]byte, len(ops))
		for i, op := range ops {
			code[i] = byte(op)
		}
		f.Add(code, start, end, handler, uint8(4), false)
		f.Add(code, start, end, handler, uint8(255), true)
	}
	add(0, 4, 4, classfile.Aload0, classfile.Iload1, classfile.Baload, classfile.Ireturn, classfile.Athrow)
	add(0, 4, 0, classfile.Lstore0, classfile.Monitorenter, classfile.Iload1, classfile.Ireturn)
	add(0, 0, 0, classfile.Jsr, 0, 5, classfile.Iload1, classfile.Ireturn, classfile.Astore2, classfile.Ret, 2)
	add(0, 0, 0, classfile.Aload0, classfile.Dup, classfile.Astore2, classfile.Monitorenter, classfile.Lload2, classfile.Iconst1, classfile.DupX2, classfile.Ireturn)
	add(0, 0, 0, classfile.Iconst1, classfile.Iconst2, classfile.Multianewarray, 0, 2, 2, classfile.Iconst3, classfile.Newarray, 4, classfile.Swap, classfile.Areturn)
	add(0, 0, 0, classfile.Iload1, classfile.Tableswitch, 0, 0, 0, 0, 0, 19, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, classfile.Return)
	f.Fuzz(func(_ *testing.T, bytecode []byte, start, end, handler, stack uint8, synchronized bool) {
		c := classfile.New(49, classfile.AccSuper, "T", classfile.ObjectClass)
		c.Pool.AddClass("[[Z")
		c.Pool.AddRef(classfile.Ref{Owner: "T", Name: "f", Descriptor: "J"})
		m := &classfile.Member{Flags: classfile.AccStatic, Name: "m", Descriptor: "([ZIJ)I"}
		c.Pool.AddRef(c.Ref(m))
		if c.Methods = append(c.Methods, m); synchronized {
			m.Flags |= classfile.AccSynchronized
		}
		code := &classfile.Code{MaxStack: int(stack), MaxLocals: 4, Bytecode: bytecode, Handlers: []classfile.Handler{{Start: int(start), End: int(end), Target: int(handler)}}}
		if c.SetCode(m, code) != nil {
			return
		}
		_ = translate(c, dex.Options{MinAPI: 21})
	})
}

package classfile_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/internal/jvmtest"
)

func TestSubroutinesAreMoved(t *testing.T) {
	subroutine := pack(classfile.Astore0, classfile.Ret, 0)
	for growth, call := range map[int][]byte{
		5:     pack(classfile.Jsr, u2(3+5+1)),
		40000: pack(classfile.JsrW, u4(5+40000+1)),
	} {
		c := classfile.New(49, publicClass, "T", classfile.ObjectClass)
		m := addCode(t, c, "m", "()V", &classfile.Code{MaxStack: 1, MaxLocals: 1, Bytecode: pack(classfile.Jsr, u2(4), classfile.Return, subroutine)})
		e := edit(t, c, m)
		nops(e.After(0), growth)
		check(t, e.Commit())
		code := codeOf(t, c, m)
		if !bytes.Equal(code.Bytecode, pack(call, make([]byte, growth), classfile.Return, subroutine)) || len(code.Attributes) > 0 {
			t.Errorf("grown by %d: code starts % x, with %d attributes", growth, code.Bytecode[:5], len(code.Attributes))
		}
	}
}

func TestWideningOneBranchPushesAnotherOutOfReach(t *testing.T) {
	c := classfile.New(49, publicClass, "T", classfile.ObjectClass)
	m := addCode(t, c, "m", "()V", &classfile.Code{Bytecode: pack(classfile.Goto, u2(6), classfile.Goto, u2(4), classfile.Nop, classfile.Return)})
	e := edit(t, c, m)
	nops(e.After(3), 32767-6)
	nops(e.After(6), 10)
	check(t, e.Commit())
	equal(t, "branches", codeOf(t, c, m).Bytecode[:10], pack(classfile.GotoW, u4(32771), classfile.GotoW, u4(32777)))
}

func TestSpliceGetsStackAndLocalsOfItsOwn(t *testing.T) {
	c := newClass()
	m := addMethod(t, c, "m", "(J)J", func(a *classfile.Asm) {
		a.LoadArguments()
		a.Return(classfile.Long)
	})
	e := edit(t, c, m)
	e.Code.Attributes.Set("VendorOffsets", pack(u2(1)))
	a := e.Before(1)
	a.Op(classfile.Dup2)
	equal(t, "spilled", a.Spill(classfile.Long), []classfile.Local{{Slot: 2, Type: classfile.Long}})
	check(t, e.Commit())
	code := codeOf(t, c, m)
	equal(t, "stack, locals and stale attributes", []int{code.MaxStack, code.MaxLocals, len(code.Attributes)}, []int{4, 4, 0})
}

func TestImpossibleEditsAreRefused(t *testing.T) {
	for want, change := range map[string]func(*classfile.Editor){
		"no instruction starts at 2":       func(e *classfile.Editor) { nops(e.Before(2), 1) },
		"the ifeq at 1 cannot be replaced": func(e *classfile.Editor) { e.Instead(1).Op(classfile.Pop) },
		"spliced code cannot have labels":  func(e *classfile.Editor) { e.Before(0).Mark() },
		"not an instruction without":       func(e *classfile.Editor) { e.Before(0).Op(classfile.Bipush) },
		"the nop at 4 cannot be removed":   func(e *classfile.Editor) { e.Instead(4) },
	} {
		c := newClass()
		m := addMethod(t, c, "m", "(I)V", func(a *classfile.Asm) {
			first, second := a.NewLabel(), a.NewLabel()
			a.LoadArguments()
			a.Branch(classfile.Ifeq, second)
			a.Bind(first, classfile.EntryFrame)
			a.Op(classfile.Nop)
			a.Bind(second, classfile.EntryFrame)
			a.Return(classfile.Void)
		})
		before, e := write(t, c), edit(t, c, m)
		change(e)
		if err := e.Commit(); !strings.Contains(fmt.Sprint(err), "method m(I)V: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in method m", err, want)
		}
		equal(t, "class after a refusal", write(t, c), before)
	}
}

func TestRewriteThatEmitsNothingChangesNothing(t *testing.T) {
	for name, data := range goldenClasses(t) {
		c := parse(t, data)
		check(t, c.Rewrite(func(classfile.Index) bool { return true }, func(*classfile.Member, classfile.Instruction, *classfile.Asm) {}))
		equal(t, name, write(t, c), data)
	}
}

func fillPool(p *classfile.Pool, count int) {
	for n := int32(0); p.Len() < count; n++ {
		p.AddInteger(n)
	}
}

func TestLimitsNameTheMethod(t *testing.T) {
	assemble := func(descriptor string, emit func(*classfile.Asm)) error {
		_, err := newClass().AddMethod(publicStatic, "big", descriptor, emit)
		return err
	}
	grow := func(size int, emit func(*classfile.Asm)) error {
		c := newClass()
		e := edit(t, c, addMethod(t, c, "big", "()V", func(a *classfile.Asm) { nops(a, size) }))
		emit(e.OnEntry())
		return e.Commit()
	}
	check(t, grow(65534, func(a *classfile.Asm) { nops(a, 1) }))
	check(t, assemble("("+strings.Repeat("I", 255)+")V", func(a *classfile.Asm) { nops(a, 1) }))

	for _, test := range []struct {
		what string
		err  error
	}{
		{"the number of code bytes", assemble("()V", func(a *classfile.Asm) { nops(a, 65536) })},
		{"the number of code bytes", grow(65535, func(a *classfile.Asm) { nops(a, 1) })},
		{"the number of parameter slots", assemble("("+strings.Repeat("J", 128)+")V", func(*classfile.Asm) {})},
		{"the length of a name or string", assemble("()V", func(a *classfile.Asm) { a.LdcString(strings.Repeat("x", 65536)) })},
		{"the number of constants", grow(1, func(a *classfile.Asm) {
			fillPool(a.Pool(), 65535)
			a.LdcString("one too many")
		})},
		{"the distance of a branch", assemble("()V", func(a *classfile.Asm) {
			end := a.NewLabel()
			a.Branch(classfile.Goto, end)
			nops(a, 32765)
			a.Bind(end, classfile.EntryFrame)
		})},
	} {
		equal(t, "limit", errorOf[*classfile.LimitError](t, test.err).What, test.what)
		equal(t, "method", errorOf[*classfile.MethodError](t, test.err).Name, "big")
	}
}

func TestLongNeedsTwoFreeIndexes(t *testing.T) {
	c := newClass()
	write(t, c)
	fillPool(c.Pool, 65534)
	full := c.Pool.Clone()
	equal(t, "last index", full.AddInteger(-1), 65534)
	equal(t, "an existing constant of a full pool", full.AddInteger(-1), 65534)
	check(t, full.Err())

	c.Pool.AddLong(1)
	_, err := c.Bytes()
	equal(t, "limit", errorOf[*classfile.LimitError](t, err).Limit, 65535)
}

func TestAssemblerChoosesEncodings(t *testing.T) {
	c := newClass()
	fillPool(c.Pool, 255)
	m := addMethod(t, c, "m", "()V", func(a *classfile.Asm) {
		for _, v := range []int32{-1, 5, 6, -128, 128, -32768, 32768, 32769} {
			a.Iconst(v)
		}
		a.Ldc(a.Pool().AddLong(1))
		a.Load(classfile.Local{Slot: 3, Type: classfile.Double}, classfile.Local{Slot: 255, Type: classfile.Float}, classfile.Local{Slot: 256, Type: classfile.String})
	})
	code := codeOf(t, c, m)
	equal(t, "bytecode", code.Bytecode, pack(
		classfile.IconstM1, classfile.Iconst5, classfile.Bipush, 6, classfile.Bipush, -128, classfile.Sipush, u2(128), classfile.Sipush, u2(-32768),
		classfile.Ldc, 255, classfile.LdcW, u2(256), classfile.Ldc2W, u2(257),
		classfile.Dload3, classfile.Fload, 255, classfile.Wide, classfile.Aload, u2(256)))
	equal(t, "stack", code.MaxStack, 14)
}

func TestUnboundLabelIsAnError(t *testing.T) {
	c := newClass()
	_, err := c.AddMethod(publicStatic, "m", "()V", func(a *classfile.Asm) { a.Branch(classfile.Goto, a.NewLabel()) })
	equal(t, "error", fmt.Sprint(err), "method m()V: a label is never bound")
	equal(t, "methods", len(c.Methods), 0)
}

func TestAssembledCodeRuns(t *testing.T) {
	java := jvmtest.Java(t, 8)
	c := newClass()
	pick := c.Ref(addMethod(t, c, "pick", "(I)Ljava/lang/Object;", func(a *classfile.Asm) {
		boxed, throws, otherwise, handler := a.NewLabel(), a.NewLabel(), a.NewLabel(), a.NewLabel()
		a.LoadArguments()
		a.Tableswitch(otherwise, boxed, throws)
		a.Bind(boxed, classfile.EntryFrame)
		a.LoadArguments()
		a.Convert(classfile.Int, "Ljava/lang/Double;")
		a.Return(classfile.Object)
		a.Bind(throws, classfile.EntryFrame)
		a.Op(classfile.AconstNull, classfile.Athrow)
		a.Catch(throws, a.Mark(), handler, "java/lang/NullPointerException")
		a.Bind(handler, classfile.Holding(classfile.Object))
		a.LdcString("caught")
		a.Return(classfile.Object)
		a.Bind(otherwise, classfile.EntryFrame)
		a.LdcClass(classfile.Long)
		a.Return(classfile.Object)
	}))
	addMain(t, c, func(a *classfile.Asm) {
		for n := range int32(3) {
			printLine(a, classfile.Object, func() {
				a.Iconst(n)
				a.Invokestatic(pick)
			})
		}
	})
	equal(t, "output", runClass(t, java, c), "0.0\ncaught\nlong\n")
}

func TestTraceFollowsTypes(t *testing.T) {
	c := newClass()
	m := addMethod(t, c, "m", "(J[Ljava/lang/String;)V", func(a *classfile.Asm) {
		end := a.NewLabel()
		a.Construct("Box", []classfile.Type{classfile.Long}, func() { a.Load(a.Params()[0]) })
		a.Store(classfile.Local{Slot: 1, Type: classfile.Object}) // into half of the long
		a.Aload(2)
		a.Iconst(0)
		a.Op(classfile.Aaload, classfile.AconstNull, classfile.Swap)
		a.Branch(classfile.Ifnull, end)
		a.Bind(end, classfile.Holding(classfile.Object))
		a.Return(classfile.Void)
	})
	var steps []string
	var locals string
	check(t, edit(t, c, m).Trace(classfile.Tracer{
		After: func(in classfile.Instruction, s *classfile.State) {
			if steps = append(steps, fmt.Sprint(in.Op, " ", s.Stack)); in.Op == classfile.Astore1 {
				locals = fmt.Sprint(s.Locals)
			}
		},
		Merge: func(from, into *classfile.State) { steps = append(steps, fmt.Sprint(from.Stack, " into ", into.Stack)) },
	}))
	equal(t, "locals", locals, "[top Box [Ljava/lang/String;]")
	equal(t, "stacks", steps, []string{
		"new [uninitialized@0]",
		"dup [uninitialized@0 uninitialized@0]",
		"lload_0 [uninitialized@0 uninitialized@0 long top]",
		"invokespecial [Box]",
		"astore_1 []",
		"aload_2 [[Ljava/lang/String;]",
		"iconst_0 [[Ljava/lang/String; int]",
		"aaload [java/lang/String]",
		"aconst_null [java/lang/String null]",
		"swap [null java/lang/String]",
		"ifnull [null]",
		"[null] into [java/lang/Object]",
		"[null] into [java/lang/Object]",
		"return [java/lang/Object]",
	})
}

func TestTraceRefusesCodeThatCannotVerify(t *testing.T) {
	for want, bytecode := range map[string][]byte{
		"pop lacks its operands":                pack(classfile.Pop),
		"aload_3 lacks its operands":            pack(classfile.Aload3),
		"the code needs a stack map frame here": pack(classfile.Return, classfile.Nop),
	} {
		c := newClass()
		err := edit(t, c, addCode(t, c, "m", "()V", &classfile.Code{Bytecode: bytecode})).Trace(classfile.Tracer{})
		equal(t, "reason", errorOf[*classfile.FormatError](t, err).Reason, want)
	}
}

// A wrong entry in the table of stack effects would disagree with the compiler's frames.
func TestTraceAgreesWithTheCompiler(t *testing.T) {
	merges := 0
	for name, data := range jvmtest.Read(t, jvmtest.GradleJar(t, "commons-lang3")).WithSuffix(".class") {
		c := parse(t, data)
		for _, m := range c.Methods {
			if codeOf(t, c, m) == nil {
				continue
			}
			check(t, edit(t, c, m).Trace(classfile.Tracer{Merge: func(from, into *classfile.State) {
				merges++
				if !slices.EqualFunc(from.Stack, into.Stack, func(a, b classfile.VerificationType) bool { return a.Type().Erased() == b.Type().Erased() }) {
					t.Errorf("%s %s: stack %v flows into %v", name, m.Name, from.Stack, into.Stack)
				}
			}}))
		}
	}
	if merges == 0 {
		t.Error("no frame was reached")
	}
}

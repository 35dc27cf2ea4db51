package classfile_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/desugar/classfile"
	"example.com/desugar/internal/jvmtest"
)

// TestMain seeds the property tests, so that a run repeats. -rapid.seed picks other cases.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// A model is a verifiable method (I)V with edits to make. It refers to
// instructions by number, and has an encoder of its own that shares nothing with the package's.
type model struct {
	steps        []step
	entry        []byte
	handlers     [][3]int // start, end, target
	ranges       [][2]int // of variables
	decodeFrames bool     // frames are moved another way once decoded
}

type step struct {
	op       classfile.Opcode
	operands []byte
	targets  []int // a switch's default first

	hasFrame bool
	tops     int  // unused locals in the frame, to vary its encoding
	made     int  // the new instruction whose object is on the stack twice, or -1
	catches  bool // an exception is on the stack

	before, instead, after []byte
	guarded                bool // what comes before has a handler of its own
}

// The constants that modelClass starts with.
const (
	modelObject    classfile.Index = 2
	modelInit      classfile.Index = 6
	modelThrowable classfile.Index = 8
)

func modelClass(t tester, name string) *classfile.Class {
	c := classfile.New(52, publicClass, name, classfile.ObjectClass)
	equal(t, "first constants",
		[]classfile.Index{c.Pool.AddClass(classfile.ObjectClass), c.Pool.AddRef(classfile.Constructor(classfile.ObjectClass)), c.Pool.AddClass("java/lang/Throwable")},
		[]classfile.Index{modelObject, modelInit, modelThrowable})
	return c
}

func (m *model) add(op classfile.Opcode, operands ...any) *step {
	m.steps = append(m.steps, step{op: op, operands: pack(operands...), made: -1})
	return &m.steps[len(m.steps)-1]
}

// addStatement adds instructions that start and end with an empty stack. It leaves their targets open, as -1.
func (m *model) addStatement(t *rapid.T) {
	open := func(n int) []int { return slices.Repeat([]int{-1}, n) }
	switch rapid.IntRange(0, 7).Draw(t, "statement") {
	case 0:
		for range rapid.IntRange(1, 70).Draw(t, "nops") {
			m.add(classfile.Nop)
		}
	case 1:
		m.add(classfile.Iload0)
		m.add(classfile.Ifeq + classfile.Opcode(rapid.IntRange(0, 5).Draw(t, "if"))).targets = open(1)
	case 2:
		m.add(classfile.Iload0)
		m.add(classfile.Bipush, 7)
		m.add(classfile.IfIcmpeq + classfile.Opcode(rapid.IntRange(0, 5).Draw(t, "if"))).targets = open(1)
	case 3:
		m.add(classfile.AconstNull)
		m.add(rapid.SampledFrom([]classfile.Opcode{classfile.Ifnull, classfile.Ifnonnull}).Draw(t, "if")).targets = open(1)
	case 4:
		m.add(rapid.SampledFrom([]classfile.Opcode{classfile.Goto, classfile.GotoW}).Draw(t, "goto")).targets = open(1)
	case 5:
		m.add(classfile.Iload0)
		m.add(classfile.Tableswitch).targets = open(rapid.IntRange(2, 4).Draw(t, "targets"))
	case 6:
		m.add(classfile.Iload0)
		m.add(classfile.Lookupswitch).targets = open(rapid.IntRange(1, 4).Draw(t, "targets"))
	case 7: // a branch between new and its constructor
		first := len(m.steps)
		m.add(classfile.NewObject, modelObject)
		m.add(classfile.Dup)
		m.add(classfile.Iload0)
		m.add(classfile.Ifeq).targets = []int{first + 5}
		m.add(classfile.Nop).made = first
		m.add(classfile.Invokespecial, modelInit).made = first
		m.add(classfile.Pop)
	}
}

var models = rapid.Custom(func(t *rapid.T) *model {
	m := &model{decodeFrames: rapid.Bool().Draw(t, "decodeFrames")}
	var statements []int
	for range rapid.IntRange(1, 16).Draw(t, "statements") {
		statements = append(statements, len(m.steps))
		m.addStatement(t)
	}
	statements = append(statements, len(m.steps))
	m.add(classfile.Return)
	handler := len(m.steps)
	m.add(classfile.Athrow).catches = true

	for i := range m.steps {
		s := &m.steps[i]
		for n := range s.targets {
			if s.targets[n] < 0 {
				s.targets[n] = rapid.SampledFrom(statements).Draw(t, "target")
			}
			m.steps[s.targets[n]].hasFrame = true
		}
		if i < handler && !s.op.FallsThrough() {
			m.steps[i+1].hasFrame = true
		}
	}
	for i := range m.steps {
		if m.steps[i].hasFrame {
			m.steps[i].tops = rapid.IntRange(0, 5).Draw(t, "tops")
		}
	}
	for range rapid.IntRange(1, 3).Draw(t, "ranges") {
		start := rapid.IntRange(0, handler).Draw(t, "start")
		end := rapid.IntRange(start+1, len(m.steps)).Draw(t, "end")
		if r := [2]int{start, end}; !slices.Contains(m.ranges, r) {
			m.ranges, m.handlers = append(m.ranges, r), append(m.handlers, [3]int{start, end, handler})
		}
	}
	m.drawEdits(t)
	return m
})

func (m *model) drawEdits(t *rapid.T) {
	room := 60000
	padding := func() []byte {
		// Just under the reach of a branch, widening one decides whether the next is far.
		n := rapid.OneOf(rapid.IntRange(1, 70), rapid.IntRange(32700, 32770), rapid.Just(20000)).Draw(t, "size")
		if n > room {
			n = 1
		}
		room -= n
		return make([]byte, n)
	}
	if rapid.Bool().Draw(t, "entry") {
		m.entry = make([]byte, rapid.IntRange(1, 70).Draw(t, "size"))
	}
	// Chance would rarely make the branch over an uninitialised object far.
	if i := slices.IndexFunc(m.steps, func(s step) bool { return s.made >= 0 }); i >= 0 && rapid.Bool().Draw(t, "farNew") {
		m.steps[i].after, room = make([]byte, 33000), room-33000
	}
	for range rapid.IntRange(1, 8).Draw(t, "edits") {
		switch s := &m.steps[rapid.IntRange(0, len(m.steps)-1).Draw(t, "at")]; rapid.IntRange(0, 2).Draw(t, "place") {
		case 0:
			s.before, s.guarded = append(pack(classfile.Iconst1, classfile.Pop), padding()...), rapid.Bool().Draw(t, "guarded")
		case 1:
			if s.targets == nil && s.operands == nil {
				s.instead = append(padding(), byte(s.op))
			}
		case 2:
			if s.op.FallsThrough() {
				s.after = append(pack(classfile.Iconst2, classfile.Pop), padding()...)
			}
		}
	}
}

// A layout is a model's bytecode, before the edits or after.
type layout struct {
	*model
	bytecode  []byte
	start, at []int // of each step: with the code before it, and without
	far       map[int]bool
	guards    []classfile.Handler
}

func (m *model) unedited() *model {
	plain := *m
	plain.entry, plain.steps = nil, slices.Clone(m.steps)
	for i := range plain.steps {
		s := &plain.steps[i]
		s.before, s.instead, s.after, s.guarded = nil, nil, nil, false
	}
	return &plain
}

func (m *model) layOut() *layout {
	l := &layout{model: m, start: make([]int, len(m.steps)+1), at: make([]int, len(m.steps)), far: map[int]bool{}}
	for widened := true; widened; {
		l.encode()
		widened = false
		for i, s := range m.steps {
			if isShortBranch(s) && !l.far[i] {
				if offset := l.start[s.targets[0]] - l.at[i]; offset < -32768 || offset > 32767 {
					l.far[i], widened = true, true
				}
			}
		}
	}
	l.encode() // now that every target is known
	return l
}

func isShortBranch(s step) bool {
	return s.targets != nil && s.op != classfile.GotoW && s.op != classfile.Tableswitch && s.op != classfile.Lookupswitch
}

func opposite(op classfile.Opcode) classfile.Opcode {
	pairs := []classfile.Opcode{
		classfile.Ifeq, classfile.Ifne, classfile.Iflt, classfile.Ifge, classfile.Ifgt, classfile.Ifle,
		classfile.IfIcmpeq, classfile.IfIcmpne, classfile.IfIcmplt, classfile.IfIcmpge, classfile.IfIcmpgt, classfile.IfIcmple,
		classfile.Ifnull, classfile.Ifnonnull,
	}
	return pairs[slices.Index(pairs, op)^1]
}

func (l *layout) encode() {
	b := slices.Clone(l.entry)
	l.guards = nil
	for i, s := range l.steps {
		l.start[i], l.at[i] = len(b), len(b)+len(s.before)
		if s.guarded {
			l.guards = append(l.guards, classfile.Handler{Start: l.start[i], End: l.at[i], Target: l.start[len(l.steps)-1]})
		}
		b = append(append(append(b, s.before...), l.instruction(i)...), s.after...)
	}
	l.start[len(l.steps)], l.bytecode = len(b), b
}

func (l *layout) instruction(i int) []byte {
	s := l.steps[i]
	offset := func(n int) int { return l.start[s.targets[n]] - l.at[i] }
	switch {
	case s.instead != nil:
		return s.instead
	case s.targets == nil:
		return pack(s.op, s.operands)
	case s.op == classfile.GotoW || s.op == classfile.Goto && l.far[i]:
		return pack(classfile.GotoW, u4(offset(0)))
	case l.far[i]:
		return pack(opposite(s.op), u2(8), classfile.GotoW, u4(offset(0)-3))
	case isShortBranch(s):
		return pack(s.op, u2(offset(0)))
	}
	b, cases := pack(s.op, make([]byte, (4-(l.at[i]+1)%4)%4), u4(offset(0))), len(s.targets)-1
	if s.op == classfile.Tableswitch {
		b = pack(b, u4(1))
	}
	b = pack(b, u4(cases))
	for n := 1; n <= cases; n++ {
		if s.op == classfile.Lookupswitch {
			b = pack(b, u4(10*n))
		}
		b = pack(b, u4(offset(n)))
	}
	return b
}

func (l *layout) stack(s step) []classfile.VerificationType {
	switch {
	case s.catches:
		return []classfile.VerificationType{{Kind: classfile.ObjectKind, Class: "java/lang/Throwable"}}
	case s.made >= 0:
		return slices.Repeat([]classfile.VerificationType{{Kind: classfile.UninitializedKind, New: int32(l.at[s.made])}}, 2)
	}
	return nil
}

func (l *layout) frames() []classfile.Frame {
	var frames []classfile.Frame
	tops := 0
	add := func(pc int, s step) {
		locals := append([]classfile.VerificationType{{Kind: classfile.IntegerKind}}, make([]classfile.VerificationType, tops)...)
		frames = append(frames, classfile.Frame{PC: pc, Locals: locals, Stack: l.stack(s)})
	}
	for i, s := range l.steps {
		if s.hasFrame {
			tops = s.tops
			add(l.start[i], s)
		}
		// What follows a far conditional branch has become a target.
		if l.far[i] && s.op != classfile.Goto && (s.after != nil || !l.steps[i+1].hasFrame) {
			add(l.at[i]+8, l.steps[i+1])
		}
	}
	return frames
}

func (l *layout) stackMapTable() []byte {
	frames, pc, locals := l.frames(), -1, 1
	b := pack(u2(len(frames)))
	for _, f := range frames {
		switch delta, grown := f.PC-pc-1, len(f.Locals)-locals; {
		case len(f.Stack) == 0 && grown == 0 && delta < 64:
			b = pack(b, delta)
		case len(f.Stack) == 0 && grown >= -3 && grown <= 3:
			b = pack(b, 251+grown, u2(delta), make([]byte, max(grown, 0)))
		case len(f.Stack) == 1 && grown == 0 && delta < 64:
			b = pack(b, 64+delta)
		case len(f.Stack) == 1 && grown == 0:
			b = pack(b, 247, u2(delta))
		default:
			b = pack(b, 255, u2(delta), u2(len(f.Locals)), 1, make([]byte, len(f.Locals)-1), u2(len(f.Stack)))
		}
		for _, v := range f.Stack {
			if v.Kind == classfile.ObjectKind {
				b = pack(b, 7, modelThrowable)
			} else {
				b = pack(b, 8, u2(v.New))
			}
		}
		pc, locals = f.PC, len(f.Locals)
	}
	return b
}

// code returns the method's code, without its frames.
func (l *layout) code(p *classfile.Pool) *classfile.Code {
	code := &classfile.Code{MaxStack: 4, MaxLocals: 6, Bytecode: l.bytecode, Handlers: l.guards}
	for _, h := range l.handlers {
		code.Handlers = append(code.Handlers, classfile.Handler{Start: l.start[h[0]], End: l.start[h[1]], Target: l.start[h[2]], CatchType: modelThrowable})
	}
	debugStart := slices.Concat([]int{0}, l.start[1:]) // code on entry belongs to the first line
	annotation := pack(0, p.AddUtf8("LMark;"), u2(0))

	lines, marks := pack(u2(len(l.steps))), pack(u2(len(l.steps)+1), 0x42, u2(len(l.guards)), annotation)
	for i := range l.steps {
		lines = pack(lines, u2(debugStart[i]), u2(i+1))
		target := 0x43 + i%9 // instanceof to type argument; from cast on they have an index too
		marks = pack(marks, target, u2(l.at[i]), make([]byte, min(1, target/0x47)), annotation)
	}
	variables, generics, marked := pack(u2(len(l.ranges))), pack(u2(len(l.ranges))), pack(u2(1), 0x40, u2(len(l.ranges)))
	for _, r := range l.ranges {
		span := pack(u2(debugStart[r[0]]), u2(debugStart[r[1]]-debugStart[r[0]]))
		variables = pack(variables, span, p.AddUtf8("v"), p.AddUtf8("Ljava/lang/Object;"), u2(1))
		generics = pack(generics, span, p.AddUtf8("v"), p.AddUtf8("TT;"), u2(1))
		marked = pack(marked, span, u2(1))
	}
	code.Attributes.Set(classfile.AttrLineNumberTable, lines)
	code.Attributes.Set(classfile.AttrLocalVariableTable, variables)
	code.Attributes.Set(classfile.AttrLocalVariableTypeTable, generics)
	code.Attributes.Set(classfile.AttrVisibleTypeAnnotations, marks)
	code.Attributes.Set(classfile.AttrInvisibleTypeAnnotations, pack(marked, annotation))
	return code
}

func (m *model) addTo(t tester, c *classfile.Class, name string) (*classfile.Member, *layout) {
	l := m.unedited().layOut()
	code := l.code(c.Pool)
	code.Attributes.Set(classfile.AttrStackMapTable, l.stackMapTable())
	return addCode(t, c, name, "(I)V", code), l
}

// addEditedTo adds the method, and has the package make the edits, last first.
func (m *model) addEditedTo(t tester, c *classfile.Class, name string) {
	method, l := m.addTo(t, c, name)
	e := edit(t, c, method)
	emit := func(a *classfile.Asm, code []byte) {
		for _, op := range code {
			a.Op(classfile.Opcode(op))
		}
	}
	for i, s := range slices.Backward(m.steps) {
		if s.after != nil {
			emit(e.After(l.at[i]), s.after)
		}
		if s.instead != nil {
			emit(e.Instead(l.at[i]), s.instead)
		}
		if s.guarded {
			emit(e.Before(l.at[i], classfile.Handler{Target: l.at[len(m.steps)-1]}), s.before)
		} else if s.before != nil {
			emit(e.Before(l.at[i]), s.before)
		}
	}
	emit(e.OnEntry(), m.entry)
	if m.decodeFrames {
		_, err := e.Frames()
		check(t, err)
	}
	check(t, e.Commit())
}

func TestEveryOffsetFollowsItsInstruction(t *testing.T) {
	seen := map[string]bool{}
	property := func(t tester, m *model) {
		c := modelClass(t, "T")
		m.addEditedTo(t, c, "m")
		c = parse(t, write(t, c))
		check(t, c.Check())

		l := m.layOut()
		got, want := codeOf(t, c, c.Methods[0]), l.code(c.Pool)
		if !bytes.Equal(got.Bytecode, want.Bytecode) {
			equal(t, "bytecode", got.Bytecode, want.Bytecode)
		}
		equal(t, "handlers", got.Handlers, want.Handlers)
		for _, a := range want.Attributes {
			equal(t, a.Name, got.Attributes.Find(a.Name).Data, a.Data)
		}
		frames, err := c.Frames(c.Methods[0], got)
		check(t, err)
		equal(t, "frames", frames, l.frames())

		for i := range l.far {
			s := m.steps[i]
			seen[fmt.Sprintf("conditional=%t forward=%t", s.op != classfile.Goto, s.targets[0] > i)] = true
			if m.steps[i+1].made >= 0 {
				seen["uninitialized"] = true
			}
		}
	}
	// The fixed examples make the coverage below hold under any seed.
	for seed := range 300 {
		property(t, models.Example(seed))
	}
	if len(seen) != 5 {
		t.Fatalf("the only kinds of far branch were %v", seen)
	}
	rapid.Check(t, func(t *rapid.T) { property(t, models.Draw(t, "method")) })
}

func TestEditedMethodsVerify(t *testing.T) {
	java := jvmtest.Java(t, 8)
	c := modelClass(t, "Main")
	for seed := range 300 {
		models.Example(seed).addEditedTo(t, c, fmt.Sprint("m", seed))
	}
	addMain(t, c, func(a *classfile.Asm) { printLine(a, classfile.String, func() { a.LdcString("verified") }) })
	equal(t, "output", runClass(t, java, c), "verified\n")
}

func addMain(t tester, c *classfile.Class, emit func(*classfile.Asm)) {
	addMethod(t, c, "main", "([Ljava/lang/String;)V", func(a *classfile.Asm) {
		emit(a)
		a.Return(classfile.Void)
	})
}

func printLine(a *classfile.Asm, value classfile.Type, push func()) {
	a.Getstatic(classfile.Ref{Owner: "java/lang/System", Name: "out", Descriptor: "Ljava/io/PrintStream;"})
	push()
	a.Invokevirtual(classfile.Ref{Owner: "java/io/PrintStream", Name: "println", Descriptor: classfile.MethodDescriptor(classfile.Void, value)})
}

func runClass(t *testing.T, java jvmtest.JDK, c *classfile.Class) string {
	return java.Run(t, []string{jvmtest.Files{c.Name + ".class": write(t, c)}.WriteDir(t, t.TempDir())}, c.Name)
}

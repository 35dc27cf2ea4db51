package classfile_test

import (
	"encoding/binary"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/classfile"
	"example.com/desugar/internal/jvmtest"
)

const (
	publicClass  = classfile.AccPublic | classfile.AccSuper
	publicStatic = classfile.AccPublic | classfile.AccStatic
)

// A tester is a *testing.T or a *rapid.T.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func equal[T any](t tester, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func errorOf[E error](t tester, err error) E {
	t.Helper()
	found, ok := errors.AsType[E](err)
	if !ok {
		t.Fatalf("got error %v, want a %T", err, found)
	}
	return found
}

// goldenClasses returns javac's classes by paths such as "records/Main.class".
func goldenClasses(t testing.TB) jvmtest.Files {
	classes := jvmtest.Read(t, "../testdata/golden").WithSuffix(".class")
	if len(classes) == 0 {
		t.Fatal("no golden classes")
	}
	return classes
}

func parse(t tester, data []byte) *classfile.Class {
	t.Helper()
	c, err := classfile.Parse(data)
	check(t, err)
	return c
}

func write(t tester, c *classfile.Class) []byte {
	t.Helper()
	data, err := c.Bytes()
	check(t, err)
	return data
}

func disassemble(t tester, c *classfile.Class) string {
	t.Helper()
	text, err := c.Disassemble()
	check(t, err)
	return text
}

func newClass() *classfile.Class { return classfile.New(52, publicClass, "T", classfile.ObjectClass) }

func addMethod(t tester, c *classfile.Class, name, descriptor string, emit func(*classfile.Asm)) *classfile.Member {
	t.Helper()
	m, err := c.AddMethod(publicStatic, name, descriptor, emit)
	check(t, err)
	return m
}

// addCode adds a method whose bytecode the assembler could not or would not write.
func addCode(t tester, c *classfile.Class, name, descriptor string, code *classfile.Code) *classfile.Member {
	t.Helper()
	m := addMethod(t, c, name, descriptor, nil)
	check(t, c.SetCode(m, code))
	return m
}

func codeOf(t tester, c *classfile.Class, m *classfile.Member) *classfile.Code {
	t.Helper()
	code, err := c.Code(m)
	check(t, err)
	return code
}

func edit(t tester, c *classfile.Class, m *classfile.Member) *classfile.Editor {
	t.Helper()
	e, err := c.Edit(m)
	check(t, err)
	return e
}

func nops(a *classfile.Asm, n int) { a.Op(make([]classfile.Opcode, n)...) }

type (
	u2   int
	u4   int
	utf8 string // a whole Utf8 constant
)

// pack lays values out as a class file does. A plain int is one byte.
func pack(values ...any) []byte {
	var b []byte
	for _, v := range values {
		switch v := v.(type) {
		case int:
			b = append(b, byte(v))
		case classfile.Opcode:
			b = append(b, byte(v))
		case classfile.Index:
			b = binary.BigEndian.AppendUint16(b, uint16(v))
		case u2:
			b = binary.BigEndian.AppendUint16(b, uint16(v))
		case u4:
			b = binary.BigEndian.AppendUint32(b, uint32(v))
		case utf8:
			b = append(b, pack(1, u2(len(v)), []byte(v))...)
		default:
			b = append(b, v.([]byte)...)
		}
	}
	return b
}

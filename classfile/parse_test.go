package classfile_test

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/internal/arena"
	"example.com/desugar/internal/jvmtest"
)

// A part is a named run of a class file, so that a test can replace it and knows its offset.
type part struct {
	name string
	data []byte
}

// oddClass has what compilers do not write: duplicate constants, of which it uses the later, and unknown attributes.
var oddClass = []part{
	{"magic", []byte("\xCA\xFE\xBA\xBE")},
	{"minor", pack(u2(3))},
	{"major", pack(u2(45))},
	{"pool count", pack(u2(13))},
	{"constants 1 to 3", pack(utf8("T"), utf8("T"), 7, u2(1))},
	{"constant 4", pack(7, u2(2))},
	{"constants 5 to 10", pack(utf8("()V"), utf8("Code"), utf8("Code"), utf8("Vendor"), 5, u4(0), u4(1))},
	{"constant 11", pack(12, u2(2), u2(5))},
	{"constant 12", pack(10, u2(4), u2(11))},
	{"flags", pack(u2(0x21))},
	{"this", pack(u2(4))},
	{"super", pack(u2(3))},
	{"interfaces", pack(u2(2), u2(4), u2(3))},
	{"fields", pack(u2(0))},
	{"method", pack(u2(1), u2(9), u2(2))},
	{"descriptor", pack(u2(5))},
	{"code head", pack(u2(2), u2(7), u4(23), u2(0), u2(0), u4(4))},
	{"opcode", pack(classfile.Invokestatic)},
	{"operand", pack(u2(12))},
	{"return", pack(classfile.Return)},
	{"handlers", pack(u2(0))},
	{"unknown attributes", pack(u2(1), u2(8), u4(1), 0xAA, u2(8), u4(0), u2(1), u2(8), u4(2))},
	{"vendor data", pack(u2(9))},
	{"end", nil},
}

// oddBytes returns oddClass with one part replaced, and where that part is.
func oddBytes(name string, replacement []byte) (data []byte, offset int) {
	for _, p := range oddClass {
		if p.name == name {
			offset, p.data = len(data), replacement
		}
		data = append(data, p.data...)
	}
	return data, offset
}

func TestRoundTrip(t *testing.T) {
	classes := goldenClasses(t)
	classes["version 45"], _ = oddBytes("major", pack(u2(45)))
	classes["version 69"], _ = oddBytes("major", pack(u2(69)))
	classes["preview"], _ = oddBytes("minor", pack(u2(classfile.PreviewMinor)))
	for name, data := range classes {
		c := parse(t, slices.Clone(data))
		check(t, c.Check())
		equal(t, name, write(t, c), data)
	}
}

func TestGradleDistributionRoundTrips(t *testing.T) {
	if testing.Short() {
		t.Skip("reads every class of the distribution")
	}
	in := new(arena.Arena)
	count := 0
	check(t, filepath.WalkDir(jvmtest.GradleDist(t), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".jar" {
			return err
		}
		for name, data := range jvmtest.Read(t, path).WithSuffix(".class") {
			in.Reset()
			c, err := classfile.ParseIn(in, data)
			if err != nil {
				t.Fatalf("%s!%s: %v", path, name, err)
			}
			written, err := c.BytesIn(in)
			if err = errors.Join(err, c.Check()); err != nil || !bytes.Equal(written, data) {
				t.Fatalf("%s!%s does not come back as it was (error: %v)", path, name, err)
			}
			count++
		}
		return nil
	}))
	if t.Logf("%d classes", count); count < 10000 {
		t.Error("too few classes for a Gradle distribution")
	}
}

func TestMalformedBytesAreLocated(t *testing.T) {
	for _, test := range []struct {
		part   string
		data   []byte
		reason string
	}{
		{"magic", []byte("PK\x03\x04"), "does not start with 0xCAFEBABE"},
		{"major", pack(u2(44)), "no class file version 44"},
		{"pool count", pack(u2(0)), "pool of 0 constants"},
		{"pool count", pack(u2(60000)), "pool of 60000 constants"},
		{"constant 4", pack(2, u2(2)), "constant 4 cannot have tag 2"},
		{"constant 4", pack(7, u2(3)), "constant 4 refers to"},
		{"constant 4", pack(7, u2(99)), "constant 4 refers to"},
		{"constant 11", pack(12, u2(2), u2(6)), "constant 11 refers to"},
		{"constant 12", pack(9, u2(4), u2(11)), "constant 12 refers to"},
		{"constant 12", pack(5, u4(0), u4(0)), "constant 12 cannot have tag 5"},
		{"constant 12", pack(18, u2(0), u2(11)), "bootstrap method that the class does not have"},
		{"this", pack(u2(0)), "constant 0 is not of the kind"},
		{"super", pack(u2(10)), "constant 10 is not of the kind"}, // the second half of a long
		{"fields", pack(u2(65535)), "table of 65535 items"},
		{"descriptor", pack(u2(6)), `bad descriptor "Code"`},
		{"opcode", pack(0xFE), "bad or truncated instruction"},
		{"operand", pack(u2(4)), "not of the kind that invokestatic needs"},
		{"handlers", pack(u2(9)), "table of 9 items"},
		{"end", pack(0, 0), "2 bytes too many"},
	} {
		t.Run(test.part+": "+test.reason, func(t *testing.T) {
			data, offset := oddBytes(test.part, test.data)
			c, err := classfile.Parse(data)
			if err == nil {
				err = c.Check()
				equal(t, "method", errorOf[*classfile.MethodError](t, err).Descriptor, "()V")
			}
			if got := errorOf[*classfile.FormatError](t, err); got.Offset != offset || !strings.Contains(got.Reason, test.reason) {
				t.Errorf("got %v, want offset %d", got, offset)
			}
		})
	}
}

func TestEveryTruncationIsAnError(t *testing.T) {
	for name, data := range goldenClasses(t) {
		for size := range data {
			_, err := classfile.Parse(data[:size])
			if got, ok := errors.AsType[*classfile.FormatError](err); !ok || got.Offset > size {
				t.Fatalf("%s cut to %d bytes: got %v", name, size, err)
			}
		}
	}
}

func TestNewerVersionIsRefusedByName(t *testing.T) {
	data, _ := oddBytes("major", pack(u2(71)))
	_, err := classfile.Parse(data)
	equal(t, "error", errorOf[*classfile.VersionError](t, err).Error(),
		"class file version 71 (Java 27) is newer than version 70 (Java 26), the newest supported")
}

func TestCyclicDynamicConstantIsRefused(t *testing.T) {
	c := newClass()
	args := make([]classfile.Index, 1)
	args[0] = c.Pool.AddDynamic(classfile.Dynamic{Name: "self", Descriptor: "I", Bootstrap: bootstrap("make"), Args: args})
	_, err := classfile.Parse(write(t, c))
	if got := errorOf[*classfile.FormatError](t, err); !strings.Contains(got.Reason, "cyclic") {
		t.Errorf("got %v, want a cycle", got)
	}
}

func TestMalformedAnnotationsAreToleratedAsByTheJVM(t *testing.T) {
	c := newClass()
	c.Attributes.Set(classfile.AttrVisibleAnnotations, pack(u2(1), u2(999)))
	check(t, parse(t, write(t, c)).Check())
}

func TestDisassemblyEscapesNames(t *testing.T) {
	c := classfile.New(52, 0, classfile.EncodeText("a\x1b[2J\x00\n😀")+"\xED\xA0\x80", "")
	equal(t, "text", disassemble(t, c), `class a\u001b[2J\u0000\u000a😀\ud800`+"\n  version 52.0\n")
}

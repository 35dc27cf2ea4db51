package classfile_test

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
)

// editEveryMethod moves every instruction of the class.
func editEveryMethod(c *classfile.Class) error {
	var errs error
	for n, m := range c.Methods {
		if m.Attributes.Find(classfile.AttrCode) == nil {
			continue
		}
		e, err := c.Edit(m)
		if err != nil {
			errs = errors.Join(errs, err)
			continue
		}
		if n%2 == 0 { // tracing decodes the frames, which are then moved another way
			errs = errors.Join(errs, e.Trace(classfile.Tracer{Merge: func(_, _ *classfile.State) {}}))
		}
		a := e.OnEntry()
		a.LdcString("edited")
		a.Op(classfile.Pop)
		for in := range e.Code.Instructions() {
			nops(e.Before(in.PC), 1)
		}
		errs = errors.Join(errs, e.Commit())
	}
	return errs
}

func classWithNamelessFrameType(t tester) []byte {
	c := newClass()
	code := &classfile.Code{Bytecode: pack(classfile.Return)}
	code.Attributes.Set(classfile.AttrStackMapTable, pack(u2(1), 64, 7, c.Pool.AddClass("Nameless")))
	addCode(t, c, "m", "()V", code)
	return bytes.Replace(write(t, c), pack(utf8("Nameless")), pack(utf8("")), 1)
}

func FuzzParse(f *testing.F) {
	for _, data := range goldenClasses(f) {
		f.Add(data)
	}
	odd, _ := oddBytes("end", nil)
	f.Add(odd)
	for seed := range 4 {
		c := modelClass(f, "T")
		models.Example(seed).addTo(f, c, "m")
		f.Add(write(f, c))
	}
	f.Add(classWithNamelessFrameType(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		input := slices.Clone(data)
		c, err := classfile.Parse(input)
		if _, newer := errors.AsType[*classfile.VersionError](err); newer {
			return
		}
		if err != nil {
			if offset := errorOf[*classfile.FormatError](t, err).Offset; offset < 0 || offset > len(data) {
				t.Fatalf("%v, in %d bytes", err, len(data))
			}
			return
		}
		if !bytes.Equal(write(t, c), data) {
			t.Fatal("the class does not come back as it was")
		}
		wellFormed := c.Check() == nil
		if text, _ := c.Disassemble(); strings.ContainsAny(text, "\x00\x1b\r") {
			t.Fatalf("control characters in %q", text)
		}

		// These may refuse the class, but must not panic or leave it worse than it was.
		_, _, _, _ = c.DefaultSerialVersion(), c.RecordComponents(), c.EnclosingMethod(), c.Annotations(c.Attributes)
		_ = editEveryMethod(c)
		_ = c.RenameTypes(func(name string) string { return strings.Replace(name, "java/", "shaded/", 1) })
		_ = c.Prune()
		if out, err := c.Bytes(); err != nil {
			_ = errorOf[*classfile.LimitError](t, err)
		} else if err := parse(t, out).Check(); err != nil && wellFormed {
			t.Fatalf("editing broke the class: %v", err)
		}
		if !bytes.Equal(input, data) {
			t.Fatal("the input was written to")
		}
	})
}

func FuzzDescriptor(f *testing.F) {
	for _, s := range slices.Concat(fieldDescriptors, methodDescriptors, badDescriptors) {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		method, classes := classfile.MethodTypeOf(s), slices.Collect(classfile.ClassesIn(s))
		_, _ = classfile.Type(s).JavaName(), classfile.ElementClass(s)
		equal(t, "has a result", method.Result != "", classfile.ValidMethodDescriptor(s))
		types := []classfile.Type{classfile.Type(s)}
		if method.Result != "" {
			equal(t, "rebuilt", method.Descriptor(), s)
			types = slices.Concat(method.Params, []classfile.Type{method.Result})
		} else if !classfile.ValidFieldDescriptor(s) {
			return
		}
		var want []string
		for _, typ := range types {
			if !typ.IsReference() {
				continue
			}
			if element := strings.TrimLeft(string(typ), "["); element[0] == 'L' {
				want = append(want, element[1:len(element)-1])
			}
			equal(t, string(typ)+" is valid", classfile.ValidFieldDescriptor(string(typ)), true)
		}
		equal(t, "classes", classes, want)
	})
}

func FuzzSignature(f *testing.F) {
	for _, s := range slices.Concat(slices.Sorted(maps.Keys(renamedSignatures)), badSignatures, methodDescriptors) {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := classfile.ParseSignature(text)
		if err != nil {
			equal(t, "renamed though malformed", classfile.RenameIn(text, strings.ToUpper), text)
			return
		}
		var declared string
		for _, p := range s.TypeParameters {
			declared += p.Name + p.Bounds
		}
		if declared != "" {
			equal(t, "rebuilt", "<"+declared+">"+s.Body, text)
		}
		shaded := classfile.RenameIn(text, func(name string) string { return "x/" + name })
		equal(t, "renamed and back", classfile.RenameIn(shaded, func(name string) string { return name[2:] }), text)
	})
}

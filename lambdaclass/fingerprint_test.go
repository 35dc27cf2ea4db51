package lambdaclass_test

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/classfile"
	"example.com/desugar/lambdaclass"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Users' stored objects hold these values. If this fails, change the code back, not the values.
func TestFingerprintsNeverChange(t *testing.T) {
	for path, want := range map[string][]int64{
		"../testdata/sample/Hello.class":                  {4984155392439186549, 6976041183070377079},
		"../testdata/golden/serialization/Main.class":     {-2111283013939427534},
		"../testdata/golden/lambda_captures/Main.class":   {6872435537219923253, 7526456484340798636, 7893025950160268181},
		"../testdata/golden/method_references/Main.class": {3050912700539698437, -4239104453942358865, -9183144472245082207},
	} {
		data, err := os.ReadFile(path)
		check(t, err)
		c, err := classfile.Parse(data)
		check(t, err)
		var got []int64
		for i := range c.Pool.All(classfile.TagInvokeDynamic) {
			site, err := lambdaclass.SiteOf(c, i)
			check(t, err)
			got = append(got, lambdaclass.Fingerprint(c, site, func(string) *classfile.Class { return nil }))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
	if got, want := original.fingerprint(t), int64(5078684070933342215); got != want {
		t.Errorf("the assembled lambda has %d, want %d", got, want)
	}
}

// A source describes a capturing class whose lambda has a switch, a handler, an inner lambda and a call to an ordinary method.
// The names "Host" and "helper" are part of a pinned fingerprint, so they cannot change.
type source struct {
	iface, bodyName, innerName, callee, caught, text string
	innerValue, calleeValue                          int32
	otherConstants, line                             int
	swapCases                                        bool
}

var original = source{iface: "Fn", bodyName: "lambda$0", innerName: "lambda$1", callee: "helper", caught: "Oops", text: "text", innerValue: 100000, line: 1}

func (s source) fingerprint(t *testing.T) int64 {
	c := classfile.New(52, 0, "Host", classfile.ObjectClass)
	for n := range s.otherConstants {
		c.Pool.AddInteger(int32(n))
	}
	method := func(flags classfile.Flags, name string, emit func(*classfile.Asm)) *classfile.Member {
		m, err := c.AddMethod(classfile.AccStatic|flags, name, "()V", func(a *classfile.Asm) {
			emit(a)
			a.Return(classfile.Void)
		})
		check(t, err)
		return m
	}
	siteFor := func(name string) classfile.Index {
		return addSite(c, "metafactory", "()L"+s.iface+";", "()V", static("Host", name, "()V"), "()V")
	}
	callee := method(0, s.callee, func(a *classfile.Asm) { a.Iconst(s.calleeValue) })
	method(classfile.AccSynthetic, s.innerName, func(a *classfile.Asm) {
		a.Iconst(s.innerValue)
		a.Invokestatic(static("Host", s.bodyName, "()V").Ref) // a cycle
	})
	body := method(classfile.AccSynthetic, s.bodyName, func(a *classfile.Asm) {
		first, second, handler := a.NewLabel(), a.NewLabel(), a.NewLabel()
		a.Iconst(0)
		if s.swapCases {
			a.Tableswitch(first, second)
		} else {
			a.Tableswitch(second, first)
		}
		a.Bind(first, classfile.EntryFrame)
		a.LdcString(s.text)
		a.Invokedynamic(c.Pool.Dynamic(siteFor(s.innerName)))
		a.Op(classfile.Pop2)
		a.Bind(second, classfile.EntryFrame)
		a.Invokestatic(c.Ref(callee))
		a.Return(classfile.Void)
		a.Bind(handler, classfile.Holding(classfile.Object))
		a.Catch(first, second, handler, s.caught)
	})
	code, err := c.Code(body)
	check(t, err)
	code.Attributes.Set(classfile.AttrLineNumberTable, []byte{0, 1, 0, 0, 0, byte(s.line)})
	check(t, c.SetCode(body, code))

	site, err := lambdaclass.SiteOf(c, siteFor(s.bodyName))
	check(t, err)
	return lambdaclass.Fingerprint(c, site, func(string) *classfile.Class { return nil })
}

func TestFingerprintFollowsOnlyWhatTheLambdaDoes(t *testing.T) {
	for _, test := range []struct {
		name    string
		edit    func(*source)
		changes bool
	}{
		{"renumbered bodies", func(s *source) { s.bodyName, s.innerName = s.innerName, s.bodyName }, false},
		{"other lines", func(s *source) { s.line = 99 }, false},
		{"ldc becomes ldc_w", func(s *source) { s.otherConstants = 300 }, false},
		{"code of an ordinary method", func(s *source) { s.calleeValue = 1 }, false},
		{"interface", func(s *source) { s.iface = "Other" }, true},
		{"constant", func(s *source) { s.text = "other" }, true},
		{"branch targets", func(s *source) { s.swapCases = true }, true},
		{"caught type", func(s *source) { s.caught = "Other" }, true},
		{"name of an ordinary method", func(s *source) { s.callee = "other" }, true},
		{"code of an inner lambda", func(s *source) { s.innerValue++ }, true},
	} {
		edited := original
		test.edit(&edited)
		if changed := edited.fingerprint(t) != original.fingerprint(t); changed != test.changes {
			t.Errorf("%s: changed = %t", test.name, changed)
		}
	}
}

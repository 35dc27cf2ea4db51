package classfile_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"example.com/desugar/classfile"
)

func TestModifiedUTF8(t *testing.T) {
	for text, modified := range map[string]string{"": "", "aé€": "aé€", "a\x00": "a\xC0\x80", "😀": "\xED\xA0\xBD\xED\xB8\x80"} {
		equal(t, "encoded", classfile.EncodeText(text), modified)
		equal(t, "decoded", classfile.DecodeText(modified), text)
	}
	for _, malformed := range []string{"\xED\xA0\xBD", "\x80", "\xC3"} {
		equal(t, "decoded", classfile.DecodeText(malformed+"x"), "\uFFFDx")
	}
}

func TestAnyTextSurvivesEncoding(t *testing.T) {
	texts := rapid.StringOf(rapid.OneOf(rapid.Rune(), rapid.RuneFrom([]rune{0, 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF})))
	rapid.Check(t, func(t *rapid.T) {
		text := texts.Draw(t, "text")
		modified := classfile.EncodeText(text)
		if slices.ContainsFunc([]byte(modified), func(b byte) bool { return b == 0 || b >= 0xF0 }) {
			t.Fatalf("% x has a byte that the format forbids", modified)
		}
		equal(t, "decoded", classfile.DecodeText(modified), text)
		equal(t, "chars", classfile.TextUnits(modified), utf16.Encode([]rune(text)))
	})
}

var (
	fieldDescriptors  = []string{"I", "[[J", "Ljava/lang/String;", "[LL;"}
	methodDescriptors = []string{"()V", "(IJ[La/B;)[I", "(La)b;)V"}
	badDescriptors    = []string{"", "V", "[", "[V", "L;", "La", "II", "X", "(", "()", "(V)V", "()VV", "(I", "I)V", "()[V"}
)

func TestDescriptorValidity(t *testing.T) {
	for _, s := range slices.Concat(fieldDescriptors, methodDescriptors, badDescriptors) {
		equal(t, s+" as a field", classfile.ValidFieldDescriptor(s), slices.Contains(fieldDescriptors, s))
		equal(t, s+" as a method", classfile.ValidMethodDescriptor(s), slices.Contains(methodDescriptors, s))
	}
}

func TestDescriptorParts(t *testing.T) {
	const descriptor = "(J[[La/List;Z)La/B$C;"
	method := classfile.MethodTypeOf(descriptor)
	equal(t, "type", method, classfile.MethodType{Params: []classfile.Type{"J", "[[La/List;", "Z"}, Result: "La/B$C;"})
	equal(t, "erased", method.Erased().Descriptor(), "(JLjava/lang/Object;Z)Ljava/lang/Object;")
	equal(t, "classes", slices.Collect(classfile.ClassesIn(descriptor)), []string{"a/List", "a/B$C"})
	equal(t, "Java names", []string{method.Params[0].JavaName(), method.Params[1].JavaName()}, []string{"long", "a.List[][]"})
	equal(t, "with receiver", classfile.WithReceiver("a/B", "(I)V"), "(La/B;I)V")
	equal(t, "elements", []string{classfile.ElementClass("[[La/B;"), classfile.ElementClass("[I"), classfile.ElementClass("I")}, []string{"a/B", "", "I"})
}

// renamedSignatures has each signature with its class names in upper case.
var renamedSignatures = map[string]string{
	"Tt;":                       "Tt;",
	"[La/b<*+Lc;-[Tt;>;":        "[LA/B<*+LC;-[Tt;>;",
	"La<Tt;>.inner<Lb;>;":       "LA<Tt;>.inner<LB;>;",
	"<L:La;T::Lb<TL;>;>Lc;Ld;":  "<L:LA;T::LB<TL;>;>LC;LD;",
	"<x:La;>(ITx;Lb;)V^Lc;^Tx;": "<x:LA;>(ITx;LB;)V^LC;^Tx;",
}

var badSignatures = []string{"", "La", "L;", "T;", "<T>La;", "<T:La;", "La<Lb;", "(La;", "()", "La;x", "La.;"}

func TestSignatures(t *testing.T) {
	for text, want := range renamedSignatures {
		equal(t, text, classfile.RenameIn(text, strings.ToUpper), want)
	}
	tooDeep := strings.Repeat("La<", 1000) + "La;" + strings.Repeat(">;", 1000)
	for _, text := range slices.Concat(badSignatures, []string{tooDeep}) {
		if _, err := classfile.ParseSignature(text); err == nil {
			t.Errorf("%.40q was accepted", text)
		}
		equal(t, "renamed though malformed", classfile.RenameIn(text, strings.ToUpper), text)
	}

	s, err := classfile.ParseSignature("<K:La;V::Lb<TK;>;:Lc;>(TV;)TE;")
	check(t, err)
	equal(t, "parameters", s.TypeParameters, []classfile.TypeParameter{{Name: "K", Bounds: ":La;"}, {Name: "V", Bounds: "::Lb<TK;>;:Lc;"}})
	equal(t, "body", s.Body, "(TV;)TE;")
	equal(t, "variables", s.Variables, []string{"K", "V", "E"})
}

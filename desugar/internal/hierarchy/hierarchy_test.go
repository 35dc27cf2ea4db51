package hierarchy

import (
	"fmt"
	"strings"
	"testing"

	"example.com/desugar/classfile"
)

// parse builds a hierarchy from declarations such as "class C Super I : public:m; interface I J : abstract:m".
// Each method is ()V. One that starts with "platform" is of the JVM.
func parse(text string) *Hierarchy {
	headers := map[string]*Header{classfile.ObjectClass: {Name: classfile.ObjectClass, Platform: true}}
	for line := range strings.SplitSeq(text, ";") {
		line, platform := strings.CutPrefix(strings.TrimSpace(line), "platform ")
		head, methods, _ := strings.Cut(line, " : ")
		words := strings.Fields(strings.ReplaceAll(head, "Object", classfile.ObjectClass))
		c := &classfile.Class{Name: words[1], Super: classfile.ObjectClass, Interfaces: words[2:], Flags: classfile.AccInterface}
		if words[0] == "class" {
			c.Super, c.Interfaces, c.Flags = words[2], words[3:], 0
		}
		for method := range strings.FieldsSeq(methods) {
			kind, name, _ := strings.Cut(method, ":")
			flags := map[string]classfile.Flags{
				"public": classfile.AccPublic, "abstract": classfile.AccPublic | classfile.AccAbstract,
				"private": classfile.AccPrivate, "static": classfile.AccPublic | classfile.AccStatic,
			}[kind]
			c.Methods = append(c.Methods, &classfile.Member{Name: name, Descriptor: "()V", Flags: flags})
		}
		headers[c.Name] = NewHeader(c, func(*classfile.Member) bool { return false })
		headers[c.Name].Platform = platform
	}
	return New(func(name string) *Header { return headers[name] })
}

func names(classes []*Class) string {
	var list []string
	for _, c := range classes {
		list = append(list, c.Name)
	}
	return strings.Join(list, " ")
}

func TestForwarders(t *testing.T) {
	const base = "interface I : public:m; "
	for _, test := range []struct{ name, classes, want string }{
		{"inherited", "class C Object I", "I"},
		{"declared", "class C Object I : public:m", ""},
		{"most specific", "interface J I : public:m; class C Object I J", "J"},
		{"diamond", "interface J I; interface K I; class C Object J K", "I"},
		{"conflict", "interface J : public:m; class C Object I J", "conflict"},
		{"abstract beside a default", "interface J : abstract:m; class C Object J I", "I"},
		{"static beside a default", "interface J : static:m; class C Object J I", "I"},
		{"abstract again", "interface J I : abstract:m; class C Object J", ""},
		{"abstract again below a forwarder", "interface J I : abstract:m; class B Object I; class C B J", "abstract"},
		{"superclass wins", "class B Object : abstract:m; class C B I", ""},
		{"platform superclass wins", "platform class B Object : public:m; class C B I", ""},
		{"private superclass method loses", "class B Object : private:m; class C B I", "I"},
		{"superclass has the forwarder", "class B Object I; class C B I", ""},
		{"superclass has a more specific one", "interface J I : public:m; class B Object J; class C B I", ""},
		{"superclass has a less specific one", "interface J I : public:m; class B Object I; class C B J", "J"},
		{"platform default", "platform interface P : public:m; class C Object P", ""},
	} {
		var got string
		for _, f := range parse(base + test.classes).Lookup("C").Forwarders() {
			if got += map[Outcome]string{Abstract: "abstract", Conflict: "conflict"}[f.Outcome]; f.Outcome == Runs {
				got += f.From.Name
			}
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestResolve(t *testing.T) {
	h := parse(`interface I : public:a public:b static:s private:p; interface J I : abstract:b; interface K : abstract:a;
		class B Object K J : public:<init> private:own; class C B`)
	for name, want := range map[string]string{"a": "I", "b": "J", "own": "B", "s": "", "p": "", "<init>": "", "absent": ""} {
		var got string
		if found, ok := h.Lookup("C").Resolve(name, "()V"); ok {
			got = found.Class.Name
		}
		if got != want {
			t.Errorf("%s resolves to %q, want %q", name, got, want)
		}
	}
}

func TestDeclaresFindsEachOfManyMembers(t *testing.T) {
	methods := ""
	for count := range 3 * sortedFrom {
		methods += fmt.Sprint(" public:m", count)
		c := parse("class C Object :" + methods).Lookup("C")
		for i := range count + 2 {
			if _, found := c.Declares(KeyOf(fmt.Sprint("m", i), "()V")); found != (i <= count) {
				t.Fatalf("of %d methods, m%d is found: %v", count+1, i, found)
			}
		}
	}
}

func TestInterfacesToInitialize(t *testing.T) {
	h := parse(`interface Done : static:<clinit> public:a; interface Top : static:<clinit> private:b; interface Bare Top : static:<clinit> abstract:c;
		interface Last Bare : static:<clinit> public:d; interface Quiet : public:e; class B Object Done; class C B Quiet Last Done`)
	if got := names(h.Lookup("C").InterfacesToInitialize()); got != "Top Last" {
		t.Errorf("got %q", got)
	}
}

func TestMissingAndSerializableSupertypesAreInherited(t *testing.T) {
	c := parse("interface java/io/Serializable; interface I Gone java/io/Serializable; class B Lost I; class C B Gone").Lookup("C")
	if names(c.Unknown) != "Lost Gone" || !c.Serializable || c.Missing || !c.Extends("Lost") || c.Extends("I") {
		t.Errorf("got %+v with unknown %s", c, names(c.Unknown))
	}
}

func TestOnlyACycleIsCyclic(t *testing.T) {
	text := "class A B; class B A; class Below A; class C0 Object"
	for i := range 3 * watchFrom {
		text += fmt.Sprintf("; class C%d C%d", i+1, i)
	}
	h := parse(text)
	for name, want := range map[string]bool{"A": true, "B": true, "Below": true, fmt.Sprint("C", 3*watchFrom): false} {
		if got := h.Lookup(name).Cyclic; got != want {
			t.Errorf("%s is cyclic: %v", name, got)
		}
	}
}

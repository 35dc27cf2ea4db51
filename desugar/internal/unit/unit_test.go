package unit_test

import (
	"errors"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/unit"
	"example.com/desugar/desugar/internal/unit/unittest"
)

// oneClass returns a unit for Java 7 with a class Main, which has a method taken()V.
func oneClass(t *testing.T, major uint16, flags classfile.Flags) (*unit.Unit, *unit.Class) {
	c := classfile.New(major, flags, "Main", classfile.ObjectClass)
	_, err := c.AddMethod(classfile.AccPublic|classfile.AccAbstract, "taken", "()V", nil)
	data, writeErr := c.Bytes()
	if err = errors.Join(err, writeErr); err != nil {
		t.Fatal(err)
	}
	u := unittest.New(t, 7, map[string][]byte{"Main.class": data}, nil).Unit
	return u, u.Classes()[0]
}

func TestAnEditIsNoticedByItself(t *testing.T) {
	_, c := oneClass(t, 52, classfile.AccAbstract)
	if c.Major = 51; c.IsEdited() || !c.HasNewVersion() {
		t.Error("a new version alone counts as an edit, or is not noticed")
	}
	if c.Methods[0].Flags &^= classfile.AccPublic; !c.IsEdited() {
		t.Error("an assignment to a member's flags is not noticed")
	}
}

func TestUnresolvedFollowsEdits(t *testing.T) {
	_, c := oneClass(t, 52, classfile.AccAbstract)
	if !c.Unresolved().IsEmpty() {
		t.Fatal("a plain class has unresolved constants")
	}
	missing := c.Pool.AddClass("java/util/Optional")
	if !c.Unresolved().Has(missing) {
		t.Error("a new constant is not analysed")
	}
	if err := c.Prune(); err != nil || !c.Unresolved().IsEmpty() {
		t.Errorf("a pruned constant still counts (error: %v)", err)
	}
}

func TestHelpersGetFreeNamesAndAreShared(t *testing.T) {
	u, c := oneClass(t, 52, classfile.AccAbstract)
	for _, step := range []struct {
		helper unit.Helper
		want   string
	}{
		{unit.Helper{Name: "free", Descriptor: "()V"}, "free()V"},
		{unit.Helper{Name: "free", Descriptor: "()V"}, "free()V"},
		{unit.Helper{Name: "free", Descriptor: "(I)V", Key: 2}, "free$1(I)V"},
		{unit.Helper{Name: "taken", Descriptor: "(I)V", MayOverload: true}, "taken(I)V"},
		{unit.Helper{Name: "taken", Descriptor: "()V", MayOverload: true, Key: 2}, "taken$()V"},
		{unit.Helper{Name: "<init>", Descriptor: "()V", MayOverload: true}, "<init>()V"},
		{unit.Helper{Name: "<init>", Descriptor: "()V", MayOverload: true, Key: 2}, "<init>(Ljava/lang/Void;)V"},
	} {
		step.helper.Emit = func(a *classfile.Asm) { a.Return(classfile.Void) }
		if ref, err := u.Helper(step.helper, c); err != nil || ref.Name+ref.Descriptor != step.want {
			t.Errorf("got %v and the error %v, want %s", ref, err, step.want)
		}
	}
	if len(c.Methods) != 7 {
		t.Errorf("the class has %d methods, want its own and six helpers", len(c.Methods))
	}
}

func TestHelperOfAnInterfaceGoesWhereItsVersionAllows(t *testing.T) {
	for major, want := range map[uint16]string{51: "Main$$Helpers$1", 52: "Main"} {
		u, c := oneClass(t, major, classfile.AccInterface|classfile.AccAbstract)
		ref, err := u.Helper(unit.Helper{Name: "help", Descriptor: "()V", Emit: func(a *classfile.Asm) { a.Return(classfile.Void) }}, c)
		if err != nil || ref.Owner != want {
			t.Errorf("version %d: got %v and the error %v, want a method of %s", major, ref, err, want)
		}
	}
}

func TestHelperAvoidsAMethodThatWasAddedMeanwhile(t *testing.T) {
	u, c := oneClass(t, 52, classfile.AccAbstract)
	returns := func(a *classfile.Asm) { a.Return(classfile.Void) }
	_, firstErr := u.Helper(unit.Helper{Name: "first", Descriptor: "()V", Emit: returns}, c)
	_, addErr := c.AddMethod(classfile.AccStatic, "second", "()V", unit.Origin{}, returns)
	ref, err := u.Helper(unit.Helper{Name: "second", Descriptor: "()V", Emit: returns}, c)
	if err = errors.Join(firstErr, addErr, err); err != nil || ref.Name == "second" {
		t.Errorf("got %v and the error %v, want another name", ref, err)
	}
}

package passes_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/passes"
	"example.com/desugar/desugar/internal/unit/unittest"
)

// No javac names only some parameters, but other tools do.
func TestEachParameterGetsANameForJava8(t *testing.T) {
	c := classfile.New(classfile.NewestMajor, classfile.AccSuper, "Main", classfile.ObjectClass)
	m, err := c.AddMethod(classfile.AccStatic, "m", "(II)V", func(a *classfile.Asm) { a.Return(classfile.Void) })
	if err != nil {
		t.Fatal(err)
	}
	name := c.Pool.AddUtf8("size")
	m.Attributes.Set(classfile.AttrMethodParameters, []byte{2, 0, byte(name), 0, 0, 0, 0, 0, byte(classfile.AccFinal)})
	data, err := c.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	u := unittest.New(t, 8, map[string][]byte{"Main.class": data}, nil).Unit
	passes.All.Lower(u)
	lowered := u.Classes()[0]
	want := []classfile.Parameter{{Name: "size"}, {Name: "arg1", Flags: classfile.AccFinal}}
	if got := lowered.MethodParameters(lowered.Methods[0]); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A change whose code does not link on a target would turn into an error for each use there.
func TestChangesRunWhereverTheirMembersDo(t *testing.T) {
	empty, err := classfile.New(classfile.NewestMajor, classfile.AccSuper, "Main", classfile.ObjectClass).Bytes()
	if err != nil {
		t.Fatal(err)
	}
	for _, target := range []int{5, 6, 7, 8, 11, 17, 21} {
		view, l := unittest.New(t, target, map[string][]byte{"Main.class": empty}, passes.All.LowerBackport).Unit.Classes()[0].View, library.New(passes.All.LowerBackport)
		changes := backport.Changes()
		for i := range changes {
			change := &changes[i]
			owner := view.Lookup(change.Owner)
			if _, has := owner.Resolve(change.Name, change.Descriptor); !owner.Platform || target < change.DownTo || !has && change.Form != backport.Operation || !change.Releases.Between(target, 25) {
				continue
			}
			use := library.Use{Handle: classfile.Handle{Ref: classfile.Ref{Owner: change.Owner, Name: change.Name, Descriptor: change.Descriptor}}, View: view, OwnerClass: owner, Change: change}
			r, err := l.Replacement(library.Changed, use)
			needsNewerOverload := target < 11 && change.Form == backport.InPlace && slices.Contains([]string{"java/io/FileReader", "java/io/FileWriter"}, change.Owner)
			needsControl := target == 5 && (change.Owner == "java/util/ResourceBundle" || strings.HasSuffix(change.Owner, "/Logger"))
			if err != nil || (r == nil) != (needsNewerOverload || needsControl) {
				t.Errorf("%v at target %d: got %v, %v", use.Ref, target, r, err)
			}
		}
	}
}

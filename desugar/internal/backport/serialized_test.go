package backport_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/platform"
)

// serializedForms lists the fields of each serializable backport class, under the name that the class has in
// users' programs. Stored objects depend on all this, so an entry may be added, but never changed or removed.
var serializedForms = map[string][]string{
	"$Backport$ComposedComparator": {
		"BY_KEY = 3", "BY_VALUE = 4", "CHAIN = 2", "NULLS_FIRST = 0", "NULLS_LAST = 1", // the values of kind
		"first Ljava/util/Comparator;", "kind I", "second Ljava/util/Comparator;", "serialVersionUID = 1",
	},
	"$Backport$ReadOnlyNavigableMap": {"map Ljava/util/NavigableMap;", "serialVersionUID = 1"},
	"$Backport$ReadOnlyNavigableSet": {"serialVersionUID = 1", "set Ljava/util/NavigableSet;"},
	"$Backport$SetFromMap":           {"map Ljava/util/Map;", "serialVersionUID = 1"},

	"desugar/runtime/util/SequencedSetFromMap":        {"map Ljava/util/Map;", "serialVersionUID = 1"},
	"desugar/runtime/util/UnmodifiableSequence":       {"readOnly Ljava/util/Collection;", "serialVersionUID = 1", "wrapped Ljava/util/Collection;"},
	"desugar/runtime/util/UnmodifiableSequence$OfSet": {"serialVersionUID = 1"},
	"desugar/runtime/util/UnmodifiableSequencedMap":   {"readOnly Ljava/util/Map;", "serialVersionUID = 1", "wrapped Ljava/util/Map;"},
}

func TestSerializedFormsNeverChange(t *testing.T) {
	t.Parallel()
	// No target needs them all: SetFromMap is for 5, which lacks the navigable types.
	found := map[string][]string{}
	for _, target := range []int{5, 6} {
		files, _, err := desugar.RewriteClasses(t.Context(), callsOf(t, backport.All(), emitRealUse), desugar.Options{Target: target, AllowMissing: []string{"*"}})
		if err != nil {
			t.Fatal(err)
		}
		classes := map[string]*classfile.Class{}
		for _, data := range files {
			c := parse(t, data)
			classes[c.Name] = c
		}
		for name, c := range classes {
			// A support class is only written here if the differential test happens to name it.
			if field, _ := c.SerialVersionHolder(); field == nil || backport.SupportClassFor(name) != nil {
				continue
			}
			found[name] = formOf(c)
			if diff := cmp.Diff(serializedForms[name], found[name]); diff != "" {
				t.Errorf("%s at target %d (-want +got):\n%s", name, target, diff)
			}
			if isSerializable(c.Super, classes) && serializedForms[c.Super] == nil {
				t.Errorf("%s would write its superclass %s too", name, c.Super)
			}
		}
	}
	for name := range serializedForms {
		if found[name] == nil {
			t.Errorf("%s is no longer written", name)
		}
	}
}

// The name of any other class has a hash of its content, so a later version could not read it.
func TestNoOtherBackportClassReachesAStream(t *testing.T) {
	t.Parallel()
	classes := map[string]*classfile.Class{}
	for _, data := range backport.AllClasses() {
		c := parse(t, data)
		classes[c.Name] = c
	}
	for name, c := range classes {
		isPinned := serializedForms["$Backport$"+strings.TrimPrefix(name, backport.Package)] != nil
		isGate := name == backport.Package+"Gate" // Every enum is serializable, but no program ever holds this one.
		// This one is only ever a superclass, and a reader skips a superclass that it does not have.
		if name == backport.Package+"VersionedProvider" {
			continue
		}
		if isSerializable(name, classes) && !backport.IsShared(name) && !isPinned && !isGate && c.Method("writeReplace", "()Ljava/lang/Object;") == nil {
			t.Errorf("%s is serializable, but has neither writeReplace nor an entry in serializedForms", name)
		}
		if c.Pool.Mentions("$deserializeLambda$") {
			t.Errorf("%s has a serializable lambda", name)
		}
	}
}

func formOf(c *classfile.Class) (fields []string) {
	for _, f := range c.Fields {
		switch value := f.Attributes.Constant(classfile.AttrConstantValue); {
		case value != 0 && classfile.Type(f.Descriptor) == classfile.Long:
			fields = append(fields, fmt.Sprint(f.Name, " = ", c.Pool.Long(value)))
		case value != 0:
			fields = append(fields, fmt.Sprint(f.Name, " = ", c.Pool.Integer(value)))
		case f.Flags&(classfile.AccStatic|classfile.AccTransient) == 0:
			fields = append(fields, f.Name+" "+f.Descriptor)
		}
	}
	slices.Sort(fields)
	return fields
}

func isSerializable(name string, classes map[string]*classfile.Class) bool {
	var supertypes []string
	if c := classes[name]; c != nil {
		supertypes = append(slices.Clone(c.Interfaces), c.Super)
	} else if c, ok := platform.Lookup(name, platform.Newest); ok {
		supertypes = append(slices.Clone(c.Interfaces), c.Super)
	}
	return name == "java/io/Serializable" || slices.ContainsFunc(supertypes, func(super string) bool { return isSerializable(super, classes) })
}

func parse(t *testing.T, data []byte) *classfile.Class {
	t.Helper()
	c, err := classfile.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

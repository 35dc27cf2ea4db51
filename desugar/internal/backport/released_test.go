package backport_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
)

var release = flag.Bool("release", false, "add the new classes under desugar.runtime to testdata/released.txt")

// linkedMembers returns, for each top-level class under desugar.runtime, a hash of what other classes can link to in it.
// That leaves out a nested class which is not in the JDK's API, and which only its own top-level class names.
func linkedMembers(t *testing.T) map[string]string {
	var classes []*classfile.Class
	isNamedElsewhere := map[string]bool{}
	for _, data := range backport.AllClasses() {
		c := parse(t, data)
		classes = append(classes, c)
		for i := range c.Pool.All(classfile.TagClass) {
			if name := classfile.ElementClass(c.Pool.ClassName(i)); backport.TopLevelOf(name) != backport.TopLevelOf(c.Name) {
				isNamedElsewhere[name] = true
			}
		}
	}
	members := map[string][]string{}
	for _, c := range classes {
		topLevel := backport.TopLevelOf(c.Name)
		if !backport.IsShared(c.Name) || c.Name != topLevel && !isNamedElsewhere[c.Name] && backport.SupportClassFor(c.Name) == nil {
			continue
		}
		members[topLevel] = append(members[topLevel], c.Name)
		for _, m := range slices.Concat(c.Fields, c.Methods) {
			if m.Flags&(classfile.AccPublic|classfile.AccSynthetic) == classfile.AccPublic {
				members[topLevel] = append(members[topLevel], fmt.Sprint(c.Name, " ", m.Name, m.Descriptor, m.Flags.Has(classfile.AccStatic)))
			}
		}
	}
	hashes := map[string]string{}
	for name, list := range members {
		slices.Sort(list)
		hashes[name] = fmt.Sprintf("%.6x", sha256.Sum256([]byte(strings.Join(list, "\n"))))
	}
	return hashes
}

// Jars from different versions of the tool are mixed, and the first copy of a class serves them all.
func TestReleasedSupportClassesKeepTheirMembers(t *testing.T) {
	const path = "testdata/released.txt"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	hashes := linkedMembers(t)
	for line := range strings.Lines(string(text)) {
		name, released, _ := strings.Cut(strings.TrimSpace(line), " ")
		if hashes[name] != released {
			t.Errorf("%s has gained or lost a member that other classes can use; put what is new in a new class", name)
		}
		delete(hashes, name)
	}
	for _, name := range slices.Sorted(maps.Keys(hashes)) {
		if text = fmt.Appendln(text, name, hashes[name]); !*release {
			t.Errorf("%s is new; run this test with -release to list it", name)
		}
	}
	if *release {
		if err := os.WriteFile(path, text, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

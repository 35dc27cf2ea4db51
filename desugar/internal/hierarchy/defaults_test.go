package hierarchy

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
)

// selectBySpecification is JVMS 5.4.6 with no shortcut, for classes that declare no methods.
func selectBySpecification(c *Class, key Key) Forwarder {
	declarers := slices.DeleteFunc(c.AllInterfaces(), func(i *Class) bool {
		flags, declared := i.Declares(key)
		return !declared || !isInheritable(flags)
	})
	var selected Forwarder
	for _, i := range declarers {
		flags, _ := i.Declares(key)
		overridden := slices.ContainsFunc(declarers, func(other *Class) bool { return slices.Contains(other.AllInterfaces(), i) })
		if overridden || flags.Has(classfile.AccAbstract) {
			continue
		}
		if selected.Outcome != Abstract {
			return Forwarder{Outcome: Conflict}
		}
		selected = Forwarder{Outcome: Runs, From: i}
	}
	return selected
}

func TestForwardersSelectAsTheJVMDoes(t *testing.T) {
	const interfaces, classes = 7, 3
	random := rand.New(rand.NewPCG(1, 2))
	someOf := func(n int) (list string) {
		for i := range n {
			if random.IntN(3) == 0 {
				list += fmt.Sprint(" I", i)
			}
		}
		return list
	}
	seen := map[Outcome]bool{}
	for range 3000 {
		var lines []string
		for i := range interfaces {
			line := fmt.Sprint("interface I", i, someOf(i), " : static:unrelated")
			for _, name := range []string{"m", "n"} {
				if kind := []string{"public", "abstract", "static", "", "", ""}[random.IntN(6)]; kind != "" {
					line += " " + kind + ":" + name
				}
			}
			lines = append(lines, strings.TrimSuffix(line, " : static:unrelated"))
		}
		for i, super := 0, "Object"; i < classes; i, super = i+1, fmt.Sprint("C", i) {
			lines = append(lines, fmt.Sprint("class C", i, " ", super, someOf(interfaces)))
		}
		text := strings.Join(lines, ";")
		h := parse(text)
		for i := range classes {
			for _, name := range []string{"m", "n"} {
				c, key := h.Lookup(fmt.Sprint("C", i)), KeyOf(name, "()V")
				got, want := (&Class{Superclass: c}).inheritedForwarder(key), selectBySpecification(c, key)
				if seen[want.Outcome] = true; got.Outcome != want.Outcome || got.From != want.From {
					t.Fatalf("%s.%s: got %+v, want %+v in %s", c.Name, name, got, want, text)
				}
			}
		}
	}
	if len(seen) != 3 {
		t.Errorf("only the outcomes %v came up", seen)
	}
}

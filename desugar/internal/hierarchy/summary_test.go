package hierarchy

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/classfile"
)

var methodNames = []string{"a", "b", "c", "d"}

// randomHeaders returns interfaces and classes, each of which inherits from some earlier ones. The first are the platform's.
func randomHeaders(random *rand.Rand) (headers []*Header) {
	const platformTypes, interfaces, types = 2, 14, 30
	for n := range types {
		c := classfile.New(classfile.MajorOf(8), classfile.AccPublic, fmt.Sprint("T", n), classfile.ObjectClass)
		if n < interfaces {
			c.Flags |= classfile.AccInterface
		} else if n > interfaces {
			c.Super = fmt.Sprint("T", max(interfaces, n-1-random.IntN(2)))
		}
		for _, i := range random.Perm(min(n, interfaces))[:min(n, random.IntN(3))] {
			c.Interfaces = append(c.Interfaces, fmt.Sprint("T", i))
		}
		for _, name := range append(methodNames, classfile.ClassInitName) {
			flags := []classfile.Flags{classfile.AccPublic, classfile.AccPublic | classfile.AccAbstract}[random.IntN(2)]
			if n < platformTypes { // A platform that needs forwarders has no defaults.
				flags |= classfile.AccAbstract
			}
			if c.IsInterface() && random.IntN(3) == 0 || random.IntN(25) == 0 {
				c.Methods = append(c.Methods, &classfile.Member{Name: name, Descriptor: "()V", Flags: flags})
			}
		}
		h := NewHeader(c, func(*classfile.Member) bool { return false })
		h.Platform, headers = n < platformTypes, append(headers, h)
	}
	return headers
}

// answers asks all that a summary can answer, with summaries from a depth on.
func answers(headers []*Header, depth int) (said []string) {
	defer func(usual int) { summarizedFrom = usual }(summarizedFrom)
	summarizedFrom = depth
	h := New(func(name string) *Header {
		if i := slices.IndexFunc(headers, func(h *Header) bool { return h.Name == name }); i >= 0 {
			return headers[i]
		}
		return nil
	})
	names := func(classes []*Class) (names []string) {
		for _, c := range classes {
			names = append(names, c.Name)
		}
		return names
	}
	for _, header := range headers {
		c := h.Lookup(header.Name)
		text := fmt.Sprint(c.Name, names(c.InterfacesToInitialize()), slices.Sorted(slices.Values(names(c.PlatformSupertypes(true)))))
		for _, f := range c.Forwarders() {
			if text += fmt.Sprint(" forwards ", f.Name, f.Outcome); f.From != nil {
				text += f.From.Name
			}
		}
		for _, name := range methodNames {
			m, found := c.Resolve(name, "()V")
			if text += fmt.Sprint(" ", name, found, m.Flags); found && !m.Class.IsInterface() {
				text += m.Class.Name
			}
		}
		for _, other := range headers {
			text += fmt.Sprint(c.Extends(other.Name))[:1]
		}
		said = append(said, text)
	}
	return said
}

func TestSummariesAnswerAsTheWalksDo(t *testing.T) {
	for seed := range uint64(300) {
		headers := randomHeaders(rand.New(rand.NewPCG(seed, 0)))
		walked := answers(headers, len(headers)+1)
		for _, depth := range []int{1, 4, 8} {
			if diff := cmp.Diff(walked, answers(headers, depth)); diff != "" {
				t.Fatalf("seed %d, summaries from depth %d (-walked +summarized):\n%s", seed, depth, diff)
			}
		}
	}
}

package e2e

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

const metafactory = "java/lang/invoke/LambdaMetafactory"

// A shape is the features that a class file uses. It is read without the product's parser,
// so that the two cannot share a mistake.
type shape struct {
	release       int
	tags          map[byte]bool
	attributes    map[string]bool
	interfaceCode bool // an interface has a method with a body, other than its initialiser
	lambdaSite    bool
}

// The lowest targets at which each may remain. Java 7 knows method handle constants,
// but the platforms that it stands for, such as Android, do not.
var (
	tagSince       = map[byte]int{15: 8, 16: 8, 17: 11, 18: 8}
	attributeSince = map[string]int{
		"StackMapTable": 6, "BootstrapMethods": 8,
		"RuntimeVisibleTypeAnnotations": 8, "RuntimeInvisibleTypeAnnotations": 8,
		"NestHost": 11, "NestMembers": 11, "Record": 16, "PermittedSubclasses": 17,
	}
)

// flaws lists what a desugared class must not hold. For a generated class, original is nil.
// No Java 5 or 6 is at hand, so for those targets this stands in for the JVM's own refusal.
func flaws(original, class []byte, target int) []string {
	var found []string
	flaw := func(is bool, format string, args ...any) {
		if is {
			found = append(found, fmt.Sprintf(format, args...))
		}
	}
	s := shapeOf(class)
	flaw(bytes.Contains(class, []byte(metafactory)), "names LambdaMetafactory")
	if original != nil {
		was := shapeOf(original).release
		flaw(s.release > was || target == 0 && s.release != was, "went from Java %d to %d", was, s.release)
	}
	if target != 0 {
		flaw(s.release > target, "is for Java %d", s.release)
		flaw(s.interfaceCode && target < 8, "is an interface with code")
		for tag := range s.tags {
			flaw(tagSince[tag] > target, "has a constant with tag %d", tag)
		}
		for name := range s.attributes {
			flaw(attributeSince[name] > target, "has a %s attribute", name)
		}
	}
	slices.Sort(found)
	return found
}

var constantSizes = map[byte]int{3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}

type cursor []byte

func (c *cursor) take(n int) []byte {
	taken := (*c)[:n]
	*c = (*c)[n:]
	return taken
}

func (c *cursor) u2() int { return u2(c.take(2)) }
func (c *cursor) u4() int { return int(binary.BigEndian.Uint32(c.take(4))) }
func u2(b []byte) int     { return int(binary.BigEndian.Uint16(b)) }

func shapeOf(class []byte) shape {
	c := cursor(class[6:])
	s := shape{release: c.u2() - 44, tags: map[byte]bool{}, attributes: map[string]bool{}}

	pool := make([][]byte, c.u2())
	var handled []int // the members that method handles name
	for i := 1; i < len(pool); i++ {
		tag := c.take(1)[0]
		size := constantSizes[tag]
		if tag == 1 {
			size = c.u2()
		}
		s.tags[tag], pool[i] = true, c.take(size)
		switch tag {
		case 5, 6:
			i++
		case 15:
			handled = append(handled, u2(pool[i][1:]))
		}
	}
	s.lambdaSite = slices.ContainsFunc(handled, func(member int) bool {
		return string(pool[u2(pool[u2(pool[member])])]) == metafactory
	})

	isInterface := c.u2()&0x200 != 0
	c.take(4) // this and super
	c.take(2 * c.u2())
	for range 2 { // fields, then methods
		for range c.u2() {
			name := string(pool[u2(c.take(6)[2:])])
			if hasCode := s.readAttributes(&c, pool); hasCode && isInterface && name != "<clinit>" {
				s.interfaceCode = true
			}
		}
	}
	s.readAttributes(&c, pool)
	return s
}

func (s *shape) readAttributes(c *cursor, pool [][]byte) (hasCode bool) {
	for range c.u2() {
		name := string(pool[c.u2()])
		body := cursor(c.take(c.u4()))
		s.attributes[name] = true
		if name == "Code" {
			hasCode = true
			body.take(4) // max_stack and max_locals
			body.take(body.u4())
			body.take(8 * body.u2())
			s.readAttributes(&body, pool)
		}
	}
	return hasCode
}

func TestFlawsAreFoundInCompilerOutput(t *testing.T) {
	t.Parallel()
	class := jvmtest.Read(t, jvmtest.Javac(t, 11).CompileText(t, map[string]string{
		"I.java": "interface I { class Inner {} default Runnable f(long n) { return n > 1L << 40 ? null : () -> {}; } }",
	}))["I.class"]
	want := []string{
		"has a BootstrapMethods attribute", "has a NestMembers attribute", "has a StackMapTable attribute",
		"has a constant with tag 15", "has a constant with tag 16", "has a constant with tag 18",
		"is an interface with code", "is for Java 11", "names LambdaMetafactory",
	}
	if got := flaws(class, class, 5); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if !shapeOf(class).lambdaSite {
		t.Error("the lambda site is not seen")
	}
}

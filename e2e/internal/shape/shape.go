// Package shape finds out which features a class file uses.
// It does not use the product's parser, so that the two cannot share a mistake.
package shape

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
)

const metafactory = "java/lang/invoke/LambdaMetafactory"

// A Shape is the features that a class file uses.
type Shape struct {
	Release    int  // the release of Java that its version belongs to
	LambdaSite bool // a method handle names LambdaMetafactory

	tags          map[byte]bool
	attributes    map[string]bool
	interfaceCode bool // an interface has a method with a body, other than its initialiser
}

// These give the lowest target at which a constant tag or an attribute may remain. Java 7 knows
// method handle constants, but target 7 also serves platforms that do not, such as Android.
var (
	tagSince       = map[byte]int{15: 8, 16: 8, 17: 11, 18: 8}
	attributeSince = map[string]int{
		"StackMapTable": 6, "BootstrapMethods": 8,
		"RuntimeVisibleTypeAnnotations": 8, "RuntimeInvisibleTypeAnnotations": 8,
		"NestHost": 11, "NestMembers": 11, "Record": 16, "PermittedSubclasses": 17,
	}
)

// Flaws lists what a desugared class holds but must not. For a generated class, original is nil. removesLambdas says that --remove-lambdas was given.
// The tests have no JVM of Java 5 or 6, so only this check shows that such a JVM would accept the class.
func Flaws(original, class []byte, target int, removesLambdas bool) []string {
	var found []string
	flaw := func(is bool, format string, args ...any) {
		if is {
			found = append(found, fmt.Sprintf(format, args...))
		}
	}
	s := Of(class)
	flaw((removesLambdas || target < 8) && bytes.Contains(class, []byte(metafactory)), "names LambdaMetafactory")
	if original != nil {
		was := Of(original).Release
		flaw(s.Release > was || target == 0 && s.Release != was, "went from Java %d to %d", was, s.Release)
	}
	if target != 0 {
		flaw(s.Release > target, "is for Java %d", s.Release)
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

// Of reads a class file, which must be well formed.
func Of(class []byte) Shape {
	c := cursor(class[6:])
	s := Shape{Release: c.u2() - 44, tags: map[byte]bool{}, attributes: map[string]bool{}}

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
	s.LambdaSite = slices.ContainsFunc(handled, func(member int) bool {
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

func (s *Shape) readAttributes(c *cursor, pool [][]byte) (hasCode bool) {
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

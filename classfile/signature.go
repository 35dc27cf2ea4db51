package classfile

import (
	"fmt"
	"strings"
)

// A Signature is the text of a Signature attribute (JVMS 4.7.9.1) with its
// names found. Descriptors fit the same grammar.
type Signature struct {
	// TypeParameters are the declarations between the leading angle brackets.
	TypeParameters []TypeParameter
	// Body is the text after the type parameters.
	Body string
	// Variables are the type variables that the signature uses.
	Variables []string

	text    string
	classes [][2]int // where the class names are in text
}

// A TypeParameter declares a type variable.
type TypeParameter struct {
	Name   string
	Bounds string // each bound after a colon
}

// ParseSignature parses a class, method or field signature.
func ParseSignature(text string) (Signature, error) {
	s := signatureScanner{Signature: Signature{text: text}}
	if s.accept('<') {
		for !s.accept('>') && !s.failed {
			s.typeParameter()
		}
	}
	s.Body = text[s.pos:]
	if s.accept('(') {
		for !s.accept(')') && !s.failed {
			s.javaType(0)
		}
	}
	for more := true; more && !s.failed; more = s.pos < len(text) {
		s.accept('^')
		s.javaType(0)
	}
	if s.failed {
		return Signature{}, fmt.Errorf("bad signature %.80q at character %d", text, s.pos)
	}
	return s.Signature, nil
}

// Renamed returns the signature's text with each class name passed through rename.
func (s Signature) Renamed(rename func(string) string) string {
	var b strings.Builder
	done := 0
	for _, span := range s.classes {
		name := s.text[span[0]:span[1]]
		if renamed := rename(name); renamed != name {
			b.WriteString(s.text[done:span[0]])
			b.WriteString(renamed)
			done = span[1]
		}
	}
	if done == 0 {
		return s.text
	}
	return b.String() + s.text[done:]
}

type signatureScanner struct {
	Signature
	pos    int
	failed bool
}

func (s *signatureScanner) peek() byte {
	if s.failed || s.pos == len(s.text) {
		return 0
	}
	return s.text[s.pos]
}

func (s *signatureScanner) accept(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.pos++
	return true
}

func (s *signatureScanner) expect(c byte) { s.failed = !s.accept(c) }

// name reads up to one of the delimiters.
func (s *signatureScanner) name(delimiters string) string {
	n := strings.IndexAny(s.text[s.pos:], delimiters)
	if n <= 0 {
		s.failed = true
		return ""
	}
	s.pos += n
	return s.text[s.pos-n : s.pos]
}

func (s *signatureScanner) typeParameter() {
	name := s.name(":")
	start := s.pos
	for s.accept(':') {
		if c := s.peek(); c == 'L' || c == 'T' || c == '[' {
			s.javaType(0)
		}
	}
	s.TypeParameters = append(s.TypeParameters, TypeParameter{Name: name, Bounds: s.text[start:s.pos]})
}

func (s *signatureScanner) javaType(depth int) {
	for s.peek() == '[' {
		s.pos++
	}
	switch {
	case depth > maxNesting:
		s.failed = true
	case s.accept('T'):
		s.Variables = append(s.Variables, s.name(";"))
		s.expect(';')
	case s.accept('L'):
		name := s.name(";<.")
		s.classes = append(s.classes, [2]int{s.pos - len(name), s.pos})
		for s.typeArguments(depth); s.accept('.'); s.typeArguments(depth) {
			s.name(";<.")
		}
		s.expect(';')
	case strings.IndexByte("BCDFIJSZV", s.peek()) >= 0:
		s.pos++
	default:
		s.failed = true
	}
}

func (s *signatureScanner) typeArguments(depth int) {
	if !s.accept('<') {
		return
	}
	for !s.accept('>') && !s.failed {
		if !s.accept('*') {
			_ = s.accept('+') || s.accept('-')
			s.javaType(depth + 1)
		}
	}
}

package classfile

import (
	"fmt"
	"strings"
)

// A Signature is the parsed text of a Signature attribute (JVMS 4.7.9.1). Descriptors fit the same grammar.
type Signature struct {
	// TypeParameters are the declarations between the leading angle brackets.
	TypeParameters []TypeParameter
	// Body is the text after the type parameters.
	Body string
	// Variables are the type variables that the signature uses.
	Variables []string
}

// A TypeParameter declares a type variable.
type TypeParameter struct {
	Name   string
	Bounds string // each bound after a colon
}

// ParseSignature parses a class, method or field signature.
func ParseSignature(text string) (Signature, error) {
	var signature Signature
	s := signatureScanner{text: text, found: &signature}
	if s.scan(); s.failed {
		return Signature{}, fmt.Errorf("bad signature %.80q at character %d", text, s.pos)
	}
	return signature, nil
}

// RenameIn passes the class names in a descriptor or signature through rename.
// A malformed signature, which the JVM tolerates, comes back unchanged.
func RenameIn(text string, rename func(className string) string) string {
	s := signatureScanner{text: text, rename: rename}
	if s.scan(); s.failed || s.copied == 0 {
		return text
	}
	return string(s.renamed) + text[s.copied:]
}

type signatureScanner struct {
	text   string
	pos    int
	failed bool
	found  *Signature // nil if the parts are not wanted

	rename  func(string) string // nil to rename nothing
	renamed []byte              // This is text[:copied] with its classes renamed.
	copied  int
}

func (s *signatureScanner) scan() {
	if s.accept('<') {
		for !s.accept('>') && !s.failed {
			s.typeParameter()
		}
	}
	if s.found != nil {
		s.found.Body = s.text[s.pos:]
	}
	if s.accept('(') {
		for !s.accept(')') && !s.failed {
			s.javaType(0)
		}
	}
	for more := true; more && !s.failed; more = s.pos < len(s.text) {
		s.accept('^')
		s.javaType(0)
	}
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

// name reads up to a delimiter.
func (s *signatureScanner) name(delimiter byte) string {
	n := strings.IndexByte(s.text[s.pos:], delimiter)
	if n <= 0 {
		s.failed = true
		return ""
	}
	s.pos += n
	return s.text[s.pos-n : s.pos]
}

func (s *signatureScanner) typeParameter() {
	name := s.name(':')
	start := s.pos
	for s.accept(':') {
		if c := s.peek(); c == 'L' || c == 'T' || c == '[' {
			s.javaType(0)
		}
	}
	if s.found != nil {
		s.found.TypeParameters = append(s.found.TypeParameters, TypeParameter{Name: name, Bounds: s.text[start:s.pos]})
	}
}

// simpleName reads up to the type arguments, a nested class or the end of the type.
func (s *signatureScanner) simpleName() string {
	start := s.pos
	for s.pos < len(s.text) && s.text[s.pos] != ';' && s.text[s.pos] != '<' && s.text[s.pos] != '.' {
		s.pos++
	}
	s.failed = s.failed || s.pos == start || s.pos == len(s.text)
	return s.text[start:s.pos]
}

func (s *signatureScanner) className() {
	name := s.simpleName()
	if s.rename == nil || s.failed {
		return
	}
	if renamed := s.rename(name); renamed != name {
		s.renamed = append(append(s.renamed, s.text[s.copied:s.pos-len(name)]...), renamed...)
		s.copied = s.pos
	}
}

func (s *signatureScanner) javaType(depth int) {
	for s.peek() == '[' {
		s.pos++
	}
	switch {
	case depth > maxNesting:
		s.failed = true
	case s.accept('T'):
		if name := s.name(';'); s.found != nil {
			s.found.Variables = append(s.found.Variables, name)
		}
		s.expect(';')
	case s.accept('L'):
		s.className()
		for s.typeArguments(depth); s.accept('.'); s.typeArguments(depth) {
			s.simpleName()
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

package input

import (
	"errors"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
)

// Marker names the empty attribute by which desugar knows its own work: the
// classes that it generates, and the forwarders that it adds to others.
const Marker = "Desugared"

// IsMarked reports whether a class or member with these flags and attributes was generated.
func IsMarked(flags classfile.Flags, attributes classfile.Attributes) bool {
	return flags.Has(classfile.AccSynthetic) && attributes.Find(Marker) != nil
}

// NewHeader returns the header of a class as it was before it got forwarders.
func NewHeader(c *classfile.Class) *hierarchy.Header {
	return hierarchy.NewHeader(c, func(m *classfile.Member) bool { return IsMarked(m.Flags, m.Attributes) })
}

// ErrNotClass reports a file that is only named like a class file.
var ErrNotClass = errors.New("not a class file: it does not start with 0xCAFEBABE")

// A Loaded is a class of one's own to edit, with the bytes that it was parsed from.
type Loaded struct {
	*classfile.Class
	Data   []byte
	Header *hierarchy.Header
}

// Take reads a class whose turn has come.
func (s *Store) Take(e *Entry) (Loaded, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.taken = true
	return s.load(e)
}

// Peek reads a class out of turn. Memory permitting, it holds the bytes for
// Take, so that the class is inflated only once.
func (s *Store) Peek(e *Entry) (Loaded, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return s.load(e)
}

// Header returns a class's header.
func (s *Store) Header(e *Entry) (*hierarchy.Header, error) {
	if header := e.header.Load(); header != nil {
		return header, nil
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if header := e.header.Load(); header != nil {
		return header, nil
	}
	loaded, err := s.load(e)
	return loaded.Header, err
}

func (s *Store) load(e *Entry) (l Loaded, err error) {
	if l.Data, e.held = e.held, nil; l.Data != nil {
		s.heldBytes.Add(-int64(len(l.Data)))
	} else if l.Data, err = e.Read(MaxClassSize); err != nil {
		return Loaded{}, err
	}
	if !classfile.HasMagic(l.Data) && !isCutShort(l.Data) {
		return Loaded{}, e.Fault(ErrNotClass)
	}
	if l.Class, err = classfile.Parse(l.Data); err != nil {
		return Loaded{}, e.Fault(err)
	}
	if l.Header = e.header.Load(); l.Header == nil {
		l.Header = NewHeader(l.Class)
		if l.IsInterface() {
			l.Header.Declaration = s.declarationOf(e)
		}
		e.header.Store(l.Header)
	}
	if size := int64(len(l.Data)); !e.taken && s.heldBytes.Load()+size <= heldClassBudget {
		s.heldBytes.Add(size)
		e.held = l.Data
	}
	return l, nil
}

// isCutShort reports whether data is a class file that ends within its magic number.
func isCutShort(data []byte) bool {
	return len(data) > 0 && strings.HasPrefix("\xCA\xFE\xBA", string(data))
}

func (s *Store) declarationOf(e *Entry) func() *classfile.Class {
	var declaration *classfile.Class
	return func() *classfile.Class {
		e.mu.Lock()
		defer e.mu.Unlock()
		if declaration == nil {
			loaded, _ := s.load(e) // it was read once already; a failure now leaves nil
			declaration = loaded.Class
		}
		return declaration
	}
}

package input

import (
	"errors"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/archive"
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

// Take reads a class whose turn has come, into an arena or with nil onto the heap.
func (s *Store) Take(e *Entry, arena *classfile.Arena) (Loaded, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.taken = true
	return s.load(e, arena)
}

// Peek reads a class out of turn. Memory permitting, it holds the bytes for
// Take, so that the class is inflated only once.
func (s *Store) Peek(e *Entry, arena *classfile.Arena) (Loaded, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return s.load(e, arena)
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
	arena := BorrowArena()
	defer ReturnArena(arena)
	data, err := s.hold(e, arena)
	if err != nil {
		return nil, err
	}
	loaded, err := s.parse(e, data, arena)
	return loaded.Header, err
}

var arenas = sync.Pool{New: func() any {
	arena := new(classfile.Arena)
	arena.Reset()
	return arena
}}

// BorrowArena returns an empty arena.
func BorrowArena() *classfile.Arena { return arenas.Get().(*classfile.Arena) }

// ReturnArena ends the use of an arena and of all that is in it.
func ReturnArena(arena *classfile.Arena) {
	arena.Reset()
	arenas.Put(arena)
}

// hold returns a class's bytes. If they are e.held, they are valid only while the entry is locked.
func (s *Store) hold(e *Entry, arena *classfile.Arena) ([]byte, error) {
	if e.held != nil {
		return e.held, nil
	}
	if e.taken || e.isInMemory() || s.heldBytes.Load()+e.Size() > heldClassBudget {
		return e.read(MaxClassSize, arena.Bytes)
	}
	data, err := e.read(MaxClassSize, archive.BorrowBuffer)
	if err == nil {
		e.held = data
		s.heldBytes.Add(int64(len(data)))
	}
	return data, err
}

func (s *Store) load(e *Entry, arena *classfile.Arena) (Loaded, error) {
	data, err := s.hold(e, arena)
	if err != nil {
		return Loaded{}, err
	}
	if e.held != nil {
		data = append(arena.Bytes(len(data))[:0], data...)
	}
	if e.held != nil && e.taken {
		s.heldBytes.Add(-int64(len(data)))
		archive.ReturnBuffer(e.held)
		e.held = nil
	}
	return s.parse(e, data, arena)
}

func (s *Store) parse(e *Entry, data []byte, arena *classfile.Arena) (l Loaded, err error) {
	l.Data = data
	if !classfile.HasMagic(l.Data) && !isCutShort(l.Data) {
		return Loaded{}, e.Fault(ErrNotClass)
	}
	if l.Class, err = arena.Parse(l.Data); err != nil {
		return Loaded{}, e.Fault(err)
	}
	if l.Header = e.header.Load(); l.Header == nil {
		l.Header = NewHeader(l.Class)
		if l.IsInterface() {
			l.Header.Declaration = s.declarationOf(e)
		}
		e.header.Store(l.Header)
	}
	return l, nil
}

// isCutShort reports whether data is a class file that ends within its magic number.
func isCutShort(data []byte) bool {
	const magic = "\xCA\xFE\xBA\xBE"
	return len(data) > 0 && len(data) < len(magic) && string(data) == magic[:len(data)]
}

func (s *Store) declarationOf(e *Entry) func() *classfile.Class {
	var declaration *classfile.Class
	return func() *classfile.Class {
		e.mu.Lock()
		defer e.mu.Unlock()
		if declaration == nil {
			loaded, _ := s.load(e, nil) // it was read once already; a failure now leaves nil
			declaration = loaded.Class
		}
		return declaration
	}
}

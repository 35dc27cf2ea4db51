package input

import (
	"errors"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/internal/arena"
)

// NewHeader returns the header of a class, without the forwarders that an earlier run may have added.
func NewHeader(c *classfile.Class) *hierarchy.Header {
	header := hierarchy.NewHeader(c, func(m *classfile.Member) bool { return abi.IsMarked(m.Flags, m.Attributes) })
	header.Widened = widenedMembersOf(c)
	return header
}

// ErrNotClass reports a file that is only named like a class file.
var ErrNotClass = errors.New("not a class file: it does not start with 0xCAFEBABE")

// A newerVersion is an ErrNotClass for a class that is too new to read, in a version of a jar that the target does not load.
type newerVersion struct{ error }

func (e newerVersion) Unwrap() []error { return []error{e.error, ErrNotClass} }

// A Loaded is a private copy of a class, which the caller may edit, with the bytes that it was parsed from.
type Loaded struct {
	*classfile.Class
	Data   []byte
	Header *hierarchy.Header
}

// Take reads a class in order to rewrite it. It allocates in the arena, or on the heap if that is nil.
func (s *Store) Take(e *Entry, in *arena.Arena) (Loaded, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.taken = true
	return s.load(e, in)
}

// Peek reads a class in order to learn about it. If the class has not been taken yet and memory permits, it keeps
// the bytes for Take, so that the class is inflated only once.
func (s *Store) Peek(e *Entry, in *arena.Arena) (Loaded, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return s.load(e, in)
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
	in := arena.Borrow()
	defer in.Return()
	data, err := s.hold(e, in)
	if err != nil {
		return nil, err
	}
	loaded, err := s.parse(e, data, in)
	return loaded.Header, err
}

// hold returns a class's bytes. If they are e.held, they are valid only while the entry is locked.
func (s *Store) hold(e *Entry, in *arena.Arena) ([]byte, error) {
	if e.held != nil {
		return e.held, nil
	}
	if e.taken || e.isInMemory() || s.heldBytes.Load()+e.Size() > heldClassBudget {
		return e.read(MaxClassSize, in.Bytes)
	}
	data, err := e.read(MaxClassSize, archive.BorrowBuffer)
	if err == nil {
		e.held = data
		s.heldBytes.Add(int64(len(data)))
	}
	return data, err
}

func (s *Store) load(e *Entry, in *arena.Arena) (Loaded, error) {
	data, err := s.hold(e, in)
	if err != nil {
		return Loaded{}, err
	}
	if e.held != nil {
		data = append(in.Bytes(len(data))[:0], data...)
	}
	if e.held != nil && e.taken {
		s.heldBytes.Add(-int64(len(data)))
		archive.ReturnBuffer(e.held)
		e.held = nil
	}
	return s.parse(e, data, in)
}

func (s *Store) parse(e *Entry, data []byte, in *arena.Arena) (l Loaded, err error) {
	l.Data = data
	if !classfile.HasMagic(l.Data) && !isCutShort(l.Data) {
		return Loaded{}, e.Fault(ErrNotClass)
	}
	if l.Class, err = classfile.ParseIn(in, l.Data); err != nil {
		if _, isNewer := errors.AsType[*classfile.VersionError](err); isNewer && e.Version() != 0 && (e.Spare || s.Target == 0) {
			err = newerVersion{err}
		}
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
			loaded, _ := s.load(e, nil) // The class was read once already. If it fails now, the result is nil.
			declaration = loaded.Class
		}
		return declaration
	}
}

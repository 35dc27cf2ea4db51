package classfile

// An Arena is memory that one class after another can use, for a program that
// goes through thousands. Fresh memory for each costs as much as parsing it.
//
// A nil *Arena allocates as usual, and so does a new one until its first Reset.
// An Arena, with its classes, is for one goroutine.
type Arena struct {
	bytes      slab[byte]
	starts     slab[uint32]
	tags       slab[Tag]
	indexes    slab[Index]
	marks      slab[bool]
	moves      slab[move]
	members    slab[Member]
	pointers   slab[*Member]
	attributes slab[Attribute]
	classes    slab[Class]
	pools      slab[Pool]
	asms       slab[Asm]
}

// Reset makes the memory free again. Nothing that came from the arena may be
// used afterwards: no class, and no string or slice taken from one.
func (a *Arena) Reset() {
	for _, s := range [...]interface{ reset() }{
		&a.bytes, &a.starts, &a.tags, &a.indexes, &a.marks, &a.moves, &a.members, &a.pointers, &a.attributes, &a.classes, &a.pools, &a.asms,
	} {
		s.reset()
	}
}

// Bytes returns n zero bytes, for a class file that lives as long as its class.
func (a *Arena) Bytes(n int) []byte { return a.orHeap().bytes.take(n) }

// heap is never reset, so it allocates as usual and is never written to.
var heap Arena

func (a *Arena) orHeap() *Arena {
	if a == nil {
		return &heap
	}
	return a
}

// A slab cuts zeroed slices from a block. Until its first reset it allocates each one anew.
type slab[T any] struct {
	block  []T
	used   int
	reused bool
}

func (s *slab[T]) take(n int) []T {
	if !s.reused {
		return make([]T, n)
	}
	if n > len(s.block)-s.used {
		s.block, s.used = make([]T, max(2*len(s.block), 2*n)), 0
	}
	s.used += n
	return s.block[s.used-n : s.used : s.used]
}

func (s *slab[T]) takeOne() *T { return &s.take(1)[0] }

func (s *slab[T]) reset() {
	const largest = 1 << 20 // one huge class must not pin its memory
	if len(s.block) > largest {
		s.block, s.used = nil, 0
	}
	clear(s.block[:s.used])
	s.used, s.reused = 0, true
}

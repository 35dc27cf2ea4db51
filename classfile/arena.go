package classfile

import "example.com/desugar/internal/arena"

// memory is where a class and all its parts are allocated. With all fields nil, that is the heap.
type memory struct {
	arena      *arena.Arena
	starts     *arena.Slab[uint32]
	tags       *arena.Slab[Tag]
	indexes    *arena.Slab[Index]
	marks      *arena.Slab[bool]
	moves      *arena.Slab[move]
	members    *arena.Slab[Member]
	pointers   *arena.Slab[*Member]
	attributes *arena.Slab[Attribute]
	classes    *arena.Slab[Class]
	pools      *arena.Slab[Pool]
	asms       *arena.Slab[Asm]

	slabs []interface{ Reset() }
}

var heap memory

func memoryOf(a *arena.Arena) *memory {
	if a == nil {
		return &heap
	}
	if a.Tables == nil {
		m := &memory{arena: a}
		m.starts, m.tags, m.indexes, m.marks = addSlab[uint32](m), addSlab[Tag](m), addSlab[Index](m), addSlab[bool](m)
		m.moves, m.members, m.pointers, m.attributes = addSlab[move](m), addSlab[Member](m), addSlab[*Member](m), addSlab[Attribute](m)
		m.classes, m.pools, m.asms = addSlab[Class](m), addSlab[Pool](m), addSlab[Asm](m)
		a.Tables = m
	}
	return a.Tables.(*memory)
}

func addSlab[T any](m *memory) *arena.Slab[T] {
	slab := new(arena.Slab[T])
	m.slabs = append(m.slabs, slab)
	return slab
}

func (m *memory) bytes(n int) []byte { return m.arena.Bytes(n) }

// Reset is called when the arena itself is reset.
func (m *memory) Reset() {
	for _, slab := range m.slabs {
		slab.Reset()
	}
}

// Package arena provides memory that one class after another can use. The pipeline goes
// through thousands of classes, and fresh memory for each costs as much as parsing it.
//
// Nothing that came from an arena may be used after its next reset. That includes every string
// of a class in it, so code that keeps such a string must clone it. [SetPoisoning] lets a test prove that it does.
package arena

import (
	"sync"
	"sync/atomic"
)

// An Arena is for one goroutine at a time. A nil *Arena stands for the heap.
type Arena struct {
	bytes Slab[byte]
	// Tables holds the slabs for the structures of package classfile, whose types this package cannot name.
	Tables interface{ Reset() }
}

var pool = sync.Pool{New: func() any { return new(Arena) }}

// Borrow returns an empty arena.
func Borrow() *Arena { return pool.Get().(*Arena) }

// Return ends the use of a borrowed arena and of all that is in it.
func (a *Arena) Return() {
	a.Reset()
	pool.Put(a)
}

// Bytes returns n zero bytes.
func (a *Arena) Bytes(n int) []byte {
	if a == nil {
		return make([]byte, n)
	}
	return a.bytes.Take(n)
}

// Reset makes the memory free again.
func (a *Arena) Reset() {
	a.bytes.reset(Poison)
	if a.Tables != nil {
		a.Tables.Reset()
	}
}

// Poison is the byte that fills the freed memory of an arena while poisoning is on.
const Poison = 0xDB

var poisoning atomic.Bool

// SetPoisoning is for tests. While it is on, a reset overwrites the freed memory and never hands it
// out again. A string that outlives its arena is then always garbage, and not just after bad luck.
func SetPoisoning(on bool) { poisoning.Store(on) }

package archive

import (
	"math/bits"
	"sync"
)

// Buffers come in four sizes for each power of two, up to 1 MB. Entries pass
// through by the ten thousand, and fresh memory for each would keep the collector busy.
const (
	stepBits       = 2
	smallestBuffer = 256
	largestBuffer  = 1 << 20
)

var buffers [21 << stepBits]sync.Pool

// bufferClass returns the pool for a size, and the capacity of its buffers.
func bufferClass(size int) (pool *sync.Pool, capacity int) {
	below := max(size, smallestBuffer) - 1
	shift := bits.Len(uint(below)) - 1 - stepBits
	steps := below >> shift // This is between 1<<stepBits and twice that.
	return &buffers[shift<<stepBits+steps], (steps + 1) << shift
}

// BorrowBuffer returns a buffer of size bytes, which is not cleared.
func BorrowBuffer(size int) []byte {
	if size > largestBuffer {
		return make([]byte, size)
	}
	pool, capacity := bufferClass(size)
	if b, ok := pool.Get().(*[]byte); ok {
		return (*b)[:size]
	}
	return make([]byte, size, capacity)
}

func borrowCopy(data []byte) []byte { return append(BorrowBuffer(len(data))[:0], data...) }

// ReturnBuffer ends the use of a buffer from BorrowBuffer.
func ReturnBuffer(b []byte) {
	if cap(b) > largestBuffer {
		return
	}
	if pool, capacity := bufferClass(cap(b)); capacity == cap(b) {
		pool.Put(&b)
	}
}

package program

import (
	"hash/maphash"
	"math/bits"
	"sync/atomic"
)

// A LinkCache remembers the 64-bit hashes of the class names, descriptors and references that were found to link.
// Classes repeat each other's references so often that it saves most lookups. It takes no lock, and a new hash may push an old one out.
type LinkCache []atomic.Uint64

// newLinkCache returns a cache for so many bytes of input.
func newLinkCache(inputSize int64) LinkCache {
	const bytesPerCell, fewestBits, mostBits = 256, 8, 17
	return make(LinkCache, 1<<min(max(bits.Len64(uint64(inputSize/bytesPerCell)), fewestBits), mostBits))
}

var linkSeed = maphash.MakeSeed()

// HashOf returns the hash of a class name or descriptor.
func (LinkCache) HashOf(text string) uint64 { return maphash.String(linkSeed, text) }

// Has reports whether a hash is remembered.
func (c LinkCache) Has(hash uint64) bool { return c[hash&uint64(len(c)-1)].Load() == hash }

// Add remembers a hash.
func (c LinkCache) Add(hash uint64) { c[hash&uint64(len(c)-1)].Store(hash) }

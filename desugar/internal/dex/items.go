package dex

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"slices"
	"sync"
	"unsafe"
)

var le = binary.LittleEndian

// An item identifies something that classes can share, such as a string or a type, until a file gives it an index
// or an offset. It consists of a kind and a number. Numbers depend on scheduling, so they are never written to a
// file. The zero item means that there is none.
type item uint32

type itemKind uint8

// These are the kinds of item. The comment on each lists the parts that it is made of. A string has text and no parts.
const (
	noItem         itemKind = iota
	stringItem              //
	typeItem                // its descriptor
	protoItem               // shorty, result, parameters
	fieldItem               // class, name, type
	methodItem              // class, name, proto
	handleItem              // the kind of handle as a literal, then a field or method
	callSiteItem            // the array of bootstrap arguments, then the method and place that make the site unique
	typeListItem            // types
	annotationItem          // encoded values
	arrayItem               // encoded values
	setItem                 // annotations
	setListItem             // sets
	storedKinds

	// These kinds occur only as parts of other items, and hold a value instead of a number.
	literalPart = storedKinds     // It holds one byte.
	formPart    = storedKinds + 1 // It says how to encode the next part, if that is not the usual way for its kind.
)

const numberBits = 28

func makeItem(kind itemKind, number int) item { return item(kind)<<numberBits | item(number) }

func (i item) kind() itemKind { return itemKind(i >> numberBits) }
func (i item) number() int    { return int(i & (1<<numberBits - 1)) }
func (i item) isStored() bool { return i != 0 && i.kind() < storedKinds }

// An itemTable gives equal items the same number. Its entries hold no pointers, so the garbage collector need not scan them.
type itemTable struct {
	shards [shardCount]itemShard
}

const shardCount = 32

type itemShard struct {
	mu    sync.Mutex
	data  []byte   // This holds the keys. Each starts at a multiple of four.
	spans []span   // This says where each item's key is in data.
	cells []uint64 // This is a hash table. A cell holds the upper half of a hash, and an item.
	_     [48]byte // The padding keeps the locks on separate cache lines.
}

type span struct{ start, end uint32 }

var itemSeed = maphash.MakeSeed()

// intern returns the item that has a key, and adds it if it is new. The key of a string is its text, and that of
// any other item is its parts.
func (t *itemTable) intern(kind itemKind, key []byte) item {
	hash := maphash.Bytes(itemSeed, key) + uint64(kind)*0x9E3779B97F4A7C15
	shard, tag := int(hash%shardCount), hash&^(1<<32-1)
	s := &t.shards[shard]
	s.mu.Lock()
	defer s.mu.Unlock()
	if 2*len(s.spans) >= len(s.cells) {
		s.grow()
	}
	mask := len(s.cells) - 1
	at := int(tag>>32) & mask
	for ; s.cells[at] != 0; at = (at + 1) & mask {
		if found := item(s.cells[at]); s.cells[at]&^(1<<32-1) == tag && found.kind() == kind && bytes.Equal(t.key(found), key) {
			return found
		}
	}
	made := makeItem(kind, len(s.spans)*shardCount+shard)
	s.spans = append(s.spans, span{uint32(len(s.data)), uint32(len(s.data) + len(key))})
	if cap(s.data)-len(s.data) < len(key)+3 {
		s.data = slices.Grow(s.data, len(s.data)+len(key)+3) // append would grow it in small steps, and leave much garbage.
	}
	s.data = append(append(s.data, key...), make([]byte, -len(key)&3)...)
	s.cells[at] = tag | uint64(made)
	return made
}

func (s *itemShard) grow() {
	old := s.cells
	s.cells = make([]uint64, max(4*len(old), 64))
	mask := len(s.cells) - 1
	for _, cell := range old {
		if cell != 0 {
			at := int(cell>>32) & mask
			for s.cells[at] != 0 {
				at = (at + 1) & mask
			}
			s.cells[at] = cell
		}
	}
}

func (t *itemTable) internParts(kind itemKind, parts ...item) item {
	return t.intern(kind, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(parts))), 4*len(parts)))
}

func (t *itemTable) internText(text string) item {
	return t.intern(stringItem, unsafe.Slice(unsafe.StringData(text), len(text)))
}

// The methods below read without a lock, so from outside the table they may be called only once all classes have been translated.

func (t *itemTable) key(i item) []byte {
	s := &t.shards[i.number()%shardCount]
	at := s.spans[i.number()/shardCount]
	return s.data[at.start:at.end]
}

func (t *itemTable) parts(i item) []item {
	key := t.key(i)
	if i.kind() == stringItem || len(key) == 0 {
		return nil
	}
	return unsafe.Slice((*item)(unsafe.Pointer(&key[0])), len(key)/4)
}

// limit returns a number that is greater than that of every item.
func (t *itemTable) limit() (limit int) {
	for i := range t.shards {
		limit = max(limit, len(t.shards[i].spans)*shardCount)
	}
	return limit
}

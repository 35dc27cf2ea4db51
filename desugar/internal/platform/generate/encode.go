package main

import (
	"cmp"
	"encoding/binary"
	"hash/fnv"
	"maps"
	"math/bits"
	"slices"

	"example.com/desugar/desugar/internal/platform"
)

// encode lays the index out as follows. Numbers are unsigned varints unless marked u32 (little
// endian), and a name or *x is a number that gives an offset from the start.
//
//	index  = text... traits... record... slot:u32... slotCount:u32
//	text   = length bytes
//	traits = releases flags count name...
//	record = name first last count header... count field... count method...
//	header = superName *traits              the traits' names are the interfaces
//	field  = name descriptor *traits
//	method = name descriptor *traits        the traits' names are the throws clause
//
// Releases is a set, with platform.Oldest as bit 0. First and last are 0 for an untracked class.
// The slots are a hash table of records: FNV-1a of the name, linear probing, 0 for a free slot.
func encode(h *history, tracked map[string]bool) []byte {
	records := merge(h)
	e := encoder{texts: map[string]int{}, traits: map[string]int{}}
	e.writeTexts(records)
	for _, r := range records {
		for _, v := range r.variants() {
			e.internTraits(v)
		}
	}
	slots := make([]uint32, 2<<bits.Len(uint(len(records)))) // at most half full, so misses end early
	for _, r := range records {
		slots[freeSlot(slots, r.name)] = uint32(len(e.out))
		e.writeRecord(r, tracked[r.name])
	}
	for _, slot := range slots {
		e.out = binary.LittleEndian.AppendUint32(e.out, slot)
	}
	return binary.LittleEndian.AppendUint32(e.out, uint32(len(slots)))
}

func freeSlot(slots []uint32, name string) int {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(name)) // cannot fail
	i := int(hash.Sum32() % uint32(len(slots)))
	for slots[i] != 0 {
		i = (i + 1) % len(slots)
	}
	return i
}

type encoder struct {
	out           []byte
	texts, traits map[string]int // offsets, by content
}

// writeTexts puts the most used texts first, where their offsets are shortest.
func (e *encoder) writeTexts(records []record) {
	uses := map[string]int{}
	for _, r := range records {
		uses[r.name]++
		for _, v := range r.variants() {
			for _, text := range slices.Concat(v.key, v.names) {
				uses[text]++
			}
		}
	}
	mostUsed := func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) }
	for _, text := range slices.SortedFunc(maps.Keys(uses), mostUsed) {
		e.texts[text] = len(e.out)
		e.out = append(appendNumbers(e.out, len(text)), text...)
	}
}

// internTraits returns the offset of the variant's traits, writing them if they are new.
func (e *encoder) internTraits(v variant) int {
	traits := e.appendTexts(appendNumbers(nil, int(v.releases), int(v.flags), len(v.names)), v.names...)
	offset, ok := e.traits[string(traits)]
	if !ok {
		offset = len(e.out)
		e.traits[string(traits)] = offset
		e.out = append(e.out, traits...)
	}
	return offset
}

func (e *encoder) writeRecord(r record, tracked bool) {
	var first, last int
	if tracked {
		var releases uint
		for _, v := range r.headers {
			if v.flags&accPublic != 0 {
				releases |= v.releases
			}
		}
		first, last = platform.Oldest+bits.TrailingZeros(releases), platform.Oldest+bits.Len(releases)-1
	}
	e.out = appendNumbers(e.appendTexts(e.out, r.name), first, last)
	for _, list := range []variants{r.headers, r.fields, r.methods} {
		e.out = appendNumbers(e.out, len(list))
		for _, v := range list {
			traits := e.internTraits(v)
			e.out = appendNumbers(e.appendTexts(e.out, v.key...), traits)
		}
	}
}

func (e *encoder) appendTexts(out []byte, texts ...string) []byte {
	for _, text := range texts {
		out = appendNumbers(out, e.texts[text])
	}
	return out
}

func appendNumbers(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = binary.AppendUvarint(out, uint64(n))
	}
	return out
}

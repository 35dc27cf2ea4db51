package dex

import "unsafe"

// A packedCode stores a method's code until its file is written. A large program has hundreds of thousands, so
// each is one slice of words that the garbage collector need not scan. The zero value means that there is no code.
type packedCode struct {
	words []uint32
	rare  *rareCode
}

// A wordSlab hands out words from large blocks.
type wordSlab []uint32

func (s *wordSlab) keep(words []uint32) []uint32 {
	const smallest, largest = 1 << 10, 1 << 16
	if cap(*s)-len(*s) < len(words) {
		*s = make([]uint32, 0, max(min(2*cap(*s), largest), smallest, len(words)))
	}
	start := len(*s)
	*s = append(*s, words...)
	return (*s)[start:]
}

// plain are the types that have no pointers, and need no alignment beyond a word's.
type plain interface {
	uint16 | item | reference | jump | line | variableEvent
}

func appendList[T plain](words []uint32, list []T) []uint32 {
	size := len(list) * int(unsafe.Sizeof(list[0]))
	start := len(words) + 1
	words = append(append(words, uint32(len(list))), make([]uint32, (size+3)/4)...)
	if len(list) > 0 {
		copy(unsafe.Slice((*T)(unsafe.Pointer(&words[start])), len(list)), list)
	}
	return words
}

func takeList[T plain](words []uint32, list *[]T) (rest []uint32) {
	n := int(words[0])
	if n > 0 {
		*list = unsafe.Slice((*T)(unsafe.Pointer(&words[1])), n)
	}
	return words[1+(n*int(unsafe.Sizeof((*list)[0]))+3)/4:]
}

func (t *translator) pack(c *code) packedCode {
	words := t.words[:0]
	words = append(words, uint32(c.registers)|uint32(c.ins)<<16, uint32(c.outs))
	words = appendList(appendList(appendList(words, c.units), c.references), c.jumps)
	t.words = appendList(appendList(appendList(words, c.debug.lines), c.debug.variables), c.debug.parameterNames)
	return packedCode{t.slab.keep(t.words), c.rare}
}

func (p packedCode) exists() bool { return p.words != nil }

func (p packedCode) unpack() (c code) {
	c.registers, c.ins, c.outs, c.rare = uint16(p.words[0]), uint16(p.words[0]>>16), uint16(p.words[1]), p.rare
	rest := takeList(takeList(takeList(p.words[2:], &c.units), &c.references), &c.jumps)
	takeList(takeList(takeList(rest, &c.debug.lines), &c.debug.variables), &c.debug.parameterNames)
	return c
}

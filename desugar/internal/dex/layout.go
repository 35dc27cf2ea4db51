package dex

import (
	"cmp"
	"errors"
	"slices"
	"sort"
)

// A layout says where a method's instructions lie once each has the form that it needs.
type layout struct {
	grown []growth // This is sorted by position, and is empty for most methods.
	units []uint16 // This buffer is reused for each method.
}

// A growth records an instruction that needs more units than its shortest form has.
type growth struct {
	position, by int32
	before       int32 // This is how much all the code before it has grown.
}

func (l *layout) find(position int32) int {
	return sort.Search(len(l.grown), func(i int) bool { return l.grown[i].position >= position })
}

func (l *layout) address(position int32) int32 {
	if len(l.grown) == 0 {
		return position
	}
	if i := l.find(position); i > 0 {
		return position + l.grown[i-1].before + l.grown[i-1].by
	}
	return position
}

func (l *layout) growthAt(position int32) int32 {
	if i := l.find(position); i < len(l.grown) && l.grown[i].position == position {
		return l.grown[i].by
	}
	return 0
}

// settle adds more growths to the layout. If an instruction then has two, the larger one is kept.
func (l *layout) settle(more []growth) {
	l.grown = append(l.grown, more...)
	slices.SortFunc(l.grown, func(a, b growth) int { return cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(b.by, a.by)) })
	l.grown = slices.CompactFunc(l.grown, func(a, b growth) bool { return a.position == b.position })
	total := int32(0)
	for i := range l.grown {
		l.grown[i].before, total = total, total+l.grown[i].by
	}
}

// farBranch is how many units a conditional branch grows by when it becomes the opposite branch over a goto/32.
const farBranch = 3

// plan decides the form of each instruction. It widens each const-string whose index needs 32 bits, and then
// widens branches until all of them reach their targets.
func (w *writer) plan(c *code, l *layout) {
	var more []growth
	l.grown = l.grown[:0]
	for i := 0; i < len(c.references) && w.hasJumboStrings; i++ {
		if r := c.references[i]; r.item.kind() == stringItem && w.index(r.item) > 0xFFFF {
			more = append(more, growth{position: r.position - 1, by: 1})
		}
	}
	for {
		if len(more) > 0 {
			l.settle(more)
		}
		more = more[:0]
		for _, j := range c.jumps {
			offset, by := l.address(j.target)-l.address(j.position), int32(0)
			isFar := offset == 0 || offset != int32(int16(offset)) // Only goto/32 may branch to itself.
			switch isGoto := c.units[j.position] == opGoto; {
			case isFar && isGoto:
				by = 2
			case isFar:
				by = farBranch
			case isGoto && offset != int32(int8(offset)):
				by = 1
			}
			if by > 0 && by > l.growthAt(j.position) {
				more = append(more, growth{position: j.position, by: by})
			}
		}
		if len(more) == 0 {
			return
		}
	}
}

// assemble returns a method's final units, in the layout's buffer.
func (w *writer) assemble(c *code, l *layout) []uint16 {
	units, from := l.units[:0], int32(0)
	for _, g := range l.grown {
		units = append(append(units, c.units[from:g.position+1]...), make([]uint16, g.by)...)
		from = g.position + 1
	}
	units = append(units, c.units[from:]...)
	put32 := func(at, n int32) { units[at], units[at+1] = uint16(n), uint16(n>>16) }

	for _, r := range c.references {
		at, index := l.address(r.position-1)+1, w.index(r.item)
		if units[at] = uint16(index); index > 0xFFFF {
			units[at-1] += opConstStringJumbo - opConstString
			put32(at, int32(index))
		}
	}
	for _, j := range c.jumps {
		at := l.address(j.position)
		offset := l.address(j.target) - at
		switch by, isGoto := l.growthAt(j.position), units[at] == opGoto; {
		case by == farBranch:
			units[at] ^= 1 // The opcodes of opposite conditions differ only in the lowest bit.
			units[at+1], units[at+2] = 2+farBranch, opGoto32
			put32(at+3, offset-2)
		case !isGoto:
			units[at+1] = uint16(offset)
		case by == 0:
			units[at] |= uint16(offset) << 8
		case by == 1:
			units[at], units[at+1] = opGoto16, uint16(offset)
		default:
			units[at] = opGoto32
			put32(at+1, offset)
		}
	}
	for i := 0; c.rare != nil && i < len(c.rare.payloads); i++ {
		p := &c.rare.payloads[i]
		at := l.address(p.position)
		units = append(units, make([]uint16, len(units)&1)...) // A nop aligns the payload if need be.
		put32(at+1, int32(len(units))-at)
		units = append(units, p.units...)
		for _, target := range p.targets {
			offset := l.address(target) - at
			units = append(units, uint16(offset), uint16(offset>>16))
		}
	}
	l.units = units
	return units
}

var errTooManyHandlers = errors.New("a method has more exception handlers than dex can hold")

// appendCode encodes a code_item.
func (w *writer) appendCode(b []byte, c *code, l *layout, debugOffset uint32) []byte {
	var tries []try
	if c.rare != nil {
		tries = c.rare.tries
	}
	units := w.assemble(c, l)
	b = append32(append16(b, c.registers, c.ins, c.outs, uint16(len(tries))), debugOffset, uint32(len(units)))
	b = append16(b, units...)
	if len(tries) == 0 {
		return b
	}
	handlers := appendULEB(nil, uint32(len(c.rare.catchLists)))
	offsets := make([]int, len(c.rare.catchLists))
	for i, list := range c.rare.catchLists {
		offsets[i] = len(handlers)
		if list[len(list)-1].exception == 0 {
			handlers = appendSLEB(handlers, 1-int32(len(list)))
		} else {
			handlers = appendSLEB(handlers, int32(len(list)))
		}
		for _, handler := range list {
			if handler.exception != 0 {
				handlers = appendULEB(handlers, w.index(handler.exception))
			}
			handlers = appendULEB(handlers, uint32(l.address(handler.target)))
		}
	}
	if offsets[len(offsets)-1] > 0xFFFF || len(tries) > 0xFFFF {
		w.err = errTooManyHandlers
	}
	b = aligned(b)
	for _, t := range tries {
		start := l.address(t.start)
		b = append16(append32(b, uint32(start)), uint16(l.address(t.end)-start), uint16(offsets[t.catches]))
	}
	return append(b, handlers...)
}

func append16(b []byte, values ...uint16) []byte {
	for _, n := range values {
		b = le.AppendUint16(b, n)
	}
	return b
}

func append32(b []byte, values ...uint32) []byte {
	for _, n := range values {
		b = le.AppendUint32(b, n)
	}
	return b
}

func aligned(b []byte) []byte { return append(b, make([]byte, -len(b)&3)...) }

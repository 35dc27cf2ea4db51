package classfile

import (
	"encoding/binary"
	"fmt"
)

var be = binary.BigEndian

// A reader consumes big-endian items. It keeps its first error and yields zeros
// from then on, so a caller checks once, at the end.
type reader struct {
	data []byte
	pos  int
	base int // offset of data in the file
	err  error
}

func (a *Attribute) reader() reader { return reader{data: a.Data, base: int(a.offset)} }

func (r *reader) failAt(pos int, format string, args ...any) {
	if r.err == nil {
		r.err = &FormatError{Offset: r.base + pos, Reason: fmt.Sprintf(format, args...)}
	}
	r.pos = len(r.data)
}

func (r *reader) truncated() { r.failAt(r.pos, "unexpected end of data") }

func (r *reader) bytes(n int) []byte {
	if n < 0 || n > len(r.data)-r.pos {
		r.truncated()
		return nil
	}
	r.pos += n
	return r.data[r.pos-n : r.pos : r.pos]
}

func (r *reader) u1() int {
	if r.pos >= len(r.data) {
		r.truncated()
		return 0
	}
	r.pos++
	return int(r.data[r.pos-1])
}

func (r *reader) u2() int {
	if r.pos+2 > len(r.data) {
		r.truncated()
		return 0
	}
	r.pos += 2
	return int(be.Uint16(r.data[r.pos-2:]))
}

func (r *reader) u4() int {
	if r.pos+4 > len(r.data) {
		return r.u2()<<16 | r.u2() // One of these reports where the data ends.
	}
	r.pos += 4
	return int(be.Uint32(r.data[r.pos-4:]))
}

// count reads the length of a table whose items take at least itemSize bytes.
// A count that the data cannot hold is an error, so it is safe to allocate by.
func (r *reader) count(itemSize int) int {
	n := r.u2()
	if n*itemSize > len(r.data)-r.pos {
		r.failAt(r.pos-2, "unexpected end of data in a table of %d items", n)
		return 0
	}
	return n
}

// index reads the index of a constant with one of the wanted tags.
func (r *reader) index(p *Pool, want tagSet) Index {
	i := Index(r.u2())
	if !p.fits(i, want) {
		r.failAt(r.pos-2, "constant %d is not of the kind needed here", i)
		return 0
	}
	return i
}

// finish returns the first error; data left over is one too.
func (r *reader) finish() error {
	if r.pos != len(r.data) {
		r.failAt(r.pos, "%d bytes too many", len(r.data)-r.pos)
	}
	return r.err
}

func appendU2[T ~int | ~uint16](b []byte, values ...T) []byte {
	for _, v := range values {
		b = append(b, byte(v>>8), byte(v))
	}
	return b
}

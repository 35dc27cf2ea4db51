package classfile

import (
	"bytes"

	"example.com/desugar/internal/arena"
)

const magic = "\xCA\xFE\xBA\xBE"

// HasMagic reports whether data begins as a class file does.
func HasMagic(data []byte) bool { return len(data) >= len(magic) && string(data[:len(magic)]) == magic }

// Parse reads a class file. It keeps a copy of data, so the caller may reuse the buffer.
//
// Parse checks the constant pool and the outline of the file. The inside of an
// attribute is checked when it is decoded.
func Parse(data []byte) (*Class, error) { return ParseIn(nil, data) }

// ParseIn is [Parse] in an arena. Only this module's own pipeline has one. With
// an arena it makes no copy, so data must stay as it is until the arena is reset.
func ParseIn(in *arena.Arena, data []byte) (*Class, error) {
	if in == nil {
		data = bytes.Clone(data)
	}
	a := memoryOf(in)
	r := &reader{data: data}
	if string(r.bytes(len(magic))) != magic {
		r.failAt(0, "it does not start with 0xCAFEBABE")
	}
	c := a.classes.TakeOne()
	c.Minor, c.Major = uint16(r.u2()), uint16(r.u2())
	if c.Major > NewestMajor {
		return nil, &VersionError{Major: c.Major}
	}
	if c.Major < OldestMajor {
		r.failAt(6, "there is no class file version %d", c.Major)
	}
	p := readPool(r, a)
	if r.err != nil {
		return nil, r.err
	}
	c.Pool, c.Flags = p, Flags(r.u2())
	c.nameIndex, c.superIndex = r.index(p, isClass), r.index(p, isClass|orNone)
	c.Name, c.Super = p.ClassName(c.nameIndex), p.ClassName(c.superIndex)
	if n := r.count(2); n > 0 {
		c.Interfaces, c.interfaceIndexes = make([]string, n), a.indexes.Take(n)
		for i := range n {
			c.interfaceIndexes[i] = r.index(p, isClass)
			c.Interfaces[i] = p.ClassName(c.interfaceIndexes[i])
		}
	}
	c.Fields = p.readMembers(r, ValidFieldDescriptor)
	c.Methods = p.readMembers(r, ValidMethodDescriptor)
	c.Attributes = p.readAttributes(r)
	if err := r.finish(); err != nil {
		return nil, err
	}
	if err := p.readBootstraps(c.Attributes.Find(AttrBootstrapMethods)); err != nil {
		return nil, err
	}
	return c, nil
}

func (p *Pool) readMembers(r *reader, validDescriptor func(string) bool) []*Member {
	n := r.count(8)
	members, storage := p.memory.pointers.Take(n), p.memory.members.Take(n)
	for i := range members {
		m := &storage[i]
		m.Flags, m.nameIndex, m.descriptorIndex = Flags(r.u2()), r.index(p, isUtf8), r.index(p, isUtf8)
		m.Name, m.Descriptor = p.Utf8(m.nameIndex), p.Utf8(m.descriptorIndex)
		if !validDescriptor(m.Descriptor) {
			r.failAt(r.pos-2, "bad descriptor %.80q", m.Descriptor)
		}
		m.Attributes = p.readAttributes(r)
		members[i] = m
	}
	return members
}

func (p *Pool) readAttributes(r *reader) Attributes {
	table := p.memory.attributes.Take(r.count(6))
	for i := range table {
		a := &table[i]
		a.nameIndex = r.index(p, isUtf8)
		a.Name = p.Utf8(a.nameIndex)
		length := r.u4()
		a.offset = uint32(r.base + r.pos)
		a.Data = r.bytes(length)
	}
	return table
}

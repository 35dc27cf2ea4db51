package classfile

const magic = "\xCA\xFE\xBA\xBE"

// HasMagic reports whether data begins as a class file does.
func HasMagic(data []byte) bool { return len(data) >= len(magic) && string(data[:len(magic)]) == magic }

// Parse reads a class file. The result, its strings included, shares memory
// with data, which must never be changed afterwards.
//
// Parse checks the constant pool and the outline of the file. The inside of an
// attribute is checked when it is decoded.
func Parse(data []byte) (*Class, error) {
	r := &reader{data: data}
	if string(r.bytes(len(magic))) != magic {
		r.failAt(0, "it does not start with 0xCAFEBABE")
	}
	c := &Class{Minor: uint16(r.u2()), Major: uint16(r.u2())}
	if c.Major > NewestMajor {
		return nil, &VersionError{Major: c.Major}
	}
	if c.Major < OldestMajor {
		r.failAt(6, "there is no class file version %d", c.Major)
	}
	p := readPool(r)
	if r.err != nil {
		return nil, r.err
	}
	c.Pool, c.Flags = p, Flags(r.u2())
	c.nameIndex, c.superIndex = r.index(p, isClass), r.index(p, isClass|orNone)
	c.Name, c.Super = p.ClassName(c.nameIndex), p.ClassName(c.superIndex)
	if n := r.count(2); n > 0 {
		c.Interfaces, c.interfaceIndexes = make([]string, n), make([]Index, n)
		for i := range n {
			c.interfaceIndexes[i] = r.index(p, isClass)
			c.Interfaces[i] = p.ClassName(c.interfaceIndexes[i])
		}
	}
	tables := attributeTables{pool: p}
	c.Fields = tables.readMembers(r, ValidFieldDescriptor)
	c.Methods = tables.readMembers(r, ValidMethodDescriptor)
	c.Attributes = tables.read(r, 0)
	if err := r.finish(); err != nil {
		return nil, err
	}
	if err := p.readBootstraps(c.Attributes.Find(AttrBootstrapMethods)); err != nil {
		return nil, err
	}
	return c, nil
}

// attributeTables cuts many small tables from a few allocations.
type attributeTables struct {
	pool *Pool
	free Attributes
}

func (t *attributeTables) readMembers(r *reader, validDescriptor func(string) bool) []*Member {
	n := r.count(8)
	members, storage := make([]*Member, n), make([]Member, n)
	for i := range members {
		m := &storage[i]
		m.Flags, m.nameIndex, m.descriptorIndex = Flags(r.u2()), r.index(t.pool, isUtf8), r.index(t.pool, isUtf8)
		m.Name, m.Descriptor = t.pool.Utf8(m.nameIndex), t.pool.Utf8(m.descriptorIndex)
		if !validDescriptor(m.Descriptor) {
			r.failAt(r.pos-2, "bad descriptor %.80q", m.Descriptor)
		}
		m.Attributes = t.read(r, 2*(n-i))
		members[i] = m
	}
	return members
}

// read reads one table. If it must allocate, it leaves room for spare more attributes.
func (t *attributeTables) read(r *reader, spare int) Attributes {
	n := r.count(6)
	if n > len(t.free) {
		t.free = make(Attributes, n+spare)
	}
	table := t.free[:n:n]
	t.free = t.free[n:]
	for i := range table {
		a := &table[i]
		a.nameIndex = r.index(t.pool, isUtf8)
		a.Name = t.pool.Utf8(a.nameIndex)
		length := r.u4()
		a.offset = uint32(r.base + r.pos)
		a.Data = r.bytes(length)
	}
	return table
}

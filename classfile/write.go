package classfile

import "example.com/desugar/internal/arena"

// Bytes returns the class file.
func (c *Class) Bytes() ([]byte, error) { return c.BytesIn(nil) }

// BytesIn is Bytes with the result in an arena. Only this module's own pipeline has one.
func (c *Class) BytesIn(in *arena.Arena) ([]byte, error) {
	if err := c.bindNames(); err != nil {
		return nil, err
	}
	const fixedSize = 22 // the magic, the versions, three indexes and four counts
	size := fixedSize + len(c.Pool.data) + 2*len(c.Interfaces) + c.Attributes.size()
	for _, members := range c.memberTables() {
		for _, m := range members {
			size += 6 + m.Attributes.size()
		}
	}
	b := in.Bytes(size)[:0]
	b = append(b, magic...)
	b = appendU2(b, c.Minor, c.Major, uint16(c.Pool.Len()))
	b = append(b, c.Pool.data...)
	b = appendU2(b, Index(c.Flags), c.nameIndex, c.superIndex, Index(len(c.Interfaces)))
	b = appendU2(b, c.interfaceIndexes...)
	for _, members := range c.memberTables() {
		b = appendU2(b, len(members))
		for _, m := range members {
			b = appendU2(b, Index(m.Flags), m.nameIndex, m.descriptorIndex)
			b = m.Attributes.appendTo(b)
		}
	}
	return c.Attributes.appendTo(b), nil
}

func (c *Class) memberTables() [2][]*Member { return [2][]*Member{c.Fields, c.Methods} }

// bindNames makes sure that each name outside the attributes' data has its constant.
func (c *Class) bindNames() error {
	p := c.Pool
	if len(p.bootstraps) > 0 {
		c.Attributes.Set(AttrBootstrapMethods, p.encodeBootstraps())
	}
	p.bindClass(&c.nameIndex, c.Name)
	p.bindClass(&c.superIndex, c.Super)
	if len(c.interfaceIndexes) != len(c.Interfaces) {
		c.interfaceIndexes = make([]Index, len(c.Interfaces))
	}
	for i, name := range c.Interfaces {
		p.bindClass(&c.interfaceIndexes[i], name)
	}
	for _, members := range c.memberTables() {
		if len(members) > maxU2 {
			return &LimitError{What: "the number of fields or methods", Limit: maxU2}
		}
		for _, m := range members {
			p.bindUtf8(&m.nameIndex, m.Name)
			p.bindUtf8(&m.descriptorIndex, m.Descriptor)
			m.Attributes.bindNames(p)
		}
	}
	c.Attributes.bindNames(p)
	return p.err
}

func (p *Pool) bindClass(i *Index, name string) {
	if p.ClassName(*i) != name {
		*i = p.AddClass(name)
	}
}

func (p *Pool) bindUtf8(i *Index, text string) {
	if *i == 0 || p.Utf8(*i) != text {
		*i = p.AddUtf8(text)
	}
}

func (as Attributes) bindNames(p *Pool) {
	for i := range as {
		p.bindUtf8(&as[i].nameIndex, as[i].Name)
	}
}

func (as Attributes) appendTo(b []byte) []byte {
	b = appendU2(b, len(as))
	for i := range as {
		b = appendU2(b, as[i].nameIndex)
		b = be.AppendUint32(b, uint32(len(as[i].Data)))
		b = append(b, as[i].Data...)
	}
	return b
}

func (as Attributes) size() int {
	size := 2
	for i := range as {
		size += 6 + len(as[i].Data)
	}
	return size
}

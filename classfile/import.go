package classfile

// ImportAttribute returns a copy, for use in c, of an attribute of another
// class. It must be one that the JVM specification defines.
// Code must have been through [Class.WidenLoads].
func (c *Class) ImportAttribute(from *Class, a Attribute) (Attribute, error) {
	err := a.mapIndexes(from.Pool, func(i Index, _ textRole) Index { return c.Pool.Import(from.Pool, i) })
	return Attribute{Name: a.Name, Data: a.Data}, err
}

// ImportMember adds a copy of a field or method of another class, and returns it.
// Its references, even those to the other class, stay as they are.
func (c *Class) ImportMember(from *Class, m *Member) (*Member, error) {
	imported := &Member{Name: m.Name, Descriptor: m.Descriptor, Flags: m.Flags, Attributes: make(Attributes, len(m.Attributes))}
	for i, a := range m.Attributes {
		var err error
		if imported.Attributes[i], err = c.ImportAttribute(from, a); err != nil {
			return nil, inMethod(m, err)
		}
	}
	if isMethodDescriptor(m.Descriptor) {
		c.Methods = append(c.Methods, imported)
	} else {
		c.Fields = append(c.Fields, imported)
	}
	return imported, c.Pool.err
}

// WidenLoads turns each ldc of a method into an ldc_w, which has room for any index.
func (c *Class) WidenLoads(m *Member) error {
	var e *Editor
	for in := range m.ConstantUses() {
		if in.Op != Ldc {
			continue
		}
		if e == nil {
			var err error
			if e, err = c.Edit(m); err != nil {
				return err
			}
		}
		a := e.Instead(in.PC)
		a.emitIndexed(LdcW, in.Index())
		a.grow(1)
	}
	if e == nil {
		return nil
	}
	return e.Commit()
}

package classfile

// A LocalVariable is an entry of a method's local variable tables.
type LocalVariable struct {
	Start, End, Slot int
	Name             string
	Type             Type
	Signature        string // empty unless its type is generic
}

// AppendLocalVariables appends the variables that a method's code describes, as far as the tables are well formed.
func (c *Class) AppendLocalVariables(variables []LocalVariable, code *Code) []LocalVariable {
	const entrySize = 10
	before := len(variables)
	each := func(table string, visit func(LocalVariable)) {
		for i := range code.Attributes {
			if code.Attributes[i].Name != table {
				continue
			}
			r := code.Attributes[i].reader()
			for range r.count(entrySize) {
				start := r.u2()
				visit(LocalVariable{Start: start, End: start + r.u2(), Name: c.Pool.Utf8(Index(r.u2())), Type: Type(c.Pool.Utf8(Index(r.u2()))), Slot: r.u2()})
			}
		}
	}
	each(AttrLocalVariableTable, func(v LocalVariable) { variables = append(variables, v) })
	at := 0 // compilers write both tables in one order, so the search goes on from the last match
	each(AttrLocalVariableTypeTable, func(generic LocalVariable) {
		for range variables[before:] {
			v := &variables[before+at]
			if at = (at + 1) % (len(variables) - before); v.Start == generic.Start && v.Slot == generic.Slot {
				v.Signature = string(generic.Type)
				return
			}
		}
	})
	return variables
}

// A Parameter is an entry of the MethodParameters attribute.
type Parameter struct {
	Name  string // empty if it has none
	Flags Flags
}

// MethodParameters returns the entries of a method's MethodParameters attribute.
func (c *Class) MethodParameters(m *Member) []Parameter {
	a := m.Attributes.Find(AttrMethodParameters)
	if a == nil {
		return nil
	}
	r := a.reader()
	parameters := make([]Parameter, r.u1())
	for i := range parameters {
		parameters[i] = Parameter{Name: c.Pool.Utf8(Index(r.u2())), Flags: Flags(r.u2())}
	}
	return parameters
}

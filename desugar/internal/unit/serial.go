package unit

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
)

// NeedsPinnedSerialVersion reports whether the class may be serializable with a serialVersionUID that is
// computed from its members. Enums and records have 0 by default, whatever their members.
func (c *Class) NeedsPinnedSerialVersion() bool {
	h := c.Header
	if !h.Serializable && len(h.Unknown) == 0 || h.Extends("java/lang/Enum") || h.Super == abi.RecordClass {
		return false
	}
	_, heeded := c.SerialVersionHolder()
	return !heeded
}

// FreeSerialVersionName makes way for a serialVersionUID field, in a class that has none which serialization heeds.
// It renames a field of that name if no other class and no stream can miss it, and otherwise returns false.
func (u *Unit) FreeSerialVersionName(c *Class) bool {
	field, _ := c.SerialVersionHolder()
	if field == nil {
		return true
	}
	isConstant := field.Flags.Has(classfile.AccFinal) && field.Attributes.Constant(classfile.AttrConstantValue) != 0
	if !isConstant && (!field.Flags.Has(classfile.AccPrivate) || !field.Flags.HasAny(classfile.AccStatic|classfile.AccTransient)) {
		return false
	}
	u.RenameMember(c, field, field.Name+"$ignored")
	return true
}

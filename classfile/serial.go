package classfile

import (
	"cmp"
	"crypto/sha1"
	"encoding/binary"
	"slices"
	"strings"
)

// SerialVersionField is the field by which a class states its serialization version.
const SerialVersionField = "serialVersionUID"

// SerialVersionHolder returns the field named serialVersionUID, if there is
// one, and whether serialization heeds it: it must be a static final integer.
func (c *Class) SerialVersionHolder() (field *Member, heeded bool) {
	for _, f := range c.Fields {
		if f.Name == SerialVersionField {
			return f, f.Flags.Has(AccStatic|AccFinal) && slices.Contains([]Type{Long, Int, Short, Byte, Char}, Type(f.Descriptor))
		}
	}
	return nil, false
}

// PinSerialVersion adds a synthetic serialVersionUID field.
func (c *Class) PinSerialVersion(uid int64) {
	flags := AccPrivate
	if c.IsInterface() {
		flags = AccPublic
	}
	field := c.AddField(flags|AccStatic|AccFinal|AccSynthetic, SerialVersionField, Long)
	field.Attributes.SetConstant(AttrConstantValue, c.Pool.AddLong(uid))
}

// DefaultSerialVersion returns the serialVersionUID that the class has if it
// states none (Java Object Serialization Specification, section 4.6).
func (c *Class) DefaultSerialVersion() int64 {
	const (
		access      = AccPublic | AccPrivate | AccProtected | AccStatic | AccFinal
		fieldFlags  = access | AccVolatile | AccTransient
		methodFlags = access | AccSynchronized | AccNative | AccAbstract | AccStrict
	)
	b := make([]byte, 0, 1024)
	text := func(s string) { b = append(appendU2(b, len(s)), s...) }
	dotted := func(s string) string { return strings.ReplaceAll(s, "/", ".") }
	member := func(name string, flags Flags, descriptor string) {
		text(name)
		b = be.AppendUint32(b, uint32(flags))
		text(descriptor)
	}

	text(dotted(c.Name))
	b = be.AppendUint32(b, uint32(c.serialModifiers()))
	interfaces := make([]string, len(c.Interfaces))
	for i, name := range c.Interfaces {
		interfaces[i] = dotted(name)
	}
	slices.Sort(interfaces)
	for _, name := range interfaces {
		text(name)
	}
	byName := func(a, b *Member) int { return strings.Compare(a.Name, b.Name) }
	for _, f := range slices.SortedStableFunc(slices.Values(c.Fields), byName) {
		if !f.Flags.Has(AccPrivate) || !f.Flags.HasAny(AccStatic|AccTransient) {
			member(f.Name, f.Flags&fieldFlags, f.Descriptor)
		}
	}
	rank := func(m *Member) int { return slices.Index([]string{InitName, ClassInitName}, m.Name) }
	for _, m := range slices.SortedFunc(slices.Values(c.Methods), func(a, b *Member) int {
		return cmp.Or(rank(b)-rank(a), byName(a, b), strings.Compare(a.Descriptor, b.Descriptor))
	}) {
		if m.Name == ClassInitName {
			member(m.Name, AccStatic, "()V")
		} else if !m.Flags.Has(AccPrivate) {
			member(m.Name, m.Flags&methodFlags, dotted(m.Descriptor))
		}
	}
	sum := sha1.Sum(b)
	return int64(binary.LittleEndian.Uint64(sum[:]))
}

func (c *Class) serialModifiers() Flags {
	flags := c.Flags
	if inner, nested := c.AsInnerClass(); nested {
		flags = inner.Flags
	}
	flags &= AccPublic | AccFinal | AccInterface | AccAbstract
	if !flags.Has(AccInterface) {
		return flags
	}
	if slices.ContainsFunc(c.Methods, func(m *Member) bool { return m.Name != ClassInitName }) {
		return flags | AccAbstract
	}
	return flags &^ AccAbstract
}

package classfile

import "strings"

// RenameTypes passes every class name in the class through rename: in
// constants, descriptors, signatures, frames and annotations. String constants
// stay as they are, and a renamed class loses its InnerClasses entry. It leaves
// old names in the pool for [Class.Prune].
func (c *Class) RenameTypes(rename func(className string) string) error {
	p := c.Pool
	c.RemoveInnerClasses(func(inner InnerClass) bool { return rename(inner.Name) != inner.Name })
	if c.Name = rename(c.Name); c.Super != "" {
		c.Super = rename(c.Super)
	}
	for i, name := range c.Interfaces {
		c.Interfaces[i] = rename(name)
	}
	for _, members := range c.memberTables() {
		for _, m := range members {
			m.Descriptor = RenameIn(m.Descriptor, rename)
		}
	}
	var edits []constantEdit
	for i := range p.All(TagClass, TagNameAndType, TagMethodType) {
		old := p.Utf8(p.last(i))
		var renamed string
		if p.tags[i] == TagClass && !strings.HasPrefix(old, "[") {
			renamed = rename(old)
		} else {
			renamed = RenameIn(old, rename)
		}
		if renamed != old {
			edits = append(edits, constantEdit{i, appendU2(nil, p.AddUtf8(renamed))})
		}
	}
	p.overwrite(edits)
	return c.eachAttribute(func(a *Attribute) error {
		return a.mapIndexes(p, func(i Index, role textRole) Index {
			if role == typeText {
				if renamed := RenameIn(p.Utf8(i), rename); renamed != p.Utf8(i) {
					return p.AddUtf8(renamed)
				}
			}
			return i
		})
	})
}

package unit

import "example.com/desugar/classfile"

type editState struct {
	initial  classfile.Revision
	isEdited bool
}

// IsEdited reports whether anything but the version of the class has changed since it joined the unit.
// Such a class is pruned and written anew. Any other keeps its bytes.
func (c *Class) IsEdited() bool {
	c.edits.isEdited = c.edits.isEdited || c.Revision() != c.edits.initial
	return c.edits.isEdited
}

// HasNewVersion reports whether the input class's version has changed.
func (c *Class) HasNewVersion() bool {
	return c.Major != c.Input.Header.Major || c.Minor != c.file.minor
}

// DropUnusedConstants makes sure that the class will be pruned, even if nothing else in it changes.
// It is for constants that must not stay in the pool, whether or not any code uses them.
func (c *Class) DropUnusedConstants() { c.edits.isEdited = true }

// Groups of tags for [Class.Rewrite].
var (
	CallSiteTags = []classfile.Tag{classfile.TagInvokeDynamic}
	MethodTags   = []classfile.Tag{classfile.TagMethodref, classfile.TagInterfaceMethodref}
	MemberTags   = []classfile.Tag{classfile.TagFieldref, classfile.TagMethodref, classfile.TagInterfaceMethodref}
)

// Rewrite selects those constants with one of the tags for which selects is true, and calls replace for each instruction
// that uses one. What replace emits takes the place of the instruction. If it emits nothing, the instruction stays.
// Selected constants that end up unused are dropped.
func (c *Class) Rewrite(tags []classfile.Tag, selects func(classfile.Index) bool, replace func(*classfile.Member, classfile.Instruction, *classfile.Asm)) error {
	var selected ConstantSet
	for i := range c.Pool.All(tags...) {
		if selects(i) {
			selected.Add(c.Pool, i)
		}
	}
	if selected == nil {
		return nil // Most classes stop here, and their code is never read.
	}
	c.DropUnusedConstants()
	return c.Class.Rewrite(selected.Has, replace)
}

// RenameTypes passes every class name in the class through rename. The old names are dropped from the pool.
func (c *Class) RenameTypes(rename func(className string) string) error {
	for _, members := range [...][]*classfile.Member{c.Fields, c.Methods} {
		for _, m := range members {
			if classfile.RenameIn(m.Descriptor, rename) != m.Descriptor {
				c.SetOrigin(m, c.OriginOf(m))
			}
		}
	}
	c.DropUnusedConstants()
	if err := c.RenameInKotlinMetadata(rename); err != nil {
		return err
	}
	return c.Class.RenameTypes(rename)
}

// AddMethod adds a synthetic method that stands for the code at from. For a static method that the class only needs itself, see [Unit.Helper].
func (c *Class) AddMethod(flags classfile.Flags, name, descriptor string, from Origin, emit func(*classfile.Asm)) (*classfile.Member, error) {
	m, err := c.Class.AddMethod(flags|classfile.AccSynthetic, name, descriptor, emit)
	if err == nil {
		c.SetOrigin(m, from)
		c.noteMethodName(name)
	}
	return m, err
}

// RenameMember renames a member of a class, and the references to it from within the unit.
func (u *Unit) RenameMember(c *Class, m *classfile.Member, name string) {
	old := c.Ref(m)
	c.SetOrigin(m, c.OriginOf(m))
	m.Name = name
	c.noteMethodName(name)
	for _, user := range u.classes {
		user.Pool.ReplaceRefs(func(ref classfile.Ref) classfile.Ref {
			if ref == old {
				ref.Name = name
			}
			return ref
		})
	}
}

// RemoveCodeAttributes removes attributes from the code of every method.
func (c *Class) RemoveCodeAttributes(names ...string) error {
	if len(names) == 0 {
		return nil
	}
	for _, m := range c.Methods {
		code, err := c.Code(m)
		if code != nil && code.Attributes.Remove(names...) {
			err = c.SetCode(m, code)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// UsesDynamicConstants reports whether any instruction still uses a call site, a dynamic constant, a method handle or a method type.
func (c *Class) UsesDynamicConstants() bool {
	if !c.Pool.Has(classfile.TagMethodHandle) && !c.Pool.Has(classfile.TagMethodType) {
		return false
	}
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if c.Pool.Tag(in.Index()) >= classfile.TagMethodHandle {
				return true
			}
		}
	}
	return false
}

// ReplaceHandles passes the method handles that are still in use through replace.
func (c *Class) ReplaceHandles(replace func(classfile.Handle) (classfile.Handle, error)) error {
	err := c.Prune()
	c.Pool.ReplaceHandles(func(h classfile.Handle) classfile.Handle {
		if err == nil {
			h, err = replace(h)
		}
		return h
	})
	return err
}

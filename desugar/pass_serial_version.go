package desugar

import (
	"fmt"

	"example.com/desugar/classfile"
)

// keepSerialVersion pins the serialVersionUID that a class had by default, if
// the passes have changed the members that it is computed from.
func keepSerialVersion(u *unit, c *class) error {
	holder, heeded := c.SerialVersionHolder()
	if heeded || !hasComputedSerialVersion(c) {
		return nil
	}
	uid := c.asCompiled().DefaultSerialVersion()
	if uid == c.DefaultSerialVersion() {
		return nil
	}
	if holder != nil && !u.renameIgnoredHolder(c, holder) {
		symbol := classfile.BinaryName(c.Name) + "." + classfile.SerialVersionField
		u.require(c, origin{}, &finding{code: SerialVersion, symbols: []string{symbol}, describe: func() (string, string) {
			return fmt.Sprintf("desugaring changes the default serialVersionUID of %s, and cannot pin it: "+
					"the class has a field of that name, which serialization ignores as it is not static and final", classfile.BinaryName(c.Name)),
				fmt.Sprintf("make the field static and final with the value %dL; if no stored object matters,", uid)
		}})
		return nil
	}
	c.PinSerialVersion(uid)
	return nil
}

// hasComputedSerialVersion reports whether a class may be serializable. Enums and records have 0 by default.
func hasComputedSerialVersion(c *class) bool {
	known := c.compiled
	return (known.Serializable || len(known.Unknown) > 0) && !known.Extends("java/lang/Enum") && known.Super != recordClass
}

// mustKeepShape reports whether a class's default serialVersionUID could not be
// pinned, while the target can do without changing any of its members.
func mustKeepShape(c *class) bool {
	holder, heeded := c.SerialVersionHolder()
	return holder != nil && !heeded && hasComputedSerialVersion(c) && hasSerializedLambda(c)
}

// renameIgnoredHolder frees the name serialVersionUID, if no other class and no stream can miss the field.
func (u *unit) renameIgnoredHolder(c *class, field *classfile.Member) bool {
	isConstant := field.Flags.Has(classfile.AccFinal) && field.Attributes.Constant(classfile.AttrConstantValue) != 0
	if !isConstant && (!field.Flags.Has(classfile.AccPrivate) || !field.Flags.HasAny(classfile.AccStatic|classfile.AccTransient)) {
		return false
	}
	u.renameMember(c, field, field.Name+"$ignored")
	return true
}

// renameMember renames a member that only its own unit uses.
func (u *unit) renameMember(c *class, m *classfile.Member, name string) {
	old := c.Ref(m)
	c.rename(m, name)
	for _, user := range u.classes {
		user.Pool.ReplaceRefs(func(ref classfile.Ref) classfile.Ref {
			if ref == old {
				ref.Name, user.edited = name, true
			}
			return ref
		})
	}
}

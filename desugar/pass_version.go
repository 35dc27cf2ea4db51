package desugar

import (
	"slices"

	"example.com/desugar/classfile"
)

// newAttributes are the attributes that came after Java 7, with their releases.
var newAttributes = [...]struct {
	name    string
	release int
	inCode  bool
}{
	{classfile.AttrVisibleTypeAnnotations, 8, true},
	{classfile.AttrInvisibleTypeAnnotations, 8, true},
	{classfile.AttrMethodParameters, 8, false},
	{classfile.AttrNestHost, nestsRelease, false},
	{classfile.AttrNestMembers, nestsRelease, false},
	{classfile.AttrRecord, recordsRelease, false},
	{classfile.AttrPermittedSubclasses, sealedRelease, false},
}

// needsOlderVersion is false for dex, which has neither versions nor attributes.
func needsOlderVersion(c *class) bool { return c.isLowered() && !isForAndroid(c) }

// lowerVersion sets the class file version, and removes the attributes that the target does not know.
func lowerVersion(_ *unit, c *class) error {
	c.Major, c.Minor = min(c.Major, classfile.MajorOf(c.target)), 0
	// Even a dead constant of a kind that the target does not know must go.
	c.edited = c.edited || c.Pool.Has(classfile.TagMethodHandle) || c.Pool.Has(classfile.TagMethodType)

	var unknown, unknownInCode []string
	for _, a := range newAttributes {
		if a.release > c.target && a.release <= c.release() && c.Pool.Mentions(a.name) {
			if unknown = append(unknown, a.name); a.inCode {
				unknownInCode = append(unknownInCode, a.name)
			}
		}
	}
	if unknown == nil {
		return nil
	}
	c.edited = true
	c.Attributes.Remove(unknown...)
	for _, m := range slices.Concat(c.Fields, c.Methods) {
		// Libraries that bind a record's components by name find them only here.
		if m.Name != classfile.InitName || c.compiled.Super != recordClass {
			m.Attributes.Remove(unknown...)
		} else {
			m.Attributes.Remove(unknownInCode...)
		}
	}
	return removeFromCode(c, unknownInCode...)
}

func removeFromCode(c *class, attributes ...string) error {
	if len(attributes) == 0 {
		return nil
	}
	for _, m := range c.Methods {
		code, err := c.Code(m)
		if code != nil && code.Attributes.Remove(attributes...) {
			err = c.SetCode(m, code)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// lowerModuleDescriptor lowers the version of a module-info class, as far as there are modules.
func lowerModuleDescriptor(c *class) {
	if !c.isLowered() {
		return
	}
	c.Major, c.Minor = min(c.Major, classfile.MajorOf(max(c.target, modulesRelease))), 0
	// Support classes may join the module. Without this list the JVM finds its packages itself.
	if c.release() >= recordsRelease && c.target < patternsRelease && c.release() > c.target {
		c.edited = c.Attributes.Remove(classfile.AttrModulePackages)
	}
}

package passes

import (
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/unit"
)

func isLoweredInModule(c *unit.Class) bool {
	return c.IsLowered() && c.Header != nil && c.Header.Superclass != nil && c.IsInModule()
}

// addGate lets the backports of other modules reach a class, which reflection alone cannot if its package is closed.
// The class stays as it is, and its package gets $Backport$Gate.
func addGate(u *unit.Unit, c *unit.Class) error {
	if extendsCollection(c.Header) || overridesBackport(c) {
		return u.AddGate(c)
	}
	return nil
}

// extendsCollection reports whether backports may have to pass over the overrides of a class and its subclasses.
func extendsCollection(k *hierarchy.Class) bool {
	return k.Superclass.Platform && !k.Superclass.Flags.Has(classfile.AccAbstract) && strings.HasPrefix(k.Super, "java/util/")
}

// overridesBackport reports whether a class has its own code for a method of the JDK that the target lacks.
func overridesBackport(c *unit.Class) bool {
	types := c.View.Types()
	for _, super := range c.Header.PlatformSupertypes(true) {
		for _, b := range backport.Of(types.Original(super.Name)) {
			if b.Kind != backport.Instance {
				continue
			}
			descriptor := types.ReplaceIn(b.Descriptor)
			if own, ok := c.Header.Resolve(b.Name, descriptor); ok && !own.Class.Platform {
				if _, isReal := super.Resolve(b.Name, descriptor); !isReal {
					return true
				}
			}
		}
	}
	return false
}

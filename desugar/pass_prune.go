package desugar

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// prune blanks the constants that the passes have left unused.
func prune(_ *unit, c *class) error {
	// The compiler lists Lookup as an inner class for the sake of the bootstrap methods' descriptors.
	namesLookup := func(m *classfile.Member) bool { return strings.Contains(m.Descriptor, lookupClass) }
	if c.Pool.Has(classfile.TagMethodHandle) && !slices.ContainsFunc(c.Fields, namesLookup) && !slices.ContainsFunc(c.Methods, namesLookup) {
		c.RemoveInnerClasses(func(inner classfile.InnerClass) bool {
			return inner.Name == lookupClass && c.Name != inner.Outer && c.Name != inner.Name
		})
	}
	return c.Prune()
}

package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

// prune blanks the constants that the passes have left unused.
func prune(_ *unit.Unit, c *unit.Class) error {
	// The compiler lists Lookup as an inner class only because the descriptors of bootstrap methods name it.
	namesLookup := func(m *classfile.Member) bool { return strings.Contains(m.Descriptor, emit.LookupClass) }
	if c.Pool.Has(classfile.TagMethodHandle) && !slices.ContainsFunc(c.Fields, namesLookup) && !slices.ContainsFunc(c.Methods, namesLookup) {
		c.RemoveInnerClasses(func(inner classfile.InnerClass) bool {
			return inner.Name == emit.LookupClass && c.Name != inner.Outer && c.Name != inner.Name
		})
	}
	return c.Prune()
}

package passes

import (
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

func lacksExactConversions(c *unit.Class) bool {
	return c.IsLowered() && c.UsesPreview() && c.View.Lookup(library.ExactConversions).Missing
}

// lowerExactConversions replaces the calls that javac makes for a primitive pattern by helpers:
//
//	n instanceof byte  =>  ExactConversionsSupport.isIntToByteExact(n)  =>  isIntToByteExact$(n)
func lowerExactConversions(u *unit.Unit, c *unit.Class) error {
	_, err := u.ReplaceMembers(c, library.PrimitivePattern)
	return err
}

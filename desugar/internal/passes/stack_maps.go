package passes

import (
	"errors"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/unit"
)

func hasUnknownStackMaps(c *unit.Class) bool {
	return c.TargetIsBelow(abi.StackMapsRelease) && c.IsLowered() && c.Pool.Mentions(classfile.AttrStackMapTable)
}

// removeStackMaps is for Java 5, whose verifier infers all types itself.
func removeStackMaps(_ *unit.Unit, c *unit.Class) error {
	return errors.Join(c.RemoveCodeAttributes(classfile.AttrStackMapTable), c.Prune())
}

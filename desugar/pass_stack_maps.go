package desugar

import (
	"errors"

	"example.com/desugar/classfile"
)

// removeStackMaps is for Java 5, whose verifier infers all types itself.
func removeStackMaps(u *unit, c *class) error {
	if !c.isLowered() || !c.Pool.Mentions(classfile.AttrStackMapTable) {
		return nil
	}
	c.edited = true
	return errors.Join(removeFromCode(c, classfile.AttrStackMapTable), surveyAgain(u, c))
}

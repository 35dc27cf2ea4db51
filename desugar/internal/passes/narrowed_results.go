package passes

import (
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

// lowerNarrowedResults calls the older form of a method whose result a later JDK narrowed:
//
//	invokevirtual ByteBuffer.flip()ByteBuffer  =>  invokevirtual ByteBuffer.flip()Buffer; checkcast ByteBuffer
func lowerNarrowedResults(u *unit.Unit, c *unit.Class) error {
	if replaced, err := u.ReplaceMembers(c, library.NarrowedResult); !replaced || err != nil {
		return err
	}
	return c.Prune()
}

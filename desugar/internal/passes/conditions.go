package passes

import (
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/unit"
)

// These are the conditions that several passes share. One that belongs to a single pass is in that pass's file.

func always(*unit.Class) bool { return true }

func hasTarget(c *unit.Class) bool { return c.Target != 0 }

func hasUnresolved(c *unit.Class) bool { return !c.Unresolved().IsEmpty() }

// targetIsBelow returns the condition that the class's target is older than a release.
func targetIsBelow(release int) func(*unit.Class) bool {
	return func(c *unit.Class) bool { return c.TargetIsBelow(release) }
}

// programLacksDefaults goes by the target of the whole program. The classes in the
// versions of a multi-release jar must agree with its base on where an interface's code is.
func programLacksDefaults(c *unit.Class) bool {
	return c.View.ProgramTargetIsBelow(abi.DefaultMethodsRelease)
}

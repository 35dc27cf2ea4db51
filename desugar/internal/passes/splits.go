package passes

import (
	"strings"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

func expectsNewerSplit(c *unit.Class) bool {
	// In the pool, a name follows its length. That byte is rarer than a letter, so the search is quicker with it.
	return c.TargetIsBelow(abi.DefaultMethodsRelease) && c.Release() >= abi.DefaultMethodsRelease &&
		c.Pool.Mentions("\x05split") && !strings.HasPrefix(c.Name, backport.Package)
}

// lowerSplits keeps the behaviour that String.split and Pattern.split have from Java 8 on:
//
//	invokevirtual String.split(String)  =>  invokestatic $Backport$Splits$HASH.split(String, String)
func lowerSplits(u *unit.Unit, c *unit.Class) error {
	_, err := u.ReplaceMembers(c, library.ChangedInJava8)
	return err
}

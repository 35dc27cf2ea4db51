package passes

import (
	"strings"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

func maySortOrFormat(c *unit.Class) bool {
	if !c.TargetIsBelow(abi.DefaultMethodsRelease) || c.Release() < abi.DefaultMethodsRelease || strings.HasPrefix(c.Name, backport.Package) {
		return false
	}
	// The pool has each name after its length.
	return c.Pool.Mentions("\x04sort") ||
		library.FormatsReplacedTimes(c.View) && (c.Pool.Mentions("\x06format") || c.Pool.Mentions("\x06printf") || c.Pool.Mentions("\x09formatted"))
}

// lowerSortsAndFormats keeps what Collections.sort and the %t of a format do from Java 8 on:
//
//	invokestatic Collections.sort(List)           =>  invokestatic $Backport$Sorts$HASH.sort(List)
//	invokestatic String.format(String, Object[])  =>  invokestatic $Backport$TimeFormats$HASH.format(String, Object[])
func lowerSortsAndFormats(u *unit.Unit, c *unit.Class) error {
	_, err := u.ReplaceMembers(c, library.ChangedInJava8)
	return err
}

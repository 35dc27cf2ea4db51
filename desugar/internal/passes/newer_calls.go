package passes

import (
	"slices"
	"strings"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

func mayMakeNewerCalls(c *unit.Class) bool {
	if !c.TargetIsBelow(abi.DefaultMethodsRelease) || c.Release() < abi.DefaultMethodsRelease || strings.HasPrefix(c.Name, backport.Package) {
		return false
	}
	// The pool has each name after its length.
	namesOfLibraries := [...]string{"\x06format", "\x06printf", "\x09formatted", "/stream/Collectors"}
	return c.Pool.Mentions("\x04sort") || c.View.Types().HasLibraries() && slices.ContainsFunc(namesOfLibraries[:], c.Pool.Mentions)
}

// lowerNewerCalls keeps what Collections.sort, the %t of a format and the collectors into a given map do from Java 8 on:
//
//	invokestatic Collections.sort(List)           =>  invokestatic $Backport$Sorts$HASH.sort(List)
//	invokestatic String.format(String, Object[])  =>  invokestatic $Backport$TimeFormats$HASH.format(String, Object[])
func lowerNewerCalls(u *unit.Unit, c *unit.Class) error {
	_, err := u.ReplaceMembers(c, library.ChangedInJava8)
	return err
}

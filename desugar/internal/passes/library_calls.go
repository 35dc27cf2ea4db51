package passes

import (
	"slices"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

func mayMakeLibraryCalls(c *unit.Class) bool {
	if !c.TargetIsBelow(abi.DefaultMethodsRelease) || c.Release() < abi.DefaultMethodsRelease || backport.IsBuiltIn(c.Name) {
		return false
	}
	// The pool has each name after its length.
	namesOfLibraries := [...]string{"\x06format", "\x06printf", "\x09formatted", "/stream/Collectors"}
	return c.View.Types().HasLibraries() && slices.ContainsFunc(namesOfLibraries[:], c.Pool.Mentions)
}

// lowerLibraryCalls keeps what the %t of a format and the collectors into a given map do, with the types of replacement libraries:
//
//	invokestatic String.format(String, Object[])  =>  invokestatic $Backport$TimeFormats$HASH.format(String, Object[])
func lowerLibraryCalls(u *unit.Unit, c *unit.Class) error {
	_, err := u.ReplaceMembers(c, library.LibraryTypes)
	return err
}

package passes

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

// lowerToBackports replaces each use of a member that the target lacks, if the library has something for it:
//
//	invokestatic Math.floorMod(II)I                    =>  invokestatic Outer.backport$floorMod(II)I
//	invokeinterface Map.getOrDefault                   =>  invokestatic $Backport$Map_getOrDefault$HASH.call(Map, ...)
//	invokespecial IndexOutOfBoundsException.<init>(I)  =>  invokestatic ...construct(I)String; invokespecial <init>(String)
//	invokespecial FileReader.<init>(File, Charset)     =>  invokestatic ...create(File, Charset)FileReader; dup_x2; pop; pop2
func lowerToBackports(u *unit.Unit, c *unit.Class) error {
	replaced, err := u.ReplaceMembers(c, library.Missing)
	if err == nil && hasHandleToBackport(u, c) {
		replaced, err = true, c.ReplaceHandles(func(h classfile.Handle) (classfile.Handle, error) {
			if r := u.Replacement(c, library.Missing, h); r != nil {
				return u.Substitute(c, unit.Origin{}, h, r)
			}
			return h, nil
		})
	}
	if !replaced || err != nil {
		return err
	}
	return c.Prune()
}

func hasHandleToBackport(u *unit.Unit, c *unit.Class) bool {
	for i := range c.Pool.All(classfile.TagMethodHandle) {
		if u.Replacement(c, library.Missing, c.Pool.Handle(i)) != nil {
			return true
		}
	}
	return false
}

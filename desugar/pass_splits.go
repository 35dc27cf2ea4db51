package desugar

import (
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
)

func expectsNewerSplit(c *class) bool {
	return c.targetIsBelow(defaultMethodsRelease) && c.release() >= defaultMethodsRelease && !strings.HasPrefix(c.Name, backport.Package)
}

// lowerSplits keeps what String.split and Pattern.split do from Java 8. Before it, "ab".split("") has an empty first part.
//
//	invokevirtual String.split(String)  =>  invokestatic $Backport$Splits$HASH.split(String, String)
func lowerSplits(u *unit, c *class) error {
	isSplit := func(i classfile.Index) bool {
		ref := c.Pool.Ref(i)
		return ref.Name == "split" && (ref.Owner == stringClass || ref.Owner == "java/util/regex/Pattern")
	}
	if !c.Pool.Mentions("\x05split") { // with its length, a rarer first byte
		return nil
	}
	return c.rewrite(methodTags, isSplit, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		if call, _ := in.Handle(c.Pool); c.emitBundleCall(a, "Splits", call) {
			u.backported.Add(1)
		}
	})
}

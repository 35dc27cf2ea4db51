package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// newAttributes are the attributes that came after Java 7, with their releases.
var newAttributes = [...]struct {
	name    string
	release int
	inCode  bool
}{
	{classfile.AttrVisibleTypeAnnotations, 8, true},
	{classfile.AttrInvisibleTypeAnnotations, 8, true},
	{classfile.AttrMethodParameters, 8, false},
	{classfile.AttrNestHost, abi.NestsRelease, false},
	{classfile.AttrNestMembers, abi.NestsRelease, false},
	{classfile.AttrRecord, abi.RecordsRelease, false},
	{classfile.AttrPermittedSubclasses, abi.SealedRelease, false},
}

func needsOlderVersion(c *unit.Class) bool { return c.IsLowered() && c.PlatformHas(program.ClassFiles) }

// lowerVersion sets the class file version, and removes the attributes that the target does not know.
func lowerVersion(_ *unit.Unit, c *unit.Class) error {
	c.Major, c.Minor = min(c.Major, classfile.MajorOf(c.Target)), 0
	if c.Pool.Has(classfile.TagMethodHandle) || c.Pool.Has(classfile.TagMethodType) {
		c.DropUnusedConstants() // An old JVM rejects a kind of constant that it does not know, even if nothing uses it.
	}

	var unknown, unknownInCode []string
	for _, a := range newAttributes {
		if a.release > c.Target && a.release <= c.Release() && c.Pool.Mentions(a.name) {
			if unknown = append(unknown, a.name); a.inCode {
				unknownInCode = append(unknownInCode, a.name)
			}
		}
	}
	if unknown == nil {
		return nil
	}
	c.DropUnusedConstants() // The names of these attributes go too.
	c.Attributes.Remove(unknown...)
	for _, m := range slices.Concat(c.Fields, c.Methods) {
		// A record's constructors keep MethodParameters, since libraries can find the names of its components nowhere else.
		if m.Name != classfile.InitName || c.Header.Super != abi.RecordClass {
			m.Attributes.Remove(unknown...)
		} else {
			m.Attributes.Remove(unknownInCode...)
		}
	}
	return c.RemoveCodeAttributes(unknownInCode...)
}

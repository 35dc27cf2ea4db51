package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

const (
	elementTypeClass  = "java/lang/annotation/ElementType"
	elementTypesClass = abi.RuntimePackage + "lang/annotation/ElementTypes"
)

func mayLackElementType(c *unit.Class) bool {
	return hasUnresolved(c) && c.Target >= abi.DefaultMethodsRelease && c.PlatformHas(program.ClassFiles) && c.Pool.HasClass(elementTypeClass)
}

// supplyElementTypes serves code that keeps a newer constant of ElementType, and compares others with it:
//
//	ElementType.RECORD_COMPONENT  =>  ElementTypes.RECORD_COMPONENT
//
// The enum's values do not include it, so a method that would use it as an index keeps its link error.
func supplyElementTypes(u *unit.Unit, c *unit.Class) error {
	unresolved := c.Unresolved()
	isNewer := func(i classfile.Index) bool {
		field := c.Pool.Ref(i)
		return unresolved.Has(i) && field.Owner == elementTypeClass && (field.Name == "MODULE" || field.Name == "RECORD_COMPONENT")
	}
	before := c.Revision()
	err := c.Rewrite([]classfile.Tag{classfile.TagFieldref}, isNewer, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		if !usesOrdinals(c, m) {
			field := c.Pool.Ref(in.Index())
			field.Owner = elementTypesClass
			a.Fail(u.UseSharedClass(c, elementTypesClass))
			a.Getstatic(field)
		}
	})
	if err != nil || c.Revision() == before {
		return err
	}
	return c.Prune()
}

// usesOrdinals reports whether a method builds the table of a switch, or uses an EnumSet or an EnumMap.
func usesOrdinals(c *unit.Class, m *classfile.Member) bool {
	for in := range m.ConstantUses() {
		if use, _ := in.Handle(c.Pool); use.Name == "ordinal" || slices.Contains([]string{"java/util/EnumSet", "java/util/EnumMap"}, use.Owner) {
			return true
		}
	}
	return false
}

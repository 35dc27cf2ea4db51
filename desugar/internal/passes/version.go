package passes

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strconv"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

const parametersRelease = 8

// newAttributes are the attributes that came after Java 7, with their releases.
var newAttributes = [...]struct {
	name    string
	release int
	inCode  bool
}{
	{classfile.AttrVisibleTypeAnnotations, 8, true},
	{classfile.AttrInvisibleTypeAnnotations, 8, true},
	{classfile.AttrMethodParameters, parametersRelease, false},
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

	if c.Target == parametersRelease && c.Pool.Mentions(classfile.AttrMethodParameters) {
		nameParameters(c)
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
		// A record's constructors keep MethodParameters, since on a newer JVM libraries bind the components by those names.
		if m.Name != classfile.InitName || c.Header.Super != abi.RecordClass {
			m.Attributes.Remove(unknown...)
		} else {
			m.Attributes.Remove(unknownInCode...)
		}
	}
	return c.RemoveCodeAttributes(unknownInCode...)
}

// nameParameters leaves no entry of MethodParameters without a name, since most updates of Java 8 throw on one.
// A list with no name at all is removed, so that Parameter.isNamePresent stays false.
func nameParameters(c *unit.Class) {
	for _, m := range c.Methods {
		parameters := c.MethodParameters(m)
		switch {
		case !slices.ContainsFunc(parameters, func(p classfile.Parameter) bool { return p.Name == "" }):
		case !slices.ContainsFunc(parameters, func(p classfile.Parameter) bool { return p.Name != "" }):
			m.Attributes.Remove(classfile.AttrMethodParameters)
		default:
			data := []byte{byte(len(parameters))}
			for i, p := range parameters {
				name := c.Pool.AddUtf8(cmp.Or(p.Name, "arg"+strconv.Itoa(i))) // Reflection makes up the same name.
				data = binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(data, uint16(name)), uint16(p.Flags))
			}
			m.Attributes.Set(classfile.AttrMethodParameters, data)
		}
	}
}

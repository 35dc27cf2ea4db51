package passes

import (
	"fmt"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/unit"
)

func mayLoseSerialVersion(c *unit.Class) bool {
	return c.IsInput() && c.NeedsPinnedSerialVersion() && c.IsEdited()
}

// keepSerialVersion pins the serialVersionUID that a class had by default, if
// the passes have changed the members that it is computed from.
func keepSerialVersion(u *unit.Unit, c *unit.Class) error {
	uid := c.AsCompiled().DefaultSerialVersion()
	if uid == c.DefaultSerialVersion() {
		return nil
	}
	if u.FreeSerialVersionName(c) {
		c.PinSerialVersion(uid)
		return nil
	}
	name := classfile.BinaryName(c.Name)
	u.Report(c, unit.Origin{}, &diag.Finding{Code: diag.SerialVersion, Symbols: []string{name + "." + classfile.SerialVersionField}, Describe: func() (string, string) {
		return fmt.Sprintf("desugaring changes the default serialVersionUID of %s, and cannot pin it: "+
				"the class has a field of that name, which serialization ignores as it is not static and final", name),
			fmt.Sprintf("make the field static and final with the value %dL; if no stored object matters,", uid)
	}})
	return nil
}

package passes

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/unit"
)

// lowerModuleDescriptor lowers the version of a module-info class, but not below the first that has modules.
// The driver adds to its list of packages, once it knows what joins the module.
func lowerModuleDescriptor(c *unit.Class) {
	if !c.IsLowered() {
		return
	}
	c.Major, c.Minor = min(c.Major, classfile.MajorOf(max(c.Target, abi.ModulesRelease))), 0
	c.RequireBasePlainly() // Java 10 to 24 reject "requires transitive java.base".
}

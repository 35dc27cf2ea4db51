package passes

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

func mayTestForMissingClass(c *unit.Class) bool {
	return c.IsLowered() && c.PlatformHas(program.ClassFiles) && hasUnresolved(c)
}

// lowerTestsForMissingClasses makes a test for a class that the JVM lacks false, where it would throw. Code that was compiled
// for a newer Java makes such a test on its ordinary path, as when it asks whether an address is that of a Unix socket.
//
//	instanceof UnixDomainSocketAddress  =>  MissingClasses.isInstance(object, "java.net.UnixDomainSocketAddress")
func lowerTestsForMissingClasses(u *unit.Unit, c *unit.Class) error {
	unresolved, tested := c.Unresolved(), unit.ConstantSet(nil)
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if in.Op == classfile.Instanceof && unresolved.Has(in.Index()) {
				if named := c.Lookup(c.Pool.ClassName(in.Index())); named != nil && c.View.Lacks(named) {
					tested.Add(c.Pool, in.Index())
				}
			}
		}
	}
	if tested == nil {
		return nil
	}
	err := c.Rewrite([]classfile.Tag{classfile.TagClass}, tested.Has, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		if in.Op == classfile.Instanceof {
			a.LdcString(classfile.BinaryName(c.Pool.ClassName(in.Index())))
			u.InvokeShared(a, c, "MissingClasses", "isInstance", classfile.MethodDescriptor(classfile.Boolean, classfile.Object, classfile.String))
		}
	})
	if err != nil {
		return err
	}
	return c.Prune()
}

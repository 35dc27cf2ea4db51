package passes

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

func mayInheritFromUnseenClass(c *unit.Class) bool {
	h := c.Header
	return c.IsLowered() && !c.IsInterface() && len(h.Superinterfaces) > 0 && h.Superclass != nil && len(h.Superclass.Unknown) > 0 &&
		len(h.Unknown) == len(h.Superclass.Unknown) // An interface that was not found might have a default.
}

// implementThroughUnseenClass is for a method of an interface that a class leaves to a superclass which was not
// found, and which may have it from a newer JDK. A later pass decides at run time what the super call does.
//
//	class C extends Unseen implements HasFirst { }  =>  ... { public Object getFirst() { return super.getFirst(); } }
func implementThroughUnseenClass(_ *unit.Unit, c *unit.Class) error {
	if c.Flags.Has(classfile.AccAbstract) {
		return nil
	}
	for _, m := range c.Header.AbstractMethodsOfInterfaces() {
		call := c.SuperCall(m)
		if r := c.Resolve(call); r.Status != program.NoBody || c.Method(m.Name, m.Descriptor) != nil {
			continue
		}
		if call.Owner = c.Super; c.Resolve(call).InheritableFrom(c.Release()) == nil {
			continue
		}
		_, err := c.AddMethod(classfile.AccPublic, m.Name, m.Descriptor, unit.Origin{}, func(a *classfile.Asm) {
			a.Call(call, a.LoadArguments)
			a.Return(call.Type().Result)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

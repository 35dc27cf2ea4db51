package passes

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/desugar/internal/unit"
)

// overrideBeatenDefaults is for a default method that loses to a method of a superclass of the JDK (JVMS 5.4.6), which
// the target does not have yet. The class gets a forwarder to that method's backport. It returns the keys of those methods.
//
//	class Stack extends ArrayList implements WithDefaultFirst { }  =>  ... { public Object getFirst() { return backport of super.getFirst(); } }
func overrideBeatenDefaults(u *unit.Unit, c *unit.Class, earlier earlierForwarders) (beaten []hierarchy.Key, err error) {
	jdkClass := c.Header.Superclass.NearestPlatformClass()
	if jdkClass == nil || jdkClass.Name == classfile.ObjectClass || !c.IsLowered() && earlier == nil {
		return nil, nil
	}
	interfaces := c.Header.AddedInterfaces
	if c.Header.Superclass.Major < c.Header.Major { // A superclass that is as new as this class gets forwarders for its own interfaces.
		interfaces = c.Header.AllInterfaces
	}
	for _, super := range interfaces() {
		for _, m := range super.Defaults {
			call := classfile.Handle{Kind: classfile.RefInvokeSpecial, Ref: emit.Method(jdkClass.Name, m.Name, m.Descriptor)}
			if found, _ := c.Header.Resolve(m.Name, m.Descriptor); super.Platform || found.Class != super {
				continue
			}
			if !c.IsLowered() { // An earlier run has decided, when it still knew what the class was compiled for.
				if old := earlier[m.Key()]; old != nil && companionCalledBy(c, old) == (classfile.Ref{}) && c.View.ClassDeclaresIn(platform.Newest, call.Ref) {
					delete(earlier, m.Key())
					beaten = append(beaten, m.Key())
				}
				continue
			}
			if !c.View.ClassDeclaresIn(c.Release(), call.Ref) {
				continue
			}
			r := u.Replacement(c, library.Missing, call)
			if r == nil {
				u.Report(c, c.Origin(), c.Resolve(call).Finding())
				continue
			}
			beaten = append(beaten, m.Key())
			_, err := earlier.add(c, m, classfile.Ref{}, func(a *classfile.Asm) {
				body, err := u.Link(c, unit.Origin{}, call, r)
				a.Fail(err)
				emit.Forward(a, body.Ref)
			})
			if err != nil {
				return nil, err
			}
		}
	}
	return beaten, nil
}

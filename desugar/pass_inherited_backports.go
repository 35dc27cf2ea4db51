package desugar

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
)

// inheritBackports is completeImplementer for a target that has default methods.
func inheritBackports(u *unit, c *class) error { return u.addBackportForwarders(c, takeForwarders(c)) }

func hasDefaultsButLacksBodies(c *class) bool {
	return hadNewerPlatform(c) && !programLacksDefaults(c) && mayInheritBackports(c)
}

// hadNewerPlatform reports whether the class was compiled against more than its target has.
func hadNewerPlatform(c *class) bool { return c.isLowered() || c.host.namesTwins }

// mayInheritBackports reports whether a class may leave an interface's method to the JDK, where the target has no body for it.
func mayInheritBackports(c *class) bool {
	k := c.compiled
	if c.IsInterface() || k.Superclass == nil {
		return false
	}
	if len(k.Superinterfaces) == 0 && !k.Superclass.Flags.Has(classfile.AccAbstract) {
		return false // it has all from its superclass
	}
	for k != nil && !k.Platform {
		k = k.Superclass
	}
	return k != nil && (len(c.compiled.Unfinished) > 0 || k.Name != classfile.ObjectClass)
}

// addBackportForwarders implements the methods of interfaces that a class inherited from a newer JDK:
//
//	class Stack extends ArrayList implements HasFirst { }  =>  ... { public Object getFirst() { return List_getFirst.getFirst(this); } }
func (u *unit) addBackportForwarders(c *class, earlier earlierForwarders) error {
	if !hadNewerPlatform(c) && earlier == nil || !mayInheritBackports(c) {
		return nil
	}
	candidates := slices.Clone(c.compiled.Unfinished)
	if !c.Flags.Has(classfile.AccAbstract) {
		for _, super := range platformSupertypes(c.compiled, true) {
			for _, b := range backport.Of(c.view.twins().original(super.Name)) {
				if b.Kind == backport.Instance {
					candidates = append(candidates, hierarchy.Method{Name: b.Name, Descriptor: c.view.twins().inDescriptor(b.Descriptor), Flags: classfile.AccPublic})
				}
			}
		}
	}
	if !c.Flags.Has(classfile.AccAbstract) && c.view.twins() != nil {
		candidates = append(candidates, methodsOfOwnInterfaces(c.compiled)...) // a twin library's methods are in no list
	}
	var done []hierarchy.Key
	for _, m := range candidates {
		s := c.inheritedStandIn(m)
		if s == nil || slices.Contains(done, m.Key()) {
			continue
		}
		done = append(done, m.Key())
		_, err := earlier.add(c, m, classfile.Ref{}, func(a *classfile.Asm) {
			body, err := c.reach(s)
			a.Fail(err)
			emitForward(a, body)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func methodsOfOwnInterfaces(c *hierarchy.Class) (methods []hierarchy.Method) {
	for _, super := range c.AllInterfaces() {
		if super.Platform || super.Declaration == nil || super.Declaration() == nil {
			continue
		}
		for _, m := range super.Declaration().Methods {
			if m.Flags.Has(classfile.AccAbstract) {
				methods = append(methods, hierarchy.Method{Name: m.Name, Descriptor: m.Descriptor, Flags: classfile.AccPublic})
			}
		}
	}
	return methods
}

// inheritedStandIn returns the body for a method that is abstract in the class on the target, or nil.
func (c *class) inheritedStandIn(m hierarchy.Method) *standIn {
	found, ok := c.compiled.Resolve(m.Name, m.Descriptor)
	if !ok || !found.Class.Platform && c.Flags.Has(classfile.AccAbstract) {
		return nil
	}
	return c.standInFor(classfile.Handle{Kind: classfile.RefInvokeSpecial, Ref: method(c.Name, m.Name, m.Descriptor)})
}

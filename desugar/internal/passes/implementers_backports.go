package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

// hadNewerPlatform reports whether the class was compiled against more than its target has.
func hadNewerPlatform(c *unit.Class) bool { return c.IsLowered() || c.NamesReplacedTypes() }

// addSpecifiedDefaults implements the JDK's default methods whose whole code the library has, unless a superclass gets them.
func addSpecifiedDefaults(u *unit.Unit, c *unit.Class, earlier earlierForwarders) error {
	for _, m := range c.Header.Unfinished {
		call := c.SuperCall(m)
		if !library.SpecifiedDefault.Names(c.View, call.Ref) {
			continue
		}
		r := u.Replacement(c, library.SpecifiedDefault, call)
		call.Owner = c.Header.Super
		if r == nil || !c.Header.Superclass.Platform && u.Replacement(c, library.SpecifiedDefault, call) != nil {
			continue
		}
		if _, err := earlier.add(c, m, classfile.Ref{}, r.Body); err != nil {
			return err
		}
	}
	return nil
}

// mayInheritBackports reports whether a class may leave an interface's method to the JDK, where the target has no body for it.
func mayInheritBackports(c *unit.Class) bool {
	k := c.Header
	if k.Superclass == nil {
		return false
	}
	if len(k.Superinterfaces) == 0 && !k.Superclass.Flags.Has(classfile.AccAbstract) {
		return false // It inherits every method from its superclass.
	}
	for k != nil && !k.Platform {
		k = k.Superclass
	}
	return k != nil && (len(c.Header.Unfinished) > 0 || k.Name != classfile.ObjectClass)
}

// addBackportForwarders implements the methods of interfaces that a class inherited from a newer JDK:
//
//	class Stack extends ArrayList implements HasFirst { }  =>  ... { public Object getFirst() { return List_getFirst.getFirst(this); } }
func addBackportForwarders(u *unit.Unit, c *unit.Class, earlier earlierForwarders) error {
	if !hadNewerPlatform(c) && earlier == nil || !mayInheritBackports(c) {
		return nil
	}
	candidates := slices.Clone(c.Header.Unfinished)
	if !c.Flags.Has(classfile.AccAbstract) {
		for _, super := range c.Header.PlatformSupertypes(true) {
			for _, b := range backport.Of(c.View.Types().Original(super.Name)) {
				if b.Kind == backport.Instance {
					candidates = append(candidates, hierarchy.Method{Name: b.Name, Descriptor: c.View.Types().ReplaceIn(b.Descriptor), Flags: classfile.AccPublic})
				}
			}
		}
	}
	if !c.Flags.Has(classfile.AccAbstract) && c.View.Types().HasLibraries() {
		candidates = append(candidates, c.Header.AbstractMethodsOfInterfaces()...) // There is no list of what a replacement library offers.
	}
	var done []hierarchy.Key
	for _, m := range candidates {
		r := inheritedBackport(u, c, m)
		if r == nil || slices.Contains(done, m.Key()) {
			continue
		}
		done = append(done, m.Key())
		_, err := earlier.add(c, m, classfile.Ref{}, func(a *classfile.Asm) {
			body, err := u.Link(c, unit.Origin{}, c.SuperCall(m), r)
			a.Fail(err)
			emit.Forward(a, body.Ref)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// inheritedBackport returns the code for a method that is abstract in the class on the target, or nil.
func inheritedBackport(u *unit.Unit, c *unit.Class, m hierarchy.Method) *library.Replacement {
	found, ok := c.Header.Resolve(m.Name, m.Descriptor)
	if !ok || !found.Class.Platform && c.Flags.Has(classfile.AccAbstract) {
		return nil
	}
	return u.Replacement(c, library.Missing, c.SuperCall(m))
}

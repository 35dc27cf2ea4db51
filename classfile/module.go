package classfile

import "slices"

// A Provision is a provides directive of a module. The names are internal ones.
type Provision struct {
	Service   string
	Providers []string
}

// A requirement is a requires directive.
type requirement struct {
	module  string
	flagsAt int // This is an offset in the Module attribute.
}

func (c *Class) readModule() (requires []requirement, provides []Provision) {
	r := c.Attributes.readerOf(AttrModule)
	r.bytes(6)
	for range r.count(6) {
		requires = append(requires, requirement{c.Pool.textOf(Index(r.u2()), TagModule), r.pos})
		r.bytes(4)
	}
	for range 2 { // These are the exports and the opens.
		for range r.count(6) {
			r.bytes(4)
			r.bytes(2 * r.count(2))
		}
	}
	r.bytes(2 * r.count(2))
	for range r.count(4) {
		p := Provision{Service: c.Pool.ClassName(Index(r.u2()))}
		for range r.count(2) {
			p.Providers = append(p.Providers, c.Pool.ClassName(Index(r.u2())))
		}
		provides = append(provides, p)
	}
	return requires, provides
}

// Provisions returns the services that a module descriptor provides.
func (c *Class) Provisions() []Provision {
	_, provides := c.readModule()
	return provides
}

// RequireBasePlainly makes a module's dependence on java.base not transitive. Every module reads java.base anyway.
func (c *Class) RequireBasePlainly() {
	const transitive = 0x20
	requires, _ := c.readModule()
	for _, r := range requires {
		if data := c.Attributes.Find(AttrModule).Data; r.module == "java.base" && data[r.flagsAt+1]&transitive != 0 {
			data = slices.Clone(data)
			data[r.flagsAt+1] &^= transitive
			c.Attributes.Set(AttrModule, data)
		}
	}
}

// ModulePackages returns the internal names in a module descriptor's list of packages. It returns nil if there is no
// list, in which case the JVM finds the packages itself.
func (c *Class) ModulePackages() []string {
	if c.Attributes.Find(AttrModulePackages) == nil {
		return nil
	}
	names := []string{}
	for _, i := range c.Attributes.Constants(AttrModulePackages) {
		names = append(names, c.Pool.textOf(i, TagPackage))
	}
	return names
}

// AddModulePackage adds a package to a module descriptor's list, if it has one that lacks it, and reports whether it did.
func (c *Class) AddModulePackage(name string) bool {
	if listed := c.ModulePackages(); listed == nil || slices.Contains(listed, name) {
		return false
	}
	c.Attributes.SetConstants(AttrModulePackages, append(c.Attributes.Constants(AttrModulePackages), c.Pool.add(TagPackage, c.Pool.AddUtf8(name)))...)
	return true
}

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

// The flags of a requires directive.
const (
	RequiresTransitive Flags = 0x0020
	RequiresStatic     Flags = 0x0040
	requiresMandated   Flags = 0x8000
)

// NewModule returns the descriptor of a module that exports all its packages, and requires only java.base.
func NewModule(major uint16, name string, packages []string) *Class {
	c := New(major, AccModule, "module-info", "")
	data := appendU2(nil, c.Pool.add(TagModule, c.Pool.AddUtf8(name)))
	data = be.AppendUint16(append(data, 0, 0, 0, 0, 0, 0), uint16(len(packages))) // There are no flags, no version and no requires yet.
	for _, pkg := range packages {
		data = append(appendU2(data, c.Pool.add(TagPackage, c.Pool.AddUtf8(pkg))), 0, 0, 0, 0)
	}
	c.Attributes.Set(AttrModule, append(data, 0, 0, 0, 0, 0, 0)) // There are no opens, uses or provides.
	c.Require("java.base", requiresMandated)
	c.SetModulePackages(packages)
	return c
}

// ModuleName returns the name that a module descriptor gives its module.
func (c *Class) ModuleName() string {
	r := c.Attributes.readerOf(AttrModule)
	return c.Pool.textOf(Index(r.u2()), TagModule)
}

// Requires reports whether a module descriptor has a requires directive for a module.
func (c *Class) Requires(module string) bool {
	requires, _ := c.readModule()
	return slices.ContainsFunc(requires, func(r requirement) bool { return r.module == module })
}

// Require adds a requires directive to a module descriptor, unless it has one for that module.
func (c *Class) Require(module string, flags Flags) {
	const countAt, directiveSize = 6, 6
	requires, _ := c.readModule()
	old, end := c.Attributes.Find(AttrModule), countAt+2+directiveSize*len(requires)
	if old == nil || len(old.Data) < end || c.Requires(module) {
		return
	}
	directive := append(be.AppendUint16(appendU2(nil, c.Pool.add(TagModule, c.Pool.AddUtf8(module))), uint16(flags)), 0, 0)
	data := slices.Concat(old.Data[:end], directive, old.Data[end:])
	be.PutUint16(data[countAt:], uint16(len(requires)+1))
	c.Attributes.Set(AttrModule, data)
}

// RequireBasePlainly makes a module's dependence on java.base not transitive. Every module reads java.base anyway.
func (c *Class) RequireBasePlainly() {
	const transitive = byte(RequiresTransitive)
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

// SetModulePackages gives a module descriptor its list of packages.
func (c *Class) SetModulePackages(names []string) {
	packages := make([]Index, len(names))
	for i, name := range names {
		packages[i] = c.Pool.add(TagPackage, c.Pool.AddUtf8(name))
	}
	c.Attributes.SetConstants(AttrModulePackages, packages...)
}

// AddModulePackage adds a package to a module descriptor's list, if it has one that lacks it, and reports whether it did.
func (c *Class) AddModulePackage(name string) bool {
	if listed := c.ModulePackages(); listed == nil || slices.Contains(listed, name) {
		return false
	}
	c.Attributes.SetConstants(AttrModulePackages, append(c.Attributes.Constants(AttrModulePackages), c.Pool.add(TagPackage, c.Pool.AddUtf8(name)))...)
	return true
}

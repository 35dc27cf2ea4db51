package unit

import "example.com/desugar/desugar/internal/input"

// IsInModule reports whether the class comes from a jar or directory with a module descriptor.
func (c *Class) IsInModule() bool {
	e := c.file.Entry
	return e != nil && e.Container != nil && len(e.Container.Variants(input.ModuleInfo)) > 0
}

// AddGate has the library's gate written into the package of a class.
func (u *Unit) AddGate(c *Class) error {
	gate, err := u.library.Gate(c.View)
	if gate != nil {
		c.Use(gate)
	}
	return err
}

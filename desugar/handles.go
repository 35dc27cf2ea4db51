package desugar

import "example.com/desugar/classfile"

// usesDynamicConstants reports whether any instruction still uses a call site,
// a dynamic constant, a method handle or a method type.
func usesDynamicConstants(c *classfile.Class) bool {
	if !c.Pool.Has(classfile.TagMethodHandle) && !c.Pool.Has(classfile.TagMethodType) {
		return false
	}
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if c.Pool.Tag(in.Index()) >= classfile.TagMethodHandle {
				return true
			}
		}
	}
	return false
}

// replaceLiveHandles passes the method handles that remain in use through replace.
func replaceLiveHandles(c *class, replace func(classfile.Handle) (classfile.Handle, error)) error {
	err := c.Prune()
	c.Pool.ReplaceHandles(func(h classfile.Handle) classfile.Handle {
		if err == nil {
			h, err = replace(h)
		}
		return h
	})
	c.edited = true
	return err
}

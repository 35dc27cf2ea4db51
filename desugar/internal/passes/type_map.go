package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/unit"
)

// replaceTypesEarly puts in the classes of the replacement libraries, wherever the class names a type:
//
//	java.util.function.Function  =>  java8.util.function.Function
//	java.time.Instant            =>  org.threeten.bp.Instant
//
// Members that a replacement lacks are left to the backports.
func replaceTypesEarly(_ *unit.Unit, c *unit.Class) error {
	if err := c.RenameTypes(c.View.Types().Replace); err != nil {
		return err
	}
	return callFormerInterfaces(c)
}

// callFormerInterfaces changes the calls on those interfaces of the JDK for which ThreeTen has abstract classes.
func callFormerInterfaces(c *unit.Class) error {
	types := c.View.Types()
	becameClass := func(name string) bool { return types.IsReplacement(name) && !c.View.Lookup(name).IsInterface() }
	if i := slices.IndexFunc(c.Interfaces, becameClass); i >= 0 {
		name := c.Interfaces[i]
		return c.CannotLower("an implementation of %s, which is a class in %s,", classfile.BinaryName(types.Original(name)), types.LibraryOf(name).Name)
	}
	onClass := func(h classfile.Handle) classfile.Handle {
		if h.Interface && becameClass(h.Owner) {
			if h.Interface = false; h.Kind == classfile.RefInvokeInterface {
				h.Kind = classfile.RefInvokeVirtual
			}
		}
		return h
	}
	c.Pool.ReplaceHandles(onClass)
	isOnClass := func(i classfile.Index) bool { return becameClass(c.Pool.Ref(i).Owner) }
	return c.Rewrite([]classfile.Tag{classfile.TagInterfaceMethodref}, isOnClass, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		call, _ := in.Handle(c.Pool)
		a.Access(onClass(call))
	})
}

package desugar

import (
	"slices"

	"example.com/desugar/classfile"
)

func hasTwins(c *class) bool { return c.view.twins() != nil }

// substituteTwins replaces each JDK class that the target lacks by a library's, wherever the class names it:
//
//	java.util.function.Function  =>  java8.util.function.Function
//	java.time.Instant            =>  org.threeten.bp.Instant
//
// It comes first, so that all other passes see one set of names. Members that a twin lacks are left to the backports.
func substituteTwins(_ *unit, c *class) error {
	t := c.view.twins()
	if t.outline(c.Class) == nil {
		return nil
	}
	for _, m := range slices.Concat(c.Fields, c.Methods) {
		if t.areNamedIn(m.Descriptor) {
			c.setOrigin(m, c.originOf(m))
		}
	}
	c.edited, c.namesTwins = true, true
	if err := c.RenameTypes(t.of); err != nil {
		return err
	}
	// ThreeTen has abstract classes for some of the JDK's interfaces.
	becameClass := func(name string) bool { return t.isTwin(name) && !c.view.Lookup(name).IsInterface() }
	if i := slices.IndexFunc(c.Interfaces, becameClass); i >= 0 {
		return cannotLower(c, "an implementation of %s, which is a class in %s,", classfile.BinaryName(t.original(c.Interfaces[i])), libraryOf(c.Interfaces[i]).name)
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
	return c.rewrite([]classfile.Tag{classfile.TagInterfaceMethodref}, isOnClass, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		call, _ := in.Handle(c.Pool)
		a.Access(onClass(call))
	})
}

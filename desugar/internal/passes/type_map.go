package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// replaceTypesEarly applies the early rules of the type map, wherever the class names a type:
//
//	java.util.function.Function  =>  java8.util.function.Function
//	java.time.Instant            =>  org.threeten.bp.Instant
//
// Members that a replacement lacks are left to the backports.
func replaceTypesEarly(_ *unit.Unit, c *unit.Class) error {
	for _, rule := range c.View.Types().Early {
		if err := applyTypeRule(c, rule); err != nil {
			return err
		}
	}
	return callFormerInterfaces(c)
}

// replaceTypesLate applies the late rules of the type map:
//
//	java.lang.Record  =>  desugar.runtime.records.Record
func replaceTypesLate(_ *unit.Unit, c *unit.Class) error {
	for _, rule := range c.View.Types().Late {
		// A class from before the type existed names it only to use it where the JVM has it, unless a forwarder brought it in.
		if s := rule.Support; c.Release() < s.FirstPreview && !hasForwarderThatNames(c, s.Replaces) || !c.NamesType(s.Replaces) {
			continue
		}
		if err := applyTypeRule(c, rule); err != nil {
			return err
		}
	}
	return nil
}

func applyTypeRule(c *unit.Class, rule program.TypeRule) error {
	if rule.Support != nil {
		c.Use(library.SupportClass(rule.Support))
	}
	return c.RenameTypes(rule.Rename)
}

func hasForwarderThatNames(c *unit.Class, className string) bool {
	return slices.ContainsFunc(c.Methods, func(m *classfile.Member) bool {
		return abi.IsMarked(m.Flags, m.Attributes) && classfile.NamesClass(m.Descriptor, className)
	})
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

package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/unit"
)

func mayNameSupportClass(c *unit.Class) bool {
	if c.Target == 0 {
		return false
	}
	types := c.View.Types()
	if types.IsNamedIn(c.Class) {
		return true
	}
	// The supertypes and descriptors that passes have added are not in the pool yet.
	isNewAndNamesOne := func(m *classfile.Member) bool {
		return (!c.IsInput() || m.Flags.Has(classfile.AccSynthetic)) && classfile.RenameIn(m.Descriptor, types.ReplaceLate) != m.Descriptor
	}
	return slices.ContainsFunc(c.Methods, isNewAndNamesOne) || slices.ContainsFunc(c.Fields, isNewAndNamesOne) ||
		!c.IsInput() && slices.ContainsFunc(c.Interfaces, func(name string) bool { return types.SupportClassFor(name) != nil })
}

// useSupportClasses puts a support class in place of each class that the target lacks, wherever the class names it as a type:
//
//	java.lang.Record  =>  desugar.runtime.records.Record
//	java.lang.Module  =>  desugar.runtime.lang.Module
func useSupportClasses(u *unit.Unit, c *unit.Class) error {
	if convertsToJDKTypes(c) {
		return nil // An earlier run has replaced all others.
	}
	types := c.View.Types()
	var named []*backport.SupportClass
	rename := func(name string) string {
		s := types.SupportClassFor(strings.TrimSuffix(name, abi.CompanionSuffix))
		if s == nil || strings.HasPrefix(name, abi.RuntimePackage) || meansTheJVMsOwn(c, name) {
			return name
		}
		if !slices.Contains(named, s) {
			named = append(named, s)
		}
		return types.ReplaceLate(name)
	}
	// The name may be only in a string, and the class must then stay as it is.
	if err := c.Class.RenameTypes(func(name string) string { rename(name); return name }); err != nil || named == nil {
		return err
	}
	for _, s := range named {
		if err := u.UseSupportClass(c, s); err != nil {
			return err
		}
	}
	return c.RenameTypes(rename)
}

// meansTheJVMsOwn reports whether a class is from before a feature of the language whose
// class it names. It then uses that class only where the JVM has it, unless a forwarder brought it in.
func meansTheJVMsOwn(c *unit.Class, className string) bool {
	s := abi.LanguageClassFor(className)
	return s != nil && c.Release() < s.FirstPreview && !slices.ContainsFunc(c.Methods, func(m *classfile.Member) bool {
		return abi.IsMarked(m.Flags, m.Attributes) && classfile.NamesClass(m.Descriptor, className)
	})
}

// convertsToJDKTypes reports whether an earlier run has left the JDK's names in a class on purpose, for calls that only a newer Java has.
func convertsToJDKTypes(c *unit.Class) bool {
	for _, ref := range c.Pool.Refs() {
		if (ref.Name == abi.ToJDKName || ref.Name == abi.FromJDKName) && backport.IsShared(ref.Owner) && !backport.IsBuiltIn(c.Name) {
			return true
		}
	}
	return false
}

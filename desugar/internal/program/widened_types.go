package program

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/hierarchy"
)

// Widened returns the widened type of a name if the program's target lacks it, or else nil.
func (m *TypeMap) Widened(className string) *abi.WidenedType {
	for _, t := range m.widened {
		if t.Name == className {
			return t
		}
	}
	return nil
}

// Widen returns the older type that takes the place of a class in descriptors, or else the class's own name.
func (m *TypeMap) Widen(className string) string {
	if t := m.Widened(className); t != nil {
		return t.Older
	}
	return className
}

// WidenIn is [TypeMap.Widen] for each class in a descriptor.
func (m *TypeMap) WidenIn(descriptor string) string { return classfile.RenameIn(descriptor, m.Widen) }

func (v *View) lackedWidenedTypes() (lacked []*abi.WidenedType) {
	for i := range abi.WidenedTypes {
		t := &abi.WidenedTypes[i]
		if (v.Target() < t.Release || v.Target() == t.Release && !v.Platform.Has(WholeJavaAPI)) && v.Platform.Header(t.Name) == nil {
			lacked = append(lacked, t)
		}
	}
	return lacked
}

// Link returns a header with its supertypes, whether or not Lookup would find it.
func (v *View) Link(header *hierarchy.Header) *hierarchy.Class {
	return v.Hierarchy.Link(v.withWidened(header))
}

// withWidened takes nil too.
func (v *View) withWidened(h *hierarchy.Header) *hierarchy.Header {
	if h == nil || h.Platform || h.Widened == nil && !slices.ContainsFunc(h.Interfaces, abi.MayNameWidenedType) || v.Types().widened == nil {
		return h
	}
	return h.WithWidened(v.Types().WidenIn)
}

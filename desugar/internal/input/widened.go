package input

import (
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/hierarchy"
)

// widenedMembersOf gives the same members for a class whether or not it has been desugared.
func widenedMembersOf(c *classfile.Class) (found []hierarchy.WidenedMember) {
	for _, members := range [...][]*classfile.Member{c.Fields, c.Methods} {
		for _, m := range members {
			marker := m.Attributes.Find(abi.WidenedMarker)
			if marker == nil && !abi.MayNameWidenedType(m.Descriptor) || abi.IsMarked(m.Flags, m.Attributes) {
				continue
			}
			widened := hierarchy.WidenedMember{Name: strings.Clone(m.Name), Descriptor: strings.Clone(m.Descriptor), Flags: m.Flags}
			if widened.Compiled = widened.Descriptor; marker != nil {
				widened.Compiled = string(marker.Data)
				widened.IsKeptApart = abi.WidenAll(m.Descriptor) == m.Descriptor && namesSupportClassOfWidened(m.Descriptor)
			}
			found = append(found, widened)
		}
	}
	return found
}

func namesSupportClassOfWidened(descriptor string) bool {
	inJDK := strings.ReplaceAll(descriptor, abi.RuntimePackage, "java/")
	return abi.WidenAll(inJDK) != inJDK
}

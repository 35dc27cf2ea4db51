package program

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
)

// BeforeCompanion returns the header that an interface had before an earlier run moved its code to a companion.
// It returns nil for any other class. The class must have been looked up.
func (v *View) BeforeCompanion(c *hierarchy.Class) *hierarchy.Header {
	if restored, ok := v.restored.Load(c.Name); ok {
		return restored.(*hierarchy.Header)
	}
	return nil
}

// HasMetCompanion reports whether [View.BeforeCompanion] has a header for any class that has been looked up so far.
func (v *View) HasMetCompanion() bool { return v.hasMetCompanion.Load() }

// withCompanion notes an interface that has a companion. If the run works with companions, it returns the interface's earlier header.
func (v *View) withCompanion(header *hierarchy.Header) *hierarchy.Header {
	o := &v.program.options
	if o.Target == 0 && o.MinAPI == 0 && !o.NeedsDefaults || classfile.ReleaseOf(header.Major) >= abi.DefaultMethodsRelease && v.version == 0 {
		return header
	}
	companion := v.Declaration(header.Name + abi.CompanionSuffix)
	if companion == nil || !abi.IsGenerated(companion) {
		return header
	}
	desugared := header.Declaration()
	if desugared == nil || !abi.IsInterfaceWithoutBodies(desugared) {
		return header
	}
	whole := *desugared
	whole.Methods = slices.Clone(desugared.Methods)
	bodies := map[classfile.Ref]bool{}
	for _, m := range companion.Methods {
		if m.Flags.Has(classfile.AccFinal) {
			bodies[companion.Ref(m)] = true
		} else {
			whole.Methods = append(whole.Methods, m)
		}
	}
	withStatics := input.NewHeader(&whole)
	for i, m := range desugared.Methods {
		if bodies[abi.CompanionBody(withStatics, m.Name, m.Descriptor)] {
			whole.Methods[i] = &classfile.Member{Name: m.Name, Descriptor: m.Descriptor, Flags: m.Flags &^ classfile.AccAbstract}
		}
	}
	restored := input.NewHeader(&whole)
	restored.Declaration, restored.InitializedWithImplementer = header.Declaration, companion.Method(abi.InitializeName, "()V") != nil
	v.restored.Store(restored.Name, restored)
	v.hasMetCompanion.Store(true)
	if v.program.lacksDefaults() || o.NeedsDefaults {
		return restored
	}
	return header
}

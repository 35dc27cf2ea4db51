package desugar

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
)

// An interface's companion is a public class, Name$$Companion, with the
// interface's code as static methods. Jars that are desugared separately rely
// on its form, which therefore never changes:
//
//   - A static method keeps its name and descriptor.
//   - An instance method takes the receiver first, and is marked final, which no
//     method of an interface can be. It keeps its name, unless the interface has a
//     static method that it would then clash with.
//   - If implementers must initialise the interface, $$initialize does that.
const (
	clashSuffix    = "$default"
	initializeName = "$$initialize"
)

// companionOf returns where a static method of an interface goes.
func companionOf(static classfile.Ref) classfile.Ref {
	return method(static.Owner+companionSuffix, static.Name, static.Descriptor)
}

// bodyOf returns where the code of an interface's instance method goes.
func bodyOf(owner *hierarchy.Header, name, descriptor string) classfile.Ref {
	body := method(owner.Name+companionSuffix, name, classfile.WithReceiver(owner.Name, descriptor))
	if flags, _ := owner.Declares(hierarchy.KeyOf(name, body.Descriptor)); flags.Has(classfile.AccStatic) {
		body.Name += clashSuffix
	}
	return body
}

func initializerOf(interfaceName string) classfile.Ref {
	return method(interfaceName+companionSuffix, initializeName, "()V")
}

// mayHaveCompanion reports whether a class is an interface that can have been desugared.
// One that keeps a newer version, in a multi-release jar, is marked.
func mayHaveCompanion(c *classfile.Class) bool {
	return c.IsInterface() && (classfile.ReleaseOf(c.Major) < defaultMethodsRelease || c.Attributes.Find(input.Marker) != nil)
}

// withCompanion returns the header that a desugared interface had before, so
// that it makes no difference which of the two is on the class path.
func (v *view) withCompanion(header *hierarchy.Header) *hierarchy.Header {
	if !v.run.lacksDefaults() && !v.run.writesProxies || classfile.ReleaseOf(header.Major) >= defaultMethodsRelease && v.version == 0 {
		return header
	}
	companion := v.declaration(header.Name + companionSuffix)
	if companion == nil || !isGenerated(companion) {
		return header
	}
	desugared := header.Declaration()
	if desugared == nil || !mayHaveCompanion(desugared) {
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
		if bodies[bodyOf(withStatics, m.Name, m.Descriptor)] {
			whole.Methods[i] = &classfile.Member{Name: m.Name, Descriptor: m.Descriptor, Flags: m.Flags &^ classfile.AccAbstract}
		}
	}
	restored := input.NewHeader(&whole)
	restored.Declaration, restored.InitializedWithImplementer = header.Declaration, companion.Method(initializeName, "()V") != nil
	return restored
}

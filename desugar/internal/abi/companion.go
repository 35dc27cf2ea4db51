package abi

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
)

// An interface's companion is a public class, Name$$Companion, that holds the interface's code as static methods:
//
//   - A static method keeps its name and descriptor.
//   - An instance method takes the receiver first. It is marked final, which no method of an interface
//     can be. It keeps its name, unless it would then clash with a static method of the interface.
//   - If implementers must initialise the interface, $$initialize does that.
const (
	clashSuffix    = "$default"
	InitializeName = "$$initialize"
)

// CompanionStatic returns the method of the companion that holds a static method of an interface.
func CompanionStatic(static classfile.Ref) classfile.Ref {
	return classfile.Ref{Owner: static.Owner + CompanionSuffix, Name: static.Name, Descriptor: static.Descriptor}
}

// CompanionBody returns the method of the companion that holds the code of an interface's instance method.
func CompanionBody(owner *hierarchy.Header, name, descriptor string) classfile.Ref {
	body := classfile.Ref{Owner: owner.Name + CompanionSuffix, Name: name, Descriptor: classfile.WithReceiver(owner.Name, descriptor)}
	if flags, _ := owner.Declares(hierarchy.KeyOf(name, body.Descriptor)); flags.Has(classfile.AccStatic) {
		body.Name += clashSuffix
	}
	return body
}

// CompanionInitializer returns the method of the companion that initialises an interface.
func CompanionInitializer(interfaceName string) classfile.Ref {
	return classfile.Ref{Owner: interfaceName + CompanionSuffix, Name: InitializeName, Descriptor: "()V"}
}

// IsInterfaceWithoutBodies reports whether a class is an interface that can have no code but its initialiser, and so
// may have a companion. Its version says so, or else the marker, which it has if it must keep its version in a multi-release jar.
func IsInterfaceWithoutBodies(c *classfile.Class) bool {
	return c.IsInterface() && (classfile.ReleaseOf(c.Major) < DefaultMethodsRelease || c.Attributes.Find(Marker) != nil)
}

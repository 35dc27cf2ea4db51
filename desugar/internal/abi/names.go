package abi

import (
	"strings"

	"example.com/desugar/classfile"
)

// A class that is generated for an input class has that class's name, followed by one of these.
const (
	LambdaInfix      = "$$Lambda$"
	ConstantInfix    = "$$Constant$"
	HelpersInfix     = "$$Helpers$"
	CompanionSuffix  = "$$Companion"
	AttributesSuffix = "$$Attributes"
)

const (
	// BackportPrefix begins the simple name of each backport class.
	BackportPrefix = "$Backport$"
	// BackportHelperPrefix begins the name of a helper that is a copy of a short backport.
	BackportHelperPrefix = "backport$"
	// RealCallName is the method by which a backport class calls the JDK's own method, on a JVM that has it.
	RealCallName = "real$"

	// ProxySuffix is in the name of each proxy class that the user did not name.
	ProxySuffix = "$$Proxy"
	// ProxyPackage holds the proxy classes that cannot lie beside their interfaces.
	ProxyPackage = RuntimePackage + "proxies/"

	// RunTimeCallPrefix begins the name of a helper that looks for a method at run time.
	RunTimeCallPrefix = "late$"

	// MainName is the name of the method that a launcher starts.
	MainName = "main"
	// MainDescriptor is the descriptor of that method in the form that every launcher takes.
	MainDescriptor = "([Ljava/lang/String;)V"
	// RenamedMain is what an instance main(String[]) is called once a static one has its name.
	RenamedMain = "main$instance"

	// DeserializerName is the method that javac writes to read a class's serialized lambdas.
	DeserializerName = "$deserializeLambda$"
)

const (
	// Marker names the empty attribute by which desugar recognises its own work:
	// the classes that it generates, and the forwarders that it adds to others.
	Marker = "Desugared"
	// BodiesMarker names the empty attribute of an interface that was lowered for a target on which it keeps its code.
	BodiesMarker = Marker + "WithBodies"
	// LoweredMarker names the empty attribute of a class that was lowered for a target that has records, or has a replaceable class
	// in a member's type. It tells the class from one that is yet to be lowered, and may still get support classes.
	LoweredMarker = Marker + "ForItsVersion"
	// ProxyMarker names the empty attribute of a proxy class, which a later run may replace.
	ProxyMarker = Marker + "Proxy"
)

// Mark marks a class as generated.
func Mark(c *classfile.Class) {
	c.Flags |= classfile.AccSynthetic
	c.Attributes.Set(Marker, nil)
}

// IsMarked reports whether a class or member with these flags and attributes was generated.
func IsMarked(flags classfile.Flags, attributes classfile.Attributes) bool {
	return flags.Has(classfile.AccSynthetic) && attributes.Find(Marker) != nil
}

// InputClassOf returns the name of the class for which a class of this name is generated, or "". It also takes a path.
func InputClassOf(name string) string {
	if !strings.Contains(name, "$$") { // This is much quicker than the search from the end.
		return ""
	}
	cut := strings.LastIndex(name, "$$")
	for _, kind := range [...]string{LambdaInfix, ConstantInfix, HelpersInfix, CompanionSuffix, AttributesSuffix} {
		if strings.HasPrefix(name[cut:], kind) {
			return name[:cut]
		}
	}
	return ""
}

// IsGenerated reports whether a class was generated for an input class.
func IsGenerated(c *classfile.Class) bool {
	return InputClassOf(c.Name) != "" && IsMarked(c.Flags, c.Attributes)
}

// IsProxyClass reports whether a class is a generated proxy. c may be nil.
func IsProxyClass(c *classfile.Class) bool {
	return c != nil && c.Attributes.Find(ProxyMarker) != nil
}

// NestHostOf returns the host of a class's nest, or "" if the class is alone.
func NestHostOf(c *classfile.Class) string {
	switch {
	case classfile.ReleaseOf(c.Major) < NestsRelease:
		return ""
	case c.Attributes.Find(classfile.AttrNestMembers) != nil:
		return c.Name
	}
	return c.Pool.ClassName(c.Attributes.Constant(classfile.AttrNestHost))
}

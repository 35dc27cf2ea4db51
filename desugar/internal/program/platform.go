package program

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
)

// A Platform is what the runtime brings with it: its classes, and the features of its
// virtual machine. It is a JDK from the built-in index, the classes of --lib, or Android.
type Platform interface {
	// Header returns a class as the oldest runtime declares it, or nil.
	Header(className string) *hierarchy.Header
	// Owns reports whether only the platform can supply a class of this name.
	// Any other class that is not found may well be there at run time.
	Owns(className string) bool
	// LacksUnlistedMember reports whether a member is known to be missing, although Header does not know its class.
	LacksUnlistedMember(classfile.Ref) bool
	// Has reports whether the runtime has a feature.
	Has(Feature) bool
	// Goal returns what messages call the target, and the flag that sets it.
	Goal() (name, flag string)

	// declaration is Header with the members' names and throws clauses, which a proxy needs.
	declaration(className string) *classfile.Class
	// lacksClassesOf reports whether the runtime is too old to have what a replacement library supplies.
	lacksClassesOf(*ReplacementLibrary) bool
	// at returns the platform that tells whether a Java release has a member.
	at(release int) Platform
	// name returns what a message about something missing calls the platform.
	name() string
	// explain words a finding about something that is missing here. has tells whether a Java release has it.
	explain(what string, has func(release int) bool) (message, remedy string)
	// warning returns the Warning of a finding about a class or member. It returns nil if such a finding is certain.
	warning(f *diag.Finding, subject classfile.Ref) func() diag.Cause
}

// A Feature is something that runtimes differ in, other than their classes.
type Feature uint8

// The features.
const (
	// ClassFiles means that the runtime loads class files, and so minds their versions and attributes.
	ClassFiles Feature = iota
	// StackMapVerifier means that the runtime takes types from the stack map frames, and rejects a
	// whole class if it cannot load one. ART infers types itself, and puts off what it cannot check.
	StackMapVerifier
	// DynamicCalls means that the code format can express a call site and a call of a method handle.
	DynamicCalls
	// SerializedLambdas means that the runtime has java.lang.invoke.SerializedLambda.
	SerializedLambdas
	// WholeJavaAPI means that a class which was compiled for the target's release can count on that release's API.
	WholeJavaAPI
)

const guardedRemedy = "if the code is never reached there, or checks first,"

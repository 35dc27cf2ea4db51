// Package abi holds the names and forms that never change: what generated classes are called, how
// a later run recognises them, and which Java release brought which feature.
//
// Jars that were desugared separately link by these names, and serialized objects hold them.
package abi

// The Java releases that brought the features that the passes lower.
const (
	StackMapsRelease      = 6
	InvokedynamicRelease  = 7
	DefaultMethodsRelease = 8 // It also brought SerializedLambda.
	ConcatRelease         = 9
	ModulesRelease        = 9  // It also brought multi-release jars.
	NestsRelease          = 11 // It also brought dynamic constants.
	HiddenClassesRelease  = 15 // Since then the class of a lambda belongs to the nest of its capturing class.
	RecordsRelease        = 16
	SealedRelease         = 17
	PatternsRelease       = 21
	InstanceMainRelease   = 25
)

// OldestRelease is the oldest target. A class that must run everywhere gets its version.
const OldestRelease = 5

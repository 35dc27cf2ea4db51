// Package passes holds the edits that lower a class, one in each file, and the table that orders them.
//
// A pass edits one class of a [unit.Unit]. It calls no other pass, and tells the later ones nothing but what is in the classes.
package passes

import (
	"slices"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/unit"
)

// A Pass is a row of the table.
type Pass struct {
	Name  string
	Phase Phase
	// When picks the classes to run it on.
	When func(*unit.Class) bool
	Run  func(*unit.Unit, *unit.Class) error
	// After names the passes of the same phase that must come earlier.
	After []string
	// IsForDex says that dex needs the pass even if nothing is desugared.
	IsForDex bool
}

// A Phase is a group of passes that must all come after those of the earlier phases. With Pass.After, the phases
// declare every order that matters. Tests check that each such order is needed, and that no other one is.
type Phase uint8

// The phases, in order.
const (
	// Naming gives types the names that headers show, so that all other passes see one set of names.
	Naming Phase = iota
	// Language lowers dynamic call sites and constants, and the features that stay within
	// one class. Method references become ordinary calls, which later passes can see.
	Language
	// Calls adjusts calls and member accesses, in the lambda classes too.
	Calls
	// Interfaces moves code out of interfaces, along with the helpers that earlier passes added to them.
	Interfaces
	// Shape settles the version and the members. Later passes add only private methods, on which no serialVersionUID depends.
	Shape
	// Linking replaces what does not link on the target, or puts off the failure until the code is reached.
	Linking
	// Checking reports what is left.
	Checking
	// Converting adapts the uses of what only a newer Java has. The checks must have seen those as they were.
	Converting
)

// A Table lists passes. They run once, in order, and a class that one generates is seen by all later ones.
type Table []Pass

// All is the table of every pass.
var All = Table{
	{Name: "early types", Phase: Naming, When: (*unit.Class).NamesReplacedTypes, Run: replaceTypesEarly},

	{Name: "switches", Phase: Language, When: (*unit.Class).IsLowered, Run: lowerSwitches},
	{Name: "exact conversions", Phase: Language, When: lacksExactConversions, Run: lowerExactConversions},
	{Name: "records", Phase: Language, When: losesRecords, Run: lowerRecords},
	{Name: "attributes", Phase: Language, When: mayLoseAttributes, Run: keepAttributes},
	{Name: "conversions", Phase: Language, When: mayConvertDifferently, Run: exposeConversions},
	// The helper for a concatenation takes every object as an Object, which hides what it converts.
	{Name: "concatenation", Phase: Language, When: targetIsBelow(abi.ConcatRelease), Run: lowerConcatenation, After: []string{"conversions"}},
	// The helper for a switch loads the labels of its site, and those can be dynamic constants.
	{Name: "dynamic constants", Phase: Language, When: targetIsBelow(abi.NestsRelease), Run: lowerDynamicConstants, After: []string{"switches"}},
	{Name: "unseen superclass", Phase: Language, When: mayInheritFromUnseenClass, Run: implementThroughUnseenClass},
	{Name: "reflected members", Phase: Language, When: mayReflectOnNewerAPI, Run: lowerReflectedMembers},
	{Name: "main", Phase: Language, When: predatesInstanceMain, Run: lowerInstanceMain},
	{Name: "lambdas", Phase: Language, When: hasCallSites, Run: lowerLambdas},

	{Name: "widened types", Phase: Calls, When: mayWidenTypes, Run: widenTypes},
	{Name: "proxies", Phase: Calls, When: always, Run: redirectProxies},
	{Name: "lookup strategies", Phase: Calls, When: mayDefineClassesByLookup, Run: lowerLookupStrategies},
	{Name: "probes", Phase: Calls, When: programLacksSealedClasses, Run: answerProbes},
	{Name: "newer methods", Phase: Calls, When: isForNewerJava, Run: redirectNewerMethods},
	{Name: "variable handles", Phase: Calls, When: callsSupportVarHandle, Run: lowerVarHandles},
	{Name: "library calls", Phase: Calls, When: mayMakeLibraryCalls, Run: lowerLibraryCalls},
	// Its accessors for two private constructors could not be kept apart later.
	{Name: "nestmates", Phase: Calls, When: losesNest, Run: lowerNestmates, After: []string{"widened types"}},
	// It takes the private flag from some fields, by which the pass before it decides on accessors.
	{Name: "nest reflection", Phase: Calls, When: mayReflectOnNestmates, Run: lowerNestReflection, After: []string{"nestmates"}},
	{Name: "inferred types", Phase: Calls, When: mayInferNewerTypes, Run: lowerInferredTypes},
	// A call through a widened type becomes one of an older type's method, which may have changed.
	{Name: "behaviour", Phase: Calls, When: (*unit.Class).ExpectsNewerBehaviour, Run: keepBehaviour, After: []string{"widened types"}},
	{Name: "annotations", Phase: Calls, When: (*unit.Class).IsLowered, Run: lowerAnnotations},

	{Name: "interface calls", Phase: Interfaces, When: programLacksDefaults, Run: lowerInterfaceCalls},
	{Name: "implementers", Phase: Interfaces, When: mayNeedForwarders, Run: completeImplementer},
	{Name: "interface marker", Phase: Interfaces, When: isLoweredWithBodies, Run: markInterfaceWithBodies},
	// The calls in an interface's code are adjusted while it is still clear whose code it is.
	{Name: "interface bodies", Phase: Interfaces, When: programLacksDefaults, Run: moveInterfaceBodies, After: []string{"interface calls"}},

	{Name: "late types", Phase: Shape, When: mayNameSupportClass, Run: useSupportClasses},
	{Name: "version", Phase: Shape, When: needsOlderVersion, Run: lowerVersion},
	// The default serialVersionUID depends on the types in descriptors.
	{Name: "serial version", Phase: Shape, When: mayLoseSerialVersion, Run: keepSerialVersion, After: []string{"late types"}},
	// It clears up after all other edits. Some of the constants that they leave behind would not load on the target.
	{Name: "prune", Phase: Shape, When: (*unit.Class).IsEdited, Run: prune, After: []string{"late types", "version", "serial version"}},

	{Name: "JDK exceptions", Phase: Linking, When: mayExpectJDKException, Run: acceptJDKExceptions},
	{Name: "unseen classes", Phase: Linking, When: mayCallThroughUnseenClass, Run: lowerCallsThroughUnseenClasses},
	{Name: "unseen main", Phase: Linking, When: mayCallUnseenMain, Run: lowerCallsOfUnseenMain},
	{Name: "backports", Phase: Linking, When: hasUnresolved, Run: lowerToBackports},
	{Name: "element types", Phase: Linking, When: mayLackElementType, Run: supplyElementTypes},
	{Name: "narrowed results", Phase: Linking, When: hasUnresolved, Run: lowerNarrowedResults},
	{Name: "lowered marker", Phase: Linking, When: (*unit.Class).IsLowered, Run: markAsLowered},
	{Name: "gates", Phase: Linking, When: isLoweredInModule, Run: addGate},
	{Name: "missing types", Phase: Linking, When: mayFailVerification, Run: deferMissingTypes},
	// A backport of a constructor, the filters of handlers and the search for missing types all need the frames.
	{Name: "stack maps", Phase: Linking, When: hasUnknownStackMaps, Run: removeStackMaps, After: []string{"backports", "JDK exceptions", "missing types"}},

	{Name: "dynamic calls", Phase: Checking, When: lacksDynamicCalls, Run: checkDynamicCalls, IsForDex: true},
	// Below Java 7 the link check refuses any call site that is left.
	{Name: "link check", Phase: Checking, When: hasTarget, Run: checkLinks, After: []string{"dynamic calls"}},
	{Name: "mixed targets", Phase: Checking, When: isForATarget, Run: refuseMixedTargets, IsForDex: true},
	{Name: "merged arrays", Phase: Checking, When: infersTypes, Run: castMergedArrays, IsForDex: true},

	{Name: "newer calls", Phase: Converting, When: hasUnresolved, Run: convertAroundNewerCalls},
	{Name: "missing instances", Phase: Converting, When: mayTestForMissingClass, Run: lowerTestsForMissingClasses},
}

// Only returns the table of the passes for which keep is true.
func (t Table) Only(keep func(Pass) bool) Table {
	return slices.DeleteFunc(slices.Clone(t), func(p Pass) bool { return !keep(p) })
}

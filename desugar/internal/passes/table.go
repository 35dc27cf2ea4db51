// Package passes holds the edits that lower a class, one in each file, and the table that orders them.
//
// A pass edits one class of a [unit.Unit]. It calls no other pass, and tells the later ones nothing but what is in the classes.
package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// A Pass is a row of the table.
type Pass struct {
	Name string
	// When picks the classes to run it on.
	When func(*unit.Class) bool
	Run  func(*unit.Unit, *unit.Class) error
	// After names the passes of the same phase that must come earlier. A test checks that no other order changes what the code does.
	After []string
	// IsForDex says that dex needs the pass even if nothing is desugared.
	IsForDex bool
}

// A Table lists the passes in phases. They run once, in order. A class that one pass generates is seen by all later ones.
type Table [][]Pass

// All is the table of every pass.
var All = Table{
	{ // Types get the names that headers show, so that all other passes see one set of names.
		{Name: "early types", When: (*unit.Class).NamesReplacedTypes, Run: replaceTypesEarly},
	},
	{ // Language features are lowered within each class. An interface can still take helpers.
		{Name: "switches", When: (*unit.Class).IsLowered, Run: lowerSwitches},
		{Name: "exact conversions", When: lacksExactConversions, Run: lowerExactConversions},
		{Name: "records", When: losesRecords, Run: lowerRecords},
		{Name: "concatenation", When: targetIsBelow(abi.ConcatRelease), Run: lowerConcatenation},
		// The helpers for switches may load dynamic constants, which were the labels of their sites.
		{Name: "dynamic constants", When: targetIsBelow(abi.NestsRelease), Run: lowerDynamicConstants, After: []string{"switches"}},
		{Name: "main", When: (*unit.Class).IsLowered, Run: lowerInstanceMain},
	},
	{ // Method references become ordinary calls, which later passes can see.
		{Name: "lambdas", When: hasCallSites, Run: lowerLambdas},
	},
	{ // Calls are adjusted, in the lambda classes too.
		{Name: "proxies", When: always, Run: redirectProxies},
		{Name: "splits", When: expectsNewerSplit, Run: lowerSplits},
		{Name: "nestmates", When: losesNest, Run: lowerNestmates},
		// An accessor that names an inferred type is called from another class, which must keep the type.
		{Name: "inferred types", When: mayInferNewerTypes, Run: lowerInferredTypes, After: []string{"nestmates"}},
	},
	{ // Code leaves the interfaces, with all the helpers that they have been given.
		{Name: "interface calls", When: programLacksDefaults, Run: lowerInterfaceCalls},
		{Name: "implementers", When: mayNeedForwarders, Run: completeImplementer},
		// The calls in the bodies are adjusted while they are still in the interface.
		{Name: "interface bodies", When: programLacksDefaults, Run: moveInterfaceBodies, After: []string{"interface calls"}},
	},
	{ // The class gets its final shape. Later passes add only private methods, which no serialVersionUID depends on.
		{Name: "late types", When: hasTarget, Run: replaceTypesLate},
		{Name: "version", When: needsOlderVersion, Run: lowerVersion},
		// Types in descriptors count towards the default serialVersionUID.
		{Name: "serial version", When: mayLoseSerialVersion, Run: keepSerialVersion, After: []string{"late types"}},
		// It clears up after the others, so that only live constants count as unresolved from here on.
		{Name: "prune", When: (*unit.Class).IsEdited, Run: prune, After: []string{"late types", "version", "serial version"}},
	},
	{ // What does not link on the target is replaced, or put off until it is reached.
		{Name: "backports", When: hasUnresolved, Run: lowerToBackports},
		// A backport has the newer method's behaviour, so it is preferred to the older form.
		{Name: "narrowed results", When: hasUnresolved, Run: lowerNarrowedResults, After: []string{"backports"}},
		// It is for what the other two could not replace.
		{Name: "missing types", When: mayFailVerification, Run: deferMissingTypes, After: []string{"backports", "narrowed results"}},
		// The search for missing types needs the frames.
		{Name: "stack maps", When: hasUnknownStackMaps, Run: removeStackMaps, After: []string{"backports", "missing types"}},
	},
	{ // What is left is reported.
		{Name: "dynamic calls", When: lacksDynamicCalls, Run: checkDynamicCalls, IsForDex: true},
		// Below Java 7 the link check refuses any call site that is left.
		{Name: "link check", When: hasTarget, Run: checkLinks, After: []string{"dynamic calls"}},
		{Name: "merged arrays", When: infersTypes, Run: castMergedArrays, IsForDex: true},
	},
}

// Only returns the table of the passes for which keep is true.
func (t Table) Only(keep func(Pass) bool) Table {
	kept := make(Table, len(t))
	for i, phase := range t {
		kept[i] = slices.DeleteFunc(slices.Clone(phase), func(p Pass) bool { return !keep(p) })
	}
	return kept
}

// Lower runs the passes over a unit. It stops at the first that fails, which the unit then has reported.
func (t Table) Lower(u *unit.Unit) {
	for _, c := range u.Classes() {
		if c.Flags.Has(classfile.AccModule) {
			lowerModuleDescriptor(c)
			return
		}
		if c.Header.Cyclic {
			u.Refuse(c, unit.Origin{}, diag.Refuse(diag.CyclicHierarchy, "a supertype of the class is its own supertype", "compile the classes again, together"))
			return
		}
	}
	for _, phase := range t {
		for i := range phase {
			if !u.Apply(phase[i].When, phase[i].Run) {
				return
			}
		}
	}
}

// LowerBackport is the [library.Lowerer]. A backport goes through the same passes, on the same platform, as the user's
// code. But none of the user's options apply to it, and any finding means that the target cannot run it.
func (t Table) LowerBackport(l *library.Library, v *program.View, compiled []*classfile.Class) (*library.Lowered, error) {
	inputs := make([]*unit.Class, len(compiled))
	for i, c := range compiled {
		data, err := c.Bytes()
		if err == nil {
			inputs[i], err = unit.ClassInMemory(v, c.Name+".class", data)
		}
		if err != nil {
			return nil, err
		}
	}
	findings := &diag.Collector{Policy: diag.Policy{Strict: true}}
	if t.Lower(unit.New(unit.Options{}, l, findings, inputs...)); findings.Refused() {
		return nil, nil
	}
	lowered := &library.Lowered{}
	for _, c := range inputs {
		lowered.Classes = append(lowered.Classes, c.Class)
		for _, made := range c.Generated() {
			lowered.Classes = append(lowered.Classes, made.Class)
		}
		for _, use := range c.SharedUses() {
			lowered.Needs = append(lowered.Needs, use.Class)
		}
	}
	return lowered, nil
}

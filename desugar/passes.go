package desugar

// The Java releases that brought the features that the passes lower.
const (
	stackMapsRelease      = 6
	invokedynamicRelease  = 7
	defaultMethodsRelease = 8 // also SerializedLambda
	concatRelease         = 9
	modulesRelease        = 9  // also multi-release jars
	nestsRelease          = 11 // also dynamic constants
	recordsRelease        = 16
	sealedRelease         = 17
	patternsRelease       = 21
	instanceMainRelease   = 25
)

// A pass edits one class of a unit, and sets its edited field if it does (class.rewrite and
// class.addMethod see to that). It may add classes to the unit, and learns about all others from read-only headers.
type pass struct {
	name string
	when func(*class) bool
	run  func(*unit, *class) error
	// after names the pass that must come earlier, for the reason in the table.
	after string
	// forDex says that dex needs the pass even when there is no desugaring.
	forDex bool
}

// passes run in order. A class that one pass adds is seen by all later ones. A pass after
// "survey" that changes which constants are live must survey again.
var passes = []pass{
	{name: "twins", when: hasTwins, run: substituteTwins},
	{name: "switches", when: (*class).isLowered, run: lowerSwitches},
	{name: "exact conversions", when: lacksExactConversions, run: lowerExactConversions},
	{name: "records", when: losesRecords, run: lowerRecords},
	{name: "concatenation", when: lacks(concatRelease), run: lowerConcatenation},
	{name: "dynamic constants", when: lacks(nestsRelease), run: lowerDynamicConstants, after: "switches"}, // most were its labels
	{name: "main", when: (*class).isLowered, run: lowerInstanceMain},
	{name: "lambdas", when: always, run: lowerLambdas},
	{name: "proxies", when: hasProxies, run: redirectProxies, after: "lambdas"},                         // a method reference may name the JDK's factory
	{name: "splits", when: expectsNewerSplit, run: lowerSplits, after: "lambdas"},                       // likewise
	{name: "nestmates", when: (*class).losesNest, run: lowerNestmates, after: "lambdas"},                // an accessor may call a nestmate
	{name: "inferred types", when: mayInferNewerTypes, run: lowerInferredTypes, after: "lambdas"},       // they are in the lambda classes' descriptors
	{name: "interface calls", when: programLacksDefaults, run: lowerInterfaceCalls, after: "nestmates"}, // accessors call private methods
	{name: "implementers", when: programLacksDefaults, run: completeImplementer, after: "lambdas"},      // lambda classes inherit defaults
	{name: "inherited backports", when: hasDefaultsButLacksBodies, run: inheritBackports},
	{name: "interface bodies", when: programLacksDefaults, run: moveInterfaceBodies, after: "interface calls"}, // the bodies make such calls
	{name: "support types", when: lacks(patternsRelease), run: substituteSupportTypes, after: "implementers"},  // forwarders copy descriptors
	{name: "version", when: needsOlderVersion, run: lowerVersion, after: "records"},                            // it reads the Record attribute
	{name: "serial version", when: isEditedHost, run: keepSerialVersion, after: "interface bodies"},            // the last to change members
	{name: "prune", when: isEdited, run: prune, after: "serial version"},
	{name: "survey", when: hasTarget, run: surveyConstants, after: "prune"}, // only live constants count
	{name: "backports", when: hasSuspects, run: lowerToBackports, after: "survey"},
	{name: "narrowed results", when: hasSuspects, run: lowerNarrowedResults, after: "survey"},
	{name: "shield", when: needsShield, run: shieldFromMissingTypes, after: "survey"},
	{name: "stack maps", when: lacks(stackMapsRelease), run: removeStackMaps, after: "shield"}, // it needs them
	{name: "dynamic calls", when: lacksDynamicCalls, run: checkDynamicCalls, forDex: true},
	{name: "link check", when: hasTarget, run: checkLinks, after: "dynamic calls"}, // below Java 7 it refuses any that are left
	{name: "merged arrays", when: isForAndroid, run: castMergedArrays, forDex: true},
}

func always(*class) bool         { return true }
func hasTarget(c *class) bool    { return c.target != 0 }
func isEdited(c *class) bool     { return c.edited }
func hasSuspects(c *class) bool  { return c.suspects != nil }
func isEditedHost(c *class) bool { return c.edited && c.host == c }

func lacks(release int) func(*class) bool {
	return func(c *class) bool { return c.targetIsBelow(release) }
}

// losesRecords includes the records of a preview: no JVM takes a class of that version for one.
func losesRecords(c *class) bool {
	return c.targetIsBelow(recordsRelease) || c.isLowered() && c.release() < recordsRelease
}

// programLacksDefaults goes by the run's target even in a multi-release jar:
// the classes there must agree with the base on where an interface's code is.
func programLacksDefaults(c *class) bool { return c.view.run.lacksDefaults() }

package desugar

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
)

// A twinLibrary has the classes of some newer JDK packages under other names. Such a class is the JDK class's twin.
type twinLibrary struct {
	name, coordinates string
	jdk, own          string // how the two names begin
	telltale          string // a class that shows that the library is there
	// covers says, for messages, how the names of the JDK classes that it has begin.
	covers []string
	api    int // the Android API level that has them
}

var twinLibraries = [...]twinLibrary{{
	name: "ThreeTen", coordinates: "org.threeten:threetenbp",
	jdk: javaTime, own: "org/threeten/bp/", telltale: "org/threeten/bp/Instant", covers: []string{javaTime}, api: javaTimeAPI,
}, {
	name: "streamsupport", coordinates: "net.sourceforge.streamsupport:streamsupport and streamsupport-cfuture",
	jdk: "java/util/concurrent/Complet", own: "java8/util/concurrent/Complet", telltale: "java8/util/concurrent/CompletableFuture", api: functionsAPI,
	covers: []string{"java/util/concurrent/CompletableFuture", "java/util/concurrent/CompletionStage", "java/util/concurrent/CompletionException"},
}, {
	name: "streamsupport", coordinates: "net.sourceforge.streamsupport:streamsupport",
	jdk: "java/", own: "java8/", telltale: "java8/util/Optional", api: functionsAPI,
	covers: []string{
		"java/util/function/", "java/util/stream/", "java/util/Optional", "java/util/Spliterator", "java/util/PrimitiveIterator", "java/util/StringJoiner",
		"java/util/SplittableRandom", "java/util/IntSummaryStatistics", "java/util/LongSummaryStatistics", "java/util/DoubleSummaryStatistics",
	},
}}

// oldestTwinTarget is the Java that the libraries are compiled for.
const oldestTwinTarget = 6

// canUse reports whether the target lacks a library's classes, and can run the library.
func (r *run) canUse(l twinLibrary) bool {
	return r.Target >= oldestTwinTarget && (r.lacksDefaults() || r.android != nil && r.android.MinAPI < l.api)
}

// libraryOf returns the library that a class belongs to by its name, or nil.
func libraryOf(className string) *twinLibrary {
	for i := range twinLibraries {
		if strings.HasPrefix(className, twinLibraries[i].own) {
			return &twinLibraries[i]
		}
	}
	return nil
}

// nameInLibrary returns what a JDK class would be called in a library, or "".
func nameInLibrary(className string) string {
	for i := range twinLibraries {
		if rest, ok := strings.CutPrefix(className, twinLibraries[i].jdk); ok {
			return twinLibraries[i].own + rest
		}
	}
	return ""
}

// withoutFaultyMember hides streamsupport's toUnmodifiableList, which throws an Error for a null element, so that the backport is used.
func withoutFaultyMember(twin *hierarchy.Header) *hierarchy.Header {
	if twin.Name != "java8/util/stream/Collectors" {
		return twin
	}
	return twin.Without(hierarchy.KeyOf("toUnmodifiableList", "()Ljava8/util/stream/Collector;"))
}

// utilityClasses returns the classes in which a library may keep the static and default methods of a JDK class.
func utilityClasses(className string) (names []string) {
	pkg, simple := classfile.SplitName(nameInLibrary(className))
	if pkg == "" {
		return nil
	}
	outer, nested, isNested := strings.Cut(simple, "$")
	for _, name := range [...]string{outer + "s", "Ref" + outer + "s", "J8" + outer, outer} {
		if isNested {
			names = append(names, pkg+name+"$"+nested)
		}
		names = append(names, pkg+name)
	}
	return names
}

// utilityMethod returns a library's public static method with a name and descriptor,
// from the utility classes of some classes, or the zero Ref.
func (t *twins) utilityMethod(classNames []string, name, descriptor string) classfile.Ref {
	for _, className := range classNames {
		for _, utility := range utilityClasses(t.original(className)) {
			c := t.base.Lookup(utility)
			if flags, _ := c.Declares(hierarchy.KeyOf(name, descriptor)); flags.Has(classfile.AccPublic|classfile.AccStatic) && c.Flags.Has(classfile.AccPublic) {
				return method(c.Name, name, descriptor)
			}
		}
	}
	return classfile.Ref{}
}

// libraryRemedy names the libraries that would give the target the missing ones among some classes, or returns "".
func (v *view) libraryRemedy(classNames ...string) string {
	var wanted []string
	for _, l := range twinLibraries {
		isCovered := func(name string) bool {
			return slices.ContainsFunc(l.covers, func(start string) bool { return strings.HasPrefix(name, start) })
		}
		if v.run.canUse(l) && slices.ContainsFunc(classNames, isCovered) && v.programEntry(l.telltale) == nil {
			wanted = append(wanted, l.coordinates)
		}
	}
	if wanted == nil {
		return ""
	}
	return "put " + strings.Join(wanted, " and ") + " on --classpath and on the program's own; or "
}

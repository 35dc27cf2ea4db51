package program

import (
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/platform"
)

// A ReplacementLibrary is a third party's library that has some newer packages of the JDK under other names.
type ReplacementLibrary struct {
	Name        string
	coordinates string
	// A class's name begins with jdkPrefix in the JDK, and with ownPrefix in the library.
	jdkPrefix, ownPrefix string
	// probe is a class whose presence shows that the user has the library.
	probe string
	// covers lists the prefixes of the JDK's classes for which a message recommends the library.
	covers []string
	// api is the level from which Android has those classes itself.
	api int
}

var replacementLibraries = [...]ReplacementLibrary{{
	Name: "ThreeTen", coordinates: "org.threeten:threetenbp",
	jdkPrefix: javaTime, ownPrefix: "org/threeten/bp/", probe: "org/threeten/bp/Instant", covers: []string{javaTime}, api: javaTimeAPI,
}, {
	Name: "streamsupport", coordinates: "net.sourceforge.streamsupport:streamsupport and streamsupport-cfuture",
	jdkPrefix: "java/util/concurrent/Complet", ownPrefix: "java8/util/concurrent/Complet", probe: "java8/util/concurrent/CompletableFuture", api: functionsAPI,
	covers: []string{"java/util/concurrent/CompletableFuture", "java/util/concurrent/CompletionStage", "java/util/concurrent/CompletionException"},
}, {
	Name: "streamsupport", coordinates: "net.sourceforge.streamsupport:streamsupport",
	jdkPrefix: "java/", ownPrefix: "java8/", probe: "java8/util/Optional", api: functionsAPI,
	covers: []string{
		"java/util/function/", "java/util/stream/", "java/util/Optional", "java/util/Spliterator", "java/util/PrimitiveIterator", "java/util/StringJoiner",
		"java/util/SplittableRandom", "java/util/IntSummaryStatistics", "java/util/LongSummaryStatistics", "java/util/DoubleSummaryStatistics",
	},
}}

func (l *ReplacementLibrary) coversClass(className string) bool {
	return slices.ContainsFunc(l.covers, func(start string) bool { return strings.HasPrefix(className, start) })
}

func isCoveredByALibrary(className string) bool {
	for i := 0; i < len(replacementLibraries) && !strings.HasPrefix(className, "java/lang/"); i++ {
		if replacementLibraries[i].coversClass(className) {
			return true
		}
	}
	return false
}

// libraryRelease is the Java that the libraries are compiled for.
const libraryRelease = 6

// canUse reports whether the target lacks a library's classes, and can run the library.
func (p *Program) canUse(l *ReplacementLibrary) bool {
	return p.options.Target >= libraryRelease && p.Base().Platform.lacksClassesOf(l)
}

// libraryPackages lists every package of the libraries.
var libraryPackages = []string{
	"java8/lang/", "java8/util/", "java8/util/concurrent/", "java8/util/function/", "java8/util/stream/", "org/threeten/bp/",
	"org/threeten/bp/chrono/", "org/threeten/bp/format/", "org/threeten/bp/jdk8/", "org/threeten/bp/temporal/", "org/threeten/bp/zone/",
}

func libraryByPrefix(className string) *ReplacementLibrary {
	for i := range replacementLibraries {
		if l := &replacementLibraries[i]; strings.HasPrefix(className, l.ownPrefix) {
			return l
		}
	}
	return nil
}

// has reports whether the program has a library.
func (v *View) has(l *ReplacementLibrary) bool { return v.libraryOf(l.probe) != nil }

// libraryOf returns the library that a class belongs to, or nil. A user's class may have a name like the library's, so the
// name is not enough. The class must also be compiled for the libraries' Java, and lie in the same jar as the probe of one.
func (v *View) libraryOf(className string) *ReplacementLibrary {
	l := libraryByPrefix(className)
	if pkg, _ := classfile.SplitName(className); l == nil || !slices.Contains(libraryPackages, pkg) {
		return nil
	}
	e := v.entryOf(className)
	if header := v.program.headerIn(e, className); header == nil || classfile.ReleaseOf(header.Major) > libraryRelease {
		return nil
	}
	for i := range replacementLibraries {
		if probe := v.entryOf(replacementLibraries[i].probe); probe != nil && probe.Container == e.Container {
			return l
		}
	}
	return nil
}

// libraryTypes is the part of the type map that comes from the replacement libraries. All views share it.
type libraryTypes struct {
	base    *View
	names   sync.Map // of string, by the JDK's name
	headers sync.Map // of *hierarchy.Header, by *input.Entry
}

// findLibraryTypes returns nil if the user has no library that the target can use.
func (p *Program) findLibraryTypes() *libraryTypes {
	for i := range replacementLibraries {
		if l := &replacementLibraries[i]; p.canUse(l) && p.Base().has(l) {
			return &libraryTypes{base: p.Base()}
		}
	}
	return nil
}

func (t *libraryTypes) replace(className string) string {
	if !strings.HasPrefix(className, "java/") {
		return className
	}
	known, ok := t.names.Load(className)
	if !ok {
		className = strings.Clone(className)
		known, _ = t.names.LoadOrStore(className, t.search(className))
	}
	return known.(string)
}

func (t *libraryTypes) search(className string) string {
	original, inJDK := platform.Lookup(className, platform.Newest)
	if !inJDK || t.base.Platform.Header(className) != nil {
		return className
	}
	if className == "java/util/Objects" {
		return className // It has no instances, and all its methods have backports.
	}
	name := nameInLibrary(className)
	found := t.base.program.headerIn(t.base.entryOf(name), name)
	if found == nil || !found.Flags.Has(classfile.AccPublic) || t.base.libraryOf(name) == nil {
		return className
	}
	// The library's CountedCompleter extends its own ForkJoinTask, which Java 7's pools cannot run.
	if found.Super == nameInLibrary(original.Super) && t.replace(original.Super) != found.Super {
		return className
	}
	return name
}

// nameInLibrary returns what a class of the JDK would be called in a library, or "".
func nameInLibrary(className string) string {
	for i := range replacementLibraries {
		if rest, ok := strings.CutPrefix(className, replacementLibraries[i].jdkPrefix); ok {
			return replacementLibraries[i].ownPrefix + rest
		}
	}
	return ""
}

// withoutFaultyMember hides streamsupport's toUnmodifiableList, so that the backport is used. It throws an Error for a null element.
func withoutFaultyMember(header *hierarchy.Header) *hierarchy.Header {
	if header.Name != "java8/util/stream/Collectors" {
		return header
	}
	return header.Without(hierarchy.KeyOf("toUnmodifiableList", "()Ljava8/util/stream/Collector;"))
}

// UtilityMethod looks for a public static method in the classes where a replacement library keeps the static
// and default methods of some types, such as Functions for Function. It returns the zero Ref if there is none.
func (m *TypeMap) UtilityMethod(classNames []string, name, descriptor string) classfile.Ref {
	for _, className := range classNames {
		for _, utility := range utilityClasses(m.Original(className)) {
			c := m.libraries.base.Lookup(utility)
			if flags, _ := c.Declares(hierarchy.KeyOf(name, descriptor)); flags.Has(classfile.AccPublic|classfile.AccStatic) && c.Flags.Has(classfile.AccPublic) && m.LibraryOf(utility) != nil {
				return classfile.Ref{Owner: c.Name, Name: name, Descriptor: descriptor}
			}
		}
	}
	return classfile.Ref{}
}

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

// LibraryRemedy begins a remedy by naming the libraries that would supply some missing classes. It returns "" if none would.
func (v *View) LibraryRemedy(classNames ...string) string {
	var wanted []string
	for i := range replacementLibraries {
		l := &replacementLibraries[i]
		if v.program.canUse(l) && slices.ContainsFunc(classNames, l.coversClass) && !v.has(l) {
			wanted = append(wanted, l.coordinates)
		}
	}
	if wanted == nil {
		return ""
	}
	return "put " + strings.Join(wanted, " and ") + " on --classpath and on the program's own; or "
}

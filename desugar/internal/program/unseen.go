package program

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/platform"
)

// InheritableFrom is for a method that was not found, in a class that has supertypes which were not found either. It returns the
// types of the JDK from which the class may inherit the method on the Java of a release, but not on the target. Subtypes come first.
// Only types that have backports are considered, since nothing could be done about the others.
func (r Resolution) InheritableFrom(release int) (types []*hierarchy.Class) {
	if r.Status != Unknown && r.Status != NoMember || !slices.ContainsFunc(r.Owner.Unknown, func(c *hierarchy.Class) bool { return !r.view.Lacks(c) }) {
		return nil
	}
	if strings.Contains(r.Owner.Name, abi.BackportPrefix) || abi.InputClassOf(r.Owner.Name) != "" {
		return nil // It is generated, and has the method itself.
	}
	v, original := r.view, r.view.Types().OriginalRef(r.ref)
	var owners []string
	for _, b := range backport.Named(original.Name, original.Descriptor) {
		owners = append(owners, b.Owner)
	}
	if v.Types().HasLibraries() {
		owners = append(owners, typesWithLibraryMethods...)
	}
	for _, name := range owners {
		c := v.Lookup(v.Types().Replace(name))
		if c.Missing || c.Flags.Has(classfile.AccFinal) || r.ref.Interface && !c.IsInterface() || slices.Contains(types, c) {
			continue
		}
		_, onTarget := c.Resolve(r.ref.Name, r.ref.Descriptor)
		newer := v.at(min(release, platform.Newest)).Lookup(name)
		_, onRelease := newer.Resolve(original.Name, original.Descriptor)
		if !onRelease { // The result of a method such as LinkedHashSet.reversed has been widened.
			_, onRelease = newer.Resolve(original.Name, strings.Replace(original.Descriptor, ")Ljava/util/", ")Ljava/util/Sequenced", 1))
		}
		if onRelease && !onTarget {
			types = append(types, c)
		}
	}
	slices.SortStableFunc(types, func(a, b *hierarchy.Class) int {
		return len(b.PlatformSupertypes(true)) - len(a.PlatformSupertypes(true))
	})
	return types
}

// typesWithLibraryMethods are the types that other classes commonly extend, and for which a replacement library has methods that no backport has.
var typesWithLibraryMethods = []string{
	"java/lang/Iterable", "java/util/Collection", "java/util/Comparator", "java/util/Iterator", "java/util/Map",
	"java/util/function/BiConsumer", "java/util/function/BiFunction", "java/util/function/BiPredicate",
	"java/util/function/Consumer", "java/util/function/Function", "java/util/function/Predicate",
}

package abi

import (
	"strings"

	"example.com/desugar/classfile"
)

// WidenedMarker names the attribute of a member whose descriptor had a widened type. It holds that descriptor as text.
const WidenedMarker = Marker + "From"

// A WidenedType is a type of the JDK that older classes gained as a supertype. Those cannot
// implement a support class, so on a target that lacks the type, all descriptors have Older in its place.
type WidenedType struct {
	Name, Older string
	Release     int
	// Subtypes are the older classes. One that overrides much of another comes first.
	Subtypes []string
}

const (
	randomGenerator  = "java/util/random/RandomGenerator"
	splittableRandom = "java/util/SplittableRandom"
)

// WidenedTypes lists them all. WidenedTypes.java and WidenedClasses.java know them too.
var WidenedTypes = [...]WidenedType{
	{"java/lang/reflect/Executable", "java/lang/reflect/AccessibleObject", 8, []string{"java/lang/reflect/Method", "java/lang/reflect/Constructor"}},
	{randomGenerator, classfile.ObjectClass, 17, []string{"java/util/concurrent/ThreadLocalRandom", "java/util/Random", splittableRandom}},
	{randomGenerator + "$StreamableGenerator", classfile.ObjectClass, 17, []string{splittableRandom}},
	{randomGenerator + "$SplittableGenerator", classfile.ObjectClass, 17, []string{splittableRandom}},
	{"java/time/InstantSource", classfile.ObjectClass, 17, []string{"java/time/Clock"}},
	{"java/util/SequencedMap", "java/util/Map", 21, []string{"java/util/LinkedHashMap", "java/util/SortedMap"}},
	{"java/util/SequencedSet", "java/util/Set", 21, []string{"java/util/LinkedHashSet", "java/util/SortedSet"}},
	{"java/util/SequencedCollection", "java/util/Collection", 21, []string{"java/util/List", "java/util/Deque", "java/util/LinkedHashSet", "java/util/SortedSet"}},
}

// WidenedTypeFor returns the widened type that has a name in the JDK, or nil.
func WidenedTypeFor(className string) *WidenedType {
	for i := range WidenedTypes {
		if t := &WidenedTypes[i]; t.Name == className {
			return t
		}
	}
	return nil
}

// WidenAll returns a descriptor as it is on a target that lacks all widened types.
func WidenAll(descriptor string) string {
	return classfile.RenameIn(descriptor, func(name string) string {
		if t := WidenedTypeFor(name); t != nil {
			return t.Older
		}
		return name
	})
}

// These are in the names of the widened types and of their support classes. Each begins with a rare letter, which makes a search fast.
const (
	InSequencedNames = "quenced"
	InGeneratorNames = "Generator"
	InExecutableName = "xecutable"
	InInstantSource  = "InstantSource"
)

// MayNameWidenedType is a quick test of a name or descriptor. It is made for each member of each class.
func MayNameWidenedType(text string) bool {
	has := func(part string) bool {
		first := strings.IndexByte(text, part[0])
		return first >= 0 && strings.Contains(text[first:], part)
	}
	return len(text) >= len("java/util/SequencedSet") && (has(InSequencedNames) || has(InGeneratorNames) && strings.Contains(text, "random/") ||
		has(InExecutableName) || has(InInstantSource))
}

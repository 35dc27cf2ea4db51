package backport

import (
	"encoding/binary"
	"strings"
	"sync"
)

// runtimePackage begins the names of the support classes, and of the classes that they share.
const runtimePackage = "desugar/runtime/"

// A SupportClass takes the place of a class of the JDK, under one name in all jars.
type SupportClass struct {
	Replaces, Name string
	// Outermost is what the top-level class around this one replaces. They are only ever replaced together.
	Outermost string
	// Release is the first Java that has Outermost. DownTo is the oldest target that can run the support class.
	Release, DownTo int
}

// SupportClasses returns all support classes, the nested ones too, sorted by what they replace.
func SupportClasses() []SupportClass { return supportClasses[:] }

// SupportClassFor returns the support class that has a name or replaces it, or nil.
func SupportClassFor(name string) *SupportClass {
	if rest, inJDK := strings.CutPrefix(name, JDKPrefix); inJDK && !mayBeginReplacedName(rest) || !inJDK && !strings.HasPrefix(name, runtimePackage) {
		return nil
	}
	return supportByName()[name]
}

var supportByName = sync.OnceValue(func() map[string]*SupportClass {
	index := make(map[string]*SupportClass, 2*len(supportClasses))
	for i := range supportClasses {
		s := &supportClasses[i]
		index[s.Replaces], index[s.Name] = s, s
	}
	return index
})

// IsShared reports whether a class has one name in the whole program: a support class, or one that those share.
func IsShared(className string) bool {
	return strings.HasPrefix(className, runtimePackage) && len(family(TopLevelOf(className))) > 0
}

// InternalSharedClasses returns the top-level classes with one name in the whole program that replace no class of the JDK.
func InternalSharedClasses() (names []string) {
	for _, c := range classes {
		if strings.HasPrefix(c.name, runtimePackage) && c.name == TopLevelOf(c.name) && SupportClassFor(c.name) == nil {
			names = append(names, c.name)
		}
	}
	return names
}

// JDKPrefix begins the name of each class that a support class replaces. Such a class lies under java or javax.
const JDKPrefix = "java"

// SupportClassAt returns the support class that replaces the class whose name, without JDKPrefix, begins some text. It returns
// nil if there is none. It is called for each mention of the JDK in each class, so it must rule most of them out at once.
func SupportClassAt(text []byte) *SupportClass {
	if len(text) > 1+hashedLength && !passesFilter(binary.LittleEndian.Uint64(text[1:])) {
		return nil
	}
	end := 0
	for end < len(text) && text[end] >= '$' && text[end] != ';' && text[end] != '<' && text[end] != '.' {
		end++
	}
	return supportByName()[JDKPrefix+string(text[:end])]
}

func mayBeginReplacedName(text string) bool {
	return len(text) <= 1+hashedLength || passesFilter(binary.LittleEndian.Uint64([]byte(text[1:hashedLength+2])))
}

// hashedLength is the length of the shortest name, lang/IO, without the byte that follows JDKPrefix. The filter has a word for each hash of so
// many bytes. The word has a bit for each byte that may follow them, which tells String from StackWalker.
const hashedLength = 7

var filter = func() (words [256]uint32) {
	for i := range supportClasses {
		var first [hashedLength + 1]byte
		length := copy(first[:], supportClasses[i].Replaces[len(JDKPrefix)+1:])
		word, bit := placeInFilter(binary.LittleEndian.Uint64(first[:]))
		if length == hashedLength {
			bit = ^uint32(0)
		}
		words[word] |= bit
	}
	return words
}()

func placeInFilter(firstBytes uint64) (word uint8, bit uint32) {
	const goldenRatio = 0x9e3779b97f4a7c15
	return uint8(firstBytes << 8 * goldenRatio >> 56), 1 << (firstBytes >> 56 % 32)
}

func passesFilter(firstBytes uint64) bool {
	word, bit := placeInFilter(firstBytes)
	return filter[word]&bit != 0
}

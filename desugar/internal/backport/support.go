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
	if len(text) >= filteredLength && !passesFilter(text) {
		return nil
	}
	end := 0
	for end < len(text) && text[end] >= '$' && text[end] != ';' && text[end] != '<' && text[end] != '.' {
		end++
	}
	return supportByName()[JDKPrefix+string(text[:end])]
}

func mayBeginReplacedName(text string) bool {
	return len(text) < filteredLength || passesFilter([]byte(text[:filteredLength]))
}

// The filter is a set of hashes of how the replaced names begin, after JDKPrefix. Each name is hashed by
// the longest of three lengths that it has. The shortest is that of /lang/IO, and the next tells String from StackWalker.
const shortLength, middleLength, filteredLength = 8, 12, 16

var filter = func() (bits [1 << 10]uint64) {
	for i := range supportClasses {
		var start [filteredLength]byte
		length := copy(start[:], supportClasses[i].Replaces[len(JDKPrefix):])
		hash := hashesOf(start[:])[(length-shortLength)/(middleLength-shortLength)]
		bits[hash/64] |= 1 << (hash % 64)
	}
	return bits
}()

func hashesOf(text []byte) [3]uint16 {
	const goldenRatio = 0x9e3779b97f4a7c15
	short, rest := binary.LittleEndian.Uint64(text)*goldenRatio, binary.LittleEndian.Uint64(text[shortLength:])
	return [3]uint16{uint16(short >> 48), uint16((short + uint64(uint32(rest))) * goldenRatio >> 48), uint16((short + rest) * goldenRatio >> 48)}
}

func passesFilter(text []byte) bool {
	hashes := hashesOf(text)
	return (filter[hashes[0]/64]>>(hashes[0]%64)|filter[hashes[1]/64]>>(hashes[1]%64)|filter[hashes[2]/64]>>(hashes[2]%64))&1 != 0
}

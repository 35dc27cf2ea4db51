// Package platform says which classes and members each Java release has.
//
// The answers come from an embedded index that is read in place, so the package does no work at
// start-up and is safe for concurrent use. See docs/platform-index.md for coverage and format.
package platform

import (
	_ "embed" // for the index
	"path"
)

//go:generate go run ./generate -o index.bin

//go:embed index.bin
var index string

// Oldest and Newest bound the releases that the index describes.
const (
	Oldest = 5
	Newest = 25
)

// Sealed is the bit of Class.Flags that marks a sealed class. The JVM gives that bit no meaning on a class.
const Sealed = 0x0040

// Member is a public or protected field or method.
type Member struct {
	Name, Descriptor string
	Flags            uint16   // JVM access flags
	Exceptions       []string // a method's throws clause
}

// Class is a class as one release declares it. Names are internal, as in java/lang/String.
type Class struct {
	Name, Super     string // Super is empty for java/lang/Object
	Interfaces      []string
	Flags           uint16 // JVM access flags
	Fields, Methods []Member
}

// Lookup returns the class as the release declares it, without inherited members. Every supertype
// that it names can be looked up in the same release. The caller owns the result.
func Lookup(name string, release int) (Class, bool) {
	if release < Oldest || release > Newest {
		return Class{}, false
	}
	c, ok := find(name)
	if !ok {
		return Class{}, false
	}
	return c.class(1 << (release - Oldest))
}

// Releases gives the first and last release that has the class.
//
// If ok is false, the index cannot tell which releases lack the class. That holds for classes
// outside the JDK's API, even those that Lookup finds because an API class inherits from them.
func Releases(name string) (first, last int, ok bool) {
	c, ok := find(name)
	if !ok {
		return 0, 0, false
	}
	first, last = c.releases()
	return first, last, first != 0
}

// OwnsPackageOf reports whether the newest release has API in a class's package. It reads the whole index.
func OwnsPackageOf(className string) bool {
	pkg, _ := path.Split(className)
	for record := range records() {
		name := record
		if other, _ := path.Split(name.text()); other == pkg {
			if _, last := record.releases(); last == Newest {
				return true
			}
		}
	}
	return false
}

// Package backport holds the code that does the work of newer members and classes of the JDK on an older Java.
//
// It is written in Java, under java/, and compiled by the generator into
// classes.bin and table.go, which are read in place. docs/backports.md says how to add one.
package backport

import (
	"cmp"
	_ "embed" // for the classes
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
)

//go:generate go run ./generate

//go:embed classes.bin
var classData string

// Package is the Java package of the backport classes, until a run moves them to the packages that use them.
const Package = "desugar/backport/"

// A Kind says how the parameters and result of a backport's method correspond to those of the JDK's member.
type Kind uint8

// The kinds.
const (
	Static      Kind = iota
	Instance         // The method takes the receiver first.
	Field            // The method returns the static field's value.
	Constructor      // The method returns the one argument of an older constructor.
	Factory          // The method returns the object in place of a constructor.
	Completion       // The method takes the object first, after an older constructor has had the leading arguments.
)

// A Backport is a member of the JDK with the method that does its work.
type Backport struct {
	Owner, Name, Descriptor string
	Kind                    Kind
	// Method is a static method, the first of its class.
	Method classfile.Ref
}

// TakesCaller reports whether the method has a last parameter that the member lacks, for the caller's MethodHandles.Lookup.
func (b *Backport) TakesCaller() bool {
	extra := len(classfile.MethodTypeOf(b.Method.Descriptor).Params)
	if b.Kind == Instance {
		extra--
	}
	return (b.Kind == Static || b.Kind == Instance) && extra > len(classfile.MethodTypeOf(b.Descriptor).Params)
}

// Of returns the backports that a class declares.
func Of(owner string) []Backport {
	return span(backports[:], func(b Backport) int { return cmp.Compare(b.Owner, owner) })
}

// Find returns the backport of a member that a class declares, or nil.
func Find(owner, name, descriptor string) *Backport {
	found := span(Of(owner), func(b Backport) int { return cmp.Or(cmp.Compare(b.Name, name), cmp.Compare(b.Descriptor, descriptor)) })
	if len(found) == 0 {
		return nil
	}
	return &found[0]
}

// span returns the elements of a sorted list for which compare gives 0.
func span[T any](list []T, compare func(T) int) []T {
	start, _ := slices.BinarySearchFunc(list, 0, func(element T, _ int) int { return compare(element) })
	end := start
	for end < len(list) && compare(list[end]) == 0 {
		end++
	}
	return list[start:end]
}

type storedClass struct {
	name       string
	start, end int // in classData
}

// TopLevelOf returns the top-level class around one of these classes, or that class if it is not nested.
func TopLevelOf(className string) string {
	topLevel, _, _ := strings.Cut(className, "$")
	return topLevel
}

func family(topLevel string) []storedClass {
	return span(classes[:], func(c storedClass) int { return cmp.Compare(TopLevelOf(c.name), topLevel) })
}

// IsBuiltIn reports whether a class is one of this package, under the name that it has in its source.
func IsBuiltIn(className string) bool {
	return strings.HasPrefix(className, Package) || IsShared(className)
}

// ClassFiles returns a top-level class, followed by those that are nested in it. They are only ever written together.
func ClassFiles(name string) (files [][]byte) {
	for _, c := range family(name) {
		files = append(files, []byte(classData[c.start:c.end]))
	}
	return files
}

// Class returns one class of this package, or nil.
func Class(name string) *classfile.Class {
	if !strings.HasPrefix(name, Package) && !strings.HasPrefix(name, runtimePackage) {
		return nil
	}
	for _, stored := range family(TopLevelOf(name)) {
		if stored.name == name {
			c, _ := classfile.Parse([]byte(classData[stored.start:stored.end])) // The generator has written it.
			return c
		}
	}
	return nil
}

// Named returns the backports of methods with a name and descriptor, whichever classes declare them.
func Named(name, descriptor string) []*Backport { return byName()[[2]string{name, descriptor}] }

var byName = sync.OnceValue(func() map[[2]string][]*Backport {
	index := make(map[[2]string][]*Backport, len(backports))
	for i := range backports {
		if b := &backports[i]; b.Kind == Static || b.Kind == Instance {
			key := [2]string{b.Name, b.Descriptor}
			index[key] = append(index[key], b)
		}
	}
	return index
})

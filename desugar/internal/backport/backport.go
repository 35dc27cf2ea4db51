// Package backport holds the helpers that stand in for newer methods of the JDK.
//
// They are written in Java, under java/, and compiled by the generator into
// classes.bin and table.go, which are read in place. docs/backports.md says how to add one.
package backport

import (
	"cmp"
	_ "embed" // for the classes
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

//go:generate go run ./generate

//go:embed classes.bin
var classData string

// Package is where the classes lie until a run moves them to their users' packages.
const Package = "desugar/backport/"

// A Kind says how a helper's parameters and result stand for those of a member.
type Kind uint8

// The kinds.
const (
	Static      Kind = iota
	Instance         // the helper takes the receiver first
	Field            // the helper gives the static field's value
	Constructor      // the helper gives the one argument of an older constructor
	Factory          // the helper gives the object in place of a constructor
)

// A Backport is a member of the JDK with its helper.
type Backport struct {
	Owner, Name, Descriptor string
	Kind                    Kind
	// Helper is a static method, the first of its class.
	Helper classfile.Ref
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

// span returns the run of a sorted list for which compare gives 0.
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

// BundleOf returns the name of the class around one of Package, or that one's own. A bundle,
// a class with those nested in it, is written whole or not at all. No two bundles need each other.
func BundleOf(className string) string {
	bundle, _, _ := strings.Cut(className, "$")
	return bundle
}

// Bundle returns the class files of a bundle, the outer class first.
func Bundle(name string) (files [][]byte) {
	for _, c := range span(classes[:], func(c storedClass) int { return cmp.Compare(BundleOf(c.name), name) }) {
		files = append(files, []byte(classData[c.start:c.end]))
	}
	return files
}

// Class returns one class of Package, or nil.
func Class(name string) *classfile.Class {
	if !strings.HasPrefix(name, Package) {
		return nil
	}
	for _, data := range Bundle(BundleOf(name)) {
		if c, _ := classfile.Parse(data); c.Name == name { // the generator wrote it
			return c
		}
	}
	return nil
}

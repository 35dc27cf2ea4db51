// Package dex translates class files to Android's dex format.
//
// It lowers nothing: give it classes that package desugar has been over. The stages, and their files:
//
//  1. [Program.Translate] takes one class, on any goroutine (class.go, annotation.go). A method's code is decoded
//     (decode.go, subroutines.go), followed (flow.go) and given registers (stack.go, instructions.go, invoke.go, narrow.go).
//     Names become items, which are shared by all classes (items.go).
//  2. [Program.Split] deals the classes out to files (split.go).
//  3. [File.Bytes] sorts a file's items, and only then knows their indexes, and so the size of each instruction (write.go, layout.go).
package dex

import (
	"fmt"
	"sync"
	"sync/atomic"
)

// The API levels that brought features of the format.
const (
	NativeMultidexAPI = 21
	DefaultMethodsAPI = 24
	MethodHandlesAPI  = 26 // invoke-polymorphic and invoke-custom
	handleConstantAPI = 28
	spacesInNamesAPI  = 30
)

// Options say what devices the files are for.
type Options struct {
	// MinAPI is the oldest API level. It decides the format's version.
	MinAPI int
	// Release leaves out what only a debugger reads: local variables, the lines of
	// instructions that cannot throw, and annotations that reflection does not see.
	Release bool
}

// A Program holds what its classes share. It is safe for concurrent use.
type Program struct {
	Options
	items       itemTable
	translators sync.Pool
	usesSpaces  atomic.Bool
}

// NewProgram returns a program with no classes.
func NewProgram(options Options) *Program {
	p := &Program{Options: options}
	p.translators.New = func() any { return newTranslator(p) }
	return p
}

func (p *Program) version() string {
	switch {
	case p.usesSpaces.Load():
		return "040"
	case p.MinAPI >= handleConstantAPI:
		return "039"
	case p.MinAPI >= MethodHandlesAPI:
		return "038"
	case p.MinAPI >= DefaultMethodsAPI:
		return "037"
	}
	return "035"
}

// An UnsupportedError reports something valid in a class file that dex cannot hold.
type UnsupportedError struct {
	What string
	// API is the level from which dex can, or 0.
	API int
}

func (e *UnsupportedError) Error() string {
	if e.API == 0 {
		return e.What + " cannot be written as dex"
	}
	return fmt.Sprintf("%s needs API level %d", e.What, e.API)
}

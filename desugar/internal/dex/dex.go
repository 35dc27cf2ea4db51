// Package dex translates class files to Android's dex format.
//
// It lowers nothing, so its input must have been through the passes already. It works in three stages:
//
//  1. [Program.Translate] takes one class, on any goroutine (class.go, annotation.go). It decodes each method
//     (decode.go, subroutines.go), follows its control flow (flow.go) and gives its values registers (stack.go,
//     instructions.go, invoke.go, narrow.go). Names become items, which all classes share (items.go).
//  2. [Program.Split] distributes the classes over files (split.go).
//  3. [File.Bytes] sorts a file's items. Only then are their indexes known, and with them the size of each
//     instruction (write.go, layout.go).
//
// A unit is one of the 16-bit words that dex code consists of. Code is located in four ways. A pc is an offset in
// the JVM's bytecode. A place is an index into the list of decoded instructions. A position is an offset in units,
// counted as if every instruction had its shortest form. An address is the final offset in units.
package dex

import (
	"fmt"
	"sync"
	"sync/atomic"
)

// These are the API levels that introduced features of the format.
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
	marker      item
	translators sync.Pool
	usesSpaces  atomic.Bool
}

// NewProgram returns a program with no classes.
func NewProgram(options Options) *Program {
	p := &Program{Options: options}
	p.marker = p.items.internText(marker)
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

// An UnsupportedError reports something that is valid in a class file, but that dex cannot express.
type UnsupportedError struct {
	What string
	// API is the first level at which dex can express it, or 0 if there is none.
	API int
}

func (e *UnsupportedError) Error() string {
	if e.API == 0 {
		return e.What + " cannot be written as dex"
	}
	return fmt.Sprintf("%s needs API level %d", e.What, e.API)
}

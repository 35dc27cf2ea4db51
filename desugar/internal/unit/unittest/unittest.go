// Package unittest makes a unit from class files, so that a pass can be tested without the driver.
package unittest

import (
	"strings"
	"testing"

	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// A Fixture is a unit whose classes are the whole program.
type Fixture struct {
	Unit   *unit.Unit
	Report *diag.Collector
}

// New returns the unit of some class files, which are given by their paths. lower may be nil if no backport is needed.
func New(t testing.TB, target int, classFiles map[string][]byte, lower library.Lowerer) *Fixture {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	store, container := &input.Store{}, input.InMemory("test", classFiles)
	view := program.New(t.Context(), store, []*input.Container{container}, program.Options{Target: target}, check).Base()
	var classes []*unit.Class
	for _, e := range container.Entries {
		loaded, err := store.Take(e, nil)
		check(err)
		classes = append(classes, unit.NewClass(view, e, loaded, nil))
	}
	report := &diag.Collector{}
	return &Fixture{Unit: unit.New(unit.Options{}, library.New(lower), report, classes...), Report: report}
}

// Disassembly returns the text of all classes of the unit. It fails the test if anything was refused.
func (f *Fixture) Disassembly(t testing.TB) string {
	t.Helper()
	if f.Report.Refused() {
		t.Fatal(f.Report.Diagnostics())
	}
	var all strings.Builder
	for _, c := range f.Unit.Classes() {
		text, err := c.Disassemble()
		if err != nil {
			t.Fatal(err)
		}
		all.WriteString(text)
	}
	return all.String()
}

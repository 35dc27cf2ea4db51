package main

import (
	"errors"
	"fmt"
	"slices"
)

// benchInput sets each tool against the base tool. The peers take only a single plain jar.
func benchInput(name string, selected []tool, scratch string) (panel, error) {
	find, ok := inputs[name]
	if !ok {
		return panel{}, fmt.Errorf("unknown input %q; -h lists them", name)
	}
	in, err := find(scratch)
	if err != nil {
		return panel{}, err
	}
	var rows []*series
	var base *series
	for _, t := range selected {
		if t.peer && in.parts != nil {
			continue
		}
		rows = append(rows, newSeries(t, in, scratch))
		if t.label == tools[*baseName].label {
			base = rows[len(rows)-1]
		}
	}
	interleave(rows)
	printHeading(in.title(), "× "+*baseName)
	for _, row := range rows {
		printRow(row.tool.label, row, base)
	}
	return panelOf(in.title(), rows), ownFailures(rows)
}

// benchGrowth sets an input of ten times a size against one of that size.
func benchGrowth(selected []tool, scratch string, size int, inputOf func(size int) (input, error)) error {
	const factor = 10
	one, err := inputOf(size)
	if err != nil {
		return err
	}
	many, err := inputOf(factor * size)
	if err != nil {
		return err
	}
	return benchPair(selected, scratch, "a tenth", one, many)
}

func benchClasspath(selected []tool, scratch string) error {
	without, with, err := longClasspath(scratch)
	if err != nil {
		return err
	}
	return benchPair(selected, scratch, "none", without, with)
}

// benchPair sets each of the project's tools on an input against itself on a base input.
func benchPair(selected []tool, scratch, baseLabel string, base, in input) error {
	var rows []*series
	for _, t := range selected {
		if !t.peer {
			rows = append(rows, newSeries(t, base, scratch), newSeries(t, in, scratch))
		}
	}
	interleave(rows)
	printHeading(in.title(), "× "+baseLabel)
	for pair := range slices.Chunk(rows, 2) {
		printRow(pair[0].tool.label+", "+baseLabel, pair[0], pair[0])
		printRow(pair[1].tool.label, pair[1], pair[0])
	}
	return ownFailures(rows)
}

// ownFailures returns the failures of this project's tools. A peer that is absent or fails is a result like any other.
func ownFailures(rows []*series) error {
	var failures []error
	for _, row := range rows {
		if !row.tool.peer && row.err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", row.tool.label, row.err))
		}
	}
	return errors.Join(failures...)
}

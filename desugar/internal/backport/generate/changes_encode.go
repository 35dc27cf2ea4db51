package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/platform"
)

// appendChanges appends the Go source of the tables of changes and gains.
func (l *library) appendChanges(table []byte) []byte {
	table = append(table, "\nvar changes = [...]Change{\n"...)
	for _, c := range l.changes {
		table = fmt.Appendf(table, "{%q, %q, %q, %s, %s, %d, %d, %s, %d, %q, %s, %t, []Step{",
			c.Owner, c.Name, c.Descriptor, c.form, releaseSet(c.releases), c.onAndroid, c.downTo, c.guard, c.operand, strings.Join(c.wanted, ""), refSource(c.method), c.takesRelease)
		for _, s := range c.steps {
			table = fmt.Appendf(table, "{%s, %d, %s},", s.kind, s.number, refSource(s.method))
		}
		table = fmt.Appendf(table, "}, %s},\n", refSource(c.overload))
	}
	table = append(table, "}\n\nvar gains = [...]Gain{\n"...)
	for rest := platform.Gains(); len(rest) > 0; {
		super, releases, subtypes := rest[0].Supertype, []int{}, ""
		for ; len(rest) > 0 && rest[0].Supertype == super; rest = rest[1:] {
			releases, subtypes = append(releases, rest[0].Release), subtypes+fmt.Sprintf("{%q, %d},\n", rest[0].Subtype, rest[0].Release)
		}
		table = fmt.Appendf(table, "{%q, %s, []Subtype{\n%s}},\n", super, releaseSet(releases), subtypes)
	}
	return append(table, "}\n"...)
}

func releaseSet(releases []int) string {
	var bits []string
	for _, release := range slices.Compact(slices.Sorted(slices.Values(releases))) {
		bits = append(bits, fmt.Sprint("1<<", release))
	}
	return strings.Join(bits, "|")
}

func refSource(ref classfile.Ref) string {
	if ref.Name == "" {
		return "classfile.Ref{}"
	}
	return fmt.Sprintf("classfile.Ref{Owner: %q, Name: %q, Descriptor: %q}", ref.Owner, ref.Name, ref.Descriptor)
}

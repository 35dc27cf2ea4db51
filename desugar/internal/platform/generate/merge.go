package main

import (
	"maps"
	"slices"

	"example.com/desugar/desugar/internal/platform"
)

// A record is one class over all releases.
type record struct {
	name                     string
	headers, fields, methods variants
}

// A variant is a class header or a member, with the releases that declare it in just this way.
type variant struct {
	key      []string // the superclass, or the name and descriptor
	flags    uint16
	names    []string // the interfaces, or the throws clause
	releases uint
}

type variants []variant

// merge folds the releases together, in order of class name.
func merge(h *history) []record {
	byName := map[string]record{}
	for release, classes := range h {
		for name, c := range classes {
			r, bit := byName[name], uint(1)<<(release-platform.Oldest)
			r.name = name
			r.headers.add(variant{[]string{c.Super}, c.Flags, c.Interfaces, bit})
			r.fields.addMembers(c.Fields, bit)
			r.methods.addMembers(c.Methods, bit)
			byName[name] = r
		}
	}
	records := make([]record, 0, len(byName))
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		records = append(records, byName[name])
	}
	return records
}

func (r record) variants() variants { return slices.Concat(r.headers, r.fields, r.methods) }

func (vs *variants) addMembers(members []platform.Member, release uint) {
	for _, m := range members {
		vs.add(variant{[]string{m.Name, m.Descriptor}, m.Flags, m.Exceptions, release})
	}
}

func (vs *variants) add(v variant) {
	for i, old := range *vs {
		if old.flags == v.flags && slices.Equal(old.key, v.key) && slices.Equal(old.names, v.names) {
			(*vs)[i].releases |= v.releases
			return
		}
	}
	*vs = append(*vs, v)
}

package main

import (
	"maps"
	"slices"
	"strings"

	"example.com/desugar/desugar/internal/platform"
)

// deriveJava5 takes classes, supertypes and members from the signatures, and their flags from
// Java 6. What Java 6 does not show is private or not API.
func deriveJava5(signatures map[string]signature, java6 api) api {
	java5 := api{}
	for name, s := range signatures {
		later, ok := java6[name]
		if !ok {
			continue
		}
		c := platform.Class{Name: name, Super: s.super, Interfaces: s.interfaces, Flags: later.Flags}
		for _, key := range slices.Sorted(maps.Keys(s.members)) {
			m, ok := java6.resolve(later, key)
			switch {
			case !ok:
			case strings.HasPrefix(m.Descriptor, "("):
				c.Methods = append(c.Methods, m)
			default:
				c.Fields = append(c.Fields, m)
			}
		}
		java5[name] = c
	}
	return java5
}

// resolve finds a member by its key in a signature. It looks in supertypes too, because Java 6
// moved some members up, such as DataSource's to CommonDataSource.
func (a api) resolve(c platform.Class, key string) (platform.Member, bool) {
	for _, f := range c.Fields {
		if f.Name+"#"+f.Descriptor == key {
			return f, true
		}
	}
	for _, m := range c.Methods {
		if m.Name+m.Descriptor == key {
			return m, true
		}
	}
	if !strings.HasPrefix(key, "<init>") {
		for _, super := range supertypes(c) {
			if m, ok := a.resolve(a[super], key); ok {
				return m, true
			}
		}
	}
	return platform.Member{}, false
}

package platform

import (
	"cmp"
	"slices"
)

// A Gain says that from a release on, a class has a supertype which it lacked before, although both types existed.
type Gain struct {
	Supertype, Subtype string
	Release            int
}

// Gains returns all gains, in order of supertype and subtype. It reads the whole index.
func Gains() (gains []Gain) {
	for record := range records() {
		atName := record
		name := atName.text()
		first, last := record.releases()
		if first == 0 {
			continue
		}
		before := supertypesOf(name, first)
		for release := first + 1; release <= last; release++ {
			now := supertypesOf(name, release)
			for _, super := range now {
				if since, _, isAPI := Releases(super); isAPI && since < release && before != nil && !slices.Contains(before, super) {
					gains = append(gains, Gain{super, name, release})
				}
			}
			before = now
		}
	}
	slices.SortFunc(gains, func(a, b Gain) int {
		return cmp.Or(cmp.Compare(a.Supertype, b.Supertype), cmp.Compare(a.Subtype, b.Subtype))
	})
	return slices.Compact(gains)
}

func supertypesOf(name string, release int) (all []string) {
	c, _ := Lookup(name, release)
	for _, super := range append(c.Interfaces, c.Super) {
		if super != "" {
			all = append(append(all, super), supertypesOf(super, release)...)
		}
	}
	return all
}

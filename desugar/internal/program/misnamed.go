package program

import (
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/internal/arena"
)

// copies are the files of one directory that hold a class under another name, such as "Cart 2.class". What each has
// to know about the others is worked out once for all.
type copies struct {
	store   *input.Store
	entries []*input.Entry
	places  map[*input.Entry]int

	usesOnce    sync.Once
	uses        map[string]bool // These are the generated classes that some copy names.
	mayUseOther bool

	reserved sync.Map // For each kind of generated class, this has a func() []int with a count for each entry.
}

// misnamedCopies returns the misnamed copies of a class that lie beside e, or nil.
func (p *Program) misnamedCopies(e *input.Entry, className string) *copies {
	find, _ := p.misnamed.LoadOrStore(e.Container, sync.OnceValue(func() map[string]*copies {
		byPath := map[string]*copies{}
		for _, other := range e.Container.Entries {
			if other.Kind != input.Class || other.Shadowed {
				continue
			}
			header, err := p.store.Header(other)
			if err != nil {
				continue // The error is reported when that entry has its turn.
			}
			if proper := input.SiblingPath(other.Path, header.Name); proper != other.Path {
				if byPath[proper] == nil {
					byPath[proper] = &copies{store: p.store, places: map[*input.Entry]int{}}
				}
				all := byPath[proper]
				all.places[other], all.entries = len(all.entries), append(all.entries, other)
			}
		}
		return byPath
	}))
	return find.(func() map[string]*copies)()[input.SiblingPath(e.Path, className)]
}

// HasEarlierCopy reports whether another file holds a class of this name, and has the first claim to the generated
// names. None does unless this class's own file is misnamed.
func (c InputClass) HasEarlierCopy() bool {
	proper := input.SiblingPath(c.Entry.Path, c.Name)
	if proper == c.Entry.Path {
		return false
	}
	all := c.program.misnamedCopies(c.Entry, c.Name)
	return all != nil && (all.places[c.Entry] > 0 || c.Entry.Container.Find(proper) != nil)
}

// mayUse reports whether some copy may use a generated class.
func (all *copies) mayUse(className string) bool {
	all.usesOnce.Do(func() {
		in := arena.Borrow()
		defer in.Return()
		all.uses = map[string]bool{}
		for _, e := range all.entries {
			in.Reset()
			c, err := all.store.Peek(e, in)
			if all.mayUseOther = err != nil || abi.IsInterfaceWithoutBodies(c.Class); all.mayUseOther {
				return
			}
			for i := range c.Pool.All(classfile.TagClass) {
				if name := c.Pool.ClassName(i); abi.InputClassOf(name) != "" {
					all.uses[strings.Clone(name)] = true
				}
			}
		}
	})
	return all.mayUseOther || all.uses[className]
}

// reservedBefore returns how many numbers one of the copies must leave to the properly named file and to the copies before it.
func (all *copies) reservedBefore(c InputClass, infix string) int {
	counts, _ := all.reserved.LoadOrStore(infix, sync.OnceValue(func() []int {
		c := c
		c.Arena = arena.Borrow()
		defer c.Arena.Return()
		counts := make([]int, len(all.entries))
		if proper := c.Entry.Container.Find(input.SiblingPath(c.Entry.Path, c.Name)); proper != nil {
			counts[0] = c.reserveFor(proper, infix, 0)
		}
		for i := 1; i < len(counts); i++ {
			c.Arena.Reset()
			counts[i] = c.reserveFor(all.entries[i-1], infix, counts[i-1])
		}
		return counts
	}))
	return counts.(func() []int)()[all.places[c.Entry]]
}

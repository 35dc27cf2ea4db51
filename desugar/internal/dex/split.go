package dex

import (
	"fmt"
	"slices"

	"example.com/desugar/classfile"
)

// A File is the classes of one dex file, with all the items that they use.
type File struct {
	program *Program
	classes []*Class
	items   [storedKinds][]item // Each list is in the order of first use.
}

// mostIndexes is how many items of a kind a 16-bit index can tell apart.
const mostIndexes = 1 << 16

var limitedKinds = [...]struct {
	kind itemKind
	name string
	most int
}{
	{methodItem, "methods", mostIndexes}, {fieldItem, "fields", mostIndexes},
	{typeItem, "types", mostIndexes - 1}, {protoItem, "method types", mostIndexes - 1}, // The format allows one fewer of these.
	{handleItem, "method handles", mostIndexes}, {callSiteItem, "call sites", mostIndexes},
}

// Split distributes classes over files, in their order, and passes each file to done as soon as it is full. The
// classes for which isMain is true all go into the first file, and it is an error if they do not fit. No class may
// be translated during or after the call.
func (p *Program) Split(classes []*Class, isMain func(*Class) bool, done func(*File)) error {
	s := splitter{items: &p.items, lastFile: make([]uint16, p.items.limit())}
	main := s.mainClasses(classes, isMain)
	s.startFile(p)
	for _, wanted := range [...]bool{true, false} {
		for _, c := range classes {
			if main[c] != wanted {
				continue
			}
			full := s.add(c)
			if full != nil && !wanted && len(s.file.classes) > 0 {
				done(s.file)
				s.startFile(p)
				full = s.add(c)
			}
			if full != nil {
				return full
			}
		}
	}
	if len(classes) > 0 {
		done(s.file)
	}
	return nil
}

type splitter struct {
	items    *itemTable
	files    uint16
	file     *File
	lastFile []uint16 // For each item, this has the number of the last file that took it, counted from 1.
}

func (s *splitter) startFile(p *Program) {
	s.file = &File{program: p}
	s.files++
}

// mainClasses returns the classes for which isMain is true, and those that [Class.Follows] brings in with them.
func (s *splitter) mainClasses(classes []*Class, isMain func(*Class) bool) map[*Class]bool {
	main, followers := map[*Class]bool{}, map[item]*Class{}
	var work []*Class
	for _, c := range classes {
		if isMain(c) {
			main[c], work = true, append(work, c)
		} else if c.Follows {
			followers[c.self] = c
		}
	}
	if len(work) == 0 || len(followers) == 0 {
		return main
	}
	trial := splitter{items: s.items, lastFile: slices.Clone(s.lastFile)}
	trial.startFile(nil)
	for seen := 0; len(work) > 0; work = work[1:] {
		work[0].eachItem(trial.take)
		for types := trial.file.items[typeItem]; seen < len(types); seen++ {
			if c := followers[types[seen]]; c != nil {
				main[c], work = true, append(work, c)
			}
		}
	}
	return main
}

// add adds a class to the current file, or leaves the file as it was.
func (s *splitter) add(c *Class) error {
	f, before := s.file, s.file.items
	c.eachItem(s.take)
	for _, limited := range limitedKinds {
		if len(f.items[limited.kind]) > limited.most {
			f.items = before // No more classes go into this file, so lastFile need not be restored.
			return fmt.Errorf("with %s, one dex file would refer to more than %d %s", classfile.BinaryName(c.Name), limited.most, limited.name)
		}
	}
	f.classes = append(f.classes, c)
	return nil
}

func (s *splitter) take(i item) {
	if !i.isStored() || s.lastFile[i.number()] == s.files {
		return
	}
	s.lastFile[i.number()] = s.files
	if i.kind() != stringItem {
		for _, part := range s.items.parts(i) {
			s.take(part)
		}
	}
	s.file.items[i.kind()] = append(s.file.items[i.kind()], i)
}

// eachItem visits the items that a class holds. It may also visit the zero item.
func (c *Class) eachItem(visit func(item)) {
	for _, i := range [...]item{c.self, c.super, c.interfaces, c.source, c.annotations, c.staticValues} {
		visit(i)
	}
	for _, members := range c.members {
		for n := range members {
			m := &members[n]
			visit(m.id)
			visit(m.annotations)
			visit(m.parameterAnnotations)
			if m.code.exists() {
				code := m.code.unpack()
				code.eachItem(visit)
			}
		}
	}
}

func (c *code) eachItem(visit func(item)) {
	for _, r := range c.references {
		visit(r.item)
	}
	for _, name := range c.debug.parameterNames {
		visit(name)
	}
	for _, v := range c.debug.variables {
		visit(v.name)
		visit(v.variableType)
		visit(v.signature)
	}
	for i := 0; c.rare != nil && i < len(c.rare.catchLists); i++ {
		for _, handler := range c.rare.catchLists[i] {
			visit(handler.exception)
		}
	}
}

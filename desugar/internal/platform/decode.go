package platform

import (
	"hash/fnv"
	"iter"
)

// A cursor is an offset into the index, whose layout generate/encode.go describes.
// The index is part of the program, so nothing here checks it.
type cursor int

// find returns the start of the class's record.
func find(name string) (cursor, bool) {
	slots := uint32At(len(index) - 4)
	table := len(index) - 4 - 4*int(slots)
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(name)) // cannot fail
	for i := hash.Sum32(); ; i++ {
		record := cursor(uint32At(table + 4*int(i&(slots-1))))
		if record == 0 {
			return 0, false
		}
		if c := record; c.text() == name {
			return record, true
		}
	}
}

// records visits the start of each class's record.
func records() iter.Seq[cursor] {
	return func(yield func(cursor) bool) {
		for i := range int(uint32At(len(index) - 4)) {
			if record := cursor(uint32At(len(index) - 8 - 4*i)); record != 0 && !yield(record) {
				return
			}
		}
	}
}

func uint32At(i int) uint32 {
	s := index[i : i+4]
	return uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24
}

func (c *cursor) releases() (first, last int) {
	c.number() // the name
	return c.number(), c.number()
}

// class reads a record, keeping the parts whose set of releases has the given bit.
func (c *cursor) class(release int) (Class, bool) {
	class, found := Class{Name: c.text()}, false
	c.number() // first release
	c.number() // last release
	for range c.number() {
		super, traits := c.text(), c.reference()
		if traits.number()&release != 0 {
			class.Super, class.Flags, class.Interfaces = super, uint16(traits.number()), traits.texts()
			found = true
		}
	}
	if !found {
		return Class{}, false
	}
	class.Fields = c.members(release)
	class.Methods = c.members(release)
	return class, true
}

func (c *cursor) members(release int) []Member {
	var members []Member
	for left := c.number(); left > 0; left-- {
		name, descriptor, traits := c.text(), c.text(), c.reference()
		if traits.number()&release == 0 {
			continue
		}
		if members == nil {
			members = make([]Member, 0, left)
		}
		members = append(members, Member{name, descriptor, uint16(traits.number()), traits.texts()})
	}
	return members
}

func (c *cursor) number() int {
	n := 0
	for shift := 0; ; shift += 7 {
		b := index[*c]
		*c++
		n |= int(b&0x7f) << shift
		if b < 0x80 {
			return n
		}
	}
}

func (c *cursor) reference() cursor { return cursor(c.number()) }

func (c *cursor) text() string {
	at := c.reference()
	size := at.number()
	return index[at : int(at)+size]
}

func (c *cursor) texts() []string {
	n := c.number()
	if n == 0 {
		return nil
	}
	texts := make([]string, n)
	for i := range texts {
		texts[i] = c.text()
	}
	return texts
}

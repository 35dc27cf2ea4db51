package desugar

import (
	"errors"
	"hash/maphash"
	"math/bits"
	"strings"
	"sync/atomic"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
)

// surveyConstants finds the constants that may not link on the target. Most
// classes have none, and then the shield and the link check have little to do.
func surveyConstants(_ *unit, c *class) error {
	p, v := c.Pool, c.view
	c.suspects = nil
	suspect := func(i classfile.Index) {
		if c.suspects == nil {
			c.suspects = make([]bool, p.Len())
		}
		c.suspects[i] = true
	}
	for i := range p.All(classfile.TagClass) {
		if c.isUnloadable(p.ClassName(i)) {
			suspect(i)
		}
	}
	for _, members := range [...][]*classfile.Member{c.Fields, c.Methods} {
		for _, m := range members {
			if c.namesUnloadable(m.Descriptor) {
				suspect(0)
			}
		}
	}
	membersAreSound := c.suspects == nil
	for i, ref := range p.Refs() {
		member := hierarchy.KeyOf(ref.Name, ref.Descriptor)
		key, isOwn := uint64(member), ref.Owner == c.Name
		if isOwn {
			if _, declared := c.compiled.Declares(member); declared && membersAreSound {
				continue
			}
		} else if key ^= maphash.String(soundSeed, ref.Owner); v.sound.has(key) {
			continue
		}
		if c.isSuspect(p.RefClass(i)) || c.namesUnloadable(ref.Descriptor) || !c.resolvesPlainly(ref) {
			suspect(i)
		} else if !isOwn { // another class of this name may differ
			v.sound.add(key)
		}
	}
	if c.suspects != nil {
		c.suspects[0] = false // it stands for no constant
	}
	return nil
}

// surveyAgain is for a pass that comes after the survey and has changed which constants are live.
func surveyAgain(u *unit, c *class) error { return errors.Join(c.Prune(), surveyConstants(u, c)) }

func (c *class) isSuspect(i classfile.Index) bool { return int(i) < len(c.suspects) && c.suspects[i] }

// lookup returns a class as this one's code sees it. It returns nil for an array,
// and for a class generated for its host, which no index has.
func (c *class) lookup(name string) *hierarchy.Class {
	switch {
	case name == c.Name:
		return c.compiled
	case name == "" || name[0] == '[' || len(name) > len(c.host.Name) && hostOf(name) == c.host.Name:
		return nil
	}
	return c.view.Lookup(name)
}

// isUnloadable reports whether the target lacks what a Class constant names, or a supertype of it.
func (c *class) isUnloadable(className string) bool {
	key := maphash.String(soundSeed, className)
	if c.view.sound.has(key) {
		return false
	}
	element := classfile.ElementClass(className)
	if found := c.lookup(element); found != nil && c.view.cannotLoad(found) {
		return true
	} else if found != nil && element != c.Name {
		c.view.sound.add(key)
	}
	return false
}

func (c *class) namesUnloadable(descriptor string) bool {
	if !strings.Contains(descriptor, ";") {
		return false
	}
	key := maphash.String(soundSeed, descriptor)
	if c.view.sound.has(key) {
		return false
	}
	for name := range classfile.ClassesIn(descriptor) {
		if c.isUnloadable(name) {
			return true
		}
	}
	c.view.sound.add(key)
	return false
}

// resolvesPlainly reports whether there is nothing to say about a reference, whoever makes it.
func (c *class) resolvesPlainly(ref classfile.Ref) bool {
	owner := c.lookup(ref.Owner)
	if owner == nil || owner.Missing {
		return !c.view.lacksUnsafeMember(ref)
	}
	found, resolved := owner.Resolve(ref.Name, ref.Descriptor)
	if !resolved {
		return !owner.Platform && strings.Contains(ref.Name, "$") // a pass added it
	}
	return !found.Class.Platform || found.Flags.Has(classfile.AccPublic)
}

var soundSeed = maphash.MakeSeed()

// A hashCache remembers the 64-bit hashes of names, descriptors and references
// that were found sound. It forgets freely, and takes no lock. Classes repeat
// each other's references so much that it saves most lookups.
type hashCache []atomic.Uint64

// newHashCache returns a cache for so many bytes of input.
func newHashCache(inputSize int64) hashCache {
	const bytesPerCell, smallest, largest = 256, 8, 17 // the last two are powers of two
	return make(hashCache, 1<<min(max(bits.Len64(uint64(inputSize/bytesPerCell)), smallest), largest))
}

func (c hashCache) has(hash uint64) bool { return c[hash&uint64(len(c)-1)].Load() == hash }
func (c hashCache) add(hash uint64)      { c[hash&uint64(len(c)-1)].Store(hash) }

// Package hierarchy answers questions about classes other than the one being
// edited: supertypes, member resolution and default method selection. All that
// it hands out is immutable and safe for concurrent use.
package hierarchy

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// A Key is a hash of a member's name and descriptor. Headers hold keys instead of text, which makes them a tenth
// of the size. With 64 bits, a collision within one lookup is less likely than a memory fault.
type Key uint64

var keySeed = maphash.MakeSeed()

// KeyOf returns the key of a member.
func KeyOf(name, descriptor string) Key {
	return Key(maphash.String(keySeed, name)*0x9E3779B97F4A7C15 + maphash.String(keySeed, descriptor))
}

// A Method is a method that a header can list.
type Method struct {
	Name, Descriptor string
	Flags            classfile.Flags
}

// Key returns the method's key.
func (m Method) Key() Key { return KeyOf(m.Name, m.Descriptor) }

// A Header is the outline of a class. It shares no memory with the class file.
type Header struct {
	Name, Super string
	Interfaces  []string
	// Defaults are an interface's default methods.
	Defaults []Method
	// LaterDefaults are a platform interface's abstract methods that a later platform has as defaults.
	LaterDefaults []Method
	// Widened are the members that name a type which older targets widen.
	Widened []WidenedMember
	// Declaration reads the whole class again. It is nil for the built-in platform.
	Declaration func() *classfile.Class

	members []member

	Flags classfile.Flags
	Major uint16
	// IsPreview says that the class was compiled with preview features.
	IsPreview bool
	// Platform says that the class comes with the JVM, and so is never desugared.
	Platform bool
	// HasWidened says that the class has Widened members or implements such a type, and that the target lacks one of those types.
	HasWidened bool
	// InitializedWithImplementer says that the JVM runs this interface's
	// initialiser along with that of a class that implements it (JVMS 5.5).
	InitializedWithImplementer bool
}

type member struct {
	key     Key
	flags   classfile.Flags
	isField bool
}

const sortedFrom = 24 // With fewer members than this, a scan is quicker than sorting.

// NewHeader returns the outline of a class, without the members for which ignore is true.
func NewHeader(c *classfile.Class, ignore func(*classfile.Member) bool) *Header {
	h := &Header{
		Name: strings.Clone(c.Name), Super: classfile.ObjectClass, Flags: c.Flags, Major: c.Major, IsPreview: c.Minor == classfile.PreviewMinor,
		Interfaces: make([]string, len(c.Interfaces)), members: make([]member, 0, len(c.Fields)+len(c.Methods)),
	}
	if c.Super != h.Super {
		h.Super = strings.Clone(c.Super)
	}
	for i, name := range c.Interfaces {
		h.Interfaces[i] = strings.Clone(name)
	}
	for _, f := range c.Fields {
		h.members = append(h.members, member{KeyOf(f.Name, f.Descriptor), f.Flags, true})
	}
	var hasInitializer, hasInstanceBody bool
	for _, m := range c.Methods {
		if ignore(m) {
			continue
		}
		h.members = append(h.members, member{KeyOf(m.Name, m.Descriptor), m.Flags, false})
		switch {
		case !c.IsInterface():
		case m.Name == classfile.ClassInitName:
			hasInitializer = hasInitializer || m.Descriptor == "()V"
		case !m.Flags.HasAny(classfile.AccAbstract | classfile.AccStatic):
			if hasInstanceBody = true; !m.Flags.Has(classfile.AccPrivate) {
				h.Defaults = append(h.Defaults, Method{strings.Clone(m.Name), strings.Clone(m.Descriptor), m.Flags})
			}
		}
	}
	h.InitializedWithImplementer = hasInitializer && hasInstanceBody
	h.sortMembers()
	return h
}

func (h *Header) sortMembers() {
	if len(h.members) >= sortedFrom {
		slices.SortFunc(h.members, func(a, b member) int { return cmp.Compare(a.key, b.key) })
	}
}

// IsInterface reports whether the class is an interface.
func (h *Header) IsInterface() bool { return h.Flags.Has(classfile.AccInterface) }

// Without returns a copy that lacks a member.
func (h *Header) Without(key Key) *Header {
	less := *h
	less.members = slices.DeleteFunc(slices.Clone(h.members), func(m member) bool { return m.key == key })
	return &less
}

// Declares returns the flags of a member of this very class.
func (h *Header) Declares(key Key) (classfile.Flags, bool) {
	members := h.members
	for len(members) >= sortedFrom {
		if middle := len(members) / 2; members[middle].key <= key {
			members = members[middle:]
		} else {
			members = members[:middle]
		}
	}
	for _, m := range members {
		if m.key == key {
			return m.flags, true
		}
	}
	return 0, false
}

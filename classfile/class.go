package classfile

import (
	"slices"

	"example.com/desugar/internal/arena"
)

// The range of major versions that this package handles.
const (
	OldestMajor = 45
	NewestMajor = 69
)

// PreviewMinor is the minor version of a class that uses preview features.
const PreviewMinor = 0xFFFF

// MajorOf returns the major version that a Java release writes.
func MajorOf(release int) uint16 { return uint16(release + 44) }

// ReleaseOf returns the Java release that introduced a major version.
func ReleaseOf(major uint16) int { return int(major) - 44 }

// Flags are the access_flags of a class, field or method.
type Flags uint16

// Access flags. Some bits mean different things on classes, fields and methods.
const (
	AccPublic       Flags = 0x0001
	AccPrivate      Flags = 0x0002
	AccProtected    Flags = 0x0004
	AccStatic       Flags = 0x0008
	AccFinal        Flags = 0x0010
	AccSuper        Flags = 0x0020
	AccSynchronized Flags = 0x0020
	AccVolatile     Flags = 0x0040
	AccBridge       Flags = 0x0040
	AccTransient    Flags = 0x0080
	AccVarargs      Flags = 0x0080
	AccNative       Flags = 0x0100
	AccInterface    Flags = 0x0200
	AccAbstract     Flags = 0x0400
	AccStrict       Flags = 0x0800
	AccSynthetic    Flags = 0x1000
	AccAnnotation   Flags = 0x2000
	AccEnum         Flags = 0x4000
	AccModule       Flags = 0x8000
)

// Has reports whether all the given flags are set.
func (f Flags) Has(all Flags) bool { return f&all == all }

// HasAny reports whether at least one of the given flags is set.
func (f Flags) HasAny(some Flags) bool { return f&some != 0 }

// Names with a fixed meaning to the JVM.
const (
	ObjectClass     = "java/lang/Object"
	InitName        = "<init>"
	ClassInitName   = "<clinit>"
	throwableClass  = "java/lang/Throwable"
	maxU2           = 0xFFFF
	maxParameterLen = 255 // in slots, the receiver included
)

// A Class is one class file. Its exported fields may be edited freely.
type Class struct {
	Minor, Major uint16
	Pool         *Pool
	Flags        Flags
	Name         string
	Super        string // empty for java/lang/Object and for modules
	Interfaces   []string
	Fields       []*Member
	Methods      []*Member
	Attributes   Attributes

	// These are the constants that the names came from, so that a pool with duplicates is written back as it was.
	nameIndex, superIndex Index
	interfaceIndexes      []Index
}

// A Member is a field or a method.
type Member struct {
	Name, Descriptor string
	Attributes       Attributes
	Flags            Flags

	nameIndex, descriptorIndex Index
}

// New returns a class with no members.
func New(major uint16, flags Flags, name, super string, interfaces ...string) *Class {
	return NewIn(nil, major, flags, name, super, interfaces...)
}

// NewIn is [New] in an arena. Only this module's own pipeline has one.
func NewIn(in *arena.Arena, major uint16, flags Flags, name, super string, interfaces ...string) *Class {
	const usualMembers = 4
	a := memoryOf(in)
	c := a.classes.TakeOne()
	c.Major, c.Pool, c.Flags, c.Name, c.Super, c.Interfaces = major, makePool(a, 1), flags, name, super, interfaces
	c.Fields, c.Methods = a.pointers.Take(usualMembers)[:0], a.pointers.Take(usualMembers)[:0]
	return c
}

func (c *Class) newMember(flags Flags, name, descriptor string) *Member {
	m := c.Pool.memory.members.TakeOne()
	m.Flags, m.Name, m.Descriptor, m.Attributes = flags, name, descriptor, c.Pool.memory.attributes.Take(1)[:0]
	return m
}

// IsInterface reports whether the class is an interface.
func (c *Class) IsInterface() bool { return c.Flags.Has(AccInterface) }

// Field returns the field with this name and descriptor, or nil.
func (c *Class) Field(name, descriptor string) *Member { return findMember(c.Fields, name, descriptor) }

// Method returns the method with this name and descriptor, or nil.
func (c *Class) Method(name, descriptor string) *Member {
	return findMember(c.Methods, name, descriptor)
}

func findMember(members []*Member, name, descriptor string) *Member {
	for _, m := range members {
		if m.Name == name && m.Descriptor == descriptor {
			return m
		}
	}
	return nil
}

// Ref returns a reference to a member of the class.
func (c *Class) Ref(m *Member) Ref {
	return Ref{Owner: c.Name, Name: m.Name, Descriptor: m.Descriptor, Interface: c.IsInterface() && isMethodDescriptor(m.Descriptor)}
}

// AddField adds a field and returns it.
func (c *Class) AddField(flags Flags, name string, t Type) *Member {
	field := c.newMember(flags, name, string(t))
	c.Fields = append(c.Fields, field)
	return field
}

// AddMethod adds a method whose code is what emit assembles. With a nil emit
// the method has no code.
func (c *Class) AddMethod(flags Flags, name, descriptor string, emit func(*Asm)) (*Member, error) {
	m := c.newMember(flags, name, descriptor)
	if emit != nil {
		if err := c.Assemble(m, emit); err != nil {
			return nil, err
		}
	}
	c.Methods = append(c.Methods, m)
	return m, nil
}

// An Attribute is a named run of bytes. Several attributes may share their Data: replace it, do not write into it.
type Attribute struct {
	Name string
	Data []byte

	offset    uint32 // of Data in the parsed file
	nameIndex Index
}

// Attributes is the attribute table of a class, member or Code attribute.
type Attributes []Attribute

// Find returns the first attribute with this name, or nil.
func (as Attributes) Find(name string) *Attribute {
	for i := range as {
		if as[i].Name == name {
			return &as[i]
		}
	}
	return nil
}

// Set replaces the data of the attribute with this name, or adds one.
func (as *Attributes) Set(name string, data []byte) {
	if a := as.Find(name); a != nil {
		a.Data, a.offset = data, 0
		return
	}
	*as = append(*as, Attribute{Name: name, Data: data})
}

// Remove removes all attributes with these names, and reports whether there were any.
func (as *Attributes) Remove(names ...string) bool {
	if !slices.ContainsFunc(names, func(name string) bool { return as.Find(name) != nil }) {
		return false
	}
	*as = slices.DeleteFunc(*as, func(a Attribute) bool { return slices.Contains(names, a.Name) })
	return true
}

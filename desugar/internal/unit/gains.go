package unit

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
)

// The operations on a gained supertype. Changed.java documents them.
const (
	IsInstance = "isInstance"
	Cast       = "cast"
	Adapt      = "adapt"
	Restore    = "restore"
)

// Operation returns the site of an operation on a gained supertype.
func Operation(supertype, name string) Site {
	result := classfile.Object
	if name == IsInstance {
		result = classfile.Boolean
	}
	method := classfile.Ref{Owner: supertype, Name: name, Descriptor: classfile.MethodDescriptor(result, classfile.Object)}
	return Site{Handle: classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: method}}
}

// Offers reports whether a site has code for its change.
func (m *Mender) Offers(site Site) bool { return m.mendsAt(site) != nil }

// NeedsOwnCasts reports whether a descriptor names a type that some objects have only on the Java that the class was compiled for.
// The JDK's own cast to it, such as the one in a lambda that the metafactory makes, would reject them.
func (u *Unit) NeedsOwnCasts(c *Class, descriptor string) bool {
	return slices.ContainsFunc(backport.Gains(), func(g backport.Gain) bool {
		return g.Releases.Between(c.Target, c.Release()) && classfile.NamesClass(descriptor, g.Supertype) && u.NewMender(c).Offers(Operation(g.Supertype, Cast))
	})
}

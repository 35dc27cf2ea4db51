package hierarchy

import (
	"slices"

	"example.com/desugar/classfile"
)

// A WidenedMember is a field or method whose descriptor names, or once named, a type that older targets widen.
type WidenedMember struct {
	Name string
	// Compiled is the descriptor that the compiler wrote, and Descriptor the one in the class file.
	Compiled, Descriptor string
	Flags                classfile.Flags
	// IsKeptApart says that it is not widened, since it would become the same as another method of its class.
	IsKeptApart bool
}

// WithWidened returns a copy of a header that has each of its Widened members under the widened descriptor too. The
// passes before the widening and those after it then both find the member. Defaults, which only the later ones use, are widened.
func (h *Header) WithWidened(widen func(descriptor string) string) *Header {
	both := *h
	both.HasWidened, both.members, both.Widened, both.Defaults = true, slices.Clone(h.members), slices.Clone(h.Widened), slices.Clone(h.Defaults)
	for i := range both.Widened {
		m := &both.Widened[i]
		widened := widen(m.Descriptor)
		if _, isThere := h.Declares(KeyOf(m.Name, widened)); !isThere {
			both.members = append(both.members, member{KeyOf(m.Name, widened), m.Flags, widened[0] != '('})
		}
		m.IsKeptApart = m.IsKeptApart || widened != m.Descriptor && widened[0] == '(' && h.isOverloaded(*m, widened, widen)
	}
	for i := range both.Defaults {
		both.Defaults[i].Descriptor = widen(both.Defaults[i].Descriptor)
	}
	both.Defaults = slices.DeleteFunc(both.Defaults, func(m Method) bool { // The widening removes a bridge that would call itself.
		return m.Flags.Has(classfile.AccBridge) && slices.ContainsFunc(h.Widened, func(other WidenedMember) bool {
			return other.Name == m.Name && widen(other.Descriptor) == m.Descriptor && !other.Flags.Has(classfile.AccBridge)
		})
	})
	for _, m := range h.Widened {
		at := slices.IndexFunc(both.members, func(other member) bool { return other.key == KeyOf(m.Name, widen(m.Descriptor)) })
		if both.members[at].flags.Has(classfile.AccBridge) {
			both.members[at].flags = m.Flags
		}
	}
	both.sortMembers()
	return &both
}

func (h *Header) isOverloaded(m WidenedMember, widened string, widen func(string) string) bool {
	if m.Flags.Has(classfile.AccBridge) {
		return false
	}
	flags, isThere := h.Declares(KeyOf(m.Name, widened))
	return isThere && !flags.Has(classfile.AccBridge) || slices.ContainsFunc(h.Widened, func(other WidenedMember) bool {
		return other.Name == m.Name && other.Descriptor != m.Descriptor && widen(other.Descriptor) == widened && !other.Flags.Has(classfile.AccBridge)
	})
}

// KeepsApart reports whether a method is kept apart from an overload, in this class or in one that it overrides or inherits the method from.
func (c *Class) KeepsApart(name, compiled string) bool {
	if !c.ReachesWidened {
		return false
	}
	declarers := []*Class{c}
	if name != classfile.InitName {
		declarers = append(c.Lineage(), c.AllInterfaces()...)
	}
	return slices.ContainsFunc(declarers, func(declarer *Class) bool {
		return slices.ContainsFunc(declarer.Widened, func(m WidenedMember) bool {
			return m.IsKeptApart && m.Name == name && m.Compiled == compiled && (declarer == c || !m.Flags.Has(classfile.AccPrivate))
		})
	})
}

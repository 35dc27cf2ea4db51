package program

import (
	"slices"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/input"
)

// ViewOf returns the view of the class in an entry.
//
// A class in a later version of a multi-release jar has the JDK's own classes. But if such a class passes one of their objects to
// or from the rest of the program, which has a support class for it, then all versions of that jar take the support classes too.
func (p *Program) ViewOf(e *input.Entry, c *classfile.Class) *View {
	version := e.Version()
	if p.options.Target == 0 || version <= p.options.Target || !p.Base().Types().IsNamedIn(c) {
		return p.viewFor(version, false)
	}
	shares, _ := p.sharingVersions.LoadOrStore(e.Container, sync.OnceValue(func() bool {
		return slices.ContainsFunc(e.Container.Entries, func(other *input.Entry) bool {
			return other.Kind == input.Class && other.Version() > p.options.Target && p.sharesSupportTypes(other)
		})
	}))
	return p.viewFor(version, shares.(func() bool)())
}

func (p *Program) sharesSupportTypes(e *input.Entry) bool {
	loaded, err := p.store.Peek(e, nil)
	if err != nil {
		return false // The error is reported when the entry has its turn.
	}
	base := p.Base()
	isInBase := func(ref classfile.Ref) bool {
		isReplaced := func(name string) bool {
			return base.Types().SupportClassFor(name) != nil && abi.LanguageClassFor(name) == nil
		}
		if !slices.ContainsFunc(slices.Collect(classfile.ClassesIn(ref.Descriptor)), isReplaced) || backport.SupportClassFor(ref.Owner) != nil {
			return false
		}
		found, ok := base.Lookup(ref.Owner).Resolve(ref.Name, ref.Descriptor)
		return ok && !found.Class.Platform && !found.Flags.Has(classfile.AccPrivate)
	}
	for _, ref := range loaded.Pool.Refs() {
		if isInBase(ref) {
			return true
		}
	}
	return slices.ContainsFunc(slices.Concat(loaded.Fields, loaded.Methods), func(m *classfile.Member) bool { return isInBase(loaded.Ref(m)) })
}

// SharesSupportClasses reports whether the view is of a later version of a jar, and yet has the support classes of the program's target.
func (v *View) SharesSupportClasses() bool { return v.sharesSupportClasses }

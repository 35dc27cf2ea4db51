package program

import (
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
)

// supportTypes is the part of the type map that gives the JDK's classes way to support classes.
type supportTypes struct {
	view    *View
	decided sync.Map // of bool, by the JDK's name for a top-level support class
}

// SupportClassFor returns the support class that the type map puts in place of a class of the JDK, or nil. It takes either name.
func (m *TypeMap) SupportClassFor(className string) *backport.SupportClass {
	if s := backport.SupportClassFor(className); m.Uses(s) {
		return s
	}
	return nil
}

// Uses reports whether the type map puts a support class in place of the JDK's. s may be nil.
func (m *TypeMap) Uses(s *backport.SupportClass) bool {
	if s == nil || m.support == nil {
		return false
	}
	known, ok := m.support.decided.Load(s.Outermost)
	if !ok {
		known, _ = m.support.decided.LoadOrStore(s.Outermost, m.support.view.needs(s) && m.Replace(s.Outermost) == s.Outermost)
	}
	return known.(bool)
}

func (v *View) needs(s *backport.SupportClass) bool {
	switch {
	case abi.LanguageClassFor(s.Outermost) != nil:
		return v.Target() < s.Release
	case v.sharesSupportClasses:
		return v.Base().Types().Uses(s)
	case v.Target() < s.DownTo:
		return false
	case !v.Platform.Has(ClassFiles) && s.DownTo >= abi.DefaultMethodsRelease:
		return false // Such a class counts on parts of Java 8 that Android lacks.
	}
	return v.Platform.Header(s.Outermost) == nil && (v.Target() >= abi.DefaultMethodsRelease || v.canConstruct(s))
}

// canConstruct is false of a class such as LongAccumulator, whose constructor takes a function, unless a replacement library has those.
func (v *View) canConstruct(s *backport.SupportClass) bool {
	return !slices.ContainsFunc(backport.Class(backport.TopLevelOf(s.Name)).Methods, func(m *classfile.Member) bool {
		return m.Name == classfile.InitName && strings.Contains(m.Descriptor, "Ljava/util/function/") && v.LacksTypeIn(m.Descriptor)
	})
}

// IsNamedIn is a quick test of whether a class's pool may name a class that a support class replaces.
func (m *TypeMap) IsNamedIn(c *classfile.Class) bool {
	return m.support != nil && c.Pool.MentionsAfter(backport.JDKPrefix, func(rest []byte) bool { return m.Uses(backport.SupportClassAt(rest)) })
}

// ReplaceLate returns the name of the support class that replaces a class or its companion, or else the class's own name.
func (m *TypeMap) ReplaceLate(className string) string {
	outer := strings.TrimSuffix(className, abi.CompanionSuffix)
	if s := m.SupportClassFor(outer); s != nil {
		return s.Name + className[len(outer):]
	}
	return className
}

// Lowered returns the name that a class has after all passes. It takes either name of a support class, as the sources of backports may use both.
func (m *TypeMap) Lowered(className string) string {
	return m.ReplaceLate(m.Replace(inJDK(className)))
}

// LoweredDescriptor is [TypeMap.Lowered] for each class in a descriptor.
func (m *TypeMap) LoweredDescriptor(descriptor string) string {
	return classfile.RenameIn(descriptor, m.Lowered)
}

// RenameSupportTypes gives the support classes that a class of package backport names those names that the target calls for.
func (m *TypeMap) RenameSupportTypes(c *classfile.Class) error {
	own := backport.TopLevelOf(c.Name)
	rename := func(name string) string {
		if abi.WidenedTypeFor(inJDK(name)) != nil {
			return name // The JDK's name stands for all instances, and the support class's only for those of users' classes.
		}
		if s := backport.SupportClassFor(name); s != nil && backport.TopLevelOf(s.Name) == own {
			return s.Name
		}
		return m.ReplaceLate(inJDK(name))
	}
	if !c.Pool.Mentions(abi.RuntimePackage) && !c.Pool.MentionsAfter(backport.JDKPrefix, func(rest []byte) bool { return backport.SupportClassAt(rest) != nil }) {
		return nil
	}
	return c.RenameTypes(rename)
}

// inJDK returns the name of the class that a support class replaces, or else the class's own.
func inJDK(className string) string {
	if strings.HasPrefix(className, abi.RuntimePackage) {
		if s := backport.SupportClassFor(className); s != nil {
			return s.Replaces
		}
	}
	return className
}

// builtInHeader returns the header of a class of package backport, or nil. Code has the JDK's name for a
// support class until a late pass, and the support class's own from then on, so there is a header for each.
func (v *View) builtInHeader(name string) *hierarchy.Header {
	types, stored := v.Types(), name
	if s := backport.SupportClassFor(name); s != nil && (types.Uses(s) || abi.LanguageClassFor(name) != nil) {
		stored = s.Name
	}
	c := backport.Class(stored)
	if c == nil {
		return nil
	}
	if stored == name {
		v.program.fail(types.RenameSupportTypes(c))
	} else {
		v.program.fail(c.RenameTypes(inJDK))
	}
	outline := types.outline(c)
	if outline == nil {
		outline = c
	}
	header := input.NewHeader(outline)
	header.Declaration = func() *classfile.Class { return nil }
	return header
}

package passes

import (
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/library"
)

// apartForm returns the descriptor of a method that would become the same as an overload. It keeps the types
// that have support classes. Those are interfaces, so the verifier lets any collection or generator pass for one.
func (w widening) apartForm(compiled string) string {
	return classfile.RenameIn(compiled, func(name string) string {
		if w.types.SupportClassFor(name) != nil {
			return w.keep(name)
		}
		return w.widen(name)
	})
}

func (w widening) loweredDescriptor(declarer *hierarchy.Class, name, compiled string) string {
	if widened := w.widenIn(compiled); widened == compiled || !declarer.KeepsApart(name, compiled) {
		return widened
	}
	return w.apartForm(compiled)
}

// dropNeedlessBridges removes each bridge that would call itself, or be a second copy of another method.
func (w widening) dropNeedlessBridges() {
	c := w.class
	lowered := func(m *classfile.Member) string { return w.loweredDescriptor(c.Header, m.Name, m.Descriptor) }
	var kept []*classfile.Member
	for _, m := range c.Methods {
		if m.Flags.Has(classfile.AccBridge) || !c.IsInput() {
			called := w.lastCallOf(m)
			callsItself := called.Name == m.Name && called.Descriptor != m.Descriptor && w.loweredDescriptor(c.Header, m.Name, called.Descriptor) == lowered(m)
			isCopy := func(other *classfile.Member) bool {
				return other.Name == m.Name && lowered(other) == lowered(m) && w.lastCallOf(other) == called
			}
			if callsItself && c.IsInput() || slices.ContainsFunc(kept, isCopy) {
				continue
			}
		}
		kept = append(kept, m)
	}
	c.Methods = kept
}

func (w widening) lastCallOf(m *classfile.Member) (called classfile.Ref) {
	for in := range m.ConstantUses() {
		if ref := w.class.Pool.Ref(in.Index()); ref.IsMethod() {
			called = ref
		}
	}
	return called
}

// reportKeptApart is for a method that other jars can call. They must see the class to know its descriptor.
func (w widening) reportKeptApart(m *classfile.Member) {
	c := w.class
	if c.IsInterface() && programLacksDefaults(c) && !m.Flags.Has(classfile.AccAbstract) {
		w.unit.Refuse(c, c.OriginOf(m), w.overloadError(m.Name, c.Name))
	}
	if library.IsBackportClass(c.Name) {
		return // An earlier run wrote it, for callers in its own jar.
	}
	isOwnOverload := func(own hierarchy.WidenedMember) bool {
		return own.IsKeptApart && own.Name == m.Name && own.Descriptor == m.Descriptor
	}
	if !c.Flags.Has(classfile.AccPublic) || !m.Flags.HasAny(classfile.AccPublic|classfile.AccProtected) || !slices.ContainsFunc(c.Header.Widened, isOwnOverload) {
		return
	}
	method := c.Ref(m)
	described, symbols := diag.DescribeMember(method), diag.SymbolsOf(method)
	w.unit.Report(c, c.OriginOf(m), &diag.Finding{Code: diag.CannotLower, Symbols: symbols, Describe: func() (string, string) {
		goal, _ := c.View.Platform.Goal()
		return fmt.Sprintf("%s would be the same as an overload in %s, and a caller that is desugared without this class would reach that overload", described, goal),
			"give the method a name of its own; if each caller is desugared with this class as an input or on --classpath,"
	}})
}

func (w widening) overloadError(name, otherClass string) error {
	return w.class.CannotLower("a method %s that differs from another in %s only by a type that the target lacks", classfile.DecodeText(name), classfile.BinaryName(otherClass))
}

// checkInheritedOverloads finds a method that would begin to override an inherited overload, or cease to override what it does.
func (w widening) checkInheritedOverloads() {
	c := w.class
	if !c.Header.ReachesWidened || !c.IsLowered() || !c.IsInput() {
		return
	}
	supertypes := append(c.Header.Superclass.Lineage(), c.Header.AllInterfaces()...)
	for _, m := range c.Methods {
		if m.Name[0] == '<' || m.Flags.Has(classfile.AccSynthetic) || m.Attributes.Find(abi.WidenedMarker) != nil {
			continue
		}
		if other := w.inheritedOverloadOf(m, supertypes); other != nil {
			w.unit.Refuse(c, c.OriginOf(m), w.overloadError(m.Name, other.Name))
		}
	}
}

func (w widening) inheritedOverloadOf(m *classfile.Member, supertypes []*hierarchy.Class) (overloader *hierarchy.Class) {
	c := w.class
	lowered := w.loweredDescriptor(c.Header, m.Name, m.Descriptor)
	// A bridge shows that a method with other parameters is overridden after all.
	isOverload := func(descriptor string) bool {
		parameters, _, _ := strings.Cut(m.Descriptor, ")")
		return !strings.HasPrefix(descriptor, parameters+")") && c.Method(m.Name, descriptor) == nil
	}
	overrides := false
	for _, super := range supertypes {
		for _, other := range super.Widened {
			if other.Name != m.Name || other.Flags.HasAny(classfile.AccPrivate|classfile.AccBridge) {
				continue
			}
			isSame, endsSame := other.Compiled == m.Descriptor, w.loweredDescriptor(super, m.Name, other.Compiled) == lowered
			if isSame && !endsSame || endsSame && isOverload(other.Compiled) {
				return super
			}
			overrides = overrides || isSame
		}
		flags, declares := super.Declares(hierarchy.KeyOf(m.Name, lowered))
		if declares && !flags.Has(classfile.AccPrivate) && isOverload(lowered) && w.types.SupportClassFor(super.Name) == nil {
			overloader = super
		}
	}
	if overrides {
		return nil
	}
	return overloader
}

// checkMixedTargets finds a use of a member that only one side has widened.
func (w widening) checkMixedTargets() {
	c := w.class
	// A class that has been lowered has its support classes already, and this one gets them later.
	withSupportClasses := func(descriptor string) string { return classfile.RenameIn(descriptor, w.types.ReplaceLate) }
	for _, ref := range c.Pool.Refs() {
		owner := c.Lookup(ref.Owner)
		if owner == nil || owner.Platform || !abi.MayNameWidenedType(ref.Descriptor) {
			continue
		}
		widened := w.widenIn(ref.Descriptor)
		for _, declarer := range append(owner.Lineage(), owner.AllInterfaces()...) {
			if slices.ContainsFunc(declarer.Widened, func(m hierarchy.WidenedMember) bool {
				if m.Name != ref.Name || m.Compiled != ref.Descriptor {
					return false
				}
				if m.Descriptor == m.Compiled {
					return widened != m.Compiled && staysNewer(c, declarer)
				}
				return widened == m.Compiled || !m.IsKeptApart && withSupportClasses(w.widenIn(m.Descriptor)) != withSupportClasses(widened)
			}) {
				w.unit.RefuseMixedTargets(c, declarer.Name, "only one side has widened the types of "+diag.DescribeMember(ref))
			}
		}
	}
}

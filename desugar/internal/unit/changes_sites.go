package unit

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/library"
)

// MendCalls rewrites each call of the class that needs a change.
func (m *Mender) MendCalls() error {
	c := m.class
	candidates, super := m.candidates(), c.Super
	if candidates == nil {
		return nil
	}
	type place struct {
		method *classfile.Member
		pc     int
	}
	type mended struct {
		site  Site
		mends []mend
	}
	found, wanted := map[place]mended{}, map[classfile.Index]bool{}
	for _, method := range c.Methods {
		for pc, site := range c.sitesIn(method, candidates) {
			site.isSuper = site.isSuper && site.Owner == super
			site.report = func(f *diag.Finding) { m.unit.Report(c, m.unit.OriginAt(c, method, pc), f) }
			if mends := m.mendsAt(site.Site); mends != nil {
				found[place{method, pc}], wanted[site.constant] = mended{site.Site, mends}, true
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	err := c.Rewrite(MethodTags, func(i classfile.Index) bool { return wanted[i] }, func(method *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		at := found[place{method, in.PC}]
		m.emit(a, at.site, at.mends)
	})
	if err != nil || c.Super == super {
		return err
	}
	return c.callStandInFor(super)
}

// callStandInFor redirects the super(...) calls that needed no change, once another has given the class a new superclass.
func (c *Class) callStandInFor(formerSuper string) error {
	constructors := map[classfile.Index]bool{}
	for i, ref := range c.Pool.Refs() {
		if ref.Owner == formerSuper && ref.Name == classfile.InitName {
			constructors[i] = true
		}
	}
	sites := map[*classfile.Member]map[int]*foundSite{}
	for _, method := range c.Methods {
		sites[method] = c.sitesIn(method, constructors)
	}
	return c.Rewrite(MethodTags, func(i classfile.Index) bool { return constructors[i] }, func(method *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		if site := sites[method][in.PC]; site != nil && site.isSuper {
			a.Invokespecial(classfile.Ref{Owner: c.Super, Name: site.Name, Descriptor: site.Descriptor})
		}
	})
}

// candidates returns the constants that may need a change, or nil. Each maps to whether that depends on the operands.
func (m *Mender) candidates() (candidates map[classfile.Index]bool) {
	c := m.class
	mapsTypes := c.View.Types().HasLibraries()
	for i, ref := range c.Pool.Refs() {
		if !mapsTypes && !m.mayChange(ref) {
			continue
		}
		for change := range library.ChangesOf(c.View, c.Release(), ref) {
			if m.mayApply(change) {
				if candidates == nil {
					candidates = map[classfile.Index]bool{}
				}
				candidates[i] = candidates[i] || change.Guard <= backport.OfType || change.Form == backport.StandIn || change.Form == backport.Creation
			}
		}
	}
	return candidates
}

// mayChange rules out most references, before any class is looked up.
func (m *Mender) mayChange(ref classfile.Ref) bool {
	changes, c := backport.ChangesOf(ref.Name, ref.Descriptor), m.class
	for i := range changes {
		if change := &changes[i]; change.Releases.Between(c.Target, c.Release()) && (change.Owner == ref.Owner || ref.Name != classfile.InitName) {
			return true
		}
	}
	return false
}

var patternQuote = classfile.Ref{Owner: "java/util/regex/Pattern", Name: "quote", Descriptor: "(Ljava/lang/String;)Ljava/lang/String;"}

// quoted marks the result of patternQuote, which means the same everywhere.
const quoted = -1

type foundSite struct {
	Site
	constant classfile.Index
}

// sitesIn returns the instructions of a method that use one of the candidates, by their offsets.
func (c *Class) sitesIn(m *classfile.Member, candidates map[classfile.Index]bool) (sites map[int]*foundSite) {
	needsOperands := false
	for in := range m.ConstantUses() {
		if !c.Pool.Tag(in.Index()).IsRef() {
			continue
		}
		dependsOnOperands, isCandidate := candidates[in.Index()]
		if !isCandidate {
			continue
		}
		if use, isUse := in.Handle(c.Pool); isUse && !c.SkipsLinkCheck(m) {
			if sites == nil {
				sites = map[int]*foundSite{}
			}
			sites[in.PC], needsOperands = &foundSite{Site{Handle: use}, in.Index()}, needsOperands || dependsOnOperands
		}
	}
	if needsOperands {
		c.traceOperands(m, sites)
	}
	return sites
}

// traceOperands fills in what the verifier knows at each site. Code that cannot be followed leaves the rest unknown.
func (c *Class) traceOperands(m *classfile.Member, sites map[int]*foundSite) {
	e, err := c.Edit(m)
	if err != nil {
		return
	}
	_ = e.Trace(classfile.Tracer{
		Before: func(in classfile.Instruction, s *classfile.State) {
			site := sites[in.PC]
			if site == nil {
				return
			}
			stack := classfile.Values(s.Stack)
			first := len(stack) - len(site.operandTypes())
			if first < 0 {
				return
			}
			if site.operands = slices.Clip(stack[first:]); site.Name == classfile.InitName && first > 0 {
				site.isSuper, site.uninitialized = stack[first-1].Kind == classfile.UninitializedThisKind, uninitializedIn(s, site.Ref)
			}
		},
		// The mark follows the string through the stack and the locals, and ends at a frame, where another value may join it.
		After: func(in classfile.Instruction, s *classfile.State) {
			if (in.Op == classfile.Ldc || in.Op == classfile.LdcW) && c.Pool.Tag(in.Index()) == classfile.TagString {
				s.Stack[len(s.Stack)-1].New = int32(in.Index())
			} else if in.Op == classfile.Invokestatic && c.Pool.Ref(in.Index()) == patternQuote {
				s.Stack[len(s.Stack)-1].New = quoted
			}
		},
	})
}

package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// checkLinks reports what a finished class needs and its target lacks. It goes through
// the unresolved constants, and reads code only to say where one of them is used.
func checkLinks(u *unit.Unit, c *unit.Class) error {
	l := linkCheck{Unit: u, class: c}
	if !u.Policy().IgnoresAll() {
		l.checkUnresolved()
		l.checkInheritedDefaults()
	}
	hasNewConstants := c.Target < abi.NestsRelease && c.Pool.Has(classfile.TagDynamic) ||
		c.Target < abi.InvokedynamicRelease && (c.Pool.Has(classfile.TagMethodHandle) || c.Pool.Has(classfile.TagMethodType))
	if l.findings == nil && !hasNewConstants {
		return nil
	}
	for _, m := range c.Methods {
		if err := l.checkCode(m); err != nil {
			return err
		}
	}
	return nil
}

type linkCheck struct {
	*unit.Unit
	class    *unit.Class
	findings map[any]*diag.Finding // by class name or classfile.Ref
}

func (l *linkCheck) checkUnresolved() {
	c, unresolved := l.class, l.class.Unresolved()
	for i := range unresolved.All() {
		if !c.Pool.Tag(i).IsRef() {
			name := classfile.ElementClass(c.Pool.ClassName(i))
			l.note(name, c.View.MissingClass(name))
			continue
		}
		// A missing owner is reported as a class, and not again for each of its members.
		ref := c.Pool.Ref(i)
		if isNestedInPlatformClass(c, ref.Owner) {
			continue
		}
		if r := c.Resolve(classfile.Handle{Ref: ref}); r.Status == program.NoMember || r.Status == program.NotPublic && !mayUseNonPublic(c, r.Member) {
			l.note(ref, findingFor(c, r, ref))
		}
	}
	if !unresolved.IsEmpty() {
		l.checkDeclarations()
	}
	// The types of a call site, such as the interface of a lambda that stays, need no Class constant.
	for i := range c.Pool.All(classfile.TagInvokeDynamic, classfile.TagMethodType) {
		if descriptor := typeOfDynamic(c.Pool, i); c.CannotLoadTypeIn(descriptor) {
			for name := range classfile.ClassesIn(descriptor) {
				l.note(name, c.View.MissingClass(name))
			}
		}
	}
}

// isNestedInPlatformClass is true in a jar such as jaxb-api, whose classes the target has too. The JVM loads
// its own outer class, so the jar's nested classes are never reached, and their calls of accessors need not link.
func isNestedInPlatformClass(c *unit.Class, outer string) bool {
	return strings.HasPrefix(c.Name, outer+"$") && c.Lookup(outer) != nil && c.Lookup(outer).Platform
}

// typeOfDynamic returns the descriptor of a call site or a method type, and "" for any other constant.
func typeOfDynamic(p *classfile.Pool, i classfile.Index) string {
	if p.Tag(i) == classfile.TagInvokeDynamic {
		return p.Dynamic(i).Descriptor
	}
	return p.MethodType(i)
}

func (l *linkCheck) note(key any, f *diag.Finding) {
	if l.Policy().Ignores(f) {
		return
	}
	if l.findings == nil {
		l.findings = map[any]*diag.Finding{}
	}
	l.findings[key] = f
}

// mayUseNonPublic reports whether the class has access to a member that is not public on the target, though a later Java may have made it so.
func mayUseNonPublic(c *unit.Class, m hierarchy.Member) bool {
	return classfile.SamePackage(c.Name, m.Class.Name) ||
		m.Flags.Has(classfile.AccProtected) && (c.Header.Extends(m.Class.Name) || len(c.Header.Unknown) > 0)
}

// checkDeclarations checks the supertypes, and also the types of all members, since reflection on a class loads them.
func (l *linkCheck) checkDeclarations() {
	c := l.class
	for _, super := range c.Header.DirectSupertypes() {
		if super.Missing {
			l.Report(c, c.Origin(), c.View.ResolveClass(super).Finding())
		}
	}
	for _, members := range [...][]*classfile.Member{c.Fields, c.Methods} {
		for _, m := range members {
			for name := range classfile.ClassesIn(m.Descriptor) {
				if c.CannotLoad(name) {
					l.reportOfMember(m, c.View.MissingClass(name))
				}
			}
			if l.findings != nil {
				for _, i := range m.Attributes.Constants(classfile.AttrExceptions) {
					l.reportOfMember(m, l.findings[c.Pool.ClassName(i)])
				}
			}
		}
	}
}

// checkInheritedDefaults finds a class that leaves a method to a default which the target does not have yet.
func (l *linkCheck) checkInheritedDefaults() {
	c := l.class
	if c.Flags.Has(classfile.AccAbstract) || !c.IsLowered() || len(c.Header.Unknown) > 0 {
		return
	}
	for _, m := range c.Header.Unfinished {
		call := c.SuperCall(m)
		if r := c.Resolve(call); r.Status == program.NoBody && r.Class.Platform && l.Replacement(c, library.Missing|library.SpecifiedDefault, call) == nil {
			l.Report(c, c.Origin(), r.Finding())
		}
	}
}

func (l *linkCheck) reportOfMember(m *classfile.Member, f *diag.Finding) {
	if f != nil && !l.class.SkipsLinkCheck(m) {
		l.Report(l.class, l.class.OriginOf(m), f)
	}
}

func (l *linkCheck) checkCode(m *classfile.Member) error {
	c := l.class
	code, err := c.Code(m)
	if code == nil || c.SkipsLinkCheck(m) {
		return err
	}
	for in := range code.Instructions() {
		if in.Index() != 0 && !isInSwitchMap(c, m, code, in) {
			l.checkConstant(m, in.PC, in.Index(), map[classfile.Index]bool{})
		}
	}
	for _, h := range code.Handlers {
		l.checkConstant(m, h.Target, h.CatchType, nil)
	}
	return nil
}

// isInSwitchMap reports whether an instruction reads an enum's constant for the table that a compiler makes for
// a switch. That code passes over a constant which is absent, and no value can then reach its case.
func isInSwitchMap(c *unit.Class, m *classfile.Member, code *classfile.Code, in classfile.Instruction) bool {
	if in.Op != classfile.Getstatic || !(c.Flags | m.Flags).Has(classfile.AccSynthetic) || c.CannotLoad(c.Pool.Ref(in.Index()).Owner) {
		return false
	}
	return slices.ContainsFunc(code.Handlers, func(h classfile.Handler) bool {
		return h.Start <= in.PC && in.PC < h.End && c.Pool.ClassName(h.CatchType) == "java/lang/NoSuchFieldError"
	})
}

func (l *linkCheck) checkConstant(m *classfile.Member, pc int, i classfile.Index, seen map[classfile.Index]bool) {
	c, p := l.class, l.class.Pool
	report := func(key any) {
		if f := l.findings[key]; f != nil {
			l.Report(c, l.OriginAt(c, m, pc), f)
		}
	}
	reportRef := func(ref classfile.Ref) {
		report(classfile.ElementClass(ref.Owner))
		report(ref)
	}
	refuse := func(what string) { l.Refuse(c, l.OriginAt(c, m, pc), c.CannotLower("%s", what)) }
	for name := range classfile.ClassesIn(typeOfDynamic(p, i)) {
		report(name)
	}
	switch tag := p.Tag(i); {
	case tag == classfile.TagClass:
		report(classfile.ElementClass(p.ClassName(i)))
	case tag.IsRef():
		reportRef(p.Ref(i))
	case tag == classfile.TagInvokeDynamic && c.Target < abi.InvokedynamicRelease:
		refuse("a call site that is linked by " + diag.SymbolOf(p.Dynamic(i).Bootstrap.Ref))
	case tag == classfile.TagDynamic && c.Target < abi.NestsRelease:
		refuse("a dynamic constant that is a bootstrap method's argument")
	case tag >= classfile.TagMethodHandle && c.Target < abi.InvokedynamicRelease:
		refuse("a method handle or method type constant")
	case tag == classfile.TagMethodHandle:
		reportRef(p.Handle(i).Ref)
	case tag >= classfile.TagDynamic && !seen[i]:
		seen[i] = true
		reportRef(p.Dynamic(i).Bootstrap.Ref)
		for _, arg := range p.Dynamic(i).Args {
			l.checkConstant(m, pc, arg, seen)
		}
	}
}

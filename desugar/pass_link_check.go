package desugar

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
)

// checkLinks reports what a finished class needs and its target lacks. It goes
// through the pool, and looks at code only to say where a bad constant is used.
func checkLinks(u *unit, c *class) error {
	l := linkCheck{unit: u, class: c}
	if u.Detailed || !slices.Contains(u.AllowMissing, "*") { // otherwise nobody would hear of a finding
		l.checkSuspects()
		l.checkUnfinished()
	}
	hasNewConstants := c.target < nestsRelease && c.Pool.Has(classfile.TagDynamic) ||
		c.target < invokedynamicRelease && (c.Pool.Has(classfile.TagMethodHandle) || c.Pool.Has(classfile.TagMethodType))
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
	*unit
	class    *class
	findings map[any]*finding // by class name or classfile.Ref
}

func (l *linkCheck) checkSuspects() {
	c := l.class
	for i, suspect := range c.suspects {
		if i := classfile.Index(i); suspect && c.Pool.Tag(i).IsRef() {
			l.checkMember(c.Pool.Ref(i))
		} else if suspect {
			l.checkClass(c.Pool.ClassName(i))
		}
	}
	if c.suspects != nil {
		l.checkDeclarations()
	}
}

func (l *linkCheck) note(key any, f *finding) {
	if f == nil || l.ignores(f) {
		return
	}
	if l.findings == nil {
		l.findings = map[any]*finding{}
	}
	l.findings[key] = f
}

func (l *linkCheck) checkClass(name string) {
	name = classfile.ElementClass(name)
	l.note(name, l.class.view.missingClass(l.class.view.Lookup(name)))
}

func (l *linkCheck) checkMember(ref classfile.Ref) {
	c, owner := l.class, l.class.lookup(ref.Owner)
	if c.resolvesPlainly(ref) {
		return
	}
	found, resolved := owner.Resolve(ref.Name, ref.Descriptor)
	switch {
	case !resolved && !isSignaturePolymorphic(owner, ref):
		l.note(ref, c.view.missingMember(ref))
	case resolved && !mayUseNonPublic(c, found):
		l.note(ref, c.view.inaccessibleMember(ref))
	}
}

func isSignaturePolymorphic(owner *hierarchy.Class, ref classfile.Ref) bool {
	if !strings.HasPrefix(owner.Name, "java/lang/invoke/") {
		return false
	}
	return slices.ContainsFunc([]classfile.Type{classfile.Object, classfile.Boolean, classfile.Void}, func(result classfile.Type) bool {
		flags, _ := owner.Declares(hierarchy.KeyOf(ref.Name, classfile.MethodDescriptor(result, "["+classfile.Object)))
		return flags.Has(classfile.AccNative | classfile.AccVarargs)
	})
}

// mayUseNonPublic catches members that a later Java made public.
func mayUseNonPublic(c *class, m hierarchy.Member) bool {
	return classfile.SamePackage(c.Name, m.Class.Name) ||
		m.Flags.Has(classfile.AccProtected) && (c.compiled.Extends(m.Class.Name) || len(c.compiled.Unknown) > 0)
}

// checkDeclarations covers supertypes, and the types of members: reflection on a class loads them all.
func (l *linkCheck) checkDeclarations() {
	c := l.class
	for _, super := range append([]*hierarchy.Class{c.compiled.Superclass}, c.compiled.Superinterfaces...) {
		if super != nil && super.Missing {
			l.require(c, c.origin, c.view.missingClass(super))
		}
	}
	for _, members := range [...][]*classfile.Member{c.Fields, c.Methods} {
		for _, m := range members {
			for name := range classfile.ClassesIn(m.Descriptor) {
				if c.isUnloadable(name) {
					l.requireOfMember(m, c.view.missingClass(c.view.Lookup(name)))
				}
			}
			if l.findings != nil {
				for _, i := range m.Attributes.Constants(classfile.AttrExceptions) {
					l.requireOfMember(m, l.findings[c.Pool.ClassName(i)])
				}
			}
		}
	}
}

// checkUnfinished finds a class that leaves a method to a default which the target's platform does not have yet.
func (l *linkCheck) checkUnfinished() {
	c := l.class
	if c.Flags.Has(classfile.AccAbstract) {
		return
	}
	for _, m := range c.compiled.Unfinished {
		found, _ := c.compiled.Resolve(m.Name, m.Descriptor)
		isAbstract := found.Class != nil && found.Class.Platform && found.Class.IsInterface() && found.Flags.Has(classfile.AccAbstract)
		if isAbstract && c.isLowered() && len(c.compiled.Unknown) == 0 && !isIteratorRemove(found, classfile.Ref{Name: m.Name}) && c.inheritedStandIn(m) == nil {
			l.require(c, c.origin, c.view.missingDefault(found.Class, m.Name))
		}
	}
}

func (l *linkCheck) requireOfMember(m *classfile.Member, f *finding) {
	if f == nil {
		return
	}
	if from := l.class.originOf(m); !from.vetted {
		l.require(l.class, from, f)
	}
}

func (l *linkCheck) checkCode(m *classfile.Member) error {
	c := l.class
	code, err := c.Code(m)
	if code == nil || c.originOf(m).vetted {
		return err
	}
	for in := range code.Instructions() {
		if in.Index() != 0 {
			l.checkConstant(m, in.PC, in.Index(), map[classfile.Index]bool{})
		}
	}
	for _, h := range code.Handlers {
		l.checkConstant(m, h.Target, h.CatchType, nil)
	}
	return nil
}

func (l *linkCheck) checkConstant(m *classfile.Member, pc int, i classfile.Index, seen map[classfile.Index]bool) {
	c, p := l.class, l.class.Pool
	report := func(key any) {
		if f := l.findings[key]; f != nil {
			l.require(c, c.originAt(m, pc), f)
		}
	}
	reportRef := func(ref classfile.Ref) {
		report(classfile.ElementClass(ref.Owner))
		report(ref)
	}
	refuse := func(what string) { l.add(causeOf(cannotLower(c, "%s", what)), c.locate(c.originAt(m, pc))) }
	switch tag := p.Tag(i); {
	case tag == classfile.TagClass:
		report(classfile.ElementClass(p.ClassName(i)))
	case tag.IsRef():
		reportRef(p.Ref(i))
	case tag == classfile.TagInvokeDynamic && c.target < invokedynamicRelease:
		refuse("a call site that is linked by " + javaMember(p.Dynamic(i).Bootstrap.Ref))
	case tag == classfile.TagDynamic && c.target < nestsRelease:
		refuse("a dynamic constant that is a bootstrap method's argument")
	case tag >= classfile.TagMethodHandle && c.target < invokedynamicRelease:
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

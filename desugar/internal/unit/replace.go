package unit

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/library"
)

// Replacement returns what a use of a member by c becomes for one of the reasons, or nil.
func (u *Unit) Replacement(c *Class, reasons library.Reason, use classfile.Handle) *library.Replacement {
	if reasons&library.Changed != 0 {
		if mends := u.NewMender(c).mendsAt(Site{Handle: use}); mends != nil {
			return mends[0].Replacement
		}
	}
	return u.replacement(c, reasons&^library.Changed, use, nil)
}

func (u *Unit) replacement(c *Class, reasons library.Reason, use classfile.Handle, change *backport.Change) *library.Replacement {
	owner := c.Lookup(use.Owner)
	if owner == nil {
		return nil
	}
	r, err := u.library.Replacement(reasons, library.Use{Handle: use, View: c.View, OwnerClass: owner, IsOwn: owner == c.Header, Change: change})
	if err != nil {
		u.Refuse(c, Origin{}, err)
	}
	return r
}

// Link gives c whatever it needs to call the replacement of a use at from, and returns the call.
func (u *Unit) Link(c *Class, from Origin, use classfile.Handle, r *library.Replacement) (call classfile.Handle, err error) {
	switch call = r.Call; {
	case r.Body != nil:
		call.Ref, err = u.Helper(Helper{Name: call.Name, Descriptor: call.Descriptor, Key: use, From: from, Emit: r.Body}, c)
	case r.Shared == nil:
	case r.TakesCaller:
		call.Owner = c.Use(r.Shared)
		call.Ref, err = u.Helper(helperWithLookup(call.Ref, use), c)
	case r.Shared.Small != nil && !c.IsInterface() && c.Major >= classfile.MajorOf(abi.OldestRelease):
		small := r.Shared.Small.Methods[0]
		call.Ref, err = u.Helper(Helper{Name: abi.BackportHelperPrefix + small.Name, Descriptor: small.Descriptor, Key: r.Shared.Name, CopyOf: r.Shared.Small, MayOverload: true}, c)
	default:
		call.Owner = c.Use(r.Shared)
	}
	return call, err
}

// helperWithLookup calls a caller-sensitive backport, with the lookup of the class that the helper is in.
func helperWithLookup(method classfile.Ref, use classfile.Handle) Helper {
	t := classfile.MethodTypeOf(method.Descriptor)
	t.Params = t.Params[:len(t.Params)-1]
	return Helper{Name: abi.BackportHelperPrefix + use.Name, Descriptor: t.Descriptor(), Key: method, MayOverload: true, Emit: func(a *classfile.Asm) {
		a.LoadArguments()
		a.Invokestatic(emit.CallersLookup)
		a.Invokestatic(method)
		a.Return(t.Result)
	}}
}

// Substitute is [Unit.Link] for a use in the code of the input, which the report counts.
func (u *Unit) Substitute(c *Class, from Origin, use classfile.Handle, r *library.Replacement) (classfile.Handle, error) {
	if r.IsBackport {
		u.report.Backported.Add(1)
	}
	if r.IsPartial {
		u.Report(c, from, c.Resolve(use).Finding())
	}
	return u.Link(c, from, use, r)
}

// ReplaceMembers rewrites each instruction whose member has a replacement for a reason. It reports whether there was any.
func (u *Unit) ReplaceMembers(c *Class, reason library.Reason) (bool, error) {
	candidates := c.candidatesFor(reason)
	if candidates == nil {
		return false, nil
	}
	type place struct {
		method *classfile.Member
		pc     int
	}
	sites, wanted := map[place]replacedSite{}, map[classfile.Index]bool{}
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if !candidates.Has(in.Index()) {
				continue
			}
			if site := u.siteAt(c, reason, m, in); site.Replacement != nil {
				sites[place{m, in.PC}], wanted[in.Index()] = site, true
			}
		}
	}
	if len(sites) == 0 {
		return false, nil
	}
	return true, c.Rewrite(MemberTags, func(i classfile.Index) bool { return wanted[i] }, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		if site, ok := sites[place{m, in.PC}]; ok {
			var from Origin
			if site.Body != nil || site.IsPartial { // Only a new helper or a finding needs its origin, and finding the line takes time.
				from = u.OriginAt(c, m, in.PC)
			}
			call, err := u.Substitute(c, from, site.use, site.Replacement)
			if a.Fail(err); site.Form == library.Completion {
				u.emitCompletion(a, c, site, call, u.OriginAt(c, m, in.PC))
			} else {
				site.emit(a, call)
			}
		}
	})
}

// candidatesFor returns the constants that may have a replacement for one of the reasons.
func (c *Class) candidatesFor(reasons library.Reason) (candidates ConstantSet) {
	if reasons.IsForUnresolved() {
		for i := range c.Unresolved().All() {
			// No replacement can supply a type that is missing from the member's descriptor.
			if c.Pool.Tag(i).IsRef() && !c.View.LacksTypeIn(c.Pool.Ref(i).Descriptor) {
				candidates.Add(c.Pool, i)
			}
		}
	}
	if reasons.IsForNamed() {
		for i, ref := range c.Pool.Refs() {
			if reasons.Names(c.View, ref) {
				candidates.Add(c.Pool, i)
			}
		}
	}
	return candidates
}

// A replacedSite is an instruction with its replacement, which is nil if it has none.
type replacedSite struct {
	*library.Replacement
	use classfile.Handle
	// uninitialized is, for a factory, how often the object that it replaces is on the stack.
	uninitialized int
}

func (u *Unit) siteAt(c *Class, reason library.Reason, m *classfile.Member, in classfile.Instruction) (site replacedSite) {
	var isUse bool
	if site.use, isUse = in.Handle(c.Pool); isUse && !c.SkipsLinkCheck(m) {
		site.Replacement = u.Replacement(c, reason, site.use)
	}
	if site.Replacement != nil && site.Form == library.Factory {
		if site.uninitialized = c.uninitializedCopies(m, in); site.uninitialized == 0 {
			site.Replacement = site.ForSubclass
		}
	} else if site.Replacement != nil && site.Form == library.Completion {
		traced := &foundSite{Site: Site{Handle: site.use}}
		c.traceOperands(m, map[int]*foundSite{in.PC: traced})
		if site.uninitialized = traced.uninitialized; site.uninitialized == 0 && !traced.isSuper {
			site.Replacement = nil
		}
	}
	return site
}

func (site replacedSite) emit(a *classfile.Asm, call classfile.Handle) {
	if site.Form == library.ConstructorArgument {
		backport.EmitConstructor(a, site.use.Ref, call.Ref)
		return
	}
	a.Access(call)
	switch {
	case site.Form == library.WiderResult:
		a.Checkcast(site.use.Type().Result.ClassName())
	case site.uninitialized == 1: // Nobody wants the object, so both the old one and the new one go.
		a.Op(classfile.Pop2)
	case site.uninitialized == 2: // The new object takes the place of both copies of the old one.
		a.Op(classfile.DupX2, classfile.Pop, classfile.Pop2)
	}
}

// uninitializedCopies returns how often the object that an invokespecial initialises is on the stack: twice after new and
// dup, or once if the code does not want it. It returns 0 where no other object can take its place, as in super(...).
func (c *Class) uninitializedCopies(m *classfile.Member, call classfile.Instruction) (copies int) {
	e, err := c.Edit(m)
	if err != nil {
		return 0
	}
	err = e.Trace(classfile.Tracer{Before: func(in classfile.Instruction, s *classfile.State) {
		if in.PC == call.PC {
			copies = uninitializedIn(s, c.Pool.Ref(in.Index()))
		}
	}})
	if err != nil {
		return 0
	}
	return copies
}

func uninitializedIn(s *classfile.State, constructor classfile.Ref) (copies int) {
	stack := classfile.Values(s.Stack)
	top := len(stack) - len(classfile.MethodTypeOf(constructor.Descriptor).Params) - 1
	if top < 0 || stack[top].Kind != classfile.UninitializedKind || slices.Contains(s.Locals, stack[top]) {
		return 0
	}
	if lowest := slices.Index(stack, stack[top]); top-lowest < 2 {
		return top - lowest + 1
	}
	return 0
}

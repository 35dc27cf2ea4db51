package desugar

import (
	"errors"
	"fmt"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/input"
)

// A unit is a nest or a lone class, with the classes made for them. One
// goroutine owns it, so the passes need no locks.
type unit struct {
	*run
	classes []*class
	nest    *nestAccess // set by the nestmates pass
}

// lower runs the passes over input classes that form a unit.
func (r *run) lower(hosts ...*class) {
	u := &unit{run: r, classes: hosts}
	for _, c := range hosts {
		if c.Flags.Has(classfile.AccModule) {
			lowerModuleDescriptor(c)
			return
		}
		if c.compiled.Cyclic {
			u.add(cause{code: CyclicHierarchy, message: "a supertype of the class is its own supertype", remedy: "compile the classes again, together"},
				c.locate(origin{}))
			return
		}
	}
	for i := range r.passes {
		p := &r.passes[i]
		for _, c := range u.classes {
			if !p.when(c) {
				continue
			}
			if err := p.run(u, c); err != nil {
				u.fail(c, err)
				return
			}
		}
	}
}

// fail reports an error that ended a pass.
func (u *unit) fail(c *class, err error) {
	var from origin
	if inMethod, ok := errors.AsType[*classfile.MethodError](err); ok {
		from = origin{method: inMethod.Name, descriptor: inMethod.Descriptor}
		if m := c.Method(inMethod.Name, inMethod.Descriptor); m != nil {
			from = c.originOf(m)
		}
		err = inMethod.Err
	}
	u.add(causeOf(err), c.locate(from))
}

// generate adds a class that was made for the code at from in c.
func (u *unit) generate(c *class, made *classfile.Class, from origin) *class {
	made.Flags |= classfile.AccSynthetic
	made.Attributes.Set(input.Marker, nil)
	added := &class{Class: made, view: c.view, target: c.target, host: c.host, origin: from}
	if c.target != 0 { // without one, no later pass asks
		added.compiled = c.view.Link(input.NewHeader(made))
	}
	c.host.edited, c.host.generated = true, append(c.host.generated, added)
	u.classes = append(u.classes, added)
	return added
}

// addHelper adds a static method for the code of c that a is assembling, and returns a reference to it. It is
// private to c, unless that is an interface that can have no code but its initialiser: then it is in a class beside it.
func (u *unit) addHelper(c *class, a *classfile.Asm, name, descriptor string, from origin, emit func(*classfile.Asm)) classfile.Ref {
	flags := classfile.AccPrivate | classfile.AccStatic
	if c.IsInterface() && (c.release() < defaultMethodsRelease || c.lostBodies) {
		if c.helpers == nil {
			made := c.Arena().New(c.Major, classfile.AccFinal|classfile.AccSuper, u.nextName(c, helpersInfix), classfile.ObjectClass)
			c.helpers = u.generate(c, made, origin{})
		}
		c, flags = c.helpers, classfile.AccStatic
	}
	ref := classfile.Ref{Owner: c.Name, Name: c.freeName(name), Descriptor: descriptor, Interface: c.IsInterface()}
	_, err := c.addMethod(flags, ref.Name, descriptor, from, emit)
	a.Fail(err)
	return ref
}

// noteSite lists a dynamic site that has been replaced, for a detailed report.
func (u *unit) noteSite(c *class, from origin, i classfile.Index, replacement string) {
	if u.Detailed {
		site := describeSite(c.Class, i)
		site.Location, site.Replacement = c.locate(from), classfile.BinaryName(replacement)
		u.addSite(site)
	}
}

// replaceByHelpers replaces the call sites that bootstrap through a class by
// calls to static helpers, one for each constant. build returns nil for a site that can stay.
func (u *unit) replaceByHelpers(c *class, bootstrapClass, name string, build func(classfile.Dynamic, *classfile.MethodType) func(*classfile.Asm)) error {
	if !c.Pool.Has(classfile.TagInvokeDynamic) {
		return nil
	}
	helpers := map[classfile.Index]classfile.Ref{}
	isSite := func(i classfile.Index) bool { return c.Pool.Dynamic(i).Bootstrap.Owner == bootstrapClass }
	return c.rewrite(callSiteTags, isSite, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		helper, built := helpers[in.Index()]
		from := c.originAt(m, in.PC)
		if !built {
			site := c.Pool.Dynamic(in.Index())
			signature := classfile.MethodTypeOf(site.Descriptor)
			emit := build(site, &signature)
			if emit == nil {
				return
			}
			helper = u.addHelper(c, a, name, signature.Descriptor(), from, emit)
			helpers[in.Index()] = helper
		}
		u.noteSite(c, from, in.Index(), helper.Owner+"."+helper.Name)
		a.Invokestatic(helper)
	})
}

// cannotLower is the error for a construct that has no equivalent on the target.
func cannotLower(c *class, format string, args ...any) error {
	what := fmt.Sprintf(format, args...)
	if c.host.compiledMinor == classfile.PreviewMinor {
		what += fmt.Sprintf(", in a class that uses preview features of Java %d,", c.release())
	}
	goal, flag := fmt.Sprintf("Java %d", c.target), "--target"
	if isForAndroid(c) {
		goal, flag = fmt.Sprintf("API level %d", c.view.run.android.MinAPI), "--min-api"
	}
	return &refusal{cause{code: CannotLower, message: what + " cannot be lowered to " + goal, remedy: "raise " + flag + ", or compile the class for an older Java"}}
}

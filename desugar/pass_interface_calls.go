package desugar

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
)

// lowerInterfaceCalls sends static, super and private calls of interface methods to the companions:
//
//	invokestatic I.of(I)  =>  invokestatic I$$Companion.of(I)
//	invokespecial I.m(I)  =>  invokestatic Declarer$$Companion.m(Declarer, I)
//
// The platform's interfaces have no companions, and a class file below Java 8
// cannot make such a call on them. Those that have no stand-in are bound at run time.
func lowerInterfaceCalls(u *unit, c *class) error {
	if c.release() < defaultMethodsRelease || !c.Pool.Has(classfile.TagInterfaceMethodref) {
		return nil
	}
	used := map[classfile.Index]bool{}
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if (in.Op == classfile.Invokestatic || in.Op == classfile.Invokespecial) && c.Pool.Tag(in.Index()) == classfile.TagInterfaceMethodref {
				used[in.Index()] = true
			}
		}
	}
	if len(used) == 0 && !c.Pool.Has(classfile.TagMethodHandle) {
		return nil
	}
	late := lateCalls{unit: u, class: c}
	err := c.rewrite([]classfile.Tag{classfile.TagInterfaceMethodref}, func(i classfile.Index) bool { return used[i] },
		func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
			call, _ := in.Handle(c.Pool)
			if !bypassesDispatch(call) {
				return
			}
			from := c.originAt(m, in.PC)
			if s := c.standInFor(call); s != nil {
				u.emitStandIn(a, c, call.Ref, s)
			} else if direct, ok := u.directInterfaceCall(c, call, from); !ok {
				late.emit(a, call, from)
			} else if direct != call {
				a.Access(direct)
			}
		})
	if err != nil || !usesDynamicConstants(c.Class) {
		return err
	}
	return replaceLiveHandles(c, func(h classfile.Handle) (classfile.Handle, error) {
		if !bypassesDispatch(h) {
			return h, nil
		}
		if s := c.standInFor(h); s != nil {
			return u.useStandIn(c, s)
		}
		direct, ok := u.directInterfaceCall(c, h, origin{})
		if !ok {
			return h, cannotLower(c, "a method handle for the interface method %s", javaMember(h.Ref))
		}
		return direct, nil
	})
}

func bypassesDispatch(call classfile.Handle) bool {
	return call.Interface && (call.Kind == classfile.RefInvokeStatic || call.Kind == classfile.RefInvokeSpecial)
}

// directInterfaceCall returns the instruction that does what a static or special
// call of an interface method did. If there is none, it reports what the target lacks.
func (u *unit) directInterfaceCall(c *class, call classfile.Handle, from origin) (classfile.Handle, bool) {
	static := func(ref classfile.Ref) (classfile.Handle, bool) {
		return classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: ref}, true
	}
	owner := c.view.Lookup(call.Owner)
	if call.Owner == c.Name {
		owner = c.compiled
	}
	found, resolved := owner.Resolve(call.Name, call.Descriptor)
	inPlatform := owner.Platform || c.view.lacks(owner)
	switch isOptional := owner.Missing && u.allows(classfile.BinaryName(owner.Name)); {
	case call.Kind == classfile.RefInvokeStatic && !inPlatform && !isOptional:
		return static(companionOf(call.Ref))
	case call.Kind == classfile.RefInvokeStatic:
	case resolved && !found.Class.IsInterface(): // a method of Object
		call.Owner, call.Interface = found.Class.Name, false
		return call, true
	case resolved && !found.Class.Platform:
		return static(bodyOf(found.Class.Header, call.Name, call.Descriptor))
	case !resolved && !inPlatform && c.view.missingMember(call.Ref) == nil:
		// The method is in a class that was not found, or one that an earlier pass renamed.
		u.requireSupertypes(c, owner.Unknown, from)
		return static(bodyOf(owner.Header, call.Name, call.Descriptor))
	}
	switch {
	case c.target >= defaultMethodsRelease && !owner.Missing:
		return call, true
	case isIteratorRemove(found, call.Ref):
	case resolved && found.Flags.Has(classfile.AccAbstract):
		u.require(c, from, c.view.missingDefault(found.Class, call.Name))
	case owner.Missing:
		u.require(c, from, c.view.missingClass(owner))
	case !resolved:
		u.require(c, from, c.view.missingMember(call.Ref))
	}
	return call, false
}

// isIteratorRemove reports whether a method is the one default of the JDK that Java 7 code
// has to spell out. Its specification says all that it does.
func isIteratorRemove(found hierarchy.Member, ref classfile.Ref) bool {
	return found.Class != nil && found.Class.Name == "java/util/Iterator" && ref.Name == "remove" && found.Flags.Has(classfile.AccAbstract)
}

func emitIteratorRemove(a *classfile.Asm) {
	emitThrow(a, "java/lang/UnsupportedOperationException", "remove")
}

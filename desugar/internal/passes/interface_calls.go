package passes

import (
	"errors"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// lowerInterfaceCalls sends static, super and private calls of interface methods to the companions:
//
//	invokestatic I.of(I)  =>  invokestatic I$$Companion.of(I)
//	invokespecial I.m(I)  =>  invokestatic Declarer$$Companion.m(Declarer, I)
//
// The platform's interfaces have no companions, and a class file below Java 8 cannot make
// such a call on them. If the library has no replacement for the method, it is found at run time.
func lowerInterfaceCalls(u *unit.Unit, c *unit.Class) error {
	if c.Release() < abi.DefaultMethodsRelease || !c.Pool.Has(classfile.TagInterfaceMethodref) {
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
	err := c.Rewrite([]classfile.Tag{classfile.TagInterfaceMethodref}, func(i classfile.Index) bool { return used[i] },
		func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
			call, _ := in.Handle(c.Pool)
			if !bypassesDispatch(call) {
				return
			}
			from := u.OriginAt(c, m, in.PC)
			if direct, err := directInterfaceCall(u, c, from, call); errors.Is(err, errNoDirectCall) {
				emitRunTimeCall(u, a, c, from, call)
			} else if a.Fail(err); direct != call {
				a.Access(direct)
			}
		})
	if err != nil || !c.UsesDynamicConstants() {
		return err
	}
	return c.ReplaceHandles(func(h classfile.Handle) (classfile.Handle, error) {
		if !bypassesDispatch(h) {
			return h, nil
		}
		direct, err := directInterfaceCall(u, c, unit.Origin{}, h)
		if errors.Is(err, errNoDirectCall) {
			return h, c.CannotLower("a method handle for the interface method %s", diag.SymbolOf(h.Ref))
		}
		return direct, err
	})
}

func bypassesDispatch(call classfile.Handle) bool {
	return call.Interface && (call.Kind == classfile.RefInvokeStatic || call.Kind == classfile.RefInvokeSpecial)
}

var errNoDirectCall = errors.New("the target cannot call the interface's method directly")

// directInterfaceCall returns the instruction that does what a static or special call of an interface
// method did. If there is none, it reports whatever the target lacks, and returns errNoDirectCall.
func directInterfaceCall(u *unit.Unit, c *unit.Class, from unit.Origin, call classfile.Handle) (classfile.Handle, error) {
	if replacement := u.Replacement(c, library.Missing|library.SpecifiedDefault, call); replacement != nil {
		direct, err := u.Substitute(c, from, call, replacement)
		return afterMove(c, direct), err
	}
	r := c.Resolve(call)
	if r.Owner == nil {
		r = c.View.Resolve(c.View.Lookup(call.Owner), call)
	}
	isResolved, inPlatform := r.Class != nil, r.Owner.Platform || r.Status == program.NoClass
	switch isOptional := r.Owner.Missing && u.Policy().Allows(classfile.BinaryName(call.Owner)); {
	case call.Kind == classfile.RefInvokeStatic && !inPlatform && !isOptional:
		return emit.StaticCall(abi.CompanionStatic(call.Ref)), nil
	case call.Kind == classfile.RefInvokeStatic:
	case isResolved && !r.Class.IsInterface(): // It is a method of Object.
		call.Owner, call.Interface = r.Class.Name, false
		return call, nil
	case isResolved && !r.Class.Platform:
		return emit.StaticCall(abi.CompanionBody(r.Class.Header, call.Name, call.Descriptor)), nil
	case !isResolved && !inPlatform && r.Finding() == nil:
		// The method is in a class that was not found, or an earlier pass has added or renamed it.
		u.ReportUnknownSupertypes(c, from, r.Owner.Unknown)
		return emit.StaticCall(abi.CompanionBody(r.Owner.Header, call.Name, call.Descriptor)), nil
	}
	if c.Target >= abi.DefaultMethodsRelease && !r.Owner.Missing {
		return call, nil
	}
	u.Report(c, from, r.Finding())
	return call, errNoDirectCall
}

// afterMove returns the call of a helper where it will be in the end. That of an interface moves to the companion with all other code.
func afterMove(c *unit.Class, call classfile.Handle) classfile.Handle {
	if c.IsInterface() && call.Owner == c.Name {
		call.Ref = abi.CompanionStatic(call.Ref)
	}
	return call
}

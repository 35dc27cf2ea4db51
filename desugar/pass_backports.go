package desugar

import (
	"errors"
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
)

// lowerToBackports sends each use of a member that the target lacks to its stand-in, if it has one:
//
//	invokestatic Math.floorMod(II)I      =>  invokestatic Outer.backport$floorMod(II)I
//	invokeinterface Map.getOrDefault     =>  invokestatic $Backport$Map_getOrDefault$HASH.call(Map, ...)
//	invokespecial IndexOutOfBoundsException.<init>(I)  =>  invokestatic ...construct(I)String; invokespecial <init>(String)
//	invokespecial FileReader.<init>(File, Charset)     =>  invokestatic ...create(File, Charset)FileReader; dup_x2; pop; pop2
func lowerToBackports(u *unit, c *class) error {
	// For a factory it also gives the number of blank copies.
	standInAt := func(m *classfile.Member, in classfile.Instruction) (s *standIn, copies int) {
		if use, isUse := in.Handle(c.Pool); isUse && !c.originOf(m).vetted {
			s = c.standInFor(use)
		}
		if s != nil && s.isFactory {
			if copies = c.blankCopies(m, in); copies == 0 {
				return nil, 0
			}
		}
		return s, copies
	}
	var wanted []classfile.Index
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if !c.isSuspect(in.Index()) || slices.Contains(wanted, in.Index()) {
				continue
			}
			if s, _ := standInAt(m, in); s != nil {
				wanted = append(wanted, in.Index())
			}
		}
	}
	var err error
	replaced := wanted != nil
	if replaced {
		err = c.rewrite(memberTags, func(i classfile.Index) bool { return slices.Contains(wanted, i) },
			func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
				if s, copies := standInAt(m, in); s != nil {
					u.emitStandIn(a, c, c.Pool.Ref(in.Index()), s)
					emitReplaceBlank(a, copies)
				}
			})
	}
	if err == nil && hasHandleWithStandIn(c) {
		replaced, err = true, replaceLiveHandles(c, func(h classfile.Handle) (classfile.Handle, error) {
			if s := c.standInFor(h); s != nil {
				return u.useStandIn(c, s)
			}
			return h, nil
		})
	}
	if !replaced {
		return err
	}
	c.host.edited = true
	return errors.Join(err, surveyAgain(u, c))
}

func (u *unit) emitStandIn(a *classfile.Asm, c *class, member classfile.Ref, s *standIn) {
	call, err := u.useStandIn(c, s)
	a.Fail(err)
	if member.Name == classfile.InitName && !s.isFactory {
		backport.EmitConstructor(a, member, call.Ref)
	} else {
		a.Access(call)
	}
}

func hasHandleWithStandIn(c *class) bool {
	for i := range c.Pool.All(classfile.TagMethodHandle) {
		if c.standInFor(c.Pool.Handle(i)) != nil {
			return true
		}
	}
	return false
}

func (u *unit) useStandIn(c *class, s *standIn) (classfile.Handle, error) {
	u.backported.Add(1)
	ref, err := c.reach(s)
	return classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: ref}, err
}

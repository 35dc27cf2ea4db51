package desugar

import (
	"errors"
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
)

// lowerLibraryCalls sends each use of a member that the target lacks to its stand-in, if it has one:
//
//	invokestatic Math.floorMod(II)I      =>  invokestatic Outer.backport$floorMod(II)I
//	invokeinterface Map.getOrDefault     =>  invokestatic $Backport$Map_getOrDefault$HASH.call(Map, ...)
//	invokespecial IndexOutOfBoundsException.<init>(I)  =>  invokestatic ...construct(I)String; invokespecial <init>(String)
func lowerLibraryCalls(u *unit, c *class) error {
	standInAt := func(m *classfile.Member, in classfile.Instruction) *standIn {
		if use, isUse := in.Handle(c.Pool); isUse && !c.originOf(m).vetted {
			return c.standInFor(use)
		}
		return nil
	}
	var wanted []classfile.Index
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if c.isSuspect(in.Index()) && !slices.Contains(wanted, in.Index()) && standInAt(m, in) != nil {
				wanted = append(wanted, in.Index())
			}
		}
	}
	var err error
	replaced := wanted != nil
	if replaced {
		err = c.rewrite(memberTags, func(i classfile.Index) bool { return slices.Contains(wanted, i) },
			func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
				if s := standInAt(m, in); s != nil {
					u.emitStandIn(a, c, c.Pool.Ref(in.Index()), s)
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
	return errors.Join(err, c.Prune(), surveyConstants(u, c))
}

func (u *unit) emitStandIn(a *classfile.Asm, c *class, member classfile.Ref, s *standIn) {
	call, err := u.useStandIn(c, s)
	a.Fail(err)
	if member.Name == classfile.InitName {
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

// mayInheritBackports reports whether a class may leave an interface's method to the JDK, where the target has no body for it.
func mayInheritBackports(c *class) bool {
	k := c.compiled
	if c.IsInterface() || k.Superclass == nil {
		return false
	}
	if len(k.Superinterfaces) == 0 && !k.Superclass.Flags.Has(classfile.AccAbstract) {
		return false // it has all from its superclass
	}
	for k != nil && !k.Platform {
		k = k.Superclass
	}
	return k != nil && (len(c.compiled.Unfinished) > 0 || k.Name != classfile.ObjectClass)
}

// hadNewerPlatform reports whether the class was compiled against more than its target has.
func hadNewerPlatform(c *class) bool { return c.isLowered() || c.host.namesTwins }

func hasDefaultsButLacksBodies(c *class) bool {
	return hadNewerPlatform(c) && !programLacksDefaults(c) && mayInheritBackports(c)
}

// inheritBackports is completeImplementer for a target that has default methods.
func inheritBackports(u *unit, c *class) error { return u.addBackportForwarders(c, takeForwarders(c)) }

// addBackportForwarders implements the methods of interfaces that a class inherited from a newer JDK:
//
//	class Stack extends ArrayList implements HasFirst { }  =>  ... { public Object getFirst() { return List_getFirst.getFirst(this); } }
func (u *unit) addBackportForwarders(c *class, earlier earlierForwarders) error {
	if !hadNewerPlatform(c) && earlier == nil || !mayInheritBackports(c) {
		return nil
	}
	candidates := slices.Clone(c.compiled.Unfinished)
	if !c.Flags.Has(classfile.AccAbstract) {
		for _, super := range platformSupertypes(c.compiled, true) {
			for _, b := range backport.Of(c.view.twins().original(super.Name)) {
				if b.Kind == backport.Instance {
					candidates = append(candidates, hierarchy.Method{Name: b.Name, Descriptor: c.view.twins().inDescriptor(b.Descriptor), Flags: classfile.AccPublic})
				}
			}
		}
	}
	if !c.Flags.Has(classfile.AccAbstract) && c.view.twins() != nil {
		candidates = append(candidates, methodsOfOwnInterfaces(c.compiled)...) // a library's companions are in no list
	}
	var done []hierarchy.Key
	for _, m := range candidates {
		s := c.inheritedStandIn(m)
		if s == nil || slices.Contains(done, m.Key()) {
			continue
		}
		done = append(done, m.Key())
		_, err := earlier.add(c, m, classfile.Ref{}, func(a *classfile.Asm) {
			body, err := c.reach(s)
			a.Fail(err)
			a.LoadArguments()
			a.Invokestatic(body)
			a.Return(classfile.MethodTypeOf(m.Descriptor).Result)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func methodsOfOwnInterfaces(c *hierarchy.Class) (methods []hierarchy.Method) {
	for _, super := range c.AllInterfaces() {
		if super.Platform || super.Declaration == nil || super.Declaration() == nil {
			continue
		}
		for _, m := range super.Declaration().Methods {
			if m.Flags.Has(classfile.AccAbstract) {
				methods = append(methods, hierarchy.Method{Name: m.Name, Descriptor: m.Descriptor, Flags: classfile.AccPublic})
			}
		}
	}
	return methods
}

// inheritedStandIn returns the body for a method that is abstract in the class on the target, or nil.
func (c *class) inheritedStandIn(m hierarchy.Method) *standIn {
	found, ok := c.compiled.Resolve(m.Name, m.Descriptor)
	if !ok || !found.Class.Platform && c.Flags.Has(classfile.AccAbstract) {
		return nil
	}
	return c.standInFor(classfile.Handle{Kind: classfile.RefInvokeSpecial, Ref: method(c.Name, m.Name, m.Descriptor)})
}

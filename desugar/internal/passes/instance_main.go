package passes

import (
	"fmt"
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/unit"
)

func predatesInstanceMain(c *unit.Class) bool {
	return c.IsLowered() && c.Target < abi.InstanceMainRelease
}

// lowerInstanceMain lets an older launcher start a class that Java 25 can (JLS 12.1.4):
//
//	void main() { ... }  =>  also  public static void main(String[] args) { new Main().main(); }
//
// A subclass inherits the static method. If the class may have subclasses, or inherits from one that was not
// found, the choice of the class to instantiate and of the method to call is left to run time.
func lowerInstanceMain(u *unit.Unit, c *unit.Class) error {
	if !c.Pool.Mentions("\x04main") && !launchesFlexibly(c.Header.Header) {
		return nil
	}
	if err := renameInstanceMains(u, c); err != nil || !launchesFlexibly(c.Header.Header) {
		return err
	}
	found, ok := launchedMain(c.Header, mainDescriptor)
	call := classfile.Ref{Owner: c.Name, Name: mainName, Descriptor: mainDescriptor, Interface: c.IsInterface()}
	if !ok {
		call.Descriptor = "()V"
		found, ok = launchedMain(c.Header, call.Descriptor)
	}
	isStatic, takesArguments := found.Flags.Has(classfile.AccStatic), call.Descriptor == mainDescriptor
	constructor := c.Method(classfile.InitName, "()V")
	canInstantiate := !c.Flags.Has(classfile.AccAbstract) && constructor != nil && !constructor.Flags.Has(classfile.AccPrivate)
	mayBeInherited := !c.Flags.HasAny(classfile.AccFinal | classfile.AccInterface)
	switch {
	case !ok:
		return nil
	case isStatic && takesArguments && found.Class == c.Header:
		c.Method(mainName, mainDescriptor).Flags = found.Flags&^classfile.AccProtected | classfile.AccPublic
		return nil
	case isStatic && found.Class != c.Header && (launchesFlexibly(found.Class.Header) || found.Flags.Has(classfile.AccPublic) && takesArguments):
		return nil // The class inherits what the old launcher needs.
	case isStatic:
		call.Owner = found.Class.Name
	case !canInstantiate && !mayBeInherited:
		return nil
	case takesArguments && !hasRenamedMain(c.Header):
		return nil // Its main implements a method that must keep its name.
	case takesArguments:
		call.Name = abi.RenamedMain
	}
	if c.Method(mainName, mainDescriptor) != nil {
		return nil
	}
	// A supertype that was not found may have a main(String[]), which would be preferred to this main().
	isKnown := (isStatic || canInstantiate) && (takesArguments || !hasUnseenSupertype(c))
	_, err := c.AddMethod(classfile.AccPublic|classfile.AccStatic, mainName, mainDescriptor, unit.Origin{}, func(a *classfile.Asm) {
		if !isKnown {
			emitLauncherCall(u, a, c, "launch", classfile.Void)
			a.Return(classfile.Void)
			return
		}
		if !isStatic && mayBeInherited {
			isThisClass := a.NewLabel()
			emitLauncherCall(u, a, c, "launchSubclass", classfile.Boolean)
			a.Branch(classfile.Ifeq, isThisClass)
			a.Return(classfile.Void)
			a.Bind(isThisClass, classfile.EntryFrame)
		}
		if !isStatic {
			a.Construct(c.Name, nil, func() {})
		}
		if takesArguments {
			a.LoadArguments()
		}
		if isStatic {
			a.Invokestatic(call)
		} else {
			a.Invokevirtual(call)
		}
		a.Return(classfile.Void)
	})
	return err
}

func emitLauncherCall(u *unit.Unit, a *classfile.Asm, c *unit.Class, name string, result classfile.Type) {
	a.LdcClass(classfile.TypeOf(c.Name))
	a.LoadArguments()
	u.InvokeShared(a, c, "Launcher", name, classfile.MethodDescriptor(result, emit.ClassType, "["+classfile.String))
}

func hasUnseenSupertype(c *unit.Class) bool { return unseenIn(c, c.Header) != nil }

// unseenIn returns those of a class and its supertypes that were not found, but may be there at run time.
func unseenIn(c *unit.Class, other *hierarchy.Class) []*hierarchy.Class {
	unseen := slices.DeleteFunc(slices.Clone(other.Unknown), c.View.Lacks)
	if len(unseen) == 0 {
		return nil
	}
	return unseen
}

// launchesFlexibly reports whether a class was compiled for a launcher that takes more than a public static main(String[]).
func launchesFlexibly(h *hierarchy.Header) bool {
	release := classfile.ReleaseOf(h.Major)
	return release >= abi.InstanceMainRelease || h.IsPreview && release >= abi.PatternsRelease
}

func launchedMain(c *hierarchy.Class, descriptor string) (hierarchy.Member, bool) {
	found, ok := c.Resolve(mainName, descriptor)
	if descriptor == mainDescriptor && found.Flags.Has(classfile.AccStatic|classfile.AccSynthetic) {
		found, ok = c.Resolve(abi.RenamedMain, descriptor) // An earlier run added that method to a dependency, and renamed the real one.
	}
	return found, ok && !found.Flags.Has(classfile.AccPrivate)
}

// hasRenamedMain reports whether the main(String[]) that a class has or inherits is renamed, to make way for a
// static one. Only a class that launches flexibly renames its own. A private method always can be. An instance method can be
// only if this pass edits every class that declares it, since all overrides must get the new name too.
func hasRenamedMain(c *hierarchy.Class) bool {
	if _, done := c.Resolve(abi.RenamedMain, mainDescriptor); done {
		return true
	}
	found, ok := c.Resolve(mainName, mainDescriptor)
	if !ok || !launchesFlexibly(found.Class.Header) || found.Flags.Has(classfile.AccStatic) && !found.Flags.Has(classfile.AccPrivate) {
		return false
	}
	return !slices.ContainsFunc(append(c.Lineage(), c.AllInterfaces()...), func(super *hierarchy.Class) bool {
		flags, declares := super.Declares(hierarchy.KeyOf(mainName, mainDescriptor))
		return declares && !flags.HasAny(classfile.AccStatic|classfile.AccPrivate) && (super.IsInterface() || !launchesFlexibly(super.Header))
	})
}

// renameInstanceMains renames the class's own main(String[]), and its calls to any such method.
func renameInstanceMains(u *unit.Unit, c *unit.Class) error {
	if own := c.Method(mainName, mainDescriptor); own != nil && hasRenamedMain(c.Header) {
		reportUnseenOverridden(u, c, own)
		u.RenameMember(c, own, abi.RenamedMain)
	}
	var throughUnseen unit.ConstantSet
	for i, ref := range c.Pool.Refs() {
		if ref.Name == mainName && ref.Descriptor == mainDescriptor {
			if r := c.Resolve(classfile.Handle{Ref: ref}); r.Class == nil && r.Owner != nil && unseenIn(c, r.Owner) != nil {
				throughUnseen.Add(c.Pool, i)
			}
		}
	}
	c.Pool.ReplaceRefs(func(ref classfile.Ref) classfile.Ref {
		if ref.Name == mainName && ref.Descriptor == mainDescriptor && hasRenamedMain(c.View.Lookup(ref.Owner)) {
			ref.Name = abi.RenamedMain
		}
		return ref
	})
	if throughUnseen == nil {
		return c.Pool.Err()
	}
	return c.Rewrite(unit.MethodTags, throughUnseen.Has, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		if call, _ := in.Handle(c.Pool); call.Kind == classfile.RefInvokeVirtual {
			u.InvokeHelper(a, c, unit.Helper{
				Name: abi.RunTimeCallPrefix + mainName, Descriptor: classfile.WithReceiver(classfile.ObjectClass, mainDescriptor), Key: call, From: u.OriginAt(c, m, in.PC),
				Emit: func(a *classfile.Asm) { emitMainCall(u, a, c, call) },
			})
		}
	})
}

// emitMainCall writes: if (!Launcher.callRenamed(self, args)) ((Unseen) self).main(args);
func emitMainCall(u *unit.Unit, a *classfile.Asm, c *unit.Class, call classfile.Handle) {
	done := a.NewLabel()
	a.LoadArguments()
	u.InvokeShared(a, c, "Launcher", "callRenamed", classfile.MethodDescriptor(classfile.Boolean, classfile.Object, "["+classfile.String))
	a.Branch(classfile.Ifne, done)
	a.Load(a.Params()[0])
	a.Checkcast(call.Owner)
	a.Load(a.Params()[1])
	a.Access(call)
	a.Bind(done, classfile.EntryFrame)
	a.Return(classfile.Void)
}

// reportUnseenOverridden reports the supertypes that were not found, and whose main(String[]) a method might
// override. It could then not be renamed, and a class cannot have a static and an instance method of one signature.
func reportUnseenOverridden(u *unit.Unit, c *unit.Class, own *classfile.Member) {
	for _, super := range unseenIn(c, c.Header) {
		if own.Flags.HasAny(classfile.AccPrivate|classfile.AccStatic) ||
			!own.Flags.HasAny(classfile.AccPublic|classfile.AccProtected) && !classfile.SamePackage(super.Name, c.Name) {
			continue
		}
		name := classfile.BinaryName(super.Name)
		u.Report(c, c.OriginOf(own), &diag.Finding{Code: diag.MissingSupertype, Symbols: []string{name}, Describe: func() (string, string) {
			return fmt.Sprintf("cannot find the supertype %s, so it is not known whether this instance main method overrides one", name),
				"put the jar that defines it on --classpath; if it has no such method,"
		}})
	}
}

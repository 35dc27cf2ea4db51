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
	found, ok := launchedMain(c.Header, abi.MainDescriptor)
	call := classfile.Ref{Owner: c.Name, Name: abi.MainName, Descriptor: abi.MainDescriptor, Interface: c.IsInterface()}
	if !ok {
		call.Descriptor = "()V"
		found, ok = launchedMain(c.Header, call.Descriptor)
	}
	isStatic, takesArguments := found.Flags.Has(classfile.AccStatic), call.Descriptor == abi.MainDescriptor
	constructor := c.Method(classfile.InitName, "()V")
	canInstantiate := !c.Flags.Has(classfile.AccAbstract) && constructor != nil && !constructor.Flags.Has(classfile.AccPrivate)
	mayBeInherited := !c.Flags.HasAny(classfile.AccFinal | classfile.AccInterface)
	switch {
	case !ok:
		return nil
	case isStatic && takesArguments && found.Class == c.Header:
		c.Method(abi.MainName, abi.MainDescriptor).Flags = found.Flags&^classfile.AccProtected | classfile.AccPublic
		return nil
	case isStatic && found.Class != c.Header && (launchesFlexibly(found.Class.Header) || found.Flags.Has(classfile.AccPublic) && takesArguments):
		return nil // The class inherits what the old launcher needs.
	case isStatic:
		call.Owner = found.Class.Name
	case !canInstantiate && !mayBeInherited:
		return nil
	case takesArguments && !hasRenamedMain(c.Header):
		if canInstantiate && c.IsInput() && c.Attributes.Find(classfile.AttrEnclosingMethod) == nil { // Nobody starts a local class.
			reportUnlaunchable(u, c)
		}
		return nil
	case takesArguments:
		call.Name = abi.RenamedMain
	}
	if c.Method(abi.MainName, abi.MainDescriptor) != nil {
		return nil
	}
	// A supertype that was not found may have a main(String[]), which would be preferred to this main().
	isKnown := (isStatic || canInstantiate) && (takesArguments || unseenIn(c, c.Header) == nil) && isAccessible(found.Flags, found.Class.Name, c.Name)
	_, err := c.AddMethod(classfile.AccPublic|classfile.AccStatic, abi.MainName, abi.MainDescriptor, unit.Origin{}, func(a *classfile.Asm) {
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

// launchesFlexibly reports whether a class was compiled for a launcher that takes more than a public static main(String[]).
func launchesFlexibly(h *hierarchy.Header) bool {
	release := classfile.ReleaseOf(h.Major)
	return release >= abi.InstanceMainRelease || h.IsPreview && release >= abi.PatternsRelease
}

func launchedMain(c *hierarchy.Class, descriptor string) (hierarchy.Member, bool) {
	found, ok := c.Resolve(abi.MainName, descriptor)
	if descriptor == abi.MainDescriptor && found.Flags.Has(classfile.AccStatic|classfile.AccSynthetic) {
		found, ok = c.Resolve(abi.RenamedMain, descriptor) // An earlier run added that method to a dependency, and renamed the real one.
	}
	return found, ok && !found.Flags.Has(classfile.AccPrivate)
}

// hasRenamedMain reports whether the main(String[]) that a class has or inherits is renamed, to make way for a
// static one. Only a class that launches flexibly renames its own. A private method always can be. An instance method can be
// only if this pass edits every class that declares it, since all overrides must get the new name too.
func hasRenamedMain(c *hierarchy.Class) bool {
	if _, done := c.Resolve(abi.RenamedMain, abi.MainDescriptor); done {
		return true
	}
	found, ok := c.Resolve(abi.MainName, abi.MainDescriptor)
	if !ok || !launchesFlexibly(found.Class.Header) || found.Flags.Has(classfile.AccStatic) && !found.Flags.Has(classfile.AccPrivate) {
		return false
	}
	return !slices.ContainsFunc(append(c.Lineage(), c.AllInterfaces()...), func(super *hierarchy.Class) bool {
		flags, declares := super.Declares(hierarchy.KeyOf(abi.MainName, abi.MainDescriptor))
		return declares && !flags.HasAny(classfile.AccStatic|classfile.AccPrivate) && (super.IsInterface() || !launchesFlexibly(super.Header))
	})
}

// renameInstanceMains renames the class's own main(String[]), and its calls to any such method.
func renameInstanceMains(u *unit.Unit, c *unit.Class) error {
	if own := c.Method(abi.MainName, abi.MainDescriptor); own != nil && hasRenamedMain(c.Header) {
		reportUnseenOverridden(u, c, own)
		u.RenameMember(c, own, abi.RenamedMain)
	}
	c.Pool.ReplaceRefs(func(ref classfile.Ref) classfile.Ref {
		if ref.Name == abi.MainName && ref.Descriptor == abi.MainDescriptor && hasRenamedMain(c.View.Lookup(ref.Owner)) {
			ref.Name = abi.RenamedMain
		}
		return ref
	})
	return c.Pool.Err()
}

// reportUnseenOverridden reports the supertypes that were not found, and whose main(String[]) a method might
// override. It could then not be renamed, and a class cannot have a static and an instance method of one signature.
func reportUnseenOverridden(u *unit.Unit, c *unit.Class, own *classfile.Member) {
	overridable := slices.DeleteFunc(unseenIn(c, c.Header), func(super *hierarchy.Class) bool {
		return own.Flags.HasAny(classfile.AccPrivate|classfile.AccStatic) || !isAccessible(own.Flags, super.Name, c.Name)
	})
	u.ReportUnseen(c, c.OriginOf(own), overridable, "whether this instance main method overrides one")
}

// isAccessible reports whether a member that is not private is shared by a class and its subclass.
func isAccessible(member classfile.Flags, super, sub string) bool {
	return member.HasAny(classfile.AccPublic|classfile.AccProtected) || classfile.SamePackage(super, sub)
}

// reportUnlaunchable is for a main(String[]) that must keep its name, which leaves no room for a static one.
func reportUnlaunchable(u *unit.Unit, c *unit.Class) {
	name := classfile.BinaryName(c.Name)
	u.Report(c, c.Origin(), &diag.Finding{Code: diag.InstanceMain, Symbols: []string{name + "." + abi.MainName}, Describe: func() (string, string) {
		return fmt.Sprintf("Java %d cannot start %s, whose instance main(String[]) comes from an interface or from a class for an older Java", c.Target, name),
			"start it from a static main method in another class; if it is not a class to start,"
	}})
}

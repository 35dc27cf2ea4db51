package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/unit"
)

const (
	mainName       = "main"
	mainDescriptor = "([Ljava/lang/String;)V"
	// renamedMain is what an instance main(String[]) is called once the static one has its name.
	renamedMain = "main$instance"
)

// lowerInstanceMain lets an older launcher start a class that Java 25 can (JLS 12.1.4):
//
//	void main() { ... }  =>  also  public static void main(String[] args) { new Main().main(); }
func lowerInstanceMain(u *unit.Unit, c *unit.Class) error {
	if !launchesFlexibly(c.Header.Header, c.UsesPreview()) || c.Target >= abi.InstanceMainRelease {
		return nil
	}
	if err := renameInstanceMains(u, c); err != nil {
		return err
	}
	found, ok := launchedMain(c.Header, mainDescriptor)
	call := classfile.Ref{Owner: c.Name, Name: mainName, Descriptor: mainDescriptor, Interface: c.IsInterface()}
	if !ok {
		call.Descriptor = "()V"
		found, ok = launchedMain(c.Header, call.Descriptor)
	}
	static, constructor := found.Flags.Has(classfile.AccStatic), c.Method(classfile.InitName, "()V")
	switch {
	case !ok:
		return nil
	case static && call.Descriptor == mainDescriptor && found.Class == c.Header:
		c.Method(mainName, mainDescriptor).Flags = found.Flags&^classfile.AccProtected | classfile.AccPublic
		return nil
	case static && found.Class != c.Header && (launchesFlexibly(found.Class.Header, false) || found.Flags.Has(classfile.AccPublic) && call.Descriptor == mainDescriptor):
		return nil // The class inherits what the old launcher needs.
	case static:
		call.Owner = found.Class.Name
	case c.Flags.Has(classfile.AccAbstract) || constructor == nil || constructor.Flags.Has(classfile.AccPrivate):
		return nil
	case call.Descriptor == mainDescriptor && !hasRenamedMain(c.Header):
		return nil // Its main implements a method that must keep its name.
	case call.Descriptor == mainDescriptor:
		call.Name = renamedMain
	}
	if c.Method(mainName, mainDescriptor) != nil {
		return nil
	}
	_, err := c.AddMethod(classfile.AccPublic|classfile.AccStatic, mainName, mainDescriptor, unit.Origin{}, func(a *classfile.Asm) {
		if !static {
			a.Construct(c.Name, nil, func() {})
		}
		if call.Descriptor == mainDescriptor {
			a.LoadArguments()
		}
		if static {
			a.Invokestatic(call)
		} else {
			a.Invokevirtual(call)
		}
		a.Return(classfile.Void)
	})
	return err
}

// launchesFlexibly reports whether a class was compiled for a launcher that takes more than a public static main(String[]).
func launchesFlexibly(h *hierarchy.Header, usesPreview bool) bool {
	release := classfile.ReleaseOf(h.Major)
	return release >= abi.InstanceMainRelease || usesPreview && release >= abi.PatternsRelease
}

func launchedMain(c *hierarchy.Class, descriptor string) (hierarchy.Member, bool) {
	found, ok := c.Resolve(mainName, descriptor)
	if descriptor == mainDescriptor && found.Flags.Has(classfile.AccStatic|classfile.AccSynthetic) {
		found, ok = c.Resolve(renamedMain, descriptor) // An earlier run added that method to a dependency, and renamed the real one.
	}
	return found, ok && !found.Flags.Has(classfile.AccPrivate)
}

// hasRenamedMain reports whether the main(String[]) that a class has or inherits is renamed, to make way for a
// static one. A private method always can be. An instance method can be only if this pass edits every
// class that declares it, since all overrides must get the new name too.
func hasRenamedMain(c *hierarchy.Class) bool {
	if _, done := c.Resolve(renamedMain, mainDescriptor); done {
		return true
	}
	found, ok := c.Resolve(mainName, mainDescriptor)
	if !ok || found.Flags.Has(classfile.AccStatic) && !found.Flags.Has(classfile.AccPrivate) {
		return false
	}
	return !slices.ContainsFunc(append(c.Lineage(), c.AllInterfaces()...), func(super *hierarchy.Class) bool {
		flags, declares := super.Declares(hierarchy.KeyOf(mainName, mainDescriptor))
		return declares && !flags.HasAny(classfile.AccStatic|classfile.AccPrivate) && (super.IsInterface() || super.Major != found.Class.Major)
	})
}

// renameInstanceMains renames the class's own main(String[]), and its calls to any such method.
func renameInstanceMains(u *unit.Unit, c *unit.Class) error {
	if own := c.Method(mainName, mainDescriptor); own != nil && hasRenamedMain(c.Header) {
		u.RenameMember(c, own, renamedMain)
	}
	c.Pool.ReplaceRefs(func(ref classfile.Ref) classfile.Ref {
		if ref.Name == mainName && ref.Descriptor == mainDescriptor && hasRenamedMain(c.View.Lookup(ref.Owner)) {
			ref.Name = renamedMain
		}
		return ref
	})
	return c.Pool.Err()
}

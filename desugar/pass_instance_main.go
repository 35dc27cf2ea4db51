package desugar

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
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
func lowerInstanceMain(_ *unit, c *class) error {
	if !launchesFlexibly(c.compiled.Header, c.compiledMinor) || c.target >= instanceMainRelease {
		return nil
	}
	if err := renameInstanceMains(c); err != nil {
		return err
	}
	found, ok := launchedMain(c.compiled, mainDescriptor)
	call := classfile.Ref{Owner: c.Name, Name: mainName, Descriptor: mainDescriptor, Interface: c.IsInterface()}
	if !ok {
		call.Descriptor = "()V"
		found, ok = launchedMain(c.compiled, call.Descriptor)
	}
	static, constructor := found.Flags.Has(classfile.AccStatic), c.Method(classfile.InitName, "()V")
	switch {
	case !ok:
		return nil
	case static && call.Descriptor == mainDescriptor && found.Class == c.compiled:
		c.Method(mainName, mainDescriptor).Flags = found.Flags&^classfile.AccProtected | classfile.AccPublic
		c.edited = c.edited || !found.Flags.Has(classfile.AccPublic)
		return nil
	case static && found.Class != c.compiled && (launchesFlexibly(found.Class.Header, 0) || found.Flags.Has(classfile.AccPublic) && call.Descriptor == mainDescriptor):
		return nil // it inherits what the old launcher needs
	case static:
		call.Owner = found.Class.Name
	case c.Flags.Has(classfile.AccAbstract) || constructor == nil || constructor.Flags.Has(classfile.AccPrivate):
		return nil
	case call.Descriptor == mainDescriptor && !hasRenamedMain(c.compiled):
		return nil // it implements a method that must keep its name
	case call.Descriptor == mainDescriptor:
		call.Name = renamedMain
	}
	if c.Method(mainName, mainDescriptor) != nil {
		return nil
	}
	_, err := c.addMethod(classfile.AccPublic|classfile.AccStatic, mainName, mainDescriptor, origin{}, func(a *classfile.Asm) {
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

func launchesFlexibly(h *hierarchy.Header, minor uint16) bool {
	release := classfile.ReleaseOf(h.Major)
	return release >= instanceMainRelease || minor == classfile.PreviewMinor && release >= patternsRelease
}

func launchedMain(c *hierarchy.Class, descriptor string) (hierarchy.Member, bool) {
	found, ok := c.Resolve(mainName, descriptor)
	if descriptor == mainDescriptor && found.Flags.Has(classfile.AccStatic|classfile.AccSynthetic) {
		found, ok = c.Resolve(renamedMain, descriptor) // that was the launcher of a dependency that has been desugared
	}
	return found, ok && !found.Flags.Has(classfile.AccPrivate)
}

// hasRenamedMain reports whether main(String[]), seen through a class, makes way
// for a static launcher. It does if it is private, or an instance method of which
// every declaration, so every override too, is in a class that this pass edits.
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
func renameInstanceMains(c *class) error {
	if own := c.Method(mainName, mainDescriptor); own != nil && hasRenamedMain(c.compiled) {
		c.rename(own, renamedMain)
	}
	c.Pool.ReplaceRefs(func(ref classfile.Ref) classfile.Ref {
		if ref.Name == mainName && ref.Descriptor == mainDescriptor && hasRenamedMain(c.view.Lookup(ref.Owner)) {
			ref.Name, c.edited = renamedMain, true
		}
		return ref
	})
	return c.Pool.Err()
}

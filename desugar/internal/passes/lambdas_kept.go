package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/proxyclass"
	"example.com/desugar/desugar/internal/unit"
	"example.com/desugar/lambdaclass"
)

// canStay reports whether the target links a lambda site as the Java that it was compiled for did, and no later pass has to change what it names.
func canStay(u *unit.Unit, c *unit.Class, site lambdaclass.Site) bool {
	impl := site.Impl
	if impl.Kind == classfile.RefNewInvokeSpecial {
		impl.Kind = classfile.RefInvokeSpecial // This is how the class of the lambda would call the constructor.
	}
	r := c.Resolve(impl)
	isPrivate := r.Flags.Has(classfile.AccPrivate)
	switch {
	case r.Status != program.Found && u.Replacement(c, library.Missing|library.NarrowedResult, impl) != nil,
		len(u.Proxies) > 0 && (c.View.Reaches(impl.Ref, proxyclass.NewProxyInstance) || library.ProxyQuery.Names(c.View, impl.Ref)):
		return false
	case (losesNest(c) || c.IsLowered() && c.Target < abi.HiddenClassesRelease) && impl.Owner != c.Name &&
		(isPrivate || r.Status == program.Unknown && isInNestByName(c, impl.Owner)):
		return false
	case c.Target != 0 && namesTypeIn(site, c.View.Types().Widen):
		return false
	case !c.IsLowered():
		return true
	case u.Replacement(c, library.Changed, impl) != nil, u.NeedsOwnCasts(c, site.Instantiated+site.Impl.Type().Descriptor()):
		return false
	case namesOtherTypesOnTarget(c, site), checksCallersAccess(impl.Ref), r.Owner == nil,
		c.Target < abi.NestsRelease && c.Release() >= abi.NestsRelease && isMemberLookup(impl.Ref):
		return false
	case r.Status == program.Unknown || r.Status == program.NoMember && r.Finding() == nil: // The method is in a class that was not found.
		return r.InheritableFrom(c.Release()) == nil && !isCallOfInstanceMain(impl)
	case r.Status != program.Found && r.Status != program.NotPublic:
		return false // As a class, the lambda fails only if it is called.
	case isPrivate: // Java 8 needs another kind of handle in an interface, and $deserializeLambda$ would not accept that.
		return !site.Serializable || impl.Kind != classfile.RefInvokeInterface || c.Target >= abi.NestsRelease
	}
	return isCallableFromPackage(c, impl, r)
}

func isInNestByName(c *unit.Class, className string) bool {
	nestHost := abi.NestHostOf(c.Class)
	return nestHost != "" && (className == nestHost || strings.HasPrefix(className, nestHost+"$"))
}

// namesOtherTypesOnTarget reports whether a site names a type that the target lacks, or that the type map replaces.
func namesOtherTypesOnTarget(c *unit.Class, site lambdaclass.Site) bool {
	return namesTypeIn(site, c.View.Types().ReplaceLate) || slices.ContainsFunc(site.Markers, c.CannotLoad) || c.CannotLoadTypeIn(typesOf(site))
}

// namesTypeIn reports whether a site names a type to which rename gives another name.
func namesTypeIn(site lambdaclass.Site, rename func(string) string) bool {
	for name := range classfile.ClassesIn(typesOf(site)) {
		if rename(name) != name {
			return true
		}
	}
	return slices.ContainsFunc(site.Markers, func(name string) bool { return rename(name) != name })
}

// typesOf returns all descriptors of a site, joined.
func typesOf(site lambdaclass.Site) string {
	return classfile.MethodDescriptor(classfile.TypeOf(site.Interface), site.Captures...) + site.Descriptor + site.Instantiated + site.Impl.Type().Descriptor()
}

// isCallableFromPackage reports whether the class that an older JDK makes for a lambda can call a method. It
// has only the rights of its package, and it calls the method in the class that declares it, not in the one that the site names.
func isCallableFromPackage(c *unit.Class, impl classfile.Handle, r program.Resolution) bool {
	if impl.Kind == classfile.RefInvokeSpecial && impl.Name != classfile.InitName || impl.Interface && !r.Class.IsInterface() {
		return false
	}
	return classfile.SamePackage(r.Class.Name, c.Name) || r.Flags.Has(classfile.AccPublic) && r.Class.Flags.Has(classfile.AccPublic)
}

// adjustHandleKinds is for the sites that stay, on a target without nests. From version 15 on, javac names a private
// method by invokevirtual or invokeinterface, where such a JVM expects invokespecial.
//
// A serializable lambda keeps its invokevirtual, because that is part of its serialized form, and the JVMs take it too.
func adjustHandleKinds(c *unit.Class, kept []lambdaclass.Site) {
	if len(kept) == 0 || !c.TargetIsBelow(abi.NestsRelease) || c.Release() < abi.NestsRelease {
		return
	}
	isSerialized := map[classfile.Handle]bool{}
	for _, site := range kept {
		isSerialized[site.Impl] = isSerialized[site.Impl] || site.Serializable
	}
	c.Pool.ReplaceHandles(func(h classfile.Handle) classfile.Handle {
		if serialized, isKept := isSerialized[h]; isKept && !serialized && h.Owner == c.Name && h.HasReceiver() && c.Resolve(h).Flags.Has(classfile.AccPrivate) {
			h.Kind = classfile.RefInvokeSpecial
		}
		return h
	})
}

package program

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/platform"
)

// A Resolution is the outcome of linking a use of a class or member on the target.
type Resolution struct {
	Status Status
	// Owner is the class that the use names.
	Owner *hierarchy.Class
	// Member is the declaration. It is set if the status is Found, NotPublic or NoBody.
	hierarchy.Member

	view *View
	ref  classfile.Ref
}

// A Status says whether a use links, and if not, what is missing.
type Status uint8

// The statuses.
const (
	// Found means that the use links.
	Found Status = iota
	// Unknown means that the class was not found, but is not the platform's. It may be there at run time.
	Unknown
	// NoClass means that the platform lacks the class.
	NoClass
	// NoMember means that neither the class nor any supertype that was found has the member.
	NoMember
	// NotPublic means that the platform has the member, but not as a public one.
	NotPublic
	// NoBody means that a super call reaches an abstract method of an interface.
	NoBody
)

// ResolveClass links a use of a class.
func (v *View) ResolveClass(c *hierarchy.Class) Resolution {
	r := Resolution{Owner: c, view: v}
	if v.Lacks(c) {
		r.Status = NoClass
	} else if c.Missing {
		r.Status = Unknown
	}
	return r
}

// Resolve links a use of a member through the class that it names. The kind of the use matters only for a super call.
func (v *View) Resolve(owner *hierarchy.Class, use classfile.Handle) Resolution {
	r := v.ResolveClass(owner)
	if r.ref = use.Ref; owner.Missing {
		if v.Platform.LacksUnlistedMember(use.Ref) {
			r.Status = NoMember
		}
		return r
	}
	var found bool
	if r.Member, found = owner.Resolve(use.Name, use.Descriptor); !found {
		r.Member, found = signaturePolymorphic(owner, use.Name)
	}
	switch {
	case !found:
		r.Status = NoMember
	case use.Kind == classfile.RefInvokeSpecial && r.Flags.Has(classfile.AccAbstract) && r.Class.IsInterface():
		r.Status = NoBody
	case r.Class.Platform && !r.Flags.Has(classfile.AccPublic):
		r.Status = NotPublic
	}
	return r
}

// signaturePolymorphic finds a method such as MethodHandle.invoke, which takes any descriptor (JVMS 2.9.3).
func signaturePolymorphic(owner *hierarchy.Class, name string) (hierarchy.Member, bool) {
	if strings.HasPrefix(owner.Name, "java/lang/invoke/") {
		for _, result := range [...]classfile.Type{classfile.Object, classfile.Boolean, classfile.Void} {
			flags, _ := owner.Declares(hierarchy.KeyOf(name, classfile.MethodDescriptor(result, "["+classfile.Object)))
			if flags.Has(classfile.AccNative | classfile.AccVarargs) {
				return hierarchy.Member{Class: owner, Flags: flags}, true
			}
		}
	}
	return hierarchy.Member{}, false
}

// Reaches reports whether a reference means a method, whether it names that method's class or a subclass.
func (v *View) Reaches(ref, method classfile.Ref) bool {
	if ref.Name != method.Name || ref.Descriptor != method.Descriptor {
		return false
	}
	if ref.Owner == method.Owner {
		return true
	}
	found, ok := v.Lookup(ref.Owner).Resolve(ref.Name, ref.Descriptor)
	return ok && found.Class.Name == method.Owner
}

// Lacks reports whether a class is missing and only the platform could supply it.
func (v *View) Lacks(c *hierarchy.Class) bool { return c.Missing && v.Platform.Owns(c.Name) }

// LacksTypeIn reports whether a descriptor names a class that the platform lacks, and that the type map does not replace.
func (v *View) LacksTypeIn(descriptor string) bool {
	for name := range classfile.ClassesIn(descriptor) {
		if v.Lacks(v.Lookup(v.Types().Replace(name))) {
			return true
		}
	}
	return false
}

// CannotLoad reports whether the platform lacks a class or one of its supertypes.
func (v *View) CannotLoad(c *hierarchy.Class) bool { return slices.ContainsFunc(c.Unknown, v.Lacks) }

// Finding returns the diagnostic for what is missing. It returns nil unless the platform is to blame.
func (r Resolution) Finding() *diag.Finding {
	switch v := r.view; {
	case r.Status == NoClass:
		return v.classFinding(r.Owner.Name)
	case r.Status == NoMember:
		return v.memberFinding(r.ref)
	case r.Status == NotPublic:
		return v.finding(diag.MissingMember, diag.SymbolsOf(r.ref), classfile.Ref{}, func() (string, string) {
			return fmt.Sprintf("%s is not public in %s", diag.DescribeMember(r.ref), v.Platform.name()), guardedRemedy
		})
	case r.Status == NoBody && r.Class.Platform:
		symbols := diag.SymbolsOf(classfile.Ref{Owner: v.Types().Original(r.Class.Name), Name: r.ref.Name})
		return v.finding(diag.MissingDefault, symbols, classfile.Ref{}, func() (string, string) {
			return fmt.Sprintf("%s is abstract in %s, and this code counts on its default", symbols[0], v.Platform.name()),
				"implement the method in the class; if it is never called there,"
		})
	}
	return nil
}

// finding returns a finding about the platform. The subject is the member that is missing, or a class as an owner without a name.
func (v *View) finding(code string, symbols []string, subject classfile.Ref, describe func() (message, remedy string)) *diag.Finding {
	f := &diag.Finding{Code: code, Symbols: symbols, Describe: describe}
	f.Warning = v.Platform.warning(f, subject)
	return f
}

func (v *View) classFinding(className string) *diag.Finding {
	name := classfile.BinaryName(className)
	return v.finding(diag.MissingClass, []string{name}, classfile.Ref{Owner: className}, func() (string, string) {
		first, last, _ := platform.Releases(className)
		message, remedy := v.Platform.explain("class "+name, func(release int) bool { return first <= release && release <= last })
		if className == "java/lang/invoke/SerializedLambda" {
			remedy = "if the input has been desugared before, desugar its original instead; " + guardedRemedy
		}
		return message, v.LibraryRemedy(className) + remedy
	})
}

// memberFinding returns nil if the member may be in a class that was not found. It
// remembers its answers, since finding one takes a look at other releases of the JDK.
func (v *View) memberFinding(ref classfile.Ref) *diag.Finding {
	if known, ok := v.missingMembers.Load(ref); ok {
		return known.(*diag.Finding)
	}
	ref = CloneRef(ref)
	f := v.blamePlatform(ref)
	v.missingMembers.Store(ref, f)
	return f
}

func (v *View) blamePlatform(ref classfile.Ref) *diag.Finding {
	owner := v.Lookup(ref.Owner)
	ref = v.Types().OriginalRef(ref)
	// Headers have the JDK's names, so a class that inherits a method from a support class has it under those.
	if found, ok := owner.Resolve(ref.Name, ref.Descriptor); ok && !found.Class.Platform {
		return nil
	}
	declarerAt := func(release int) string {
		if found, ok := v.at(release).Lookup(ref.Owner).Resolve(ref.Name, ref.Descriptor); ok && found.Class.Platform {
			return found.Class.Name
		}
		return ""
	}
	symbols := diag.SymbolsOf(ref)
	declarer := declarerAt(platform.Newest)
	if declarer == "" && v.release > abi.DefaultMethodsRelease {
		declarer = declarerAt(abi.DefaultMethodsRelease) // The member may have been removed since.
	}
	shown := ref
	if !owner.Platform {
		if shown.Owner = declarer; declarer == "" {
			return nil
		}
		symbols = slices.Insert(symbols, 0, diag.SymbolOf(shown))
	}
	if declarer != "" {
		symbols = append(symbols, diag.SymbolsOf(classfile.Ref{Owner: declarer, Name: ref.Name})...)
	}
	return v.finding(diag.MissingMember, symbols, shown, sync.OnceValues(func() (string, string) {
		message, remedy := v.Platform.explain(diag.DescribeMember(shown), func(release int) bool { return declarerAt(release) != "" })
		if replacement := v.Types().Replace(shown.Owner); replacement != shown.Owner {
			message += ", and " + v.Types().LibraryOf(replacement).Name + " lacks it"
		}
		return message, v.LibraryRemedy(slices.Collect(classfile.ClassesIn(ref.Descriptor))...) + remedy
	}))
}

// CloneRef returns a reference that outlives the arena of its class.
func CloneRef(ref classfile.Ref) classfile.Ref {
	return classfile.Ref{Owner: strings.Clone(ref.Owner), Name: strings.Clone(ref.Name), Descriptor: strings.Clone(ref.Descriptor), Interface: ref.Interface}
}

// MissingClass returns the finding for a class that the platform lacks. It returns nil for any other.
func (v *View) MissingClass(className string) *diag.Finding {
	return v.ResolveClass(v.Lookup(className)).Finding()
}

// ClassDeclaresIn reports whether, in the JDK of a release, a method is one that a class has with code, and not one of an interface.
func (v *View) ClassDeclaresIn(release int, method classfile.Ref) bool {
	method = v.Types().OriginalRef(method)
	found, ok := v.at(min(release, platform.Newest)).Lookup(method.Owner).Resolve(method.Name, method.Descriptor)
	return ok && !found.Class.IsInterface() && !found.Flags.HasAny(classfile.AccAbstract|classfile.AccStatic)
}

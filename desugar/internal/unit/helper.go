package unit

import (
	"slices"
	"strconv"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
)

// A Helper is a synthetic static method that a pass adds to a class. Code that has branches
// goes in a helper, since only straight-line code can be spliced into an existing method.
//
// An interface of Java 7 can have no such method, so its helpers go to a class beside it.
type Helper struct {
	// Name is the name that it should have. It gets a suffix if that is taken.
	// The accessor for a private constructor has to be a constructor itself. It gets parameters of type Void instead of a suffix.
	Name, Descriptor string
	// Key is any comparable value, or nil. A class has one helper for each combination of Name, Descriptor and Key.
	Key any
	// From is the code that it stands for. A copy has none.
	From Origin
	// Emit assembles the code. If CopyOf is set instead, the helper is a copy of that class's only method.
	Emit   func(*classfile.Asm)
	CopyOf *classfile.Class
	// IsAccessor lets the whole package call it. Otherwise it is private.
	IsAccessor bool
	// MayOverload lets it share its name with a method of another descriptor.
	MayOverload bool
}

type helperState struct {
	added map[helperKey]classfile.Ref
	// names has the name of each method, so that a class with thousands is not searched for each helper.
	names      map[string]bool
	lastSuffix int
	// holder is the generated class that takes the helpers of an interface which can have no code.
	holder *Class
}

type helperKey struct {
	name, descriptor string
	key              any
}

// InvokeHelper emits the call of a helper of c, into the code of c that a is assembling.
func (u *Unit) InvokeHelper(a *classfile.Asm, c *Class, h Helper) classfile.Ref {
	ref, err := u.Helper(h, c)
	a.Fail(err)
	a.Invokestatic(ref)
	return ref
}

// Helper returns a helper of a class, and adds it unless the class has it. If a
// multi-release jar has several versions of the class, pass them all, and they get it under the same name.
func (u *Unit) Helper(h Helper, classes ...*Class) (classfile.Ref, error) {
	access, first := classfile.AccPrivate, classes[0]
	if h.IsAccessor {
		access = first.PackageAccess()
	} else if abi.IsInterfaceWithoutBodies(first.Class) {
		access, first = 0, u.helperHolder(first)
		classes = []*Class{first}
	}
	key := helperKey{h.Name, h.Descriptor, h.Key}
	if ref, ok := first.helpers.added[key]; ok {
		return ref, nil
	}
	ref := classfile.Ref{Owner: first.Name, Name: h.Name, Descriptor: h.Descriptor, Interface: first.IsInterface()}
	ref.Name, ref.Descriptor = claimName(classes, h.Name, h.Descriptor, h.MayOverload)
	if first.helpers.added == nil {
		first.helpers.added = map[helperKey]classfile.Ref{}
	}
	first.helpers.added[key] = ref
	if h.Name != classfile.InitName {
		access |= classfile.AccStatic
	}
	for _, c := range classes {
		if err := c.addHelper(h, ref, access); err != nil {
			return ref, err
		}
	}
	return ref, nil
}

func (c *Class) addHelper(h Helper, ref classfile.Ref, flags classfile.Flags) error {
	if h.CopyOf == nil {
		_, err := c.AddMethod(flags, ref.Name, ref.Descriptor, h.From, h.Emit)
		return err
	}
	m, err := c.ImportMember(h.CopyOf, h.CopyOf.Methods[0])
	if err == nil {
		m.Name, m.Flags = ref.Name, flags|classfile.AccSynthetic|m.Flags&classfile.AccStrict
	}
	return err
}

func (u *Unit) helperHolder(c *Class) *Class {
	if c.helpers.holder == nil {
		c.helpers.holder = u.AddClass(c, Origin{}, c.NewEmptyClass(0, c.NextClassName(abi.HelpersInfix)))
	}
	return c.helpers.holder
}

// FreeMethodName returns name, with a number after it if some method has that name, and reserves it.
func (c *Class) FreeMethodName(name string) string {
	name, _ = claimName([]*Class{c}, name, "", false)
	return name
}

// claimName returns a name and descriptor that are free in all the classes, and reserves the name.
func claimName(classes []*Class, wanted, descriptor string, mayOverload bool) (string, string) {
	name := wanted
	isTaken := func(c *Class) bool {
		return c.methodNames()[name] && (!mayOverload || c.Method(name, descriptor) != nil)
	}
	for slices.ContainsFunc(classes, isTaken) {
		switch state := &classes[0].helpers; {
		case name == classfile.InitName:
			descriptor = strings.Replace(descriptor, ")", "Ljava/lang/Void;)", 1)
		case mayOverload:
			name += "$"
		default:
			state.lastSuffix++
			name = wanted + "$" + strconv.Itoa(state.lastSuffix)
		}
	}
	for _, c := range classes {
		c.methodNames()[name] = true
	}
	return name, descriptor
}

func (c *Class) noteMethodName(name string) {
	if c.helpers.names != nil {
		c.helpers.names[name] = true
	}
}

// IsHelper reports whether a method is a helper that was asked for under a name, in this run or an earlier one.
func IsHelper(m *classfile.Member, name string) bool {
	return m.Flags.Has(classfile.AccStatic|classfile.AccSynthetic) && strings.HasPrefix(m.Name, name)
}

func (c *Class) methodNames() map[string]bool {
	if c.helpers.names == nil {
		c.helpers.names = make(map[string]bool, len(c.Methods))
		for _, m := range c.Methods {
			c.helpers.names[m.Name] = true
		}
	}
	return c.helpers.names
}

// ReplaceCallSites replaces the invokedynamic instructions that a class of the JDK links by calls of helpers, one for each constant.
// build returns the code of a helper, or nil to keep the site. It may widen the parameters in signature.
func (u *Unit) ReplaceCallSites(c *Class, bootstrapClass, helperName string, build func(site classfile.Dynamic, signature *classfile.MethodType) func(*classfile.Asm)) error {
	if !c.Pool.Has(classfile.TagInvokeDynamic) {
		return nil
	}
	isSite := func(i classfile.Index) bool { return c.Pool.Dynamic(i).Bootstrap.Owner == bootstrapClass }
	return c.Rewrite(CallSiteTags, isSite, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		site := c.Pool.Dynamic(in.Index())
		signature := classfile.MethodTypeOf(site.Descriptor)
		if emit := build(site, &signature); emit != nil {
			from := u.OriginAt(c, m, in.PC)
			helper := u.InvokeHelper(a, c, Helper{Name: helperName, Descriptor: signature.Descriptor(), Key: in.Index(), From: from, Emit: emit})
			u.ListSite(c, from, in.Index(), helper.Owner+"."+helper.Name)
		}
	})
}

package passes

import (
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/unit"
)

// lowerNestmates sends each use of a nestmate's private member through a
// synthetic accessor, as javac did before Java 11:
//
//	getfield Outer.count           =>  invokestatic Outer.access$get$count(Outer)
//	invokespecial Outer.<init>(I)  =>  aconst_null; invokespecial Outer.<init>(I, Void)
//
// It also calls the class's own private methods with invokespecial.
func lowerNestmates(u *unit.Unit, c *unit.Class) error {
	n := unit.PassState(u, newNest)
	if !n.dissolves {
		return nil
	}
	nestHost := abi.NestHostOf(c.Class)
	isPrivate := func(i classfile.Index) bool {
		ref := c.Pool.Ref(i)
		if ref.Owner == c.Name {
			return ref.IsMethod() && ref.Name != classfile.InitName && n.flagsOf(c, ref)&(classfile.AccPrivate|classfile.AccStatic) == classfile.AccPrivate
		}
		return nestHost != "" && (n.isPrivate(ref) || n.members[ref.Owner] == nil && mayBePrivateToNest(c, nestHost, ref))
	}
	err := c.Rewrite(unit.MemberTags, isPrivate, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		switch use, _ := in.Handle(c.Pool); {
		case use.Owner == c.Name:
			if use.Kind != classfile.RefInvokeSpecial {
				a.Invokespecial(use.Ref)
			}
		case n.members[use.Owner] == nil:
			u.Report(c, u.OriginAt(c, m, in.PC), missingNestmate(use.Owner))
		default:
			accessor, err := n.accessor(u, use)
			a.Fail(err)
			for range len(accessor.Type().Params) - len(use.Type().Params) {
				a.Op(classfile.AconstNull) // These are for the parameters that tell an accessor from the private constructor.
			}
			a.Access(accessor)
		}
	})
	if err != nil || !c.UsesDynamicConstants() {
		return err
	}
	return c.ReplaceHandles(func(h classfile.Handle) (classfile.Handle, error) {
		if h.Owner == c.Name || !n.isPrivate(h.Ref) {
			return h, nil
		}
		return n.accessor(u, h)
	})
}

// mayBePrivateToNest reports whether a reference to a class that is not in the unit may be to a nestmate's private member.
func mayBePrivateToNest(c *unit.Class, nestHost string, ref classfile.Ref) bool {
	if !classfile.SamePackage(ref.Owner, c.Name) || abi.InputClassOf(ref.Owner) != "" || strings.Contains(ref.Owner, abi.ProxySuffix) {
		return false
	}
	owner := c.View.Lookup(ref.Owner)
	flags, _ := owner.Declares(hierarchy.KeyOf(ref.Name, ref.Descriptor))
	return flags.Has(classfile.AccPrivate) || owner.Missing && (ref.Owner == nestHost || strings.HasPrefix(ref.Owner, nestHost+"$"))
}

func missingNestmate(name string) *diag.Finding {
	name = classfile.BinaryName(name)
	return &diag.Finding{Code: diag.MissingNestmate, Symbols: []string{name}, Describe: func() (string, string) {
		return fmt.Sprintf("%s is of this class's nest but not beside it, so it cannot be given accessors for its private members", name),
			"desugar a class together with those nested in it and around it; if the class is never used,"
	}}
}

// A nest is the input classes of a unit, as they are when the pass begins.
type nest struct {
	// members has several classes of one name where a multi-release jar has versions of it.
	members map[string][]*unit.Class
	// private has the flags of each private member.
	private map[nestMember]classfile.Flags
	// dissolves is false if the whole nest lies in versions of a multi-release jar for JVMs
	// that have nests, and no code leaves it for a companion.
	dissolves bool
}

type nestMember struct {
	class *unit.Class
	key   hierarchy.Key
}

func newNest(u *unit.Unit) *nest {
	n := &nest{members: map[string][]*unit.Class{}, private: map[nestMember]classfile.Flags{}}
	for _, c := range u.Classes() {
		if !c.IsInput() {
			continue
		}
		n.members[c.Name] = append(n.members[c.Name], c)
		n.dissolves = n.dissolves || c.Target < abi.NestsRelease || programLacksDefaults(c) && c.IsInterface()
		for _, members := range [...][]*classfile.Member{c.Fields, c.Methods} {
			for _, m := range members {
				if m.Flags.Has(classfile.AccPrivate) {
					n.private[nestMember{c, hierarchy.KeyOf(m.Name, m.Descriptor)}] = m.Flags
				}
			}
		}
	}
	return n
}

// flagsOf returns the flags of a private member of a class, or 0 for any other.
func (n *nest) flagsOf(c *unit.Class, ref classfile.Ref) classfile.Flags {
	return n.private[nestMember{c, hierarchy.KeyOf(ref.Name, ref.Descriptor)}]
}

// isPrivate reports whether a reference is to a private member of a class of the nest.
func (n *nest) isPrivate(ref classfile.Ref) bool {
	return slices.ContainsFunc(n.members[ref.Owner], func(c *unit.Class) bool { return n.flagsOf(c, ref) != 0 })
}

// accessor returns a call that does the same as the use of a private member, and that any class of the package may make.
func (n *nest) accessor(u *unit.Unit, use classfile.Handle) (classfile.Handle, error) {
	if use.Kind == classfile.RefInvokeVirtual || use.Kind == classfile.RefInvokeInterface {
		use.Kind = classfile.RefInvokeSpecial // A private method is never overridden.
	}
	t, kind := use.Type(), classfile.RefInvokeStatic
	h := unit.Helper{
		Name: "access$" + accessorKinds[use.Kind] + "$" + strings.Trim(use.Name, "<>"), Descriptor: t.Descriptor(),
		Key: use, From: unit.Origin{Method: use.Name, Descriptor: use.Descriptor}, IsAccessor: true, MayOverload: true,
	}
	// The object has been allocated already, or this is a call of super(...), so the accessor must be a constructor too.
	isConstructor := use.Name == classfile.InitName && use.Kind == classfile.RefInvokeSpecial
	if isConstructor {
		h.Name, h.Descriptor, kind = use.Name, use.Descriptor, use.Kind
	}
	h.Emit = func(a *classfile.Asm) {
		a.Call(use, func() {
			if isConstructor {
				a.Aload(0)
				a.Load(a.Params()[:len(t.Params)-1]...)
			} else {
				a.LoadArguments()
			}
		})
		a.Return(t.Result)
	}
	ref, err := u.Helper(h, n.members[use.Owner]...)
	return classfile.Handle{Kind: kind, Ref: ref}, err
}

var accessorKinds = [...]string{
	classfile.RefGetField: "get", classfile.RefPutField: "put", classfile.RefGetStatic: "getstatic", classfile.RefPutStatic: "putstatic",
	classfile.RefInvokeSpecial: "call", classfile.RefInvokeStatic: "callstatic", classfile.RefNewInvokeSpecial: "new",
}

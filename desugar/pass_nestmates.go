package desugar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
)

// losesNest reports whether the class is of a Java with nests, in a program for one without.
func (c *class) losesNest() bool {
	return c.view.run.targetIsBelow(nestsRelease) && c.release() >= nestsRelease && c.host == c
}

// lowerNestmates sends each use of a nestmate's private member through a
// synthetic accessor, as javac did before Java 11:
//
//	getfield Outer.count      =>  invokestatic Outer.access$getfield$count(Outer)
//	invokespecial Outer.<init>(I)  =>  aconst_null; invokespecial Outer.<init>(I, Void)
//
// It also calls the class's own private methods with invokespecial.
func lowerNestmates(u *unit, c *class) error {
	if u.nest == nil {
		u.nest = newNestAccess(u.classes)
	}
	n := u.nest
	if !n.dissolves {
		return nil
	}
	host := nestHostOf(c.Class)
	isPrivate := func(i classfile.Index) bool {
		ref := c.Pool.Ref(i)
		if ref.Owner == c.Name {
			return ref.IsMethod() && ref.Name != classfile.InitName && c.flagsOf(ref)&(classfile.AccPrivate|classfile.AccStatic) == classfile.AccPrivate
		}
		return host != "" && (n.isPrivate(ref) || n.members[ref.Owner] == nil && mayBePrivateToNest(c, host, ref))
	}
	err := c.rewrite(memberTags, isPrivate, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		switch use, _ := in.Handle(c.Pool); {
		case use.Owner == c.Name:
			if use.Kind != classfile.RefInvokeSpecial {
				a.Invokespecial(use.Ref)
			}
		case n.members[use.Owner] == nil:
			u.require(c, c.originAt(m, in.PC), missingNestmate(use.Owner))
		default:
			accessor, err := n.accessor(use)
			a.Fail(err)
			for range len(accessor.Type().Params) - len(use.Type().Params) {
				a.Op(classfile.AconstNull) // a constructor's markers
			}
			a.Access(accessor)
		}
	})
	if err != nil || !usesDynamicConstants(c.Class) {
		return err
	}
	return replaceLiveHandles(c, func(h classfile.Handle) (classfile.Handle, error) {
		if h.Owner == c.Name || !n.isPrivate(h.Ref) {
			return h, nil
		}
		return n.accessor(h)
	})
}

// mayBePrivateToNest is for a reference to a class that is not in the unit.
func mayBePrivateToNest(c *class, host string, ref classfile.Ref) bool {
	if !classfile.SamePackage(ref.Owner, c.Name) || hostOf(ref.Owner) != "" || strings.Contains(ref.Owner, proxySuffix) {
		return false
	}
	owner := c.view.Lookup(ref.Owner)
	flags, _ := owner.Declares(hierarchy.KeyOf(ref.Name, ref.Descriptor))
	return flags.Has(classfile.AccPrivate) || owner.Missing && (ref.Owner == host || strings.HasPrefix(ref.Owner, host+"$"))
}

func missingNestmate(name string) *finding {
	name = classfile.BinaryName(name)
	return &finding{code: MissingNestmate, symbols: []string{name}, describe: func() (string, string) {
		return fmt.Sprintf("%s is of this class's nest but not beside it, so it cannot be given accessors for its private members", name),
			"desugar a class together with those nested in it and around it; if the class is never used,"
	}}
}

// nestAccess adds accessors to the classes of a nest.
type nestAccess struct {
	members   map[string][]*class // several where a multi-release jar has versions of one
	accessors map[classfile.Handle]classfile.Handle
	taken     map[classfile.Ref]bool
	// dissolves is false for a nest that lies wholly in versions for JVMs that have nests,
	// unless code leaves it for a companion.
	dissolves bool
}

func newNestAccess(classes []*class) *nestAccess {
	n := &nestAccess{members: map[string][]*class{}, accessors: map[classfile.Handle]classfile.Handle{}, taken: map[classfile.Ref]bool{}}
	for _, c := range classes {
		if c.host == c {
			n.members[c.Name] = append(n.members[c.Name], c)
			n.dissolves = n.dissolves || c.target < nestsRelease || programLacksDefaults(c) && c.IsInterface()
		}
	}
	return n
}

// isPrivate reports whether a reference is to a private member of a class of the nest.
func (n *nestAccess) isPrivate(ref classfile.Ref) bool {
	for _, c := range n.members[ref.Owner] {
		if c.flagsOf(ref).Has(classfile.AccPrivate) {
			return true
		}
	}
	return false
}

// flagsOf returns the flags with which the class declares a member, or 0.
func (c *class) flagsOf(ref classfile.Ref) classfile.Flags {
	flags, _ := c.compiled.Declares(hierarchy.KeyOf(cmp.Or(c.renamed[ref.Name], ref.Name), ref.Descriptor))
	return flags
}

// accessor returns what does the same as a use of a private member, for anyone in the package.
func (n *nestAccess) accessor(use classfile.Handle) (classfile.Handle, error) {
	if use.Kind == classfile.RefInvokeVirtual || use.Kind == classfile.RefInvokeInterface {
		use.Kind = classfile.RefInvokeSpecial // a private method is never overridden
	}
	if known, ok := n.accessors[use]; ok {
		return known, nil
	}
	owners, t := n.members[use.Owner], use.Type()
	accessor, flags := classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: use.Ref}, classfile.AccStatic
	accessor.Name, accessor.Descriptor = "access$"+accessorKinds[use.Kind]+"$"+strings.Trim(use.Name, "<>"), t.Descriptor()
	accessor.Interface = owners[0].IsInterface()
	chains := use.Name == classfile.InitName && use.Kind == classfile.RefInvokeSpecial // super(...) cannot call a factory
	if chains {
		accessor, flags = use, 0
	}
	for chains && accessor == use || slices.ContainsFunc(owners, func(c *class) bool { return n.isTaken(c, accessor.Ref) }) {
		if chains {
			accessor.Descriptor = strings.Replace(accessor.Descriptor, ")", "Ljava/lang/Void;)", 1)
		} else {
			accessor.Name += "$"
		}
	}
	n.accessors[use], n.taken[accessor.Ref] = accessor, true
	from := origin{method: use.Name, descriptor: use.Descriptor}
	for _, c := range owners {
		_, err := c.addMethod(flags|c.packageAccess(), accessor.Name, accessor.Descriptor, from, func(a *classfile.Asm) {
			a.Call(use, func() {
				if chains {
					a.Aload(0)
					a.Load(a.Params()[:len(t.Params)-1]...)
				} else {
					a.LoadArguments()
				}
			})
			a.Return(t.Result)
		})
		if err != nil {
			return accessor, err
		}
	}
	return accessor, nil
}

func (n *nestAccess) isTaken(c *class, ref classfile.Ref) bool {
	_, declared := c.compiled.Declares(hierarchy.KeyOf(ref.Name, ref.Descriptor))
	return declared || n.taken[ref]
}

var accessorKinds = [...]string{
	classfile.RefGetField: "get", classfile.RefPutField: "put", classfile.RefGetStatic: "getstatic", classfile.RefPutStatic: "putstatic",
	classfile.RefInvokeSpecial: "call", classfile.RefInvokeStatic: "callstatic", classfile.RefNewInvokeSpecial: "new",
}

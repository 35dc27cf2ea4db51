package unit

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/platform"
)

const voidClass = classfile.Type("Ljava/lang/Void;")

// emitCompletion replaces the call of a newer constructor by that of a helper, which chooses at run time:
//
//	super(a, b)  =>  this(a, b, null)
//
//	private Sub(A a, B b, Void unused) {
//		if (JvmRelease.isAtLeast(9)) { super(a, b); } else { super(a); initialize(this, a, b); }
//	}
//
// For new, the helper is a static method that gives the object.
func (u *Unit) emitCompletion(a *classfile.Asm, c *Class, site replacedSite, initialize classfile.Handle, from Origin) {
	newer, isSuper := site.use.Ref, site.uninitialized == 0
	params := classfile.MethodTypeOf(newer.Descriptor).Params
	older := c.longestOlderConstructor(newer.Owner, params)
	h := Helper{Name: abi.RunTimeCallPrefix + "new", Descriptor: classfile.MethodDescriptor(classfile.TypeOf(newer.Owner), params...), Key: newer, From: from}
	if isSuper {
		h.Name, h.Descriptor, h.MayOverload = classfile.InitName, classfile.MethodDescriptor(classfile.Void, append(slices.Clone(params), voidClass)...), true
	}
	h.Emit = func(a *classfile.Asm) {
		// This leaves the object on the stack.
		construct := func(types []classfile.Type) {
			if isSuper {
				a.Aload(0)
			} else {
				a.New(newer.Owner)
			}
			a.Op(classfile.Dup)
			a.Load(a.Params()[:len(types)]...)
			a.Invokespecial(classfile.Constructor(newer.Owner, types...))
		}
		result, lacking := classfile.MethodTypeOf(h.Descriptor).Result, a.NewLabel()
		a.Iconst(int32(firstReleaseWith(c.View.Types().OriginalRef(newer))))
		u.InvokeShared(a, c, "JvmRelease", "isAtLeast", "(I)Z")
		a.Branch(classfile.Ifeq, lacking)
		construct(params)
		a.Return(result)

		a.Bind(lacking, classfile.EntryFrame)
		construct(older)
		a.Op(classfile.Dup)
		a.Load(a.Params()[:len(params)]...)
		a.Access(initialize)
		a.Return(result)
	}
	helper, err := u.Helper(h, c)
	if a.Fail(err); !isSuper {
		site.emit(a, emit.StaticCall(helper))
		return
	}
	for range classfile.MethodTypeOf(helper.Descriptor).Params[len(params):] {
		a.Op(classfile.AconstNull)
	}
	a.Invokespecial(helper)
}

// longestOlderConstructor returns the most leading parameters that some constructor takes on the target.
func (c *Class) longestOlderConstructor(className string, params []classfile.Type) []classfile.Type {
	for len(params) > 0 {
		params = params[:len(params)-1]
		if found, has := c.Lookup(className).Resolve(classfile.InitName, classfile.MethodDescriptor(classfile.Void, params...)); has && found.Flags.HasAny(classfile.AccPublic|classfile.AccProtected) {
			break
		}
	}
	return params
}

func firstReleaseWith(method classfile.Ref) int {
	for release := platform.Oldest; release < platform.Newest; release++ {
		owner, _ := platform.Lookup(method.Owner, release)
		if slices.ContainsFunc(owner.Methods, func(m platform.Member) bool { return m.Name == method.Name && m.Descriptor == method.Descriptor }) {
			return release
		}
	}
	return platform.Newest
}

// isChoosingConstructor recognises the constructors that emitCompletion adds, in this run or an earlier one. Accessors are not private.
func isChoosingConstructor(m *classfile.Member) bool {
	return m.Flags == classfile.AccPrivate|classfile.AccSynthetic && m.Name == classfile.InitName && strings.HasSuffix(m.Descriptor, string(voidClass)+")V")
}

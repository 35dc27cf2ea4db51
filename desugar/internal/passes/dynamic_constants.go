package passes

import (
	"errors"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

// lowerDynamicConstants replaces each load of a dynamic constant by a helper
// that computes it on first use. As in the JVM, threads may race to compute it,
// and all then get the first one's value:
//
//	static T constant$() { if (!Holder.resolved) Holder.resolve(compute()); return Holder.value; }
//
// The state is in a class of its own, since an interface cannot have mutable fields.
func lowerDynamicConstants(u *unit.Unit, c *unit.Class) error {
	d := dynamicConstants{unit: u, class: c}
	return c.Rewrite([]classfile.Tag{classfile.TagDynamic}, func(classfile.Index) bool { return true },
		func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
			d.from = u.OriginAt(c, m, in.PC)
			getter := d.invokeGetter(a, in.Index())
			u.ListSite(c, d.from, in.Index(), getter.Owner+"."+getter.Name)
		})
}

type dynamicConstants struct {
	unit  *unit.Unit
	class *unit.Class
	from  unit.Origin
}

// push pushes any loadable constant.
func (d *dynamicConstants) push(a *classfile.Asm, i classfile.Index) {
	if d.class.Pool.Tag(i) == classfile.TagDynamic {
		d.invokeGetter(a, i)
	} else {
		a.Ldc(i)
	}
}

// invokeGetter calls the helper for a dynamic constant. The parser has refused constants that are their own arguments, so the recursion ends.
func (d *dynamicConstants) invokeGetter(a *classfile.Asm, i classfile.Index) classfile.Ref {
	c := d.class
	t := c.Pool.TypeOf(i)
	return d.unit.InvokeHelper(a, c, unit.Helper{Name: "constant$", Descriptor: classfile.MethodDescriptor(t), Key: i, From: d.from, Emit: func(a *classfile.Asm) {
		value, resolved, resolve := d.addHolder(a, t)
		ready := a.NewLabel()
		a.Getstatic(resolved)
		a.Branch(classfile.Ifne, ready)
		a.Convert(d.compute(a, c.Pool.Dynamic(i)), t)
		a.Invokestatic(resolve)
		a.Bind(ready, classfile.EntryFrame)
		a.Getstatic(value)
		a.Return(t)
	}})
}

func (d *dynamicConstants) addHolder(user *classfile.Asm, t classfile.Type) (value, resolved, resolve classfile.Ref) {
	const flags = classfile.AccStatic | classfile.AccSynthetic
	c := d.class
	holder := c.NewEmptyClass(0, c.NextClassName(abi.ConstantInfix))
	value = holder.Ref(holder.AddField(flags, "value", t))
	resolved = holder.Ref(holder.AddField(flags|classfile.AccVolatile, "resolved", classfile.Boolean))
	resolve = emit.Method(holder.Name, "resolve", classfile.MethodDescriptor(classfile.Void, t))
	_, err := holder.AddMethod(flags|classfile.AccSynchronized, resolve.Name, resolve.Descriptor, func(a *classfile.Asm) {
		done := a.NewLabel()
		a.Getstatic(resolved)
		a.Branch(classfile.Ifne, done)
		a.LoadArguments()
		a.Putstatic(value)
		a.Iconst(1)
		a.Putstatic(resolved)
		a.Bind(done, classfile.EntryFrame)
		a.Return(classfile.Void)
	})
	user.Fail(err)
	d.unit.AddClass(c, d.from, holder)
	return value, resolved, resolve
}

// compute pushes what the bootstrap method would return, and returns its type.
func (d *dynamicConstants) compute(a *classfile.Asm, constant classfile.Dynamic) classfile.Type {
	c, t, args := d.class, classfile.Type(constant.Descriptor), constant.Args
	var name string
	if constant.Bootstrap.Owner == emit.ConstantBootstraps {
		name = constant.Bootstrap.Name
	}
	switch {
	case constant.Bootstrap.Owner == c.Name && constant.Bootstrap.Name == "$jacocoInit":
		return d.callJaCoCo(a, constant.Bootstrap)
	case name == "nullConstant":
		a.Op(classfile.AconstNull)
	case name == "primitiveClass":
		a.LdcClass(classfile.Type(constant.Name))
	case name == "enumConstant" || name == "getStaticFinal":
		owner := t.ClassName()
		if len(args) > 0 {
			owner = c.Pool.ClassName(args[0])
		} else if !t.IsReference() {
			owner = t.Box()
		}
		a.Getstatic(classfile.Ref{Owner: owner, Name: constant.Name, Descriptor: constant.Descriptor})
	case name == "invoke" && len(args) > 0 && c.Pool.Tag(args[0]) == classfile.TagMethodHandle:
		return d.invoke(a, c.Pool.Handle(args[0]), args[1:])
	case name == "explicitCast" && len(args) == 1 && t.IsReference():
		d.push(a, args[0])
		a.Box(c.Pool.TypeOf(args[0]))
		return classfile.Object
	case strings.HasSuffix(name, "VarHandle") && !c.View.Lookup(emit.VarHandleClass).Missing:
		return d.callBootstrap(a, constant)
	default:
		a.Fail(c.CannotLower("a dynamic constant made by %s", diag.SymbolOf(constant.Bootstrap.Ref)))
	}
	return t
}

// callBootstrap calls a bootstrap method as the JVM would. All its further parameters are references.
func (d *dynamicConstants) callBootstrap(a *classfile.Asm, constant classfile.Dynamic) classfile.Type {
	const lookupNameAndType = 3
	t := constant.Bootstrap.Type()
	if len(t.Params) != lookupNameAndType+len(constant.Args) {
		a.Fail(errors.New("invalid dynamic constant: its arguments do not fit its method"))
		return t.Result
	}
	a.Invokestatic(emit.CallersLookup)
	a.LdcString(constant.Name)
	a.LdcClass(classfile.Type(constant.Descriptor))
	for i, arg := range constant.Args {
		d.push(a, arg)
		a.Convert(d.class.Pool.TypeOf(arg), t.Params[lookupNameAndType+i])
	}
	a.Access(constant.Bootstrap)
	return t.Result
}

// callJaCoCo calls the method that gives an instrumented class its probes. That method ignores its
// three parameters, so they all become Objects: Java 6 lacks the type of the first.
func (d *dynamicConstants) callJaCoCo(a *classfile.Asm, bootstrap classfile.Handle) classfile.Type {
	erased := bootstrap.Type()
	for i := range erased.Params {
		erased.Params[i] = classfile.Object
		a.Op(classfile.AconstNull)
	}
	if m := d.class.Method(bootstrap.Name, bootstrap.Descriptor); m != nil {
		m.Descriptor = erased.Descriptor()
	}
	bootstrap.Descriptor = erased.Descriptor()
	a.Access(bootstrap)
	return erased.Result
}

// invoke calls a handle with constants as its arguments. If its last parameter is an array, that collects the remaining ones.
func (d *dynamicConstants) invoke(a *classfile.Asm, h classfile.Handle, args []classfile.Index) classfile.Type {
	p, t := d.class.Pool, h.Type()
	pushAs := func(arg classfile.Index, as classfile.Type) {
		d.push(a, arg)
		a.Convert(p.TypeOf(arg), as)
	}
	fixed := len(t.Params)
	if last := fixed - 1; last >= 0 && t.Params[last].IsArray() && t.Params[last][1:].IsReference() &&
		len(args) >= last && (len(args) != fixed || !p.TypeOf(args[last]).IsArray()) {
		fixed = last
	} else if len(args) != fixed || t.Result == classfile.Void {
		a.Fail(errors.New("invalid dynamic constant: its arguments do not fit its method"))
		return t.Result
	}
	a.Call(h, func() {
		for i, param := range t.Params[:fixed] {
			pushAs(args[i], param)
		}
		if fixed < len(t.Params) {
			element := t.Params[fixed][1:]
			a.ArrayOf(element.ClassName(), len(args)-fixed, func(i int) { pushAs(args[fixed+i], element) })
		}
	})
	return t.Result
}

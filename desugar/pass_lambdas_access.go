package desugar

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/lambdaclass"
)

// implementations lets the lambda classes of one host reach what its sites name.
// The host can, by the JVM's rules, so it never takes a change to another class.
type implementations struct {
	host      *class
	methods   map[[2]string]*classfile.Member // the host's, by name and descriptor
	accessors map[accessorKey]classfile.Handle
	unbound   []*classfile.Member // instance bodies that become static
	pinned    map[string]bool     // see namedElsewhere
}

type accessorKey struct {
	impl     classfile.Handle
	receiver classfile.Type
}

// open lets a lambda's class call its implementation, by the least change to the host.
func (r *implementations) open(lambda *lambdaclass.Lambda, from origin) (err error) {
	c, impl := r.host, lambda.Impl
	own := r.ownMethod(impl.Ref)
	hidden, certain := own != nil && own.Flags.Has(classfile.AccPrivate), true
	if own == nil {
		hidden, certain = isHiddenFromPackage(c, lambda.Site)
	}
	switch {
	case !hidden && impl.Kind != classfile.RefInvokeSpecial:
	case mustKeepShape(c):
		lambda.ByHandle = true
	case own != nil && own.Flags.Has(classfile.AccStatic) && isLambdaBody(own):
		own.Flags = own.Flags&^classfile.AccPrivate | c.packageAccess()
	case own != nil && r.canUnbind(own, lambda.Site):
		r.unbound = append(r.unbound, own)
		lambda.Via = classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: impl.Ref}
		lambda.Via.Descriptor = classfile.WithReceiver(c.Name, impl.Descriptor)
	default:
		lambda.Via, err = r.accessor(lambda.Site, certain, from)
	}
	return err
}

// isLambdaBody reports whether the compiler made a method. kotlinc does not mark its bodies as synthetic.
func isLambdaBody(m *classfile.Member) bool {
	return m.Flags.Has(classfile.AccSynthetic) || strings.Contains(m.Name, "$lambda")
}

func (r *implementations) ownMethod(ref classfile.Ref) *classfile.Member {
	if ref.Owner != r.host.Name {
		return nil
	}
	if r.methods == nil {
		r.methods = make(map[[2]string]*classfile.Member, len(r.host.Methods))
		for _, m := range r.host.Methods {
			r.methods[[2]string{m.Name, m.Descriptor}] = m
		}
	}
	return r.methods[[2]string{ref.Name, ref.Descriptor}]
}

// isHiddenFromPackage reports whether the host may be using a right that the
// rest of its package lacks: a nestmate's, or a subclass's. The answer is not
// certain if it rests on a class that is missing.
func isHiddenFromPackage(c *class, site lambdaclass.Site) (hidden, certain bool) {
	impl := site.Impl
	if strings.HasPrefix(impl.Owner, "[") {
		return false, true
	}
	if found, ok := c.view.Lookup(impl.Owner).Resolve(impl.Name, impl.Descriptor); ok {
		foreign := !classfile.SamePackage(found.Class.Name, c.Name)
		return found.Flags.Has(classfile.AccPrivate) || found.Flags.Has(classfile.AccProtected) && foreign, true
	}
	if nestHostOf(c.Class) != "" && classfile.SamePackage(impl.Owner, c.Name) {
		return true, false
	}
	top := c.compiled
	for top.Superclass != nil {
		top = top.Superclass
	}
	switch { // it can only be a protected method of a superclass that is missing
	case !top.Missing || impl.Interface || impl.Kind == classfile.RefNewInvokeSpecial:
		return false, true
	case impl.Kind == classfile.RefInvokeStatic:
		return true, false
	}
	return isCalledOnHost(c, site), false
}

// isCalledOnHost reports whether a site's receiver is known to be of the host's class.
func isCalledOnHost(c *class, site lambdaclass.Site) bool {
	receiver := site.Receiver().ClassName()
	return receiver == c.Name || c.view.Lookup(receiver).Extends(c.Name)
}

// canUnbind reports whether an instance lambda body can become a static method
// with the receiver as its first parameter. Left an instance method and widened,
// it could be overridden by a subclass's body of the same name.
func (r *implementations) canUnbind(m *classfile.Member, site lambdaclass.Site) bool {
	c := r.host
	hasParameterData := slices.ContainsFunc(m.Attributes, func(a classfile.Attribute) bool {
		return a.Name != classfile.AttrCode && a.Name != classfile.AttrExceptions
	})
	static := classfile.Ref{Owner: c.Name, Name: m.Name, Descriptor: classfile.WithReceiver(c.Name, m.Descriptor)}
	return m.Flags == classfile.AccPrivate|classfile.AccSynthetic && strings.HasPrefix(m.Name, "lambda$") && len(site.Captures) > 0 &&
		!hasParameterData && r.ownMethod(static) == nil && !r.namedElsewhere(m)
}

// namedElsewhere reports whether anything but a lambda site that binds its
// receiver may name a method, and so depends on its descriptor.
func (r *implementations) namedElsewhere(m *classfile.Member) bool {
	if r.pinned == nil {
		r.pinned = pinnedMethods(r.host.asCompiled())
	}
	return r.pinned[m.Name]
}

// pinnedMethods returns the names of the class's methods that an instruction
// calls, that a handle other than a capturing lambda's names, or that declare a
// local class, whose EnclosingMethod attribute may name them.
func pinnedMethods(c *classfile.Class) map[string]bool {
	pinned, p := map[string]bool{}, c.Pool
	hasLocalClass := slices.ContainsFunc(c.InnerClasses(), func(inner classfile.InnerClass) bool { return inner.Outer == "" && inner.Name != c.Name })
	pin := func(i classfile.Index) {
		if ref := p.Ref(i); ref.Owner == c.Name {
			pinned[ref.Name] = true
		}
		pinned[p.Handle(i).Name] = true
	}
	for i := range p.All(classfile.TagInvokeDynamic, classfile.TagDynamic) {
		if site := p.Dynamic(i); !lambdaclass.IsSite(p, i) || strings.HasPrefix(site.Descriptor, "()") {
			for _, arg := range site.Args {
				pin(arg)
			}
		}
	}
	for _, m := range c.Methods {
		if hasLocalClass {
			pinned[m.Name] = true
			continue
		}
		for in := range m.ConstantUses() {
			if in.Op == classfile.Invokespecial || in.Op == classfile.Invokevirtual || in.Op == classfile.Invokeinterface ||
				in.Op == classfile.Ldc || in.Op == classfile.LdcW {
				pin(in.Index())
			}
		}
	}
	return pinned
}

// makeBodiesStatic comes last, since a method's descriptor decides how its frames are read.
func (r *implementations) makeBodiesStatic() {
	c := r.host
	for _, m := range r.unbound {
		if !m.Flags.Has(classfile.AccStatic) {
			c.setOrigin(m, c.originOf(m))
			m.Flags = classfile.AccStatic | classfile.AccSynthetic | c.packageAccess()
			m.Descriptor = classfile.WithReceiver(c.Name, m.Descriptor)
		}
	}
}

// accessor returns a static method of the host that calls a site's implementation.
func (r *implementations) accessor(site lambdaclass.Site, certain bool, from origin) (classfile.Handle, error) {
	c, impl, key := r.host, site.Impl, accessorKey{site.Impl, site.Receiver()}
	if known, ok := r.accessors[key]; ok {
		return known, nil
	}
	exact := impl.Type()
	// For a super call or a protected method, the verifier wants a receiver of the host's type.
	if impl.Kind == classfile.RefInvokeSpecial || impl.Kind == classfile.RefInvokeVirtual && isCalledOnHost(c, site) {
		exact.Params[0] = classfile.TypeOf(c.Name)
	}
	declared := exact
	if !certain { // types that may be absent at run time would break reflection on the host
		declared = exact.Erased()
	}
	name := c.freeName("access$lambda$" + strings.Trim(impl.Name, "<>"))
	m, err := c.addMethod(classfile.AccStatic|c.packageAccess(), name, declared.Descriptor(), from, func(a *classfile.Asm) {
		a.Call(impl, func() {
			for i, param := range a.Params() {
				a.Load(param)
				a.Convert(param.Type, exact.Params[i])
			}
		})
		a.Return(declared.Result)
	})
	if err != nil {
		return classfile.Handle{}, err
	}
	if r.accessors == nil {
		r.accessors = map[accessorKey]classfile.Handle{}
	}
	r.accessors[key] = classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: c.Ref(m)}
	return r.accessors[key], nil
}

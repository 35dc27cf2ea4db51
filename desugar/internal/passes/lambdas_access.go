package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
	"example.com/desugar/lambdaclass"
)

// lambdaAccess lets the lambda classes of one capturing class call the methods that its sites name. By the JVM's
// rules the capturing class itself may call them, so it is the only class that ever has to change.
type lambdaAccess struct {
	unit    *unit.Unit
	class   *unit.Class
	methods map[[2]string]*classfile.Member // by name and descriptor
	unbound []*classfile.Member             // the instance bodies that become static
	fixed   map[string]bool                 // see methodsWithFixedDescriptors
}

type accessorKey struct {
	impl     classfile.Handle
	receiver classfile.Type
}

// open lets a lambda's class call its implementation, by the least change to the capturing class.
func (r *lambdaAccess) open(lambda *lambdaclass.Lambda, from unit.Origin) (err error) {
	c, impl := r.class, lambda.Impl
	own := r.ownMethod(impl.Ref)
	hidden, certain := own != nil && own.Flags.Has(classfile.AccPrivate), true
	if own == nil {
		hidden, certain = isHiddenFromPackage(c, lambda.Site)
	}
	switch {
	case !hidden && impl.Kind != classfile.RefInvokeSpecial && !checksCallersAccess(impl.Ref):
	case mustKeepShape(c):
		lambda.ByHandle = true
	case own != nil && own.Flags.Has(classfile.AccStatic) && isLambdaBody(own):
		own.Flags = own.Flags&^classfile.AccPrivate | c.PackageAccess()
	case own != nil && !r.isNamedAtRunTime(lambda) && r.canUnbind(own, lambda.Site):
		r.unbound = append(r.unbound, own)
		lambda.Via = classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: impl.Ref}
		lambda.Via.Descriptor = classfile.WithReceiver(c.Name, impl.Descriptor)
	default:
		lambda.Via, err = r.accessor(lambda.Site, certain, from)
	}
	return err
}

// mustKeepShape reports whether no member of the class may change, because its default serialVersionUID
// would then have to be fixed and a field of that name is in the way. The lambda then calls a method handle.
func mustKeepShape(c *unit.Class) bool {
	holder, _ := c.SerialVersionHolder()
	return holder != nil && c.NeedsPinnedSerialVersion() && c.PlatformHas(program.SerializedLambdas)
}

// isLambdaBody reports whether the compiler made a method. kotlinc does not mark its bodies as synthetic.
func isLambdaBody(m *classfile.Member) bool {
	return m.Flags.Has(classfile.AccSynthetic) || strings.Contains(m.Name, "$lambda")
}

func (r *lambdaAccess) ownMethod(ref classfile.Ref) *classfile.Member {
	if ref.Owner != r.class.Name {
		return nil
	}
	const manyMethods = 100 // With fewer, searching costs less than building the map.
	if len(r.class.Methods) < manyMethods {
		return r.class.Method(ref.Name, ref.Descriptor)
	}
	if r.methods == nil {
		r.methods = make(map[[2]string]*classfile.Member, len(r.class.Methods))
		for _, m := range r.class.Methods {
			r.methods[[2]string{m.Name, m.Descriptor}] = m
		}
	}
	return r.methods[[2]string{ref.Name, ref.Descriptor}]
}

// isHiddenFromPackage reports whether the class may be using a right that the rest of its package lacks:
// that of a nestmate, or of a subclass. The answer is not certain if it rests on a class that was not found.
func isHiddenFromPackage(c *unit.Class, site lambdaclass.Site) (hidden, certain bool) {
	impl := site.Impl
	if strings.HasPrefix(impl.Owner, "[") {
		return false, true
	}
	if found, ok := c.View.Lookup(impl.Owner).Resolve(impl.Name, impl.Descriptor); ok {
		foreign := !classfile.SamePackage(found.Class.Name, c.Name)
		return found.Flags.Has(classfile.AccPrivate) || found.Flags.Has(classfile.AccProtected) && foreign, true
	}
	if abi.NestHostOf(c.Class) != "" && classfile.SamePackage(impl.Owner, c.Name) {
		return true, false
	}
	top := c.Header
	for top.Superclass != nil {
		top = top.Superclass
	}
	// The method was not found, so it can only be hidden if it is a protected one of a missing superclass.
	switch {
	case !top.Missing || impl.Interface || impl.Kind == classfile.RefNewInvokeSpecial:
		return false, true
	case impl.Kind == classfile.RefInvokeStatic:
		return true, false
	}
	return isCalledOnCapturingClass(c, site), false
}

// isCalledOnCapturingClass reports whether a site's receiver is known to be of the capturing class.
func isCalledOnCapturingClass(c *unit.Class, site lambdaclass.Site) bool {
	receiver := site.Receiver().ClassName()
	return receiver == c.Name || c.View.Lookup(receiver).Extends(c.Name)
}

// isNamedAtRunTime reports whether a lambda's body must keep its descriptor. A SerializedLambda
// names it, and frameworks look it up by that. So may a site that stays.
func (r *lambdaAccess) isNamedAtRunTime(lambda *lambdaclass.Lambda) bool {
	_, isSerializedLambda := lambda.Form.(lambdaclass.AsSerializedLambda)
	return isSerializedLambda || r.unit.KeepLambdas
}

// checksCallersAccess reports whether a method of the JDK grants the access of the class that calls it. For a
// method reference that is the capturing class, whose rights the JDK gives to the classes that it makes for lambdas.
func checksCallersAccess(method classfile.Ref) bool {
	switch method.Owner {
	case "java/lang/reflect/Field":
		return strings.HasPrefix(method.Descriptor, "(Ljava/lang/Object;") && method.Name != "equals"
	case "java/lang/reflect/Method", "java/lang/reflect/Constructor", "java/lang/reflect/Executable", "java/lang/reflect/AccessibleObject", emit.ClassClass:
		return method.Name == "invoke" || method.Name == "newInstance" || method.Name == "canAccess"
	case "java/lang/invoke/MethodHandles":
		return method.Name == "lookup"
	}
	return method.Name == "newUpdater" && strings.HasPrefix(method.Owner, "java/util/concurrent/atomic/")
}

// canUnbind reports whether an instance lambda body can become a static method
// with the receiver as its first parameter. Left an instance method and widened,
// it could be overridden by a subclass's body of the same name.
func (r *lambdaAccess) canUnbind(m *classfile.Member, site lambdaclass.Site) bool {
	c := r.class
	hasParameterData := slices.ContainsFunc(m.Attributes, func(a classfile.Attribute) bool {
		return a.Name != classfile.AttrCode && a.Name != classfile.AttrExceptions
	})
	static := classfile.Ref{Owner: c.Name, Name: m.Name, Descriptor: classfile.WithReceiver(c.Name, m.Descriptor)}
	return m.Flags == classfile.AccPrivate|classfile.AccSynthetic && strings.HasPrefix(m.Name, "lambda$") && len(site.Captures) > 0 &&
		!hasParameterData && r.ownMethod(static) == nil && !r.namedElsewhere(m)
}

// namedElsewhere reports whether anything depends on a method's descriptor, other than the lambda sites that capture its receiver.
func (r *lambdaAccess) namedElsewhere(m *classfile.Member) bool {
	if r.fixed == nil {
		r.fixed = methodsWithFixedDescriptors(r.class.AsCompiled())
	}
	return r.fixed[m.Name]
}

// methodsWithFixedDescriptors returns the names of the methods whose descriptors must stay:
//
//   - those that an instruction calls;
//   - those that a method handle names, unless it belongs to a lambda that captures something;
//   - all of them if the class has a local class, whose EnclosingMethod attribute may name any.
func methodsWithFixedDescriptors(c *classfile.Class) map[string]bool {
	fixed, p := map[string]bool{}, c.Pool
	hasLocalClass := slices.ContainsFunc(c.InnerClasses(), func(inner classfile.InnerClass) bool { return inner.Outer == "" && inner.Name != c.Name })
	fix := func(i classfile.Index) {
		if ref := p.Ref(i); ref.Owner == c.Name {
			fixed[ref.Name] = true
		}
		fixed[p.Handle(i).Name] = true
	}
	for i := range p.All(classfile.TagInvokeDynamic, classfile.TagDynamic) {
		if site := p.Dynamic(i); !lambdaclass.IsSite(p, i) || strings.HasPrefix(site.Descriptor, "()") {
			for _, arg := range site.Args {
				fix(arg)
			}
		}
	}
	for _, m := range c.Methods {
		if hasLocalClass {
			fixed[m.Name] = true
			continue
		}
		for in := range m.ConstantUses() {
			if in.Op == classfile.Invokespecial || in.Op == classfile.Invokevirtual || in.Op == classfile.Invokeinterface ||
				in.Op == classfile.Ldc || in.Op == classfile.LdcW {
				fix(in.Index())
			}
		}
	}
	return fixed
}

// makeBodiesStatic comes last, since a method's descriptor decides how its frames are read.
func (r *lambdaAccess) makeBodiesStatic() {
	c := r.class
	for _, m := range r.unbound {
		if !m.Flags.Has(classfile.AccStatic) {
			c.SetOrigin(m, c.OriginOf(m))
			m.Flags = classfile.AccStatic | classfile.AccSynthetic | c.PackageAccess()
			m.Descriptor = classfile.WithReceiver(c.Name, m.Descriptor)
		}
	}
}

// accessor returns a static method of the capturing class that calls a site's implementation.
func (r *lambdaAccess) accessor(site lambdaclass.Site, certain bool, from unit.Origin) (classfile.Handle, error) {
	c, impl := r.class, site.Impl
	exact := impl.Type()
	// For a super call or a protected method, the verifier wants a receiver of the caller's type.
	if impl.Kind == classfile.RefInvokeSpecial || impl.Kind == classfile.RefInvokeVirtual && isCalledOnCapturingClass(c, site) {
		exact.Params[0] = classfile.TypeOf(c.Name)
	}
	declared := exact
	if !certain { // A type that is absent at run time would break reflection on the whole class.
		declared = exact.Erased()
	}
	ref, err := r.unit.Helper(unit.Helper{
		Name: "access$lambda$" + strings.Trim(impl.Name, "<>"), Descriptor: declared.Descriptor(),
		Key: accessorKey{impl, site.Receiver()}, From: from, IsAccessor: true,
		Emit: func(a *classfile.Asm) {
			a.Call(impl, func() {
				for i, param := range a.Params() {
					a.Load(param)
					a.Convert(param.Type, exact.Params[i])
				}
			})
			a.Return(declared.Result)
		},
	}, c)
	return emit.StaticCall(ref), err
}

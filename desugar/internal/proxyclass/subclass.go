package proxyclass

import (
	"slices"

	"example.com/desugar/classfile"
)

// overridableMethods returns the most specific declaration of each inherited method, if a subclass can override it.
func (p Proxy) overridableMethods() ([]*method, error) {
	var methods []*method
	seen, bySignature := map[[2]string]bool{}, map[string][]*method{}
	err := p.eachSupertype(p.supertypes(), func(c *classfile.Class) {
		for _, m := range c.Methods {
			key, made := [2]string{m.Name, m.Descriptor}, newMethod(c.Name, c, m)
			if !isVirtual(m) || !p.mayReach(c, m) || seen[key] {
				continue
			}
			// Kotlin also sets the bridge flag on final methods, and on methods that are not synthetic and are meant to be overridden.
			isFinal, isSynthetic := m.Flags.Has(classfile.AccFinal), m.Flags.Has(classfile.AccSynthetic)
			if m.Flags.Has(classfile.AccBridge) && !isFinal {
				target := bridgeTarget(c, m)
				if target == m.Descriptor {
					continue // This bridge only calls the same method of a supertype.
				}
				if isSynthetic {
					made.bridgeTo = target
				}
			}
			seen[key] = true
			if !isSynthetic {
				bySignature[made.signature()] = append(bySignature[made.signature()], made)
			}
			isEmptyFinalizer := c.Name == classfile.ObjectClass && m.Name == "finalize" // An override would slow down every instance.
			if !isFinal && !isEmptyFinalizer && (made.bridgeTo != "" || !isSynthetic) {
				methods = append(methods, made)
			}
		}
	})
	for _, m := range methods {
		p.bridgeToNarrower(m, bySignature[m.signature()])
	}
	p.widenForInterfaces(methods)
	return methods, err
}

// bridgeToNarrower makes m a bridge if an overload has a narrower result. javac adds such a bridge to the first
// class that inherits both methods.
func (p Proxy) bridgeToNarrower(m *method, overloads []*method) {
	for _, other := range overloads {
		if m.bridgeTo != "" || other == m {
			continue
		}
		// If a result type cannot be found, the two count as unrelated, and both methods go to the handler.
		if narrower, _ := p.isAssignable(classfile.MethodTypeOf(other.Descriptor).Result, classfile.MethodTypeOf(m.Descriptor).Result); narrower {
			m.bridgeTo = other.Descriptor
		}
	}
}

// widenForInterfaces makes a method public if it implements a method of an added interface, as Object.clone may.
func (p Proxy) widenForInterfaces(methods []*method) {
	_ = p.eachSupertype(p.Interfaces, func(c *classfile.Class) { // A missing supertype has been reported already.
		for _, m := range methods {
			if declared := c.Method(m.Name, m.Descriptor); declared != nil && isVirtual(declared) {
				m.flags = m.flags&^classfile.AccProtected | classfile.AccPublic
			}
		}
	})
}

func (p Proxy) mayReach(c *classfile.Class, m *classfile.Member) bool {
	return m.Flags.HasAny(classfile.AccPublic|classfile.AccProtected) || !m.Flags.Has(classfile.AccPrivate) && classfile.SamePackage(c.Name, p.Name)
}

// bridgeTarget returns the descriptor of the method that a bridge calls. It returns "" if the bridge does more
// than cast and call, as Scala's and Kotlin's may. If there is no code to read, it guesses: a method of the same
// class with the same parameters, or else one with narrower parameters, or else the same method of a superclass.
func bridgeTarget(c *classfile.Class, bridge *classfile.Member) string {
	params := classfile.MethodTypeOf(bridge.Descriptor).Params
	hasParams := func(descriptor string, narrows bool) bool {
		return slices.EqualFunc(params, classfile.MethodTypeOf(descriptor).Params, func(erased, exact classfile.Type) bool {
			return erased == exact || narrows && erased.IsReference() && exact.IsReference()
		})
	}
	uses := slices.DeleteFunc(slices.Collect(bridge.ConstantUses()), func(in classfile.Instruction) bool { return in.Op == classfile.Checkcast })
	for _, in := range uses {
		call, isCall := in.Handle(c.Pool)
		if isCall && call.Name == bridge.Name && call.Kind != classfile.RefInvokeStatic &&
			(call.Descriptor == bridge.Descriptor || len(uses) == 1 && hasParams(call.Descriptor, true)) {
			return call.Descriptor
		}
	}
	if len(uses) > 0 {
		return ""
	}
	for _, narrows := range [...]bool{false, true} {
		for _, m := range c.Methods {
			if m.Name == bridge.Name && isVirtual(m) && !m.Flags.Has(classfile.AccBridge) && hasParams(m.Descriptor, narrows) {
				return m.Descriptor
			}
		}
	}
	return bridge.Descriptor
}

// addConstructors adds a constructor for each one of the superclass that the proxy can call:
//
//	Proxy(InvocationHandler handler, A a) { this.handler = requireNonNull(handler); super(a); }
func (b *builder) addConstructors(handler classfile.Ref) {
	super, mirrored := b.Classes.Find(b.Super), false
	for _, m := range super.Methods {
		if m.Name != classfile.InitName || !b.mayReach(super, m) || m.Flags.Has(classfile.AccSynthetic) {
			continue
		}
		mirrored = true
		made := newMethod(b.Super, super, m)
		b.add(classfile.AccPublic|m.Flags&classfile.AccVarargs, m.Name, classfile.WithReceiver(handlerClass, m.Descriptor), made.throws, func(a *classfile.Asm) {
			emitNullCheck(a, a.Params()[0])
			a.Aload(0)
			a.Load(a.Params()[0])
			a.Putfield(handler)
			a.Aload(0)
			a.Load(a.Params()[1:]...)
			a.Invokespecial(made.Ref)
			a.Return(classfile.Void)
		})
	}
	if !mirrored {
		b.err = refusal("%s has no constructor that %s could call", b.Super, b.Name)
	}
}

// emitBridge writes a bridge that makes a virtual call. The inherited bridge will not do, since it may call its
// superclass directly and so bypass the handler.
func (b *builder) emitBridge(a *classfile.Asm, m *method) {
	target := classfile.MethodTypeOf(m.bridgeTo)
	a.Aload(0)
	for i, param := range a.Params() {
		a.Load(param)
		a.Convert(param.Type, target.Params[i])
	}
	a.Invokevirtual(classfile.Ref{Owner: b.Name, Name: m.Name, Descriptor: m.bridgeTo})
	a.Convert(target.Result, classfile.MethodTypeOf(m.Descriptor).Result)
	a.Return(classfile.MethodTypeOf(m.Descriptor).Result)
}

// finder returns the static method that finds a Method object wherever the running JVM declares it.
func (b *builder) finder() classfile.Ref {
	return ref(b.Name, "find$", methodType, classType, classfile.String, "["+classType)
}

// emitFinder writes the following, in which each lookup that fails goes on to the next.
//
//	return owner.getDeclaredMethod(name, parameters);
//	return owner.getMethod(name, parameters);
//	for (owner = Super.class; owner != null; owner = owner.getSuperclass()) return owner.getDeclaredMethod(name, parameters);
//	return null;
func (b *builder) emitFinder(a *classfile.Asm) {
	owner, again := a.Params()[0], a.NewLabel()
	attempt := func(lookup classfile.Ref) {
		start, absent := a.Mark(), a.NewLabel()
		a.LoadArguments()
		a.Invokevirtual(lookup)
		a.Catch(start, a.Mark(), absent, noSuchMethod)
		a.Return(methodType)
		a.Bind(absent, classfile.Holding(throwableType))
		a.Op(classfile.Pop)
	}
	attempt(getDeclaredMethod)
	attempt(getMethod)
	a.LdcClass(classfile.TypeOf(b.Super))
	a.Store(owner)
	a.Bind(again, classfile.EntryFrame)
	attempt(getDeclaredMethod)
	a.Load(owner)
	a.Invokevirtual(ref(classClass, "getSuperclass", classType))
	a.Op(classfile.Dup)
	a.Store(owner)
	a.Branch(classfile.Ifnonnull, again)
	a.Op(classfile.AconstNull)
	a.Return(methodType)
}

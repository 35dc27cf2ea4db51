package proxyclass

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// NewProxyInstance is the JDK's method that makes proxies.
var NewProxyInstance = ref(proxyClass, "newProxyInstance", classfile.Object, loaderType, "["+classType, handlerType)

func dotted(className string) string { return strings.ReplaceAll(className, "/", ".") }

// Factory returns a static method that the class has if Substitute is set. That method takes the arguments of
// [NewProxyInstance], and returns null unless they ask for exactly this proxy.
func (p Proxy) Factory() classfile.Ref {
	return classfile.Ref{Owner: p.Name, Name: "newInstance$", Descriptor: NewProxyInstance.Descriptor}
}

// EmitAttempt emits code for a static method with the parameters of [NewProxyInstance]. The code returns an
// instance if the arguments ask for this proxy and the caller can link to it. Otherwise it falls through.
//
// It compares names first, so that asking for other interfaces loads no class.
func (p Proxy) EmitAttempt(a *classfile.Asm) {
	interfaces, other, unlinked, mismatch := a.Params()[1], a.NewLabel(), a.NewLabel(), a.NewLabel()
	a.Load(interfaces)
	a.Op(classfile.Arraylength)
	a.Iconst(int32(len(p.Interfaces)))
	a.Branch(classfile.IfIcmpne, other)
	for i, name := range p.Interfaces {
		emitElement(a, interfaces, i)
		a.Invokevirtual(getName)
		a.LdcString(dotted(name))
		a.Invokevirtual(ref(classfile.ObjectClass, "equals", classfile.Boolean, classfile.Object))
		a.Branch(classfile.Ifeq, other)
	}
	start := a.Mark()
	a.LoadArguments()
	a.Invokestatic(p.Factory())
	a.Catch(start, a.Mark(), unlinked, "java/lang/LinkageError")
	a.Catch(start, a.Mark(), unlinked, "java/lang/SecurityException") // Another jar has sealed or signed its package.
	a.Op(classfile.Dup)
	a.Branch(classfile.Ifnull, mismatch)
	a.Return(classfile.Object)

	a.Bind(unlinked, classfile.Holding(throwableType))
	a.Op(classfile.Pop)
	a.Branch(classfile.Goto, other)
	a.Bind(mismatch, classfile.Holding(classfile.Object))
	a.Op(classfile.Pop)
	a.Bind(other, classfile.EntryFrame)
}

func emitElement(a *classfile.Asm, array classfile.Local, i int) {
	a.Load(array)
	a.Iconst(int32(i))
	a.Op(classfile.Aaload)
}

// addSubstituteMembers adds the factory, and the members that the backport class Proxies looks up by name at run
// time. Jars that are desugared separately rely on those names, so they must never change.
func (b *builder) addSubstituteMembers() {
	const public = classfile.AccPublic | classfile.AccStatic | classfile.AccSynthetic
	b.class.Flags |= classfile.AccSynthetic
	b.add(public, b.Factory().Name, b.Factory().Descriptor, nil, b.emitFactory)
	b.add(hiddenStatic, b.methodCheck().Name, b.methodCheck().Descriptor, nil, b.emitMethodCheck)

	// static Method accessor$(String name, Class[] parameters) { m = Self.class.getDeclaredMethod(name, parameters); m.setAccessible(true); return m; }
	b.add(public, "accessor$", getDeclaredMethod.Descriptor, nil, func(a *classfile.Asm) {
		a.LdcClass(classfile.TypeOf(b.Name))
		a.LoadArguments()
		a.Invokevirtual(getDeclaredMethod)
		a.Op(classfile.Dup, classfile.Iconst1)
		a.Invokevirtual(ref(methodClass, "setAccessible", classfile.Void, classfile.Boolean))
		a.Return(methodType)
	})
	for _, m := range b.methods {
		var declarers []string
		for _, super := range b.Interfaces {
			declarer, call := b.Classes.Default(super, m.Name, m.Descriptor)
			if declarer != "" && !slices.Contains(declarers, declarer) {
				declarers = append(declarers, declarer)
				b.add(hiddenStatic, defaultAccessorName(declarer, m), classfile.WithReceiver(b.Name, m.Descriptor), nil, func(a *classfile.Asm) { emitForwarding(a, call) })
			}
		}
	}
	// The object is serialized as the JDK's proxy, so that streams are the same as without desugaring.
	if !slices.ContainsFunc(b.methods, func(m *method) bool { return m.signature() == "writeReplace()" }) {
		b.add(classfile.AccPrivate|classfile.AccSynthetic, "writeReplace", classfile.MethodDescriptor(classfile.Object), nil, b.emitJDKProxy)
	}
}

// emitHandlerQuery emits the start of equals, through which the backport class Proxies asks for the handler. If
// the proxy's module does not export its package, equals is the only method that Proxies can call and that can
// carry the answer back.
//
//	if (other instanceof InvocationHandler[][] reply) { reply[0] = new InvocationHandler[] {h}; return false; }
func emitHandlerQuery(a *classfile.Asm) {
	const reply = string("[[" + handlerType)
	other, ordinary := a.Params()[0], a.NewLabel()
	a.Load(other)
	a.Instanceof(reply)
	a.Branch(classfile.Ifeq, ordinary)
	a.Load(other)
	a.Checkcast(reply)
	a.Iconst(0)
	a.ArrayOf(handlerClass, 1, func(int) {
		a.Aload(0)
		a.Getfield(proxyHandler)
	})
	a.Op(classfile.Aastore, classfile.Iconst0)
	a.Return(classfile.Boolean)
	a.Bind(ordinary, classfile.EntryFrame)
}

func (b *builder) methodCheck() classfile.Ref { return ref(b.Name, "checkMethods$", classfile.Void) }

// emitMethodCheck emits a check that makes the class fail to initialise, so that the JDK's proxy is used instead.
// It fails if the interfaces have gained methods. It also fails if the JVM lacks a type in one of the signatures,
// which would break serialization and all other reflection. A new default method of the JDK is tolerated, or few
// generated classes would be usable on a later Java.
//
//	for (Method m : Self.class.getMethods())
//		if (m.getDeclaringClass().isInterface() && !m.isSynthetic() && (isAbstract(m) || !callDefaults && !m.getDeclaringClass().getName().startsWith("java")))
//			throw new IncompatibleClassChangeError();
func (b *builder) emitMethodCheck(a *classfile.Asm) {
	methods, i := a.NewLocal("["+methodType), a.NewLocal(classfile.Int)
	inLoop, next, stale, done := classfile.Shape{Locals: []classfile.Local{methods, i}}, a.NewLabel(), a.NewLabel(), a.NewLabel()
	ask := func(name string, result classfile.Type) {
		a.Load(methods, i)
		a.Op(classfile.Aaload)
		a.Invokevirtual(ref(methodClass, name, result))
	}
	a.LdcClass(classfile.TypeOf(b.Name))
	a.Invokevirtual(ref(classClass, "getMethods", methods.Type))
	a.Op(classfile.Dup)
	a.Store(methods)
	a.Op(classfile.Arraylength)
	a.Store(i)

	a.Bind(next, inLoop)
	a.Load(i)
	a.Op(classfile.Iconst1, classfile.Isub, classfile.Dup)
	a.Store(i)
	a.Branch(classfile.Iflt, done)
	ask("getDeclaringClass", classType)
	a.Invokevirtual(ref(classClass, "isInterface", classfile.Boolean))
	a.Branch(classfile.Ifeq, next)
	ask("isSynthetic", classfile.Boolean)
	a.Branch(classfile.Ifne, next)
	if !b.CallDefaults {
		ask("getDeclaringClass", classType)
		a.Invokevirtual(getName)
		a.LdcString("java")
		a.Invokevirtual(ref(classfile.String.ClassName(), "startsWith", classfile.Boolean, classfile.String))
		a.Branch(classfile.Ifeq, stale)
	}
	ask("getModifiers", classfile.Int)
	a.Iconst(int32(classfile.AccAbstract))
	a.Op(classfile.Iand)
	a.Branch(classfile.Ifeq, next)

	a.Bind(stale, inLoop)
	a.Construct("java/lang/IncompatibleClassChangeError", nil, func() {})
	a.Op(classfile.Athrow)
	a.Bind(done, inLoop)
	a.Return(classfile.Void)
}

func defaultAccessorName(declarer string, m *method) string {
	result := classfile.MethodTypeOf(m.Descriptor).Result
	resultName := result.ClassName() // The name is spelled as Class.getName gives it.
	if !result.IsReference() {
		resultName = result.JavaName()
	}
	return strings.NewReplacer("/", "$", "[", "$", ";", "$").Replace("default$" + declarer + "$" + m.Name + "$" + resultName)
}

// emitFactory writes: return loader == Self.class.getClassLoader() && interfaces[0] == Api.class && ... ? new Self(handler) : null;
func (b *builder) emitFactory(a *classfile.Asm) {
	loader, interfaces, handler, other := a.Params()[0], a.Params()[1], a.Params()[2], a.NewLabel()
	a.Load(loader)
	emitOwnLoader(a, b.Name)
	a.Branch(classfile.IfAcmpne, other)
	for i, name := range b.Interfaces {
		emitElement(a, interfaces, i)
		a.LdcClass(classfile.TypeOf(name))
		a.Branch(classfile.IfAcmpne, other)
	}
	a.Construct(b.Name, []classfile.Type{handlerType}, func() { a.Load(handler) })
	a.Return(classfile.Object)
	a.Bind(other, classfile.EntryFrame)
	a.Op(classfile.AconstNull)
	a.Return(classfile.Object)
}

// emitJDKProxy writes: return Proxy.newProxyInstance(Self.class.getClassLoader(), Self.class.getInterfaces(), h);
func (b *builder) emitJDKProxy(a *classfile.Asm) {
	emitOwnLoader(a, b.Name)
	a.LdcClass(classfile.TypeOf(b.Name))
	a.Invokevirtual(ref(classClass, "getInterfaces", "["+classType))
	a.Aload(0)
	a.Getfield(proxyHandler)
	a.Invokestatic(NewProxyInstance)
	a.Return(classfile.Object)
}

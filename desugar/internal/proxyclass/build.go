package proxyclass

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/desugar/classfile"
)

type builder struct {
	Proxy
	methods []*method
	class   *classfile.Class
	err     error
}

const hiddenStatic = classfile.AccPrivate | classfile.AccStatic | classfile.AccSynthetic

func ref(owner, name string, result classfile.Type, params ...classfile.Type) classfile.Ref {
	return classfile.Ref{Owner: owner, Name: name, Descriptor: classfile.MethodDescriptor(result, params...)}
}

var (
	handlerInvoke     = classfile.Ref{Owner: handlerClass, Name: "invoke", Interface: true, Descriptor: classfile.MethodDescriptor(classfile.Object, classfile.Object, methodType, "["+classfile.Object)}
	getClassLoader    = ref(classClass, "getClassLoader", loaderType)
	getMethod         = ref(classClass, "getMethod", methodType, classfile.String, "["+classType)
	getDeclaredMethod = ref(classClass, "getDeclaredMethod", methodType, classfile.String, "["+classType)
	getName           = ref(classClass, "getName", classfile.String)
	proxyHandler      = classfile.Ref{Owner: proxyClass, Name: "h", Descriptor: string(handlerType)}
)

func (b *builder) build() (*classfile.Class, error) {
	flags := classfile.AccSuper
	if b.Super == "" {
		flags |= classfile.AccFinal
	}
	if b.Home() == "" || b.Substitute || b.Super != "" {
		flags |= classfile.AccPublic
	}
	b.class = classfile.New(b.Major, flags, b.Name, cmp.Or(b.Super, proxyClass), b.Interfaces...)
	b.class.PinSerialVersion(1) // The default serialVersionUID would change whenever this package writes something else.

	handler := proxyHandler
	if b.Super == "" {
		b.add(classfile.AccPublic, classfile.InitName, classfile.Constructor(proxyClass, handlerType).Descriptor, nil, func(a *classfile.Asm) {
			emitNullCheck(a, a.Params()[0]) // Java 7's Proxy does not check for null itself.
			a.LoadArguments()
			a.Invokespecial(classfile.Constructor(proxyClass, handlerType))
			a.Return(classfile.Void)
		})
	} else {
		handler = b.class.Ref(b.class.AddField(classfile.AccPrivate|classfile.AccFinal|classfile.AccSynthetic, "handler$", handlerType))
		b.addConstructors(handler)
		b.add(hiddenStatic, b.finder().Name, b.finder().Descriptor, nil, b.emitFinder)
	}
	var handled []*method
	for _, m := range b.methods {
		if b.addMethod(m, handler, b.fieldFor(len(handled))) {
			handled = append(handled, m)
		}
	}
	b.addInitializer(handled)
	if b.Substitute {
		b.addSubstituteMembers()
	}
	return b.class, b.err
}

func (b *builder) add(flags classfile.Flags, name, descriptor string, throws []string, emit func(*classfile.Asm)) {
	m, err := b.class.AddMethod(flags, name, descriptor, emit)
	if b.err = cmp.Or(b.err, err); err != nil || throws == nil {
		return
	}
	var indexes []classfile.Index
	for _, name := range throws {
		indexes = append(indexes, b.class.Pool.AddClass(name))
	}
	m.Attributes.SetConstants(classfile.AttrExceptions, indexes...)
}

// fieldFor returns the field that holds the nth Method object.
func (b *builder) fieldFor(n int) classfile.Ref {
	return classfile.Ref{Owner: b.Name, Name: "m" + strconv.Itoa(n), Descriptor: string(methodType)}
}

// addMethod adds a method to the proxy class, and reports whether it calls the handler.
func (b *builder) addMethod(m *method, handler, field classfile.Ref) bool {
	flags := classfile.AccPublic | classfile.AccFinal | m.flags&classfile.AccVarargs
	if b.Super != "" {
		flags = m.flags & (classfile.AccPublic | classfile.AccProtected | classfile.AccVarargs)
	}
	if m.bridgeTo != "" {
		b.add(flags|classfile.AccBridge|classfile.AccSynthetic, m.Name, m.Descriptor, m.throws, func(a *classfile.Asm) { b.emitBridge(a, m) })
		return false
	}
	if b.CallDefaults && m.Owner != classfile.ObjectClass && b.Classes.Find(m.declarer).IsInterface() {
		for _, super := range b.supertypes() {
			if declarer, call := b.Classes.Default(super, m.Name, m.Descriptor); declarer != "" && !b.isOverridden(declarer, m) {
				b.add(flags, m.Name, m.Descriptor, m.throws, func(a *classfile.Asm) { emitForwarding(a, call) })
				return false
			}
		}
	}
	b.class.AddField(classfile.AccPrivate|classfile.AccStatic|classfile.AccFinal, field.Name, methodType)
	b.add(flags, m.Name, m.Descriptor, m.throws, func(a *classfile.Asm) { b.emitHandlerCall(a, m, handler, field) })
	return true
}

// isOverridden reports whether one of the proxy's interfaces extends the declarer of a method, and declares that method again.
func (b *builder) isOverridden(declarer string, m *method) (overridden bool) {
	_ = b.eachSupertype(b.supertypes(), func(c *classfile.Class) { // A missing supertype has been reported already.
		if again := c.Method(m.Name, m.Descriptor); again != nil && isVirtual(again) && c.IsInterface() && c.Name != declarer && !overridden {
			overridden, _ = b.isSubtype(c.Name, declarer)
		}
	})
	return overridden
}

func emitForwarding(a *classfile.Asm, call classfile.Handle) {
	a.Call(call, a.LoadArguments)
	a.Return(call.Type().Result)
}

func emitNullCheck(a *classfile.Asm, value classfile.Local) {
	a.Load(value)
	a.Invokevirtual(ref(classfile.ObjectClass, "getClass", classType))
	a.Op(classfile.Pop)
}

// emitHandlerCall writes the following. If the proxy has a Super, the catch clauses are left out.
//
//	try { return (R) h.invoke(this, m3, new Object[] {a, b}); }
//	catch (Error | RuntimeException | Declared e) { throw e; }
//	catch (Throwable e) { throw new UndeclaredThrowableException(e); }
func (b *builder) emitHandlerCall(a *classfile.Asm, m *method, handler, field classfile.Ref) {
	if b.Substitute && m.Owner == classfile.ObjectClass && m.Name == "equals" {
		emitHandlerQuery(a)
	}
	start, result := a.Mark(), classfile.MethodTypeOf(m.Descriptor).Result
	a.Aload(0)
	a.Getfield(handler)
	a.Aload(0)
	a.Getstatic(field)
	if len(a.Params()) == 0 {
		a.Op(classfile.AconstNull)
	} else {
		a.BoxedArray(a.Params())
	}
	a.Invokevirtual(handlerInvoke)
	end, returned := a.Mark(), classfile.Object
	// Convert would accept any Number, as a lambda does, but a proxy's handler must return exactly the wrapper class.
	if box := result.Box(); box != "" && result != classfile.Void {
		returned = classfile.TypeOf(box)
		a.Checkcast(box)
	}
	a.Convert(returned, result)
	a.Return(result)
	if b.Super != "" || slices.Contains(m.throws, throwableClass) {
		return
	}

	allowed, undeclared := a.NewLabel(), a.NewLabel()
	for _, name := range append([]string{"java/lang/Error", "java/lang/RuntimeException"}, m.throws...) {
		a.Catch(start, end, allowed, name)
	}
	a.Bind(allowed, classfile.Holding(throwableType))
	a.Op(classfile.Athrow)

	a.Catch(start, end, undeclared, throwableClass)
	a.Bind(undeclared, classfile.Holding(throwableType))
	cause := a.Spill(throwableType)
	a.Construct("java/lang/reflect/UndeclaredThrowableException", []classfile.Type{throwableType}, func() { a.Load(cause...) })
	a.Op(classfile.Athrow)
}

// addInitializer writes: static { m3 = Api.class.getMethod("name", A.class, B.class); ... }
func (b *builder) addInitializer(methods []*method) {
	b.add(classfile.AccStatic, classfile.ClassInitName, "()V", nil, func(a *classfile.Asm) {
		type optional struct{ start, end, next classfile.Label }
		var optionals []optional
		start := a.Mark()
		for n, m := range methods {
			start := a.Mark()
			b.emitLookup(a, m)
			a.Putstatic(b.fieldFor(n))
			// The lookup may fail if the running JVM lacks the method. That is harmless, since nobody can call it there.
			if m.declarer != "" && b.Classes.MayChange(m.declarer) {
				optionals = append(optionals, optional{start, a.Mark(), a.NewLabel()})
				a.Bind(optionals[len(optionals)-1].next, classfile.EntryFrame)
			}
		}
		if b.Substitute {
			a.Invokestatic(b.methodCheck())
		}
		a.Return(classfile.Void)
		end := a.Mark()
		for _, o := range optionals {
			absent := a.NewLabel()
			a.Catch(o.start, o.end, absent, noSuchMethod)
			a.Catch(o.start, o.end, absent, "java/lang/NoClassDefFoundError")
			a.Bind(absent, classfile.Holding(throwableType))
			a.Op(classfile.Pop)
			a.Branch(classfile.Goto, o.next)
		}
		stale := a.NewLabel()
		a.Catch(start, end, stale, noSuchMethod)
		a.Bind(stale, classfile.Holding(throwableType))
		cause := a.Spill(throwableType)
		a.Construct("java/lang/NoSuchMethodError", []classfile.Type{classfile.String}, func() {
			a.Load(cause...)
			a.Invokevirtual(ref(throwableClass, "getMessage", classfile.String))
		})
		a.Op(classfile.Athrow)
	})
}

func (b *builder) emitLookup(a *classfile.Asm, m *method) {
	params := classfile.MethodTypeOf(m.Descriptor).Params
	b.emitClass(a, classfile.TypeOf(m.Owner))
	a.LdcString(m.Name)
	a.ArrayOf(classClass, len(params), func(i int) { b.emitClass(a, params[i]) })
	switch {
	case b.Super == "":
		a.Invokevirtual(getMethod)
	case b.Classes.MayChange(m.declarer):
		a.Invokestatic(b.finder())
	default:
		a.Invokevirtual(getDeclaredMethod)
	}
}

// emitClass pushes a Class object. It uses Class.forName where a signature names a class that the proxy may have no access to.
func (b *builder) emitClass(a *classfile.Asm, t classfile.Type) {
	element := classfile.ElementClass(t.ClassName())
	if !t.IsReference() || element == "" || classfile.SamePackage(element, b.Name) {
		a.LdcClass(t)
		return
	}
	if c := b.Classes.Find(element); c != nil && c.Flags.Has(classfile.AccPublic) {
		a.LdcClass(t)
		return
	}
	a.LdcString(dotted(t.ClassName()))
	a.Iconst(0)
	emitOwnLoader(a, b.Name)
	a.Invokestatic(ref(classClass, "forName", classType, classfile.String, classfile.Boolean, loaderType))
}

func emitOwnLoader(a *classfile.Asm, className string) {
	a.LdcClass(classfile.TypeOf(className))
	a.Invokevirtual(getClassLoader)
}

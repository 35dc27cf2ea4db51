package desugar

import (
	"errors"
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

const recordClass = "java/lang/Record"

// lowerRecords makes a record an ordinary class that behaves as it did. The
// sites of equals, hashCode and toString become helpers; its superclass is
// replaced later, with every other mention of java.lang.Record.
func lowerRecords(u *unit, c *class) error {
	err := u.replaceByHelpers(c, "java/lang/runtime/ObjectMethods", "record$", func(site classfile.Dynamic, _ *classfile.MethodType) func(*classfile.Asm) {
		return func(a *classfile.Asm) { emitObjectMethod(a, c, site) }
	})
	if err != nil || c.Super != recordClass {
		return err
	}
	var names []string
	var types []classfile.Type
	for _, component := range c.RecordComponents() {
		names, types = append(names, component.Name), append(types, component.Type)
	}
	canonical := c.Method(classfile.InitName, classfile.MethodDescriptor(classfile.Void, types...))
	if canonical == nil || c.Attributes.Find(classfile.AttrRecord) == nil {
		return nil // the JVM did not take it for a record either
	}
	c.edited = true
	keepComponentNames(c, canonical, names)
	if c.compiled.Serializable || len(c.compiled.Unknown) > 0 {
		return u.keepRecordSerialization(c, names, types)
	}
	return nil
}

// keepComponentNames lets data binders, which knew the record, find its constructor's parameters by name.
func keepComponentNames(c *class, canonical *classfile.Member, names []string) {
	if len(names) == 0 {
		return
	}
	if canonical.Attributes.Find(classfile.AttrMethodParameters) == nil {
		c.SetParameterNames(canonical, names)
	}
	// Java 7 has no reflection on parameter names; Jackson reads this annotation on any Java.
	if !c.Pool.Mentions("/JsonCreator;") && !c.Pool.Mentions("/ConstructorProperties;") {
		c.Annotate(canonical, "Ljava/beans/ConstructorProperties;", names)
	}
}

func emitObjectMethod(a *classfile.Asm, c *class, site classfile.Dynamic) {
	p := a.Pool()
	var getters []classfile.Handle
	for _, arg := range site.Args[min(2, len(site.Args)):] {
		getters = append(getters, p.Handle(arg))
	}
	var names []string
	if len(getters) > 0 {
		names = strings.Split(p.StringValue(site.Args[1]), ";")
	}
	switch arity := len(a.Params()); {
	case site.Name == "equals" && arity == 2:
		emitRecordEquals(a, getters)
	case site.Name == "hashCode" && arity == 1:
		emitRecordHashCode(a, getters)
	case site.Name == "toString" && arity == 1 && len(names) == len(getters):
		emitRecordToString(a, simpleName(c.Class), names, getters)
	default:
		a.Fail(errors.New("invalid record method site"))
	}
}

func simpleName(c *classfile.Class) string {
	if inner, nested := c.AsInnerClass(); nested {
		return inner.SimpleName
	}
	_, simple := classfile.SplitName(c.Name)
	return simple
}

// emitRecordToString writes: return "Name[a=" + r.a + ", b=" + r.b + "]";
func emitRecordToString(a *classfile.Asm, name string, names []string, getters []classfile.Handle) {
	text, before := beginText(a, len(name)+len(strings.Join(names, "=, "))+3, len(getters)), name+"["
	for i, getter := range getters {
		text.literal(before + names[i] + "=")
		a.Aload(0)
		a.Access(getter)
		text.append(getter.Type().Result)
		before = ", "
	}
	text.literal(strings.TrimSuffix(before, ", ") + "]")
	text.finish()
}

// emitRecordHashCode writes: h = 0; h = 31 * h + hash(r.a); ...; return h;
func emitRecordHashCode(a *classfile.Asm, getters []classfile.Handle) {
	a.Iconst(0)
	for _, getter := range getters {
		a.Iconst(31)
		a.Op(classfile.Imul)
		a.Aload(0)
		a.Access(getter)
		emitHash(a, getter.Type().Result)
		a.Op(classfile.Iadd)
	}
	a.Return(classfile.Int)
}

// emitHash turns the value on top, above one int, into what its wrapper's hashCode gives; null gives 0.
func emitHash(a *classfile.Asm, t classfile.Type) {
	switch t = emitBits(a, t); {
	case t == classfile.Long: // (int) (v ^ v >>> 32)
		a.Op(classfile.Dup2)
		a.Iconst(32)
		a.Op(classfile.Lushr, classfile.Lxor, classfile.L2i)
	case t == classfile.Boolean: // 1237 for false, 1231 for true
		a.Iconst(1231 - 1237)
		a.Op(classfile.Imul)
		a.Iconst(1237)
		a.Op(classfile.Iadd)
	case t.IsReference():
		present, done := a.NewLabel(), a.NewLabel()
		a.Op(classfile.Dup)
		a.Branch(classfile.Ifnonnull, present)
		a.Op(classfile.Pop, classfile.Iconst0)
		a.Branch(classfile.Goto, done)
		a.Bind(present, classfile.Holding(classfile.Int, classfile.Object))
		a.Invokevirtual(objectHashCode)
		a.Bind(done, classfile.Holding(classfile.Int, classfile.Int))
	}
}

// emitBits turns a float or double on top into its bits, by which NaN equals
// itself and 0.0 differs from -0.0. It returns the type that is then on top.
func emitBits(a *classfile.Asm, t classfile.Type) classfile.Type {
	switch t {
	case classfile.Float:
		a.Invokestatic(method(t.Box(), "floatToIntBits", "(F)I"))
		return classfile.Int
	case classfile.Double:
		a.Invokestatic(method(t.Box(), "doubleToLongBits", "(D)J"))
		return classfile.Long
	}
	return t
}

// emitRecordEquals writes: return r == o || o instanceof R that && same(r.z, that.z) && ... && same(r.a, that.a);
// The JDK compares the last component first, too.
func emitRecordEquals(a *classfile.Asm, getters []classfile.Handle) {
	record, other := a.Params()[0], a.Params()[1]
	equal, differs := a.NewLabel(), a.NewLabel()
	a.Load(record, other)
	a.Branch(classfile.IfAcmpeq, equal)
	a.Load(other)
	a.Instanceof(record.Type.ClassName())
	a.Branch(classfile.Ifeq, differs)
	for _, getter := range slices.Backward(getters) {
		t := getter.Type().Result
		push := func(of classfile.Local) {
			a.Load(of)
			a.Cast(of.Type, record.Type)
			a.Access(getter)
		}
		push(record)
		push(other)
		switch {
		case t == classfile.Float || t == classfile.Double:
			a.Invokestatic(method(t.Box(), "compare", classfile.MethodDescriptor(classfile.Int, t, t)))
			a.Branch(classfile.Ifne, differs)
		case t == classfile.Long:
			a.Op(classfile.Lcmp)
			a.Branch(classfile.Ifne, differs)
		case !t.IsReference():
			a.Branch(classfile.IfIcmpne, differs)
		default:
			same := a.NewLabel()
			a.Branch(classfile.IfAcmpeq, same)
			push(record)
			a.Branch(classfile.Ifnull, differs)
			push(record)
			push(other)
			a.Invokevirtual(objectEquals)
			a.Branch(classfile.Ifeq, differs)
			a.Bind(same, classfile.EntryFrame)
		}
	}
	a.Bind(equal, classfile.EntryFrame)
	emitReturnInt(a, 1)
	a.Bind(differs, classfile.EntryFrame)
	emitReturnInt(a, 0)
}

// keepRecordSerialization makes the class serialize as a record does: by its
// components alone, with version 0 by default, and back through the canonical constructor.
func (u *unit) keepRecordSerialization(c *class, names []string, types []classfile.Type) error {
	for _, ignored := range []*classfile.Member{
		c.Method("writeObject", "(Ljava/io/ObjectOutputStream;)V"), c.Method("readObject", "(Ljava/io/ObjectInputStream;)V"),
		c.Method("readObjectNoData", "()V"), c.Field("serialPersistentFields", "[Ljava/io/ObjectStreamField;"),
	} {
		if ignored != nil && ignored.Flags.Has(classfile.AccPrivate) {
			u.renameMember(c, ignored, c.freeName(ignored.Name+"$ignored"))
		}
	}
	if holder, heeded := c.SerialVersionHolder(); holder == nil || !heeded && u.renameIgnoredHolder(c, holder) {
		c.PinSerialVersion(0)
	}
	const resolveName, resolveDescriptor = "readResolve", "()Ljava/lang/Object;"
	flags, declared := classfile.AccPrivate, c.Method(resolveName, resolveDescriptor)
	if declared != nil {
		flags = declared.Flags & (classfile.AccPublic | classfile.AccProtected | classfile.AccPrivate)
		u.renameMember(c, declared, c.freeName(resolveName+"$declared"))
	}
	// try { r = new R(this.a, ...); } catch (Exception e) { throw new InvalidObjectException(e.getMessage()).initCause(e); }
	_, err := c.addMethod(flags, resolveName, resolveDescriptor, origin{}, func(a *classfile.Asm) {
		start, refused := a.Mark(), a.NewLabel()
		a.Construct(c.Name, types, func() {
			for i, name := range names {
				a.Aload(0)
				a.Getfield(classfile.Ref{Owner: c.Name, Name: name, Descriptor: string(types[i])})
			}
		})
		a.Catch(start, a.Mark(), refused, "java/lang/Exception")
		if declared != nil && !declared.Flags.Has(classfile.AccStatic) {
			a.Invokespecial(c.Ref(declared))
		}
		a.Return(classfile.Object)

		a.Bind(refused, classfile.Holding(throwableType))
		cause := a.Spill(throwableType)
		a.Construct("java/io/InvalidObjectException", []classfile.Type{classfile.String}, func() {
			a.Load(cause...)
			a.Invokevirtual(throwableMessage)
		})
		a.Load(cause...)
		a.Invokevirtual(method(throwableClass, "initCause", "(Ljava/lang/Throwable;)Ljava/lang/Throwable;"))
		a.Op(classfile.Athrow)
	})
	return err
}

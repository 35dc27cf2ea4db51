package passes

import (
	"errors"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

// losesRecords includes the records of a preview, since no JVM takes a class of such a version for a record.
func losesRecords(c *unit.Class) bool {
	return c.TargetIsBelow(abi.RecordsRelease) || c.IsLowered() && c.Release() < abi.RecordsRelease
}

// lowerRecords makes a record an ordinary class that behaves as it did. The call sites in equals, hashCode and
// toString become helpers. A later pass replaces the superclass, along with every other mention of java.lang.Record.
func lowerRecords(u *unit.Unit, c *unit.Class) error {
	err := u.ReplaceCallSites(c, "java/lang/runtime/ObjectMethods", "record$", func(site classfile.Dynamic, _ *classfile.MethodType) func(*classfile.Asm) {
		return func(a *classfile.Asm) { emitObjectMethod(a, c, site) }
	})
	if err != nil || c.Super != abi.RecordClass {
		return err
	}
	var names []string
	var types []classfile.Type
	for _, component := range c.RecordComponents() {
		names, types = append(names, component.Name), append(types, component.Type)
	}
	canonical := c.Method(classfile.InitName, classfile.MethodDescriptor(classfile.Void, types...))
	if canonical == nil || c.Attributes.Find(classfile.AttrRecord) == nil {
		return nil // The JVM did not take the class for a record either.
	}
	if c.Header.Serializable || len(c.Header.Unknown) > 0 {
		return keepRecordSerialization(u, c, names, types)
	}
	return nil
}

func emitObjectMethod(a *classfile.Asm, c *unit.Class, site classfile.Dynamic) {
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
	text, before := emit.NewStringBuilder(a, len(name)+len(strings.Join(names, "=, "))+3, len(getters)), name+"["
	for i, getter := range getters {
		text.AppendLiteral(before + names[i] + "=")
		a.Aload(0)
		a.Access(getter)
		text.Append(getter.Type().Result)
		before = ", "
	}
	text.AppendLiteral(strings.TrimSuffix(before, ", ") + "]")
	text.Return()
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

// emitHash replaces the value on top of the stack by its hash code, which is 0 for null. The stack must have just one int below it.
func emitHash(a *classfile.Asm, t classfile.Type) {
	switch t = emit.Bits(a, t); {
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
		a.Invokevirtual(emit.ObjectHashCode)
		a.Bind(done, classfile.Holding(classfile.Int, classfile.Int))
	}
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
			a.Invokestatic(emit.Method(t.Box(), "compare", classfile.MethodDescriptor(classfile.Int, t, t)))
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
			a.Invokevirtual(emit.ObjectEquals)
			a.Branch(classfile.Ifeq, differs)
			a.Bind(same, classfile.EntryFrame)
		}
	}
	a.Bind(equal, classfile.EntryFrame)
	emit.ReturnInt(a, 1)
	a.Bind(differs, classfile.EntryFrame)
	emit.ReturnInt(a, 0)
}

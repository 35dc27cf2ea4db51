package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

func mayConvertDifferently(c *unit.Class) bool {
	return c.Pool.Has(classfile.TagInvokeDynamic) && c.ExpectsNewerBehaviour()
}

// exposeConversions takes out of the JDK's call sites each conversion to text that has changed, so that a later pass can mend it.
func exposeConversions(u *unit.Unit, c *unit.Class) error {
	x := conversionExposure{u, c, u.NewMender(c)}
	return c.Rewrite(unit.CallSiteTags, x.needsIt, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		if site := c.Pool.Dynamic(in.Index()); site.Bootstrap.Owner == concatFactory {
			x.emitConcatenation(a, site)
		} else {
			x.emitRecordText(a, site, u.OriginAt(c, m, in.PC))
		}
	})
}

const concatFactory = "java/lang/invoke/StringConcatFactory"

type conversionExposure struct {
	unit   *unit.Unit
	class  *unit.Class
	mender *unit.Mender
}

func stringValueOf(t classfile.Type) classfile.Ref {
	return emit.Method(emit.StringClass, "valueOf", classfile.MethodDescriptor(classfile.String, t.Erased()))
}

func (x conversionExposure) hasChanged(t classfile.Type) bool {
	return t != classfile.String && (t.IsReference() || t == classfile.Double || t == classfile.Float) &&
		x.mender.Offers(unit.CallWith(emit.StaticCall(stringValueOf(t)), t))
}

func (x conversionExposure) isChangedComponent(argument classfile.Index) bool {
	getter := x.class.Pool.Handle(argument)
	return getter.Kind == classfile.RefGetField && x.hasChanged(classfile.Type(getter.Descriptor))
}

func (x conversionExposure) needsIt(i classfile.Index) bool {
	switch site := x.class.Pool.Dynamic(i); site.Bootstrap.Owner {
	case concatFactory:
		return slices.ContainsFunc(classfile.MethodTypeOf(site.Descriptor).Params, x.hasChanged)
	case "java/lang/runtime/ObjectMethods": // For an older target the site becomes plain code anyway.
		return x.class.Target >= abi.RecordsRelease && site.Name == "toString" && slices.ContainsFunc(site.Args, x.isChangedComponent)
	}
	return false
}

// emitConcatenation converts the operands first:
//
//	invokedynamic makeConcatWithConstants(D)  =>  invokestatic String.valueOf(D); invokedynamic makeConcatWithConstants(String)
func (x conversionExposure) emitConcatenation(a *classfile.Asm, site classfile.Dynamic) {
	t := classfile.MethodTypeOf(site.Descriptor)
	first := slices.IndexFunc(t.Params, x.hasChanged)
	later := a.Spill(t.Params[first+1:]...)
	for i := first; i < len(t.Params); i++ {
		if i > first {
			a.Load(later[i-first-1])
		}
		if x.hasChanged(t.Params[i]) {
			a.Invokestatic(stringValueOf(t.Params[i]))
			t.Params[i] = classfile.String
		}
	}
	site.Descriptor = t.Descriptor()
	a.Invokedynamic(site)
}

// emitRecordText gives a record's toString, in place of the getter of a field, a helper that returns String.valueOf(record.field).
func (x conversionExposure) emitRecordText(a *classfile.Asm, site classfile.Dynamic, from unit.Origin) {
	site.Args = slices.Clone(site.Args)
	for i, argument := range site.Args {
		if !x.isChangedComponent(argument) {
			continue
		}
		getter := x.class.Pool.Handle(argument)
		helper, err := x.unit.Helper(unit.Helper{
			Name: "text$", Descriptor: classfile.MethodDescriptor(classfile.String, classfile.TypeOf(getter.Owner)), Key: argument, From: from,
			Emit: func(a *classfile.Asm) {
				a.Call(getter, a.LoadArguments)
				a.Invokestatic(stringValueOf(classfile.Type(getter.Descriptor)))
				a.Return(classfile.String)
			},
		}, x.class)
		a.Fail(err)
		site.Args[i] = a.Pool().AddHandle(emit.StaticCall(helper))
	}
	a.Invokedynamic(site)
}

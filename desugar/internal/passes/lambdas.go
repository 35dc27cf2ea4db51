package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
	"example.com/desugar/lambdaclass"
)

func hasCallSites(c *unit.Class) bool { return c.Pool.Has(classfile.TagInvokeDynamic) }

// lowerLambdas gives each lambda site a class of its own, unless lambdas are to stay and the target can link it:
//
//	invokedynamic run(I)Runnable  =>  new Outer$$Lambda$1; dup_x1; swap; invokespecial <init>(I)V; checkcast Runnable
//
// Where the platform has no SerializedLambda, a serializable lambda is written as an object of its class, and $deserializeLambda$ is removed.
func lowerLambdas(u *unit.Unit, c *unit.Class) error {
	if !c.PlatformHas(program.SerializedLambdas) {
		c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Member) bool {
			return m.Name == abi.DeserializerName && m.Flags.Has(classfile.AccPrivate|classfile.AccStatic)
		})
	}
	access := lambdaAccess{unit: u, class: c}
	var kept []lambdaclass.Site
	becomesClass := func(i classfile.Index) bool {
		if !lambdaclass.IsSite(c.Pool, i) {
			return false
		}
		if !u.KeepLambdas {
			return true
		}
		site, err := lambdaclass.SiteOf(c.Class, i)
		if err != nil || canStay(u, c, site) { // The JVM refuses an invalid site itself, if it is ever reached.
			kept = append(kept, site)
			return false
		}
		return true
	}
	err := c.Rewrite(unit.CallSiteTags, becomesClass, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		site, err := lambdaclass.SiteOf(c.Class, in.Index())
		if err != nil {
			a.Fail(err)
			return
		}
		from := u.OriginAt(c, m, in.PC)
		lambda := lambdaclass.Lambda{
			Site: site, Name: c.NextClassName(abi.LambdaInfix), Major: c.Major, SourceFile: c.SourceFile(),
			Shared: u.CacheStateless || u.KeepLambdas, // A site that cannot stay must still behave like those that do.
		}
		chooseSerialForm(c, &lambda, in.Index())
		a.Fail(access.open(&lambda, from))
		made, err := lambda.BuildIn(c.Arena())
		a.Fail(err)
		u.AddClass(c, from, made)
		u.ListSite(c, from, in.Index(), lambda.Name)
		u.CountLambda()
		lambda.EmitSite(a)
	})
	access.makeBodiesStatic()
	adjustHandleKinds(c, kept)
	return err
}

const serializableClass = "java/io/Serializable"

func chooseSerialForm(c *unit.Class, lambda *lambdaclass.Lambda, constant classfile.Index) {
	inherits := slices.ContainsFunc(lambda.Interfaces(), func(name string) bool { return c.View.Lookup(name).Serializable })
	switch {
	case !lambda.Serializable:
		if inherits {
			lambda.Form = lambdaclass.Refused{}
		}
		return
	case !c.PlatformHas(program.SerializedLambdas):
		site := lambda.Site
		if c.NamesReplacedTypes() {
			site, _ = lambdaclass.SiteOf(c.AsCompiled(), constant) // The fingerprint must not depend on the type map.
		}
		lambda.Form = lambdaclass.AsItself{SerialVersionUID: lambdaclass.Fingerprint(c.AsCompiled(), site, c.View.Declaration)}
	default:
		lambda.Form = lambdaclass.AsSerializedLambda{Impl: asRevealed(c.View, lambda.Impl)}
	}
	if !inherits && !slices.Contains(lambda.Interfaces(), serializableClass) {
		lambda.Markers = append(lambda.Markers, serializableClass)
	}
}

// asRevealed returns a handle as the JVM reports it, and as $deserializeLambda$
// expects it: a method of Object named through an interface is Object's.
func asRevealed(v *program.View, h classfile.Handle) classfile.Handle {
	if h.Kind != classfile.RefInvokeInterface {
		return h
	}
	key := hierarchy.KeyOf(h.Name, h.Descriptor)
	_, redeclared := v.Lookup(h.Owner).Declares(key)
	if flags, _ := v.Lookup(classfile.ObjectClass).Declares(key); flags.Has(classfile.AccPublic) && !redeclared {
		h.Kind, h.Owner, h.Interface = classfile.RefInvokeVirtual, classfile.ObjectClass, false
	}
	return h
}

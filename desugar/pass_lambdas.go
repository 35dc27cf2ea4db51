package desugar

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/lambdaclass"
)

// lowerLambdas gives each lambda site a class of its own:
//
//	invokedynamic run(I)Runnable  =>  new Outer$$Lambda$1; dup_x1; swap; invokespecial <init>(I)V; checkcast Runnable
//
// Below Java 8 and on Android serializable lambdas are written as themselves, and $deserializeLambda$ goes.
func lowerLambdas(u *unit, c *class) error {
	if !c.Pool.Has(classfile.TagInvokeDynamic) {
		return nil
	}
	if !hasSerializedLambda(c) {
		c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Member) bool {
			dead := m.Name == deserializerName && m.Flags.Has(classfile.AccPrivate|classfile.AccStatic)
			c.edited = c.edited || dead
			return dead
		})
	}
	reach := implementations{host: c}
	isSite := func(i classfile.Index) bool { return lambdaclass.IsSite(c.Pool, i) }
	err := c.rewrite(callSiteTags, isSite, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		site, err := lambdaclass.SiteOf(c.Class, in.Index())
		if err != nil {
			a.Fail(err)
			return
		}
		from := c.originAt(m, in.PC)
		lambda := lambdaclass.Lambda{Site: site, Name: u.nextName(c, lambdaInfix), Major: c.Major, Shared: u.CacheStateless}
		chooseSerialForm(c, &lambda, in.Index())
		a.Fail(reach.open(&lambda, from))
		made, err := lambda.Build(c.Arena())
		a.Fail(err)
		u.generate(c, made, from)
		u.noteSite(c, from, in.Index(), lambda.Name)
		u.lambdas.Add(1)
		lambda.EmitSite(a)
	})
	reach.makeBodiesStatic()
	return err
}

const (
	serializableClass = "java/io/Serializable"
	deserializerName  = "$deserializeLambda$"
)

// hasSerializedLambda reports whether the class's target has java.lang.invoke.SerializedLambda.
func hasSerializedLambda(c *class) bool {
	return !c.targetIsBelow(defaultMethodsRelease) && !isForAndroid(c)
}

func chooseSerialForm(c *class, lambda *lambdaclass.Lambda, constant classfile.Index) {
	inherits := slices.ContainsFunc(lambda.Interfaces(), func(name string) bool { return c.view.Lookup(name).Serializable })
	switch {
	case !lambda.Serializable:
		if inherits {
			lambda.Form = lambdaclass.Refused{}
		}
		return
	case !hasSerializedLambda(c):
		site := lambda.Site
		if c.namesTwins {
			site, _ = lambdaclass.SiteOf(c.asCompiled(), constant) // renaming has not changed its shape
		}
		lambda.Form = lambdaclass.AsItself{SerialVersionUID: lambdaclass.Fingerprint(c.asCompiled(), site, c.view.declaration)}
	default:
		lambda.Form = lambdaclass.AsSerializedLambda{Impl: asRevealed(c.view, lambda.Impl)}
	}
	if !inherits && !slices.Contains(lambda.Interfaces(), serializableClass) {
		lambda.Markers = append(lambda.Markers, serializableClass)
	}
}

// asRevealed returns a handle as the JVM reports it, and as $deserializeLambda$
// expects it: a method of Object named through an interface is Object's.
func asRevealed(v *view, h classfile.Handle) classfile.Handle {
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

package desugar

import (
	"path"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/proxyclass"
)

func hasProxies(c *class) bool {
	return c.view.run.Proxies != nil && c.Pool.Mentions("java/lang/reflect/") && !strings.Contains(path.Base(c.Name), helperPrefix) &&
		!strings.HasPrefix(c.Name, backport.Package) && !isProxyClass(c.Class)
}

var (
	isDefault = method("java/lang/reflect/Method", "isDefault", "()Z")
	// proxyCalls after the first are answered by the helper Proxies, whose methods have the same names.
	proxyCalls = []classfile.Ref{
		proxyclass.NewProxyInstance,
		method(proxyclass.NewProxyInstance.Owner, "isProxyClass", "(Ljava/lang/Class;)Z"),
		method(proxyclass.NewProxyInstance.Owner, "getInvocationHandler", "(Ljava/lang/Object;)Ljava/lang/reflect/InvocationHandler;"),
		{Owner: "java/lang/reflect/InvocationHandler", Name: "invokeDefault", Interface: true,
			Descriptor: "(Ljava/lang/Object;Ljava/lang/reflect/Method;[Ljava/lang/Object;)Ljava/lang/Object;"},
		isDefault,
	}
)

// proxyCallOf returns the method of the JDK that a call reaches, if it is one to redirect.
func proxyCallOf(u *unit, c *class, ref classfile.Ref) (classfile.Ref, bool) {
	for _, known := range proxyCalls {
		if ref.Name != known.Name || ref.Descriptor != known.Descriptor || known == isDefault && !u.lacksDefaults() {
			continue
		}
		if ref.Owner == known.Owner {
			return known, true
		}
		found, ok := c.view.Lookup(ref.Owner).Resolve(ref.Name, ref.Descriptor) // a subclass of Proxy names itself
		return known, ok && found.Class.Name == known.Owner
	}
	return ref, false
}

const proxyFactoryName = "newProxyInstance$"

// redirectProxies makes a class use the generated proxies where they fit, and take them for the JDK's:
//
//	Proxy.newProxyInstance(l, i, h)  =>  newProxyInstance$(l, i, h), which tries each and then asks the JDK
//	Proxy.isProxyClass(c)            =>  $Backport$Proxies$HASH.isProxyClass(c)
func redirectProxies(u *unit, c *class) error {
	successors := map[classfile.Ref]classfile.Ref{}
	for _, s := range u.substitutes {
		successors[proxyclass.Proxy{Name: s.supersedes}.Factory()] = s.Factory()
	}
	isRedirected := func(i classfile.Index) bool {
		_, isSuperseded := successors[c.Pool.Ref(i)]
		_, isProxyCall := proxyCallOf(u, c, c.Pool.Ref(i))
		return isSuperseded || isProxyCall
	}
	triesAll := !slices.ContainsFunc(u.substitutes, func(s *substitute) bool { return !c.Pool.HasClass(s.Name) && !c.Pool.HasClass(s.supersedes) })
	var factory classfile.Ref
	return c.rewrite(methodTags, isRedirected, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		call, _ := in.Handle(c.Pool)
		call.Ref, _ = proxyCallOf(u, c, call.Ref)
		switch successor, isSuperseded := successors[call.Ref]; {
		case isSuperseded:
			a.Invokestatic(successor)
			return
		case call.Ref != proxyclass.NewProxyInstance:
			c.emitBundleCall(a, "Proxies", call)
			return
		case triesAll && strings.HasPrefix(m.Name, proxyFactoryName):
			return // an earlier run made it
		case factory == classfile.Ref{}:
			factory = u.addHelper(c, a, proxyFactoryName, call.Descriptor, c.originAt(m, in.PC), func(a *classfile.Asm) {
				for _, s := range u.substitutes {
					s.EmitAttempt(a)
				}
				a.Call(call, a.LoadArguments)
				a.Return(classfile.Object)
			})
		}
		a.Invokestatic(factory)
	})
}

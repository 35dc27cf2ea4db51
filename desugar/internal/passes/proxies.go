package passes

import (
	"path"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/proxyclass"
	"example.com/desugar/desugar/internal/unit"
)

const proxyFactoryName = "newProxyInstance$"

// redirectProxies makes a class use the generated proxies where they fit, and take them for the JDK's:
//
//	Proxy.newProxyInstance(l, i, h)  =>  newProxyInstance$(l, i, h), which tries each and then asks the JDK
//	Proxy.isProxyClass(c)            =>  $Backport$Proxies$HASH.isProxyClass(c)
func redirectProxies(u *unit.Unit, c *unit.Class) error {
	if len(u.Proxies) == 0 || !c.Pool.Mentions("java/lang/reflect/") || abi.IsProxyClass(c.Class) || strings.Contains(path.Base(c.Name), abi.BackportPrefix) {
		return nil
	}
	successors := map[classfile.Ref]classfile.Ref{}
	for _, p := range u.Proxies {
		successors[proxyclass.Proxy{Name: p.Supersedes}.Factory()] = p.Factory()
	}
	isRedirected := func(i classfile.Index) bool {
		ref := c.Pool.Ref(i)
		_, isSuperseded := successors[ref]
		return isSuperseded || c.View.Reaches(ref, proxyclass.NewProxyInstance) || library.ProxyQuery.Names(c.View, ref)
	}
	knowsAll := !slices.ContainsFunc(u.Proxies, func(p unit.Proxy) bool { return !c.Pool.HasClass(p.Name) && !c.Pool.HasClass(p.Supersedes) })
	return c.Rewrite(unit.MethodTags, isRedirected, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		call, _ := in.Handle(c.Pool)
		from := u.OriginAt(c, m, in.PC)
		switch successor, isSuperseded := successors[call.Ref]; {
		case isSuperseded:
			a.Invokestatic(successor)
		case call.Name != proxyclass.NewProxyInstance.Name:
			if r := u.Replacement(c, library.ProxyQuery, call); r != nil {
				query, err := u.Substitute(c, from, call, r)
				a.Fail(err)
				a.Access(query)
			}
		case knowsAll && unit.IsHelper(m, proxyFactoryName): // An earlier run wrote this method.
		default:
			call.Ref = proxyclass.NewProxyInstance
			u.InvokeHelper(a, c, unit.Helper{Name: proxyFactoryName, Descriptor: call.Descriptor, From: from, Emit: func(a *classfile.Asm) {
				for _, p := range u.Proxies {
					p.EmitAttempt(a)
				}
				a.Call(call, a.LoadArguments)
				a.Return(classfile.Object)
			}})
		}
	})
}

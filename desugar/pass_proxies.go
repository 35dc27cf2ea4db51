package desugar

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/proxyclass"
)

// A substitute is a class of Options.Proxies, with its place in the output.
type substitute struct {
	proxyclass.Proxy
	container *input.Container
	file      file
	shared    []sharedUse
	// supersedes is the name that an earlier run gave the class if it had CallDefaults the other way.
	supersedes string
}

func (s *substitute) filesFor(sharedUse) ([]file, error) { return []file{s.file}, nil }

// makeSubstitutes generates the classes of Options.Proxies. Each goes beside its interface
// if that is among the inputs, and otherwise into the first input.
func (r *run) makeSubstitutes(first *input.Container) error {
	v := r.viewFor(0)
	container, root := r.classRoot(first)
	for _, proxy := range r.Proxies {
		if len(proxy.Interfaces) == 0 || proxy.Extends != "" || proxy.Name != "" {
			return usageError("a proxy in a rewrite has interfaces, and neither a superclass nor a name")
		}
		p, err := v.planProxy(proxy, true)
		if err == nil {
			err = r.addSubstitute(&substitute{Proxy: p, container: container}, root)
		}
		if err != nil {
			if err = r.refuseProxy(proxy, err); err != nil {
				return err
			}
		}
	}
	return nil
}

// classRoot returns a place in an input from which classes are loaded: a container, and a directory of it.
func (r *run) classRoot(in *input.Container) (container *input.Container, root string) {
	for _, root := range [...]string{"WEB-INF/classes/", "BOOT-INF/classes/"} {
		if slices.ContainsFunc(in.Entries, func(e *input.Entry) bool { return strings.HasPrefix(e.Path, root) }) {
			return in, root
		}
	}
	in.Walk(func(c *input.Container) {
		for _, e := range c.Entries {
			if container != nil || e.Kind != input.Class || strings.HasPrefix(e.Path, "META-INF/") {
				continue
			}
			if loaded, err := r.store.Peek(e, nil); err == nil { // a fault is reported in its turn
				if dir, ok := strings.CutSuffix(e.Path, classfile.DecodeText(loaded.Name)+".class"); ok && (dir == "" || strings.HasSuffix(dir, "/")) {
					container, root = c, dir
				}
			}
		}
	})
	return cmp.Or(container, in), root
}

func (r *run) addSubstitute(s *substitute, root string) error {
	pkg, simple := classfile.SplitName(s.Name)
	var home *input.Entry
	if i := slices.IndexFunc(s.Interfaces, func(name string) bool { return classfile.SamePackage(name, s.Name) }); i >= 0 {
		home = r.program.inputs.Find(s.Interfaces[i], 0)
	}
	if home == nil && s.Home() == "" {
		pkg = proxyPackage // that of a dependency may be sealed or signed
	}
	name := func(callDefaults bool) string {
		return fmt.Sprintf("%s%s$%.4x", pkg, simple, sha256.Sum256(fmt.Append(nil, s.Interfaces, callDefaults)))
	}
	s.Name, s.supersedes = name(s.CallDefaults), name(!s.CallDefaults)
	s.file = file{path: root + classfile.DecodeText(s.Name) + ".class", inOwnPackage: true}
	if home != nil {
		s.container, s.file = home.Container, file{path: siblingPath(home.Path, s.Name)}
	}
	if slices.ContainsFunc(r.substitutes, func(other *substitute) bool { return other.Name == s.Name || other.Name == s.supersedes }) {
		return nil
	}
	data, err := buildProxy(s.Proxy)
	if err != nil {
		return err
	}
	c := r.viewFor(0).classInMemory(s.file.path, data)
	r.lower(c)
	s.file.data, err = c.Bytes()
	s.shared = append(slices.Clip(c.shared), sharedUse{class: s})
	r.substitutes = append(r.substitutes, s)
	r.addProxy(s.Name)
	return err
}

// renewSubstitute replaces a proxy class of an earlier run, whose interfaces may have changed since.
func (r *run) renewSubstitute(p *piece) bool {
	for _, s := range r.substitutes {
		if s.container == p.entry.Container && s.file.path == p.entry.Path {
			if !bytes.Equal(p.original, s.file.data) {
				p.content = s.file.data
			}
			return true
		}
	}
	return false
}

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
			if h := c.view.helper(helperPlan{bundle: backport.Package + "Proxies"}); h != nil {
				a.Invokestatic(method(c.host.share(h), call.Name, call.Type().Descriptor()))
			}
			return
		case triesAll && strings.HasPrefix(m.Name, proxyFactoryName):
			return // an earlier run made it
		case factory == classfile.Ref{}:
			factory = c.addHelper(a, proxyFactoryName, call.Descriptor, c.originAt(m, in.PC), func(a *classfile.Asm) {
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

package main

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/platform"
)

// A kind is the name of a backport.Kind. That package is not imported, as it may not compile without this one's output.
type kind string

const (
	static      kind = "Static"
	instance    kind = "Instance"
	field       kind = "Field"
	constructor kind = "Constructor"
	factory     kind = "Factory"
	completion  kind = "Completion"
)

type backport struct {
	classfile.Ref
	kind   kind
	method classfile.Ref
	since  int
}

// extendedOptionsClass is not in the platform index. The map below has the releases of its fields.
const extendedOptionsClass = "jdk/net/ExtendedSocketOptions"

var extendedOptions = map[string]int{
	"TCP_QUICKACK": 10, "TCP_KEEPIDLE": 11, "TCP_KEEPINTERVAL": 11, "TCP_KEEPCOUNT": 11, "SO_INCOMING_NAPI_ID": 15, "IP_DONTFRAGMENT": 19,
}

// backportOf finds the member of a JDK class that a backport's method replaces, by the method's name and descriptor.
func backportOf(owner string, method classfile.Ref) (backport, bool) {
	t := classfile.MethodTypeOf(method.Descriptor)
	if since := platform.UnlistedRelease(owner); since != 0 {
		member := classfile.Ref{Owner: owner, Name: method.Name, Descriptor: classfile.MethodDescriptor(t.Result, t.Params[1:]...)}
		return backport{Ref: member, kind: instance, method: method, since: since}, true
	}
	if owner == extendedOptionsClass {
		member := classfile.Ref{Owner: owner, Name: method.Name, Descriptor: string(t.Result)}
		return backport{Ref: member, kind: field, method: method, since: extendedOptions[method.Name]}, extendedOptions[method.Name] != 0
	}
	readings := []backport{{kind: static, Ref: classfile.Ref{Owner: owner, Name: method.Name, Descriptor: method.Descriptor}}}
	add := func(k kind, name, descriptor string) {
		readings = append(readings, backport{kind: k, Ref: classfile.Ref{Owner: owner, Name: name, Descriptor: descriptor}})
	}
	switch {
	case method.Name == "construct":
		add(constructor, classfile.InitName, classfile.MethodDescriptor(classfile.Void, t.Params...))
	case method.Name == "create":
		add(factory, classfile.InitName, classfile.MethodDescriptor(classfile.Void, t.Params...))
	case method.Name == "initialize":
		add(completion, classfile.InitName, classfile.MethodDescriptor(classfile.Void, t.Params[1:]...))
	case len(t.Params) == 0:
		add(field, method.Name, string(t.Result))
	case slices.Contains(supertypes(owner, platform.Newest), t.Params[0].ClassName()):
		add(instance, method.Name, classfile.MethodDescriptor(t.Result, t.Params[1:]...))
	}
	for _, b := range readings {
		for release := platform.Newest; b.existsIn(release); release-- {
			b.since, b.method = release, method
		}
		if b.since != 0 {
			return b, true
		}
	}
	return backport{}, false
}

func supertypes(name string, release int) []string {
	c, ok := platform.Lookup(name, release)
	if !ok {
		return nil
	}
	all := []string{name}
	for _, super := range append(c.Interfaces, c.Super) {
		all = append(all, supertypes(super, release)...)
	}
	return all
}

// widen gives a descriptor the older types that the passes put in when the target lacks the newer ones.
func widen(descriptor string) string {
	return abi.WidenAll(strings.Replace(descriptor, ")Ljava/util/concurrent/ConcurrentHashMap$KeySetView;", ")Ljava/util/Set;", 1))
}

func (b backport) existsIn(release int) bool {
	declarers := []string{b.Owner}
	if b.kind == instance {
		declarers = supertypes(b.Owner, release)
	}
	return slices.ContainsFunc(declarers, func(name string) bool {
		c, _ := platform.Lookup(name, release)
		return slices.ContainsFunc(append(c.Fields, c.Methods...), func(m platform.Member) bool {
			isStatic := classfile.Flags(m.Flags).Has(classfile.AccStatic)
			return m.Name == b.Name && isStatic == (b.kind == static || b.kind == field) &&
				(m.Descriptor == b.Descriptor || widen(m.Descriptor) == b.Descriptor)
		})
	})
}

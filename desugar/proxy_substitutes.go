package desugar

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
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

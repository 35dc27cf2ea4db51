package driver

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/unit"
)

// A placedProxy is a class of Options.Proxies, with its place in the output.
type placedProxy struct {
	container *input.Container
	path      string
	data      []byte
	// uses asks for the class itself, and for the shared classes that it needs.
	uses []unit.SharedUse
}

// planProxies generates the proxy classes for a rewrite. Each goes beside its
// interface if that is among the inputs, and otherwise into the first input.
func (l *lowering) planProxies(proxies []Proxy, first *input.Container) error {
	if len(proxies) == 0 {
		return nil
	}
	v := l.program.Base()
	container, root := l.classRoot(first)
	for _, proxy := range proxies {
		if len(proxy.Interfaces) == 0 || proxy.Extends != "" || proxy.Name != "" {
			return diag.Usagef("a proxy in a rewrite has interfaces, and neither a superclass nor a name")
		}
		planned, err := planProxy(v, proxy, true)
		if err == nil {
			err = l.addProxy(unit.Proxy{Proxy: planned}, container, root)
		}
		if err != nil {
			if err = refuseProxy(l.report, v, proxy, err); err != nil {
				return err
			}
		}
	}
	return nil
}

// classRoot returns a place in an input from which classes are loaded: a container, and a directory of it.
func (l *lowering) classRoot(in *input.Container) (container *input.Container, root string) {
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
			if header, err := l.store.Header(e); err == nil { // A fault is reported when the entry has its turn.
				if dir, ok := strings.CutSuffix(e.Path, classfile.DecodeText(header.Name)+".class"); ok && (dir == "" || strings.HasSuffix(dir, "/")) {
					container, root = c, dir
				}
			}
		}
	})
	return cmp.Or(container, in), root
}

func (l *lowering) addProxy(p unit.Proxy, container *input.Container, root string) error {
	pkg, simple := classfile.SplitName(p.Name)
	var ownInterface *input.Entry
	if i := slices.IndexFunc(p.Interfaces, func(name string) bool { return classfile.SamePackage(name, p.Name) }); i >= 0 {
		ownInterface = l.program.FindInput(p.Interfaces[i])
	}
	if ownInterface == nil && p.Home() == "" {
		pkg = abi.ProxyPackage // The package of a dependency may be sealed or signed.
	}
	name := func(callDefaults bool) string {
		return fmt.Sprintf("%s%s$%.4x", pkg, simple, sha256.Sum256(fmt.Append(nil, p.Interfaces, callDefaults)))
	}
	p.Name, p.Supersedes = name(p.CallDefaults), name(!p.CallDefaults)
	if slices.ContainsFunc(l.unitOptions.Proxies, func(other unit.Proxy) bool { return other.Name == p.Name || other.Name == p.Supersedes }) {
		return nil
	}
	use := unit.SharedUse{Class: &library.SharedClass{Name: p.Name, Scope: library.PerProgram}, Dir: root}
	if ownInterface != nil {
		container, use.Class.Scope = ownInterface.Container, library.PerPackage
		use.Dir, _ = path.Split(ownInterface.Path)
	}
	placed := &placedProxy{container: container, path: pathOf(use, p.Name)}
	built, err := buildProxy(p.Proxy)
	if err != nil {
		return err
	}
	c, err := unit.ClassInMemory(l.program.Base(), placed.path, built)
	if err != nil {
		return err
	}
	l.passes.Lower(l.newUnit(c))
	placed.data, err = c.Bytes()
	use.Class.Files, placed.uses = [][]byte{placed.data}, append(slices.Clip(c.SharedUses()), use)
	l.proxies, l.unitOptions.Proxies = append(l.proxies, placed), append(l.unitOptions.Proxies, p)
	l.report.AddProxy(classfile.BinaryName(p.Name))
	return err
}

// renewProxy replaces a proxy class of an earlier run, whose interfaces may have changed since. It reports whether the entry is one.
func (l *lowering) renewProxy(res *result) bool {
	for _, p := range l.proxies {
		if p.container == res.entry.Container && p.path == res.entry.Path {
			if !bytes.Equal(res.original, p.data) {
				res.content = p.data
			}
			return true
		}
	}
	return false
}

package program

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/proxyclass"
)

// ProxyClasses shows the view to package proxyclass. The result is for one goroutine.
func (v *View) ProxyClasses() proxyclass.Classes {
	return &proxyClasses{View: v, found: map[string]*classfile.Class{}}
}

type proxyClasses struct {
	*View
	found map[string]*classfile.Class
}

func (p *proxyClasses) Find(name string) *classfile.Class {
	if _, known := p.found[name]; !known {
		p.found[name] = p.read(name)
	}
	return p.found[name]
}

func (p *proxyClasses) read(name string) *classfile.Class {
	if p.Lookup(name).Cyclic {
		return nil
	}
	if c := p.Platform.declaration(name); c != nil {
		return c
	}
	c := p.Declaration(name)
	if c == nil {
		return nil
	}
	if p.Types().outline(c) != nil {
		p.program.fail(c.RenameTypes(p.Types().Replace))
	}
	// A forwarder is no method of the class's own. It stands for that of its interface.
	c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Member) bool { return abi.IsMarked(m.Flags, m.Attributes) })
	return c
}

func (p *proxyClasses) Default(className, name, descriptor string) (string, classfile.Handle) {
	c := p.Lookup(className)
	found, ok := c.Resolve(name, descriptor)
	switch {
	case !ok || !found.Class.IsInterface() || found.Flags.HasAny(classfile.AccAbstract|classfile.AccStatic|classfile.AccPrivate):
		return "", classfile.Handle{}
	case !found.Class.Platform && (p.program.lacksDefaults() || classfile.ReleaseOf(found.Class.Major) < abi.DefaultMethodsRelease):
		return found.Class.Name, classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: abi.CompanionBody(found.Class.Header, name, descriptor)}
	}
	call := classfile.Ref{Owner: className, Name: name, Descriptor: descriptor, Interface: c.IsInterface()}
	return found.Class.Name, classfile.Handle{Kind: classfile.RefInvokeSpecial, Ref: call}
}

// MayChange is true of the platform's classes, since the result also runs on later releases than its target.
func (p *proxyClasses) MayChange(name string) bool { return p.Lookup(name).Platform }

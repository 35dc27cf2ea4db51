package desugar

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
)

// proxyClasses shows a view to package proxyclass, for one goroutine.
type proxyClasses struct {
	*view
	found map[string]*classfile.Class
}

func (p *proxyClasses) Find(name string) *classfile.Class {
	if p.found == nil {
		p.found = map[string]*classfile.Class{}
	}
	if _, known := p.found[name]; !known {
		p.found[name] = p.read(name)
	}
	return p.found[name]
}

func (p *proxyClasses) read(name string) *classfile.Class {
	if p.Lookup(name).Cyclic {
		return nil
	}
	if !p.fromLib {
		if class, ok := platform.Lookup(name, p.release); ok {
			return declarationOf(class)
		}
	} else if e := p.run.program.lib().Find(name, 0); e != nil {
		loaded, err := p.run.store.Peek(e, nil)
		p.run.check(err)
		return loaded.Class
	}
	c := p.declaration(name)
	if c == nil {
		return nil
	}
	if p.twins().outline(c) != nil {
		p.run.check(c.RenameTypes(p.twins().of))
	}
	// A forwarder stands for its interface's method.
	c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Member) bool { return input.IsMarked(m.Flags, m.Attributes) })
	return c
}

// declarationOf is outline, with throws clauses and sealing.
func declarationOf(class platform.Class) *classfile.Class {
	c := outline(class)
	c.Pool = classfile.New(0, 0, class.Name, class.Super).Pool
	for i, m := range class.Methods {
		var thrown []classfile.Index
		for _, name := range m.Exceptions {
			thrown = append(thrown, c.Pool.AddClass(name))
		}
		c.Methods[i].Attributes.SetConstants(classfile.AttrExceptions, thrown...)
	}
	if class.Flags&platform.Sealed != 0 {
		c.Attributes.SetConstants(classfile.AttrPermittedSubclasses)
	}
	return c
}

func (p *proxyClasses) Default(className, name, descriptor string) (string, classfile.Handle) {
	c := p.Lookup(className)
	found, ok := c.Resolve(name, descriptor)
	switch {
	case !ok || !found.Class.IsInterface() || found.Flags.HasAny(classfile.AccAbstract|classfile.AccStatic|classfile.AccPrivate):
		return "", classfile.Handle{}
	case !found.Class.Platform && (p.run.lacksDefaults() || classfile.ReleaseOf(found.Class.Major) < defaultMethodsRelease):
		return found.Class.Name, classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: bodyOf(found.Class.Header, name, descriptor)}
	}
	call := classfile.Ref{Owner: className, Name: name, Descriptor: descriptor, Interface: c.IsInterface()}
	return found.Class.Name, classfile.Handle{Kind: classfile.RefInvokeSpecial, Ref: call}
}

// MayChange is true of the platform's classes, since the result also runs on later releases than its target.
func (p *proxyClasses) MayChange(name string) bool {
	return p.Lookup(name).Platform
}

// Package proxyclass writes, ahead of time, the class that java.lang.reflect.Proxy would make at run time. It can
// also write a subclass of any class that sends its methods to an InvocationHandler in the same way.
package proxyclass

import (
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// A Proxy says what class to write. All names are internal ones.
type Proxy struct {
	Name  string
	Major uint16
	// Super is the class to extend. If it is empty, the class extends java.lang.reflect.Proxy and follows its contract.
	Super      string
	Interfaces []string
	// CallDefaults makes default methods run their bodies instead of calling the handler.
	CallDefaults bool
	// Substitute makes a class that can replace the JDK's proxy without the program noticing. See [Proxy.Factory].
	Substitute bool

	Classes Classes
}

// Classes tells the builder about the classes that a proxy names.
type Classes interface {
	// Find returns a class, or nil if there is none. Its methods may lack their code.
	Find(name string) *classfile.Class
	// Default returns the interface whose default method a class or interface has, and the call by which a direct
	// subtype runs it. declarer is empty if there is no such default.
	Default(className, name, descriptor string) (declarer string, call classfile.Handle)
	// MayChange reports whether, on the JVM that runs the proxy, the class may have other methods than Find shows.
	MayChange(name string) bool
}

// A RefusalError says why there can be no such proxy.
type RefusalError struct {
	Reason string
	// Missing is the class that was not found, if that is the reason.
	Missing string
}

func (e *RefusalError) Error() string { return e.Reason }

func refusal(format string, names ...string) error {
	shown := make([]any, len(names))
	for i, name := range names {
		shown[i] = classfile.BinaryName(name)
	}
	return &RefusalError{Reason: fmt.Sprintf(format, shown...)}
}

const (
	proxyClass     = "java/lang/reflect/Proxy"
	handlerClass   = "java/lang/reflect/InvocationHandler"
	methodClass    = "java/lang/reflect/Method"
	classClass     = "java/lang/Class"
	throwableClass = "java/lang/Throwable"
	noSuchMethod   = "java/lang/NoSuchMethodException"

	handlerType   classfile.Type = "L" + handlerClass + ";"
	methodType    classfile.Type = "L" + methodClass + ";"
	classType     classfile.Type = "L" + classClass + ";"
	throwableType classfile.Type = "L" + throwableClass + ";"
	loaderType    classfile.Type = "Ljava/lang/ClassLoader;"
)

// Build returns the class. Its error is a [*RefusalError], or one of package classfile if the class would be too large.
func (p Proxy) Build() (*classfile.Class, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	b := &builder{Proxy: p}
	var err error
	if p.Super == "" {
		b.methods, err = p.interfaceMethods()
	} else {
		b.methods, err = p.overridableMethods()
	}
	if err != nil {
		return nil, err
	}
	return b.build()
}

// Home returns the non-public supertype in whose package the proxy must lie, or "" if it can lie anywhere.
func (p Proxy) Home() string {
	for _, name := range p.supertypes() {
		if c := p.Classes.Find(name); c != nil && !p.isPublic(c) {
			return name
		}
	}
	return ""
}

func (p Proxy) supertypes() []string {
	if p.Super == "" {
		return p.Interfaces
	}
	return append([]string{p.Super}, p.Interfaces...)
}

// isPublic reports whether a supertype counts as public. A protected nested type does for a subclass, as it does
// for the JVM. It does not for an interface proxy, since the JDK's Proxy reads the modifiers by reflection.
func (p Proxy) isPublic(c *classfile.Class) bool {
	if inner, nested := c.AsInnerClass(); nested && p.Super == "" {
		return inner.Flags.Has(classfile.AccPublic)
	}
	return c.Flags.Has(classfile.AccPublic)
}

func (p Proxy) find(name string) (*classfile.Class, error) {
	if c := p.Classes.Find(name); c != nil {
		return c, nil
	}
	return nil, &RefusalError{Reason: "cannot find " + classfile.BinaryName(name), Missing: name}
}

func (p Proxy) check() error {
	home := p.Home()
	for i, name := range p.supertypes() {
		c, err := p.find(name)
		switch isSuper := i == 0 && p.Super != ""; {
		case err != nil:
			return err
		case !isSuper && !c.IsInterface():
			return refusal("%s is not an interface", name)
		case isSuper && c.IsInterface():
			return refusal("%s is an interface, not a class to extend", name)
		case c.Flags.HasAny(classfile.AccFinal|classfile.AccEnum) || name == "java/lang/Enum" || name == "java/lang/Record":
			return refusal("%s cannot be extended", name)
		case c.Attributes.Find(classfile.AttrPermittedSubclasses) != nil:
			return refusal("%s is sealed", name)
		case slices.Index(p.supertypes(), name) != i:
			return refusal("%s is given twice", name)
		case !p.isPublic(c) && !classfile.SamePackage(name, home):
			return refusal("%s and %s are not public, and lie in different packages", home, name)
		case name == p.Name:
			return refusal("the proxy cannot have the name of %s", name)
		}
	}
	switch {
	case home != "" && !classfile.SamePackage(p.Name, home):
		return refusal("%s is not public, so the proxy %s must be in its package", home, p.Name)
	case strings.HasPrefix(p.Name, "java/"):
		return refusal("only the JDK can define %s", p.Name)
	}
	return nil
}

// isSubtype reports whether a class is, extends or implements another.
func (p Proxy) isSubtype(name, of string) (bool, error) {
	if name == of || of == classfile.ObjectClass {
		return true, nil
	}
	found := false
	err := p.eachSupertype([]string{name}, func(c *classfile.Class) { found = found || c.Name == of })
	if found {
		return true, nil // A missing supertype cannot change this answer.
	}
	return false, err
}

// eachSupertype visits some classes and all their supertypes, each once. A type comes before its own supertypes,
// and all classes come before the interfaces.
func (p Proxy) eachSupertype(names []string, visit func(*classfile.Class)) (err error) {
	seen := map[string]bool{"": true}
	var lastFirst []*classfile.Class
	var add func(name string)
	add = func(name string) {
		if seen[name] {
			return
		}
		seen[name] = true
		c, missing := p.find(name)
		if missing != nil {
			err = missing
			return
		}
		for _, super := range slices.Backward(c.Interfaces) {
			add(super)
		}
		if !c.IsInterface() {
			add(c.Super)
		}
		lastFirst = append(lastFirst, c)
	}
	for _, name := range slices.Backward(names) {
		add(name)
	}
	for _, interfaces := range [...]bool{false, true} {
		for _, c := range slices.Backward(lastFirst) {
			if c.IsInterface() == interfaces {
				visit(c)
			}
		}
	}
	return err
}

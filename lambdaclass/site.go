// Package lambdaclass turns a lambda call site into an ordinary class that
// behaves as the one that java.lang.invoke.LambdaMetafactory would make at run time.
package lambdaclass

import (
	"errors"
	"fmt"
	"slices"

	"example.com/desugar/classfile"
)

// Metafactory is the class whose bootstrap methods make lambdas.
const Metafactory = "java/lang/invoke/LambdaMetafactory"

// A Site is what an invokedynamic instruction asks the metafactory for.
type Site struct {
	CapturingClass string           // the class that holds the instruction
	Captures       []classfile.Type // the instruction's operands
	Interface      string           // the functional interface
	Markers        []string         // further interfaces

	// Method and Descriptor name the interface's method; Bridges are further descriptors for it.
	Method, Descriptor string
	Bridges            []string
	// Instantiated is Descriptor with the site's type arguments put in. Calls are checked against it.
	Instantiated string
	// Impl gets the captures and then the call's arguments.
	Impl classfile.Handle

	Serializable bool
}

// The flags of altMetafactory.
const (
	flagSerializable = 1 << iota
	flagMarkers
	flagBridges
)

// IsSite reports whether a constant is a call site that the metafactory links.
func IsSite(p *classfile.Pool, i classfile.Index) bool {
	if p.Tag(i) != classfile.TagInvokeDynamic {
		return false
	}
	bootstrap := p.Dynamic(i).Bootstrap
	return bootstrap.Owner == Metafactory && (bootstrap.Name == "metafactory" || bootstrap.Name == "altMetafactory")
}

// SiteOf decodes a constant for which IsSite is true. It is an error if the
// metafactory would refuse the site for its shape.
func SiteOf(c *classfile.Class, i classfile.Index) (Site, error) {
	p := c.Pool
	dynamic := p.Dynamic(i)
	factory, args := classfile.MethodTypeOf(dynamic.Descriptor), arguments{pool: p, rest: dynamic.Args}
	s := Site{
		CapturingClass: c.Name, Captures: factory.Params, Interface: factory.Result.ClassName(), Method: dynamic.Name,
		Descriptor:   p.MethodType(args.next(classfile.TagMethodType)),
		Impl:         p.Handle(args.next(classfile.TagMethodHandle)),
		Instantiated: p.MethodType(args.next(classfile.TagMethodType)),
	}
	if dynamic.Bootstrap.Name == "altMetafactory" {
		flags := p.Integer(args.next(classfile.TagInteger))
		s.Serializable = flags&flagSerializable != 0
		if flags&flagMarkers != 0 {
			s.Markers = args.list(classfile.TagClass, p.ClassName, s.Interface)
		}
		if flags&flagBridges != 0 {
			s.Bridges = args.list(classfile.TagMethodType, p.MethodType, s.Descriptor)
		}
	}
	var err error
	switch {
	case args.bad:
		err = errors.New("its bootstrap arguments are not those of the metafactory")
	case !factory.Result.IsReference() || factory.Result.IsArray():
		err = errors.New("it does not make an interface")
	default:
		err = s.check()
	}
	if err != nil {
		return Site{}, fmt.Errorf("invalid lambda site: %w", err)
	}
	return s, nil
}

func (s Site) check() error {
	impl, instantiated := s.Impl.Type(), classfile.MethodTypeOf(s.Instantiated)
	if !s.Impl.IsMethod() {
		return errors.New("its implementation is a field")
	}
	for _, descriptor := range s.descriptors() {
		method := classfile.MethodTypeOf(descriptor)
		if len(s.Captures)+len(method.Params) != len(impl.Params) || len(method.Params) != len(instantiated.Params) {
			return fmt.Errorf("%v takes another number of arguments than it is given", s.Impl.Ref)
		}
		if impl.Result == classfile.Void && method.Result != classfile.Void {
			return fmt.Errorf("%v has no result to give", s.Impl.Ref)
		}
	}
	return nil
}

func (s Site) descriptors() []string { return append([]string{s.Descriptor}, s.Bridges...) }

// Interfaces returns the functional interface and the markers.
func (s Site) Interfaces() []string { return append([]string{s.Interface}, s.Markers...) }

// Receiver returns the static type of the object on which Impl is called, if it has one.
func (s Site) Receiver() classfile.Type {
	if !s.Impl.HasReceiver() {
		return classfile.Void
	}
	return slices.Concat(s.Captures, classfile.MethodTypeOf(s.Instantiated).Params)[0]
}

// arguments hands out a bootstrap method's static arguments.
type arguments struct {
	pool *classfile.Pool
	rest []classfile.Index
	bad  bool
}

func (a *arguments) next(tag classfile.Tag) classfile.Index {
	if len(a.rest) == 0 || a.pool.Tag(a.rest[0]) != tag {
		a.bad = true
		return 0
	}
	i := a.rest[0]
	a.rest = a.rest[1:]
	return i
}

// list reads a count and that many values. It leaves out repeats, and any value that equals implied.
func (a *arguments) list(tag classfile.Tag, value func(classfile.Index) string, implied string) []string {
	var values []string
	for n := a.pool.Integer(a.next(classfile.TagInteger)); n > 0 && !a.bad; n-- {
		if v := value(a.next(tag)); v != implied && !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	return values
}

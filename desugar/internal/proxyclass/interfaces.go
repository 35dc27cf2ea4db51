package proxyclass

import (
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// A method is one that the proxy implements.
type method struct {
	// Ref's owner is the class in which the Method object is looked up.
	classfile.Ref
	flags    classfile.Flags
	throws   []string
	declarer string
	// bridgeTo is the descriptor of the method that a bridge calls. It is empty if this method is not a bridge.
	bridgeTo string
}

// signature returns the name and parameters, by which Java tells methods apart.
func (m *method) signature() string {
	return m.Name + m.Descriptor[:strings.IndexByte(m.Descriptor, ')')+1]
}

func newMethod(owner string, c *classfile.Class, m *classfile.Member) *method {
	made := &method{Ref: classfile.Ref{Owner: owner, Name: m.Name, Descriptor: m.Descriptor}, flags: m.Flags, declarer: c.Name}
	for _, i := range m.Attributes.Constants(classfile.AttrExceptions) {
		made.throws = append(made.throws, c.Pool.ClassName(i))
	}
	return made
}

func isVirtual(m *classfile.Member) bool {
	return !m.Flags.HasAny(classfile.AccStatic|classfile.AccPrivate) && !strings.HasPrefix(m.Name, "<")
}

// interfaceMethods returns Object's hashCode, equals and toString, and the methods of the interfaces. If several
// declare the same method, the first one counts, and it may throw only what all of them allow.
func (p Proxy) interfaceMethods() ([]*method, error) {
	var methods []*method
	bySignature := map[string][]*method{}
	add := func(m *method) (err error) {
		overloads := bySignature[m.signature()]
		if i := slices.IndexFunc(overloads, func(other *method) bool { return other.Descriptor == m.Descriptor }); i >= 0 {
			overloads[i].throws, err = p.thrownByBoth(overloads[i].throws, m.throws)
			return err
		}
		methods, bySignature[m.signature()] = append(methods, m), append(overloads, m)
		return nil
	}
	for _, ref := range [...][2]string{{"hashCode", "()I"}, {"equals", "(Ljava/lang/Object;)Z"}, {"toString", "()Ljava/lang/String;"}} {
		_ = add(&method{Ref: classfile.Ref{Owner: classfile.ObjectClass, Name: ref[0], Descriptor: ref[1]}, flags: classfile.AccPublic})
	}
	for _, name := range p.Interfaces {
		var declared []*method
		err := p.eachSupertype([]string{name}, func(c *classfile.Class) {
			for _, m := range c.Methods {
				if isVirtual(m) {
					declared = append(declared, newMethod(name, c, m))
				}
			}
		})
		for i := 0; err == nil && i < len(declared); i++ {
			err = add(declared[i])
		}
		if err != nil {
			return nil, err
		}
	}
	for _, m := range methods {
		if err := p.checkResults(bySignature[m.signature()]); err != nil {
			return nil, err
		}
	}
	return methods, nil
}

func (p Proxy) thrownByBoth(a, b []string) (both []string, err error) {
	if slices.Equal(a, b) {
		return a, nil
	}
	for _, pair := range [...][2][]string{{a, b}, {b, a}} {
		for _, name := range pair[0] {
			for _, allowed := range pair[1] {
				is, err := p.isSubtype(name, allowed)
				if err != nil {
					return nil, err
				}
				if is && !slices.Contains(both, name) {
					both = append(both, name)
				}
			}
		}
	}
	return both, nil
}

// checkResults checks methods that have the same signature: the result type of one must be assignable to those of
// all the others.
func (p Proxy) checkResults(overloads []*method) (err error) {
	if len(overloads) == 1 {
		return nil
	}
	var names []string
	for _, m := range overloads {
		result, fitsAll := classfile.MethodTypeOf(m.Descriptor).Result, true
		for _, other := range overloads {
			fits, missing := p.isAssignable(result, classfile.MethodTypeOf(other.Descriptor).Result)
			if fitsAll = fitsAll && fits; missing != nil {
				err = missing
			}
		}
		if fitsAll {
			return nil
		}
		names = append(names, result.JavaName()+" in "+classfile.BinaryName(m.Owner))
	}
	if err != nil {
		return err
	}
	return &RefusalError{Reason: fmt.Sprintf("the methods %s have incompatible results: %s", classfile.DecodeText(overloads[0].Name), strings.Join(names, ", "))}
}

func (p Proxy) isAssignable(from, to classfile.Type) (bool, error) {
	switch {
	case !from.IsReference() || !to.IsReference():
		return from == to, nil
	case from.IsArray() && to.IsArray():
		return p.isAssignable(from[1:], to[1:])
	case from.IsArray():
		return slices.Contains([]string{classfile.ObjectClass, "java/lang/Cloneable", "java/io/Serializable"}, to.ClassName()), nil
	case to.IsArray():
		return false, nil
	}
	return p.isSubtype(from.ClassName(), to.ClassName())
}

package proxyclass_test

import (
	"errors"
	"fmt"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/proxyclass"
)

// classes implements proxyclass.Classes for types that have no default methods.
type classes map[string]*classfile.Class

func (c classes) Find(name string) *classfile.Class               { return c[name] }
func (classes) Default(_, _, _ string) (string, classfile.Handle) { return "", classfile.Handle{} }
func (classes) MayChange(string) bool                             { return false }

// with adds an interface that has one method, get.
func (c classes) with(flags classfile.Flags, name, descriptor string) classes {
	c[name] = classfile.New(classfile.MajorOf(8), flags|classfile.AccInterface|classfile.AccAbstract, name, classfile.ObjectClass)
	c[name].Methods = []*classfile.Member{{Flags: classfile.AccPublic | classfile.AccAbstract, Name: "get", Descriptor: descriptor}}
	return c
}

func ExampleProxy_Build() {
	c, err := proxyclass.Proxy{
		Name: "a/Api$$Proxy", Major: classfile.MajorOf(8), Interfaces: []string{"a/Api"},
		Classes: classes{}.with(classfile.AccPublic, "a/Api", "(J)I"),
	}.Build()
	if err != nil {
		panic(err)
	}
	fmt.Println(c.Name, "extends", c.Super)
	for _, m := range c.Methods {
		fmt.Println(m.Name + m.Descriptor)
	}
	// Output:
	// a/Api$$Proxy extends java/lang/reflect/Proxy
	// <init>(Ljava/lang/reflect/InvocationHandler;)V
	// hashCode()I
	// equals(Ljava/lang/Object;)Z
	// toString()Ljava/lang/String;
	// get(J)I
	// <clinit>()V
}

func TestRefusalsSayWhy(t *testing.T) {
	known := classes{}.with(classfile.AccPublic, "a/Int", "()I").with(classfile.AccPublic, "a/Long", "()J").
		with(0, "a/Hidden", "()I").with(0, "b/Hidden", "()I")
	for _, test := range []struct {
		name            string
		interfaces      []string
		reason, missing string
	}{
		{"a/P", []string{"a/Absent"}, "cannot find a.Absent", "a/Absent"},
		{"a/P", []string{"a/Int", "a/Int"}, "a.Int is given twice", ""},
		{"a/P", []string{"a/Int", "a/Long"}, "the methods get have incompatible results: int in a.Int, long in a.Long", ""},
		{"a/P", []string{"a/Hidden", "b/Hidden"}, "a.Hidden and b.Hidden are not public, and lie in different packages", ""},
		{"b/P", []string{"a/Hidden"}, "a.Hidden is not public, so the proxy b.P must be in its package", ""},
		{"a/Int", []string{"a/Int"}, "the proxy cannot have the name of a.Int", ""},
	} {
		_, err := proxyclass.Proxy{Name: test.name, Major: classfile.MajorOf(8), Interfaces: test.interfaces, Classes: known}.Build()
		if refusal, ok := errors.AsType[*proxyclass.RefusalError](err); !ok || refusal.Reason != test.reason || refusal.Missing != test.missing {
			t.Errorf("%v: got %#v, want %q", test.interfaces, err, test.reason)
		}
	}
}

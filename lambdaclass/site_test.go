package lambdaclass_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/classfile"
	"example.com/desugar/lambdaclass"
)

func static(owner, name, descriptor string) classfile.Handle {
	return classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: classfile.Ref{Owner: owner, Name: name, Descriptor: descriptor}}
}

func newCapturingClass() *classfile.Class {
	return classfile.New(52, 0, "Outer", classfile.ObjectClass)
}

// addSite adds a call site. An argument is a handle, an int, a method descriptor or a class name.
func addSite(c *classfile.Class, bootstrap, descriptor string, args ...any) classfile.Index {
	site := classfile.Dynamic{Name: "call", Descriptor: descriptor, Bootstrap: static(lambdaclass.Metafactory, bootstrap, "()V")}
	for _, arg := range args {
		switch arg := arg.(type) {
		case classfile.Handle:
			site.Args = append(site.Args, c.Pool.AddHandle(arg))
		case int:
			site.Args = append(site.Args, c.Pool.AddInteger(int32(arg)))
		case string:
			if classfile.ValidMethodDescriptor(arg) {
				site.Args = append(site.Args, c.Pool.AddMethodType(arg))
			} else {
				site.Args = append(site.Args, c.Pool.AddClass(arg))
			}
		}
	}
	return c.Pool.AddDynamic(site)
}

func TestIsSite(t *testing.T) {
	c := newCapturingClass()
	for i, want := range map[classfile.Index]bool{
		addSite(c, "metafactory", "()LFn;"):    true,
		addSite(c, "altMetafactory", "()LFn;"): true,
		addSite(c, "otherFactory", "()LFn;"):   false,
		addSite(c, "metafactory", "LFn;"):      false, // a dynamic constant
		c.Pool.AddDynamic(classfile.Dynamic{Name: "call", Descriptor: "()LFn;", Bootstrap: static("Other", "metafactory", "()V")}): false,
		0: false,
	} {
		if got := lambdaclass.IsSite(c.Pool, i); got != want {
			t.Errorf("IsSite(%s) = %t", c.Pool.Describe(i), got)
		}
	}
}

func TestSiteOfLeavesOutRepeatedMarkersAndBridges(t *testing.T) {
	c, impl := newCapturingClass(), static("Outer", "body", "(JLA;)V")
	got, err := lambdaclass.SiteOf(c, addSite(c, "altMetafactory", "(J)LFn;", "(LB;)V", impl, "(LA;)V",
		7, 3, "Marker", "Fn", "Marker", 3, "(LB;)V", "(LC;)V", "(LC;)V"))
	if err != nil {
		t.Fatal(err)
	}
	want := lambdaclass.Site{
		CapturingClass: "Outer", Captures: []classfile.Type{classfile.Long}, Interface: "Fn", Markers: []string{"Marker"},
		Method: "call", Descriptor: "(LB;)V", Bridges: []string{"(LC;)V"}, Instantiated: "(LA;)V", Impl: impl, Serializable: true,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSiteOfRefusesWhatTheMetafactoryWould(t *testing.T) {
	const badArguments, badCount = "its bootstrap arguments are not those", "takes another number of arguments"
	impl := static("Outer", "body", "()V")
	field := classfile.Handle{Kind: classfile.RefGetStatic, Ref: classfile.Ref{Owner: "Outer", Name: "f", Descriptor: "I"}}
	for _, test := range []struct {
		name, bootstrap, descriptor string
		args                        []any
		want                        string
	}{
		{"no arguments", "metafactory", "()LFn;", nil, badArguments},
		{"wrong order", "metafactory", "()LFn;", []any{impl, "()V", "()V"}, badArguments},
		{"no flags", "altMetafactory", "()LFn;", []any{"()V", impl, "()V"}, badArguments},
		{"too few markers", "altMetafactory", "()LFn;", []any{"()V", impl, "()V", 2, 1<<31 - 1, "Marker"}, badArguments},
		{"class for a bridge", "altMetafactory", "()LFn;", []any{"()V", impl, "()V", 4, 1, "Marker"}, badArguments},
		{"primitive result", "metafactory", "()I", []any{"()V", impl, "()V"}, "does not make an interface"},
		{"array result", "metafactory", "()[LFn;", []any{"()V", impl, "()V"}, "does not make an interface"},
		{"field", "metafactory", "()LFn;", []any{"()I", field, "()I"}, "its implementation is a field"},
		{"extra capture", "metafactory", "(I)LFn;", []any{"()V", impl, "()V"}, badCount},
		{"extra instantiated parameter", "metafactory", "()LFn;", []any{"()V", impl, "(I)V"}, badCount},
		{"extra bridge parameter", "altMetafactory", "()LFn;", []any{"()V", impl, "()V", 4, 1, "(I)V"}, badCount},
		{"void body", "metafactory", "()LFn;", []any{"()I", impl, "()I"}, "Outer.body()V has no result to give"},
	} {
		c := newCapturingClass()
		if _, err := lambdaclass.SiteOf(c, addSite(c, test.bootstrap, test.descriptor, test.args...)); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.want)
		}
	}
}

package program

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
)

const exemptingAnnotation = "IgnoreJRERequirement"

// deepestNesting ends the search in malformed classes or lambdas that enclose each other.
const deepestNesting = 32

// IsExempt reports whether a member of a class may use missing API. It may if an annotation named IgnoreJRERequirement
// is on the member, on the method whose lambda it is, on the class, or on anything around the class.
func (v *View) IsExempt(c *classfile.Class, member, descriptor string) bool {
	for depth := 0; c != nil && depth <= deepestNesting; depth++ {
		if c.Pool.Mentions(exemptingAnnotation) && isAnnotatedWithin(c, member, descriptor) {
			return true
		}
		enclosing := c.EnclosingMethod()
		inner, _ := c.AsInnerClass()
		outer := cmp.Or(enclosing.Owner, inner.Outer)
		if outer == "" {
			break
		}
		c, member, descriptor = v.outerDeclaration(outer), enclosing.Name, enclosing.Descriptor
	}
	return false
}

func isAnnotatedWithin(c *classfile.Class, member, descriptor string) bool {
	annotated := func(attributes classfile.Attributes) bool {
		return slices.ContainsFunc(c.Annotations(attributes), func(t classfile.Type) bool {
			name := t.ClassName()
			return name[strings.LastIndexAny(name, "/$")+1:] == exemptingAnnotation
		})
	}
	if field := c.Field(member, descriptor); annotated(c.Attributes) || field != nil && annotated(field.Attributes) {
		return true
	}
	for m, depth := c.Method(member, descriptor), 0; m != nil && depth < deepestNesting; m, depth = creatorOf(c, m), depth+1 {
		if annotated(m.Attributes) {
			return true
		}
	}
	return false
}

// outerDeclaration is Declaration with a cache, since every finding in a nested class asks for the classes around it.
func (v *View) outerDeclaration(name string) *classfile.Class {
	name = strings.Clone(name)
	read, _ := v.outers.LoadOrStore(name, sync.OnceValue(func() *classfile.Class { return v.Declaration(name) }))
	return read.(func() *classfile.Class)()
}

// creatorOf returns the method that holds the site of a lambda body, or nil.
func creatorOf(c *classfile.Class, body *classfile.Member) *classfile.Member {
	if !body.Flags.Has(classfile.AccSynthetic) && !strings.Contains(body.Name, "$") {
		return nil
	}
	isBody := func(i classfile.Index) bool { return c.Pool.Handle(i).Ref == c.Ref(body) }
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if m.Name != abi.DeserializerName && slices.ContainsFunc(c.Pool.Dynamic(in.Index()).Args, isBody) {
				return m
			}
		}
	}
	return nil
}

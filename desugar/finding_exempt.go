package desugar

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
)

// isExempt reports whether an annotation named IgnoreJRERequirement is on a
// member, on the method whose lambda it is, on the class, or on something around the class.
func (v *view) isExempt(c *classfile.Class, from origin, depth int) bool {
	const deepest = 32 // classes that enclose each other would never end
	annotated := func(attributes classfile.Attributes) bool {
		return slices.ContainsFunc(c.Annotations(attributes), func(t classfile.Type) bool {
			name := t.ClassName()
			return name[strings.LastIndexAny(name, "/$")+1:] == "IgnoreJRERequirement"
		})
	}
	if c == nil || depth > deepest {
		return false
	}
	if c.Pool.Mentions("IgnoreJRERequirement") {
		if annotated(c.Attributes) {
			return true
		}
		if field := c.Field(from.method, from.descriptor); field != nil && annotated(field.Attributes) {
			return true
		}
		for m, steps := c.Method(from.method, from.descriptor), 0; m != nil && steps < deepest; m, steps = creatorOf(c, m), steps+1 {
			if annotated(m.Attributes) {
				return true
			}
		}
	}
	enclosing := c.EnclosingMethod()
	inner, _ := c.AsInnerClass()
	outer := cmp.Or(enclosing.Owner, inner.Outer)
	return outer != "" && v.isExempt(v.outerDeclaration(outer), origin{method: enclosing.Name, descriptor: enclosing.Descriptor}, depth+1)
}

// outerDeclaration is declaration, remembered: all findings in nested classes ask for it.
func (v *view) outerDeclaration(name string) *classfile.Class {
	read, _ := v.outers.LoadOrStore(strings.Clone(name), sync.OnceValue(func() *classfile.Class { return v.declaration(name) }))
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
			if m.Name != deserializerName && slices.ContainsFunc(c.Pool.Dynamic(in.Index()).Args, isBody) {
				return m
			}
		}
	}
	return nil
}

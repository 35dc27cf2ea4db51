package desugar

import (
	"errors"

	"example.com/desugar/classfile"
)

// lowerNarrowedResults calls the older form of a method whose result a later JDK narrowed:
//
//	invokevirtual ByteBuffer.flip()ByteBuffer  =>  invokevirtual ByteBuffer.flip()Buffer; checkcast ByteBuffer
//
// The source is the same for both; the compiler's own JDK chose.
func lowerNarrowedResults(u *unit, c *class) error {
	older := map[classfile.Index]string{}
	for i, suspect := range c.suspects {
		if i := classfile.Index(i); suspect && c.Pool.Tag(i).IsRef() {
			if descriptor := c.olderDescriptor(c.Pool.Ref(i)); descriptor != "" {
				older[i] = descriptor
			}
		}
	}
	if len(older) == 0 {
		return nil
	}
	err := c.rewrite(methodTags, func(i classfile.Index) bool { return older[i] != "" },
		func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
			call, _ := in.Handle(c.Pool)
			result := call.Type().Result
			call.Descriptor = older[in.Index()]
			a.Access(call)
			a.Checkcast(result.ClassName())
		})
	return errors.Join(err, surveyAgain(u, c))
}

// olderDescriptor is for a method that the platform lacks. It returns the
// descriptor of one that differs only in a wider result, or "".
func (c *class) olderDescriptor(ref classfile.Ref) string {
	owner := c.lookup(ref.Owner)
	if owner == nil || len(owner.Unknown) > 0 || !ref.IsMethod() {
		return ""
	}
	if _, resolved := owner.Resolve(ref.Name, ref.Descriptor); resolved {
		return ""
	}
	t := classfile.MethodTypeOf(ref.Descriptor)
	result := c.lookup(t.Result.ClassName())
	if result == nil || !result.Platform {
		return ""
	}
	for _, super := range append(result.Superclass.Lineage(), result.AllInterfaces()...) {
		t.Result = classfile.TypeOf(super.Name)
		found, _ := owner.Resolve(ref.Name, t.Descriptor())
		if found.Flags.Has(classfile.AccPublic) && !found.Flags.Has(classfile.AccStatic) && found.Class.Platform && !isSignaturePolymorphic(owner, ref) {
			return t.Descriptor()
		}
	}
	return ""
}

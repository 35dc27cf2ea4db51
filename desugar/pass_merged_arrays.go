package desugar

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// castMergedArrays keeps the type of an array of interfaces where branches meet:
//
//	Option[] all = c ? A.values() : B.values();  =>  ... = (Option[]) (c ? A.values() : B.values());
//
// Dex has no frames. ART would infer Enum[] there, and reject the class that uses it as an Option[].
func castMergedArrays(_ *unit, c *class) error {
	inPool := false
	for i := range c.Pool.All(classfile.TagClass) {
		inPool = inPool || c.isArrayOfInterfaces(c.Pool.ClassName(i))
	}
	for _, m := range c.Methods {
		if !inPool && !c.takesArrayOfInterfaces(m) || !c.framesMayHaveArrayOfInterfaces(m) {
			continue
		}
		e, err := c.Edit(m)
		if err != nil {
			return err
		}
		merged := map[string]bool{}
		untraceable := e.Trace(classfile.Tracer{Merge: func(from, into *classfile.State) {
			eachFlow(from, into, func(_, target string) {
				if c.isArrayOfInterfaces(target) && c.mayName(target) {
					merged[target] = true
				}
			})
		}}) != nil // at version 50 the frames may be wrong
		if untraceable || len(merged) == 0 {
			continue
		}
		castMerged(e, merged, nil)
		c.edited = true
		if err := e.Commit(); err != nil {
			return err
		}
	}
	return nil
}

func (c *class) isArrayOfInterfaces(className string) bool {
	if !strings.HasPrefix(className, "[") {
		return false
	}
	element := c.lookup(classfile.ElementClass(className))
	return element != nil && element.IsInterface()
}

// takesArrayOfInterfaces matters because frames need no constant for the type of a parameter.
func (c *class) takesArrayOfInterfaces(m *classfile.Member) bool {
	return strings.Contains(m.Descriptor, "[L") &&
		slices.ContainsFunc(classfile.MethodTypeOf(m.Descriptor).Params, func(t classfile.Type) bool { return c.isArrayOfInterfaces(string(t)) })
}

func (c *class) framesMayHaveArrayOfInterfaces(m *classfile.Member) (found bool) {
	code, _ := c.Code(m) // the translation reports a fault
	if code == nil || code.Attributes.Find(classfile.AttrStackMapTable) == nil {
		return false
	}
	code.Attributes.Find(classfile.AttrStackMapTable).EachConstant(c.Pool, func(i classfile.Index) {
		found = found || c.isArrayOfInterfaces(c.Pool.ClassName(i))
	})
	return found || c.takesArrayOfInterfaces(m)
}

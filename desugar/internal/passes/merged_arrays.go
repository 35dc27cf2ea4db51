package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

func infersTypes(c *unit.Class) bool { return !c.PlatformHas(program.StackMapVerifier) }

// castMergedArrays keeps the type of an array of interfaces where branches meet:
//
//	Option[] all = c ? A.values() : B.values();  =>  ... = (Option[]) (c ? A.values() : B.values());
//
// Dex has no frames. ART would infer Enum[] there, and reject the class that uses it as an Option[].
func castMergedArrays(_ *unit.Unit, c *unit.Class) error {
	inPool := false
	for i := range c.Pool.All(classfile.TagClass) {
		inPool = inPool || isArrayOfInterfaces(c, c.Pool.ClassName(i))
	}
	for _, m := range c.Methods {
		if !inPool && !takesArrayOfInterfaces(c, m) || !framesMayHaveArrayOfInterfaces(c, m) {
			continue
		}
		e, err := c.Edit(m)
		if err != nil {
			return err
		}
		merged := map[string]bool{}
		untraceable := e.Trace(classfile.Tracer{Merge: func(from, into *classfile.State) {
			emit.EachWidening(from, into, func(_, target string) {
				if isArrayOfInterfaces(c, target) && c.CanAccess(target) {
					merged[target] = true
				}
			})
		}}) != nil // A class of version 50 may have wrong frames.
		if untraceable || len(merged) == 0 {
			continue
		}
		emit.CastMerged(e, merged, nil)
		if err := e.Commit(); err != nil {
			return err
		}
	}
	return nil
}

func isArrayOfInterfaces(c *unit.Class, className string) bool {
	if !strings.HasPrefix(className, "[") {
		return false
	}
	element := c.Lookup(classfile.ElementClass(className))
	return element != nil && element.IsInterface()
}

// takesArrayOfInterfaces is needed beside a look at the pool, since a frame can keep the type of a parameter without a constant for it.
func takesArrayOfInterfaces(c *unit.Class, m *classfile.Member) bool {
	return strings.Contains(m.Descriptor, "[L") &&
		slices.ContainsFunc(classfile.MethodTypeOf(m.Descriptor).Params, func(t classfile.Type) bool { return isArrayOfInterfaces(c, string(t)) })
}

func framesMayHaveArrayOfInterfaces(c *unit.Class, m *classfile.Member) (found bool) {
	code, _ := c.Code(m) // The translation to dex reports a fault.
	if code == nil || code.Attributes.Find(classfile.AttrStackMapTable) == nil {
		return false
	}
	code.Attributes.Find(classfile.AttrStackMapTable).EachConstant(c.Pool, func(i classfile.Index) {
		found = found || isArrayOfInterfaces(c, c.Pool.ClassName(i))
	})
	return found || takesArrayOfInterfaces(c, m)
}

package library

import (
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
)

// formatOwners are the classes whose format and printf methods TimeFormats has.
var formatOwners = [...]string{emit.StringClass, "java/io/PrintStream", "java/io/PrintWriter", "java/util/Formatter"}

// libraryCallOf returns the backport class that does what a method does from Java 8 on, and the method as the JDK declares it.
func libraryCallOf(v *program.View, ref classfile.Ref) (class string, declared classfile.Ref) {
	switch ref.Name {
	case "toMap", "toConcurrentMap", "groupingBy", "groupingByConcurrent":
		const collectors = "java/util/stream/Collectors"
		if ref.Owner != collectors && v.Types().Original(ref.Owner) == collectors && strings.Contains(ref.Descriptor, "/Supplier;") {
			return "SuppliedMaps", ref
		}
	case "format", "printf", "formatted":
		if !formatsReplacedTimes(v) || !strings.Contains(ref.Descriptor, string(objects)) {
			break
		}
		for _, owner := range formatOwners {
			declared = ref
			declared.Owner = owner
			if classfile.MethodTypeOf(ref.Descriptor).Result.ClassName() == owner && v.Reaches(ref, declared) {
				return "TimeFormats", declared
			}
		}
	}
	return "", ref
}

// formatsReplacedTimes reports whether the program's java.time is a replacement library's, which the JDK cannot format.
func formatsReplacedTimes(v *program.View) bool {
	const temporal = "java/time/temporal/TemporalAccessor"
	return v.Types().Replace(temporal) != temporal
}

func isLibraryCall(v *program.View, ref classfile.Ref) bool {
	class, _ := libraryCallOf(v, ref)
	return class != ""
}

// libraryCall makes the collectors reach a given map's own methods, and %t take a replacement library's times.
func libraryCall(l *Library, use Use) (*Replacement, error) {
	if use.Kind == classfile.RefInvokeSpecial {
		return nil, nil // The backport makes a virtual call, which would come back to the override.
	}
	class, declared := libraryCallOf(use.View, use.Ref)
	r, err := l.methodOf(class, use.View, classfile.Handle{Kind: use.Kind, Ref: declared})
	if r != nil {
		r.IsBackport = true
	}
	return r, err
}

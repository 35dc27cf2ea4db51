package unit

import (
	"strings"

	"example.com/desugar/classfile"
)

// A builderUse says how likely a class is to put a StringBuilder or StringBuffer in its natural order.
type builderUse uint8

const (
	notExamined builderUse = iota
	holdsNoBuilders
	// mayHoldBuilders is for a class that takes builders out of something generic, or is itself generic in a Comparable.
	mayHoldBuilders
	// holdsBuilders is for a class that makes builders the elements or keys of something.
	holdsBuilders
)

func (m *Mender) useOfBuilders() builderUse {
	if m.builders == notExamined {
		m.builders = useOfBuilders(m.class.AsCompiled()) // Lowered concatenation would show builders everywhere.
	}
	return m.builders
}

func isBuilder(className string) bool {
	return className == "java/lang/StringBuilder" || className == "java/lang/StringBuffer"
}

func useOfBuilders(c *classfile.Class) builderUse {
	p, use := c.Pool, holdsNoBuilders
	if p.Mentions(":Ljava/lang/Comparable") {
		use = mayHoldBuilders
	}
	if !p.Mentions("java/lang/StringBu") {
		return use
	}
	if p.Mentions("<Ljava/lang/StringBu") || p.Mentions("+Ljava/lang/StringBu") || p.Mentions("[Ljava/lang/StringBu") {
		return holdsBuilders
	}
	if p.Mentions("StringBuilder;>") || p.Mentions("StringBuffer;>") {
		use = mayHoldBuilders
	}
	for i := range p.All(classfile.TagMethodType) {
		if isBuilder(classfile.MethodTypeOf(p.MethodType(i)).Result.ClassName()) {
			return holdsBuilders
		}
	}
	for _, m := range c.Methods {
		e, err := c.Edit(m)
		if err != nil || m.Attributes.Find(classfile.AttrCode) == nil {
			continue
		}
		_ = e.Trace(classfile.Tracer{Before: func(in classfile.Instruction, s *classfile.State) { // What cannot be followed shows nothing.
			switch call, isCall := in.Handle(p); {
			case in.Op == classfile.Checkcast && isBuilder(p.ClassName(in.Index())):
				use = max(use, mayHoldBuilders)
			case in.Op == classfile.Anewarray && isBuilder(p.ClassName(in.Index())):
				use = holdsBuilders
			case isCall && strings.HasPrefix(call.Owner, "java/util/") && call.Owner != "java/util/Objects" && strings.HasPrefix(call.Descriptor, "("+string(classfile.Object)):
				stack := classfile.Values(s.Stack)
				if first := len(stack) - len(classfile.MethodTypeOf(call.Descriptor).Params); first >= 0 && isBuilder(stack[first].Class) {
					use = holdsBuilders
				}
			}
		}})
	}
	return use
}

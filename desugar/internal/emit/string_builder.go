package emit

import "example.com/desugar/classfile"

const stringBuilderClass = "java/lang/StringBuilder"

// A StringBuilder writes a chain of calls on a java.lang.StringBuilder, whose text the method returns.
type StringBuilder struct{ asm *classfile.Asm }

// NewStringBuilder starts the chain. It makes room for the literal text and the values, so that the builder seldom has to grow.
func NewStringBuilder(a *classfile.Asm, literalLength, values int) StringBuilder {
	const defaultCapacity, usualValueLength = 16, 7
	if capacity := literalLength + values*usualValueLength; capacity > defaultCapacity {
		a.Construct(stringBuilderClass, []classfile.Type{classfile.Int}, func() { a.Iconst(int32(capacity)) })
	} else {
		a.Construct(stringBuilderClass, nil, func() {})
	}
	return StringBuilder{a}
}

// AppendType returns the parameter type of the append method for a value. String concatenation treats a char[] as any other object.
func AppendType(t classfile.Type) classfile.Type {
	switch t {
	case classfile.Byte, classfile.Short:
		return classfile.Int
	case classfile.String:
		return t
	}
	return t.Erased()
}

// Append appends the value on top of the stack.
func (b StringBuilder) Append(t classfile.Type) {
	b.asm.Invokevirtual(Method(stringBuilderClass, "append", classfile.MethodDescriptor(classfile.TypeOf(stringBuilderClass), AppendType(t))))
}

// AppendLiteral appends a constant text.
func (b StringBuilder) AppendLiteral(text string) {
	b.asm.LdcString(text)
	b.Append(classfile.String)
}

// Return returns the text.
func (b StringBuilder) Return() {
	b.asm.Invokevirtual(Method(stringBuilderClass, "toString", "()Ljava/lang/String;"))
	b.asm.Return(classfile.String)
}

package classfile

import (
	"iter"
	"strings"
)

// A Type is a field descriptor, such as "I" or "[Ljava/lang/String;", or Void.
type Type string

// The primitive types, and the classes that the JVM itself knows.
const (
	Void    Type = "V"
	Boolean Type = "Z"
	Byte    Type = "B"
	Char    Type = "C"
	Short   Type = "S"
	Int     Type = "I"
	Long    Type = "J"
	Float   Type = "F"
	Double  Type = "D"
	Object  Type = "Ljava/lang/Object;"
	String  Type = "Ljava/lang/String;"
)

var primitives = [...]struct {
	t            Type
	keyword, box string
}{
	{Int, "int", "java/lang/Integer"}, {Long, "long", "java/lang/Long"}, {Boolean, "boolean", "java/lang/Boolean"},
	{Double, "double", "java/lang/Double"}, {Float, "float", "java/lang/Float"}, {Char, "char", "java/lang/Character"},
	{Byte, "byte", "java/lang/Byte"}, {Short, "short", "java/lang/Short"}, {Void, "void", "java/lang/Void"},
}

// TypeOf returns the type that a Class constant names: a class or an array.
func TypeOf(className string) Type {
	if strings.HasPrefix(className, "[") {
		return Type(className)
	}
	return Type("L" + className + ";")
}

// IsReference reports whether t is a class or array type.
func (t Type) IsReference() bool { return len(t) > 1 }

// IsArray reports whether t is an array type.
func (t Type) IsArray() bool { return len(t) > 1 && t[0] == '[' }

// ClassName returns how a Class constant names a reference type.
func (t Type) ClassName() string {
	if len(t) > 1 && t[0] == 'L' {
		return string(t[1 : len(t)-1])
	}
	return string(t)
}

// Slots returns how many local variable slots a value takes.
func (t Type) Slots() int {
	switch t {
	case Void:
		return 0
	case Long, Double:
		return 2
	}
	return 1
}

// Erased returns Object for a reference type, and a primitive type itself.
func (t Type) Erased() Type {
	if t.IsReference() {
		return Object
	}
	return t
}

// Box returns the name of a primitive type's wrapper class, or "" for a reference type.
func (t Type) Box() string {
	for _, p := range primitives {
		if p.t == t {
			return p.box
		}
	}
	return ""
}

// Unboxed returns the primitive type whose values a wrapper class holds.
func (t Type) Unboxed() (Type, bool) {
	for _, p := range primitives {
		if p.box == t.ClassName() && p.t != Void {
			return p.t, true
		}
	}
	return t, false
}

// JavaName returns the type as source code writes it, in UTF-8: "int", "java.lang.String[]".
func (t Type) JavaName() string {
	element := Type(strings.TrimLeft(string(t), "["))
	brackets := strings.Repeat("[]", len(t)-len(element))
	for _, p := range primitives {
		if p.t == element {
			return p.keyword + brackets
		}
	}
	return BinaryName(element.ClassName()) + brackets
}

// ElementClass returns the class that a Class constant's name needs: the name
// itself, an array's innermost element, or "" for an array of primitives.
func ElementClass(className string) string {
	if !strings.HasPrefix(className, "[") {
		return className
	}
	if element := Type(strings.TrimLeft(className, "[")); element.IsReference() {
		return element.ClassName()
	}
	return ""
}

// A MethodType is a method descriptor taken apart.
type MethodType struct {
	Params []Type
	Result Type
}

// MethodTypeOf takes a method descriptor apart. It returns a MethodType with
// no Result for a malformed one; [Parse] lets none of those through.
func MethodTypeOf(descriptor string) MethodType {
	count := 0
	result := scanMethodDescriptor(descriptor, func(Type) { count++ })
	return MethodType{Params: AppendParams(make([]Type, 0, count), descriptor), Result: result}
}

// AppendParams appends the parameters in a method descriptor.
func AppendParams(params []Type, descriptor string) []Type {
	scanMethodDescriptor(descriptor, func(t Type) { params = append(params, t) })
	return params
}

// Descriptor returns the method descriptor.
func (m MethodType) Descriptor() string { return MethodDescriptor(m.Result, m.Params...) }

// Erased returns the type with Object in place of each reference type.
func (m MethodType) Erased() MethodType {
	erased := MethodType{Params: make([]Type, len(m.Params)), Result: m.Result.Erased()}
	for i, t := range m.Params {
		erased.Params[i] = t.Erased()
	}
	return erased
}

// MethodDescriptor builds a method descriptor.
func MethodDescriptor(result Type, params ...Type) string {
	b := append(make([]byte, 0, 256), '(')
	for _, t := range params {
		b = append(b, t...)
	}
	return string(append(append(b, ')'), result...))
}

// WithReceiver returns a method descriptor with a class put before its parameters.
func WithReceiver(className, descriptor string) string {
	return "(" + string(TypeOf(className)) + strings.TrimPrefix(descriptor, "(")
}

// ValidFieldDescriptor reports whether s is a field descriptor.
func ValidFieldDescriptor(s string) bool { return s != "" && fieldTypeLen(s) == len(s) }

// ValidMethodDescriptor reports whether s is a method descriptor.
func ValidMethodDescriptor(s string) bool { return scanMethodDescriptor(s, func(Type) {}) != "" }

func isMethodDescriptor(s string) bool { return strings.HasPrefix(s, "(") }

// methodSlots returns the slots taken by a method's parameters, and its result.
func methodSlots(descriptor string) (params int, result Type) {
	result = scanMethodDescriptor(descriptor, func(t Type) { params += t.Slots() })
	return params, result
}

// scanMethodDescriptor visits the parameters and returns the result, or "" if s is malformed.
func scanMethodDescriptor(s string, visit func(Type)) Type {
	if !isMethodDescriptor(s) {
		return ""
	}
	for s = s[1:]; !strings.HasPrefix(s, ")"); {
		n := fieldTypeLen(s)
		if n == 0 {
			return ""
		}
		visit(Type(s[:n]))
		s = s[n:]
	}
	if s = s[1:]; Type(s) != Void && !ValidFieldDescriptor(s) {
		return ""
	}
	return Type(s)
}

// fieldTypeLen returns the length of the field descriptor that s starts with, or 0.
func fieldTypeLen(s string) int {
	for i := range len(s) {
		switch s[i] {
		case '[':
			continue
		case 'B', 'C', 'D', 'F', 'I', 'J', 'S', 'Z':
			return i + 1
		case 'L':
			if end := strings.IndexByte(s[i:], ';'); end > 1 {
				return i + end + 1
			}
		}
		break
	}
	return 0
}

// ClassesIn yields the name of each class in a field or method descriptor.
func ClassesIn(descriptor string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for s := descriptor; s != ""; s = s[1:] {
			if s[0] != 'L' {
				continue
			}
			end := strings.IndexByte(s, ';')
			if end < 0 || !yield(s[1:end]) {
				return
			}
			s = s[end:]
		}
	}
}

// NamesClass reports whether a field or method descriptor names a class.
func NamesClass(descriptor, className string) bool {
	for name := range ClassesIn(descriptor) {
		if name == className {
			return true
		}
	}
	return false
}

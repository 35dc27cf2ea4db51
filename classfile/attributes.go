package classfile

import "slices"

// Names of the attributes that the JVM specification defines.
const (
	AttrAnnotationDefault             = "AnnotationDefault"
	AttrBootstrapMethods              = "BootstrapMethods"
	AttrCode                          = "Code"
	AttrConstantValue                 = "ConstantValue"
	AttrDeprecated                    = "Deprecated"
	AttrEnclosingMethod               = "EnclosingMethod"
	AttrExceptions                    = "Exceptions"
	AttrInnerClasses                  = "InnerClasses"
	AttrLineNumberTable               = "LineNumberTable"
	AttrLocalVariableTable            = "LocalVariableTable"
	AttrLocalVariableTypeTable        = "LocalVariableTypeTable"
	AttrMethodParameters              = "MethodParameters"
	AttrModule                        = "Module"
	AttrModuleMainClass               = "ModuleMainClass"
	AttrModulePackages                = "ModulePackages"
	AttrNestHost                      = "NestHost"
	AttrNestMembers                   = "NestMembers"
	AttrPermittedSubclasses           = "PermittedSubclasses"
	AttrRecord                        = "Record"
	AttrSignature                     = "Signature"
	AttrSourceDebugExtension          = "SourceDebugExtension"
	AttrSourceFile                    = "SourceFile"
	AttrStackMapTable                 = "StackMapTable"
	AttrSynthetic                     = "Synthetic"
	AttrVisibleAnnotations            = "RuntimeVisibleAnnotations"
	AttrInvisibleAnnotations          = "RuntimeInvisibleAnnotations"
	AttrVisibleParameterAnnotations   = "RuntimeVisibleParameterAnnotations"
	AttrInvisibleParameterAnnotations = "RuntimeInvisibleParameterAnnotations"
	AttrVisibleTypeAnnotations        = "RuntimeVisibleTypeAnnotations"
	AttrInvisibleTypeAnnotations      = "RuntimeInvisibleTypeAnnotations"
)

// The readers in this file give what they can of a malformed attribute;
// [Class.Check] reports it.

func (as Attributes) readerOf(name string) reader {
	if a := as.Find(name); a != nil {
		return a.reader()
	}
	return reader{data: absent[:]}
}

// absent is the data of a missing attribute. It reads as an empty table, or as no constant.
var absent [4]byte

// Constant returns the index in an attribute that holds just one, such as
// Signature, SourceFile, NestHost or ConstantValue; 0 if it is absent.
func (as Attributes) Constant(name string) Index {
	if a := as.Find(name); a != nil && len(a.Data) == 2 {
		return Index(be.Uint16(a.Data))
	}
	return 0
}

// SetConstant sets an attribute that holds just one index.
func (as *Attributes) SetConstant(name string, i Index) { as.Set(name, appendU2(nil, i)) }

// Constants returns the indexes in an attribute that is a table of them, such
// as Exceptions, NestMembers or ModulePackages.
func (as Attributes) Constants(name string) []Index {
	r := as.readerOf(name)
	indexes := make([]Index, r.count(2))
	for i := range indexes {
		indexes[i] = Index(r.u2())
	}
	return indexes
}

// SetConstants sets an attribute that is a table of indexes.
func (as *Attributes) SetConstants(name string, indexes ...Index) {
	as.Set(name, appendU2(appendU2(nil, len(indexes)), indexes...))
}

// SourceFile returns the name of the file that the class was compiled from, or "".
func (c *Class) SourceFile() string { return c.Pool.Utf8(c.Attributes.Constant(AttrSourceFile)) }

// An InnerClass is an entry of the InnerClasses attribute.
type InnerClass struct {
	Name       string
	Outer      string // empty for a local or anonymous class
	SimpleName string // empty for an anonymous class
	Flags      Flags
}

const innerClassSize = 8

// InnerClasses returns the entries of the InnerClasses attribute.
func (c *Class) InnerClasses() []InnerClass {
	r := c.Attributes.readerOf(AttrInnerClasses)
	entries := make([]InnerClass, r.count(innerClassSize))
	for i := range entries {
		entries[i] = InnerClass{
			Name: c.Pool.ClassName(Index(r.u2())), Outer: c.Pool.ClassName(Index(r.u2())),
			SimpleName: c.Pool.Utf8(Index(r.u2())), Flags: Flags(r.u2()),
		}
	}
	return entries
}

// AsInnerClass returns the class's own entry, which it has if it is nested.
func (c *Class) AsInnerClass() (InnerClass, bool) {
	for _, entry := range c.InnerClasses() {
		if entry.Name == c.Name {
			return entry, true
		}
	}
	return InnerClass{}, false
}

// RemoveInnerClasses removes the entries that match. If none is left, it removes the attribute too.
func (c *Class) RemoveInnerClasses(match func(InnerClass) bool) {
	entries := c.InnerClasses()
	if !slices.ContainsFunc(entries, match) {
		return
	}
	old, kept := c.Attributes.Find(AttrInnerClasses).Data[2:], []byte(nil)
	for i, entry := range entries {
		if !match(entry) {
			kept = append(kept, old[i*innerClassSize:][:innerClassSize]...)
		}
	}
	if kept == nil {
		c.Attributes.Remove(AttrInnerClasses)
		return
	}
	c.Attributes.Set(AttrInnerClasses, append(appendU2(nil, len(kept)/innerClassSize), kept...))
}

// EnclosingMethod returns the method that declares a local or anonymous class. The result has no Name if the class
// is declared in an initialiser, and no Owner if the class is neither local nor anonymous.
func (c *Class) EnclosingMethod() Ref {
	r := c.Attributes.readerOf(AttrEnclosingMethod)
	owner := c.Pool.ClassName(Index(r.u2()))
	name, descriptor := c.Pool.NameAndType(Index(r.u2()))
	return Ref{Owner: owner, Name: name, Descriptor: descriptor}
}

// SetEnclosingMethod sets the EnclosingMethod attribute.
func (c *Class) SetEnclosingMethod(method Ref) {
	var nameAndType Index
	if method.Name != "" {
		nameAndType = c.Pool.AddNameAndType(method.Name, method.Descriptor)
	}
	c.Attributes.Set(AttrEnclosingMethod, appendU2(nil, c.Pool.AddClass(method.Owner), nameAndType))
}

// A RecordComponent is an entry of the Record attribute.
type RecordComponent struct {
	Name       string
	Type       Type
	Attributes Attributes
}

// RecordComponents returns the entries of the Record attribute.
func (c *Class) RecordComponents() []RecordComponent {
	r := c.Attributes.readerOf(AttrRecord)
	components := make([]RecordComponent, r.count(6))
	for i := range components {
		components[i] = RecordComponent{Name: c.Pool.Utf8(Index(r.u2())), Type: Type(c.Pool.Utf8(Index(r.u2())))}
		components[i].Attributes = c.Pool.readAttributes(&r)
	}
	return components
}

// SetParameterNames sets a method's MethodParameters attribute.
func (c *Class) SetParameterNames(m *Member, names []string) {
	b := []byte{byte(len(names))}
	for _, name := range names {
		b = appendU2(b, c.Pool.AddUtf8(name), 0)
	}
	m.Attributes.Set(AttrMethodParameters, b)
}

// Annotations returns the types of the annotations, visible or not, in an attribute table of the class.
func (c *Class) Annotations(as Attributes) []Type {
	var types []Type
	for _, name := range [...]string{AttrVisibleAnnotations, AttrInvisibleAnnotations} {
		w := indexWalker{reader: as.readerOf(name), pool: c.Pool, visit: func(int, Index, textRole) {}}
		for range w.count(4) {
			types = append(types, Type(c.Pool.Utf8(w.annotation(0))))
		}
	}
	return types
}

// Annotate adds a visible annotation whose one element, value, is an array of strings.
func (c *Class) Annotate(m *Member, annotation Type, values []string) {
	r := m.Attributes.readerOf(AttrVisibleAnnotations)
	count := r.count(4)
	b := appendU2(nil, count+1)
	if count > 0 {
		b = append(b, r.data[r.pos:]...)
	}
	b = appendU2(b, c.Pool.AddUtf8(string(annotation)), 1, c.Pool.AddUtf8("value"))
	b = appendU2(append(b, '['), len(values))
	for _, value := range values {
		b = appendU2(append(b, 's'), c.Pool.AddUtf8(value))
	}
	m.Attributes.Set(AttrVisibleAnnotations, b)
}

package classfile

// An Annotation is an annotation with its elements.
type Annotation struct {
	Type     Type
	Elements []Element
}

// An Element is a named value of an annotation.
type Element struct {
	Name string
	ElementValue
}

// An ElementValue is a value in an annotation. Its tag says which other fields count (JVMS 4.7.16.1).
type ElementValue struct {
	Tag byte
	// Constant is the index of a number, or of the Utf8 of a string or of an enum constant's name.
	Constant Index
	// Type is the type of a class literal or of an enum constant.
	Type       Type
	Annotation *Annotation
	Values     []ElementValue
}

// AnnotationsIn returns the annotations in an attribute table of the class. name is
// AttrVisibleAnnotations or AttrInvisibleAnnotations. Malformed ones, which the JVM tolerates, give nil.
func (c *Class) AnnotationsIn(as Attributes, name string) []Annotation {
	return decodeAnnotations(c.Pool, as.Find(name), (*annotationReader).table)
}

// ParameterAnnotations is AnnotationsIn for each parameter that an attribute lists.
func (c *Class) ParameterAnnotations(as Attributes, name string) [][]Annotation {
	return decodeAnnotations(c.Pool, as.Find(name), func(r *annotationReader) [][]Annotation {
		tables := make([][]Annotation, r.u1())
		for i := range tables {
			tables[i] = r.table()
		}
		return tables
	})
}

// AnnotationDefault returns the default of an annotation interface's element. Without one its Tag is 0.
func (c *Class) AnnotationDefault(m *Member) ElementValue {
	return decodeAnnotations(c.Pool, m.Attributes.Find(AttrAnnotationDefault), (*annotationReader).value)
}

func decodeAnnotations[T any](p *Pool, a *Attribute, decode func(*annotationReader) T) (none T) {
	if a == nil {
		return none
	}
	w := indexWalker{reader: a.reader(), pool: p, visit: func(int, Index, textRole) {}}
	if w.annotationAttribute(a.Name); w.finish() != nil {
		return none
	}
	return decode(&annotationReader{a.reader(), p})
}

// An annotationReader decodes what an indexWalker has checked.
type annotationReader struct {
	reader
	pool *Pool
}

func (r *annotationReader) text() string { return r.pool.Utf8(Index(r.u2())) }

func (r *annotationReader) table() []Annotation {
	table := make([]Annotation, r.u2())
	for i := range table {
		table[i] = r.annotation()
	}
	return table
}

func (r *annotationReader) annotation() Annotation {
	a := Annotation{Type: Type(r.text()), Elements: make([]Element, r.u2())}
	for i := range a.Elements {
		a.Elements[i] = Element{r.text(), r.value()}
	}
	return a
}

func (r *annotationReader) value() ElementValue {
	v := ElementValue{Tag: byte(r.u1())}
	switch v.Tag {
	case 'c':
		v.Type = Type(r.text())
	case 'e':
		v.Type, v.Constant = Type(r.text()), Index(r.u2())
	case '@':
		v.Annotation = new(r.annotation())
	case '[':
		v.Values = make([]ElementValue, r.u2())
		for i := range v.Values {
			v.Values[i] = r.value()
		}
	default:
		v.Constant = Index(r.u2())
	}
	return v
}

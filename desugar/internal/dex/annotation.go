package dex

import (
	"errors"
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// The visibilities of an annotation.
const (
	visibleToBuild = iota
	visibleAtRuntime
	visibleToSystem
)

// An annotationSet gathers the annotations of one class, member or parameter.
type annotationSet struct {
	*translator
	members []setMember
}

type setMember struct {
	annotationType classfile.Type
	item           item
}

// add adds an annotation. write must encode its elements in the order of their names.
func (s *annotationSet) add(visibility byte, t classfile.Type, elements int, write func(encoder)) {
	if slices.ContainsFunc(s.members, func(m setMember) bool { return m.annotationType == t }) {
		return // Dex allows only one annotation of each type.
	}
	e := s.encoder()
	e.bytes(visibility)
	e.annotationHead(t, elements)
	write(e)
	s.members = append(s.members, setMember{t, e.finish(annotationItem)})
}

// addSystem adds a system annotation, which is dex's form of a class file attribute. write encodes its one element.
func (s *annotationSet) addSystem(t classfile.Type, write func(encoder)) {
	s.add(visibleToSystem, t, 1, func(e encoder) {
		e.elementName("value")
		write(e)
	})
}

func (s *annotationSet) addDeclared(visibility byte, annotations []classfile.Annotation) {
	for _, a := range annotations {
		elements := sortedElements(a.Elements)
		s.add(visibility, a.Type, len(elements), func(e encoder) { e.elements(elements) })
	}
}

func (s *annotationSet) addCommon(attributes classfile.Attributes) {
	c := s.class
	s.addDeclared(visibleAtRuntime, c.AnnotationsIn(attributes, classfile.AttrVisibleAnnotations))
	if !s.Release {
		s.addDeclared(visibleToBuild, c.AnnotationsIn(attributes, classfile.AttrInvisibleAnnotations))
	}
	if i := attributes.Constant(classfile.AttrSignature); c.Pool.Tag(i) == classfile.TagUtf8 {
		s.addSystem("Ldalvik/annotation/Signature;", func(e encoder) { e.signature(c.Pool.Utf8(i)) })
	}
}

func (s *annotationSet) finish() item {
	if len(s.members) == 0 {
		return 0
	}
	slices.SortFunc(s.members, func(a, b setMember) int { return compareText(string(a.annotationType), string(b.annotationType)) })
	e := s.encoder()
	for _, m := range s.members {
		e.item(m.item)
	}
	return e.finish(setItem)
}

func (t *translator) classAnnotations() item {
	c, s := t.class, annotationSet{translator: t}
	s.addCommon(c.Attributes)
	s.addNesting()
	var defaults []classfile.Element
	for _, m := range c.Methods {
		if value := c.AnnotationDefault(m); value.Tag != 0 {
			defaults = append(defaults, classfile.Element{Name: m.Name, ElementValue: value})
		}
	}
	if defaults != nil {
		s.addSystem("Ldalvik/annotation/AnnotationDefault;", func(e encoder) {
			e.elementValue(classfile.ElementValue{Tag: '@', Annotation: &classfile.Annotation{Type: classfile.TypeOf(c.Name), Elements: defaults}})
		})
	}
	if a := c.Attributes.Find(classfile.AttrSourceDebugExtension); a != nil && !t.Release && isWellFormed(string(a.Data)) {
		s.addSystem("Ldalvik/annotation/SourceDebugExtension;", func(e encoder) { e.item(e.stringOf(string(a.Data))) })
	}
	return s.finish()
}

func (s *annotationSet) addNesting() {
	c, enclosing := s.class, s.class.EnclosingMethod()
	var members []string
	for _, inner := range c.InnerClasses() {
		if inner.Outer == c.Name && !slices.Contains(members, inner.Name) {
			members = append(members, inner.Name)
		}
		// ART requires an inner class to say what encloses it.
		if inner.Name != c.Name || inner.Outer == "" && enclosing.Owner == "" {
			continue
		}
		if inner.Outer != "" {
			enclosing = classfile.Ref{Owner: inner.Outer}
		}
		s.add(visibleToSystem, "Ldalvik/annotation/InnerClass;", 2, func(e encoder) {
			e.elementName("accessFlags")
			e.number(classfile.Int, int64(inner.Flags&^classfile.AccSuper))
			e.elementName("name")
			e.stringOrNull(inner.SimpleName)
		})
	}
	switch {
	case enclosing.IsMethod():
		s.addSystem("Ldalvik/annotation/EnclosingMethod;", func(e encoder) { e.item(e.memberOf(enclosing)) })
	case enclosing.Owner != "":
		s.addSystem("Ldalvik/annotation/EnclosingClass;", func(e encoder) { e.item(e.classOf(enclosing.Owner)) })
	}
	if members != nil {
		s.addSystem("Ldalvik/annotation/MemberClasses;", func(e encoder) {
			e.array(len(members))
			for _, name := range members {
				e.item(e.classOf(name))
			}
		})
	}
}

func (t *translator) memberAnnotations(m *classfile.Member) item {
	if len(m.Attributes) == 0 || len(m.Attributes) == 1 && m.Attributes[0].Name == classfile.AttrCode {
		return 0
	}
	s := annotationSet{translator: t}
	s.addCommon(m.Attributes)
	if thrown := m.Attributes.Constants(classfile.AttrExceptions); len(thrown) > 0 {
		s.addSystem("Ldalvik/annotation/Throws;", func(e encoder) {
			e.array(len(thrown))
			for _, i := range thrown {
				e.item(e.classOf(t.class.Pool.ClassName(i)))
			}
		})
	}
	if parameters := t.class.MethodParameters(m); len(parameters) > 0 {
		s.add(visibleToSystem, "Ldalvik/annotation/MethodParameters;", 2, func(e encoder) {
			e.elementName("accessFlags")
			e.array(len(parameters))
			for _, p := range parameters {
				e.number(classfile.Int, int64(p.Flags))
			}
			e.elementName("names")
			e.array(len(parameters))
			for _, p := range parameters {
				e.stringOrNull(p.Name)
			}
		})
	}
	return s.finish()
}

func (t *translator) parameterAnnotations(m *classfile.Member) item {
	var tables [2][][]classfile.Annotation
	tables[visibleAtRuntime] = t.class.ParameterAnnotations(m.Attributes, classfile.AttrVisibleParameterAnnotations)
	if !t.Release {
		tables[visibleToBuild] = t.class.ParameterAnnotations(m.Attributes, classfile.AttrInvisibleParameterAnnotations)
	}
	sets := make([]item, max(len(tables[0]), len(tables[1])))
	for i := range sets {
		s := annotationSet{translator: t}
		for _, visibility := range [...]byte{visibleAtRuntime, visibleToBuild} {
			if table := tables[visibility]; i < len(table) {
				s.addDeclared(visibility, table[i])
			}
		}
		if sets[i] = s.finish(); sets[i] == 0 {
			sets[i] = t.items.internParts(setItem) // The format allows a missing set here, but Android 8 would dereference it.
		}
	}
	return t.listOf(setListItem, sets)
}

func sortedElements(elements []classfile.Element) []classfile.Element {
	slices.SortStableFunc(elements, func(a, b classfile.Element) int { return compareText(a.Name, b.Name) })
	return slices.CompactFunc(elements, func(a, b classfile.Element) bool { return a.Name == b.Name })
}

func (e encoder) checkedType(t classfile.Type) item {
	if t != classfile.Void && !classfile.ValidFieldDescriptor(string(t)) {
		e.fail(errors.New("an annotation names a malformed type"))
		return 0
	}
	return e.typeOf(t)
}

func (e encoder) annotationHead(t classfile.Type, elements int) {
	e.itemAs(asULEB, e.checkedType(t))
	e.uleb(elements)
}

func (e encoder) elementName(name string) { e.itemAs(asULEB, e.memberName(name)) }

func (e encoder) stringOrNull(text string) {
	if text == "" {
		e.bytes(valueNull)
	} else {
		e.item(e.stringOf(text))
	}
}

func (e encoder) elements(elements []classfile.Element) {
	for _, element := range elements {
		e.elementName(element.Name)
		e.elementValue(element.ElementValue)
	}
}

func (e encoder) elementValue(v classfile.ElementValue) {
	switch v.Tag {
	case 's':
		e.item(e.constant(v.Constant))
	case 'c':
		e.item(e.checkedType(v.Type))
	case 'e':
		t := e.checkedType(v.Type)
		e.itemAs(valueEnum, e.items.internParts(fieldItem, t, e.memberName(e.class.Pool.Utf8(v.Constant)), t))
	case '@':
		elements := sortedElements(v.Annotation.Elements)
		e.bytes(valueAnnotation)
		e.annotationHead(v.Annotation.Type, len(elements))
		e.elements(elements)
	case '[':
		e.array(len(v.Values))
		for _, element := range v.Values {
			e.elementValue(element)
		}
	default:
		e.fieldValue(classfile.Type(rune(v.Tag)), v.Constant)
	}
}

// signature encodes a generic signature as an array of strings. Each class name is a string of its own, so that
// other signatures can share it.
func (e encoder) signature(text string) {
	segments := make([]string, 0, 16)
	for text != "" {
		end := strings.IndexByte(text, 'L')
		if end == 0 {
			end = strings.IndexAny(text, ";<") + 1
		}
		if end <= 0 {
			end = len(text)
		}
		segments, text = append(segments, text[:end]), text[end:]
	}
	e.array(len(segments))
	for _, segment := range segments {
		e.item(e.stringOf(segment))
	}
}

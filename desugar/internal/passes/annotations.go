package passes

import (
	"strconv"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// lowerAnnotations takes out of annotations what the target lacks, since reflection would throw on it:
//
//	@Target({FIELD, RECORD_COMPONENT})  =>  @Target({FIELD})
//	@Deprecated(since = "2")            =>  @Deprecated
//
// A value whose loss the program could notice is reported.
func lowerAnnotations(u *unit.Unit, c *unit.Class) error {
	f := annotationFilter{unit: u, class: c}
	f.filterAll(&c.Attributes)
	for _, m := range c.Fields {
		f.filterAll(&m.Attributes)
	}
	for _, m := range c.Methods {
		f.method = m
		f.filterAll(&m.Attributes)
	}
	return nil
}

// An annotationFilter decides which parts of a class's annotations stay.
type annotationFilter struct {
	unit      *unit.Unit
	class     *unit.Class
	method    *classfile.Member // nil for the class and its fields
	isVisible bool
}

func (f *annotationFilter) filterAll(attributes *classfile.Attributes) {
	for i := len(*attributes) - 1; i >= 0; i-- {
		a := &(*attributes)[i]
		if !strings.HasPrefix(a.Name, "Runtime") && a.Name != classfile.AttrAnnotationDefault || f.class.Target < 8 && strings.Contains(a.Name, "Type") {
			continue
		}
		f.isVisible = !strings.HasPrefix(a.Name, "RuntimeInvisible")
		switch data, changed := filterAnnotations(f, a); {
		case changed && len(data) == 0:
			attributes.Remove(a.Name)
		case changed:
			attributes.Set(a.Name, data)
		}
	}
}

// ofPlatform returns the class of a type if only the platform can supply it, or nil.
func (f *annotationFilter) ofPlatform(descriptor classfile.Index) *hierarchy.Class {
	t := classfile.Type(strings.TrimLeft(f.class.Pool.Utf8(descriptor), "["))
	// The test of the name spares nearly all annotations the search.
	if !strings.HasPrefix(string(t), "Lj") || !strings.HasSuffix(string(t), ";") || !f.class.View.Platform.Owns(t.ClassName()) {
		return nil
	}
	return f.class.View.Lookup(t.ClassName())
}

// keepsElement is false for an element that a newer Java added to one of its annotations.
func (f *annotationFilter) keepsElement(annotation, name classfile.Index) bool {
	p := f.class.Pool
	if p.Utf8(name) == "value" {
		return true
	}
	c := f.ofPlatform(annotation)
	if c == nil || c.Missing {
		return true
	}
	newest, _ := platform.Lookup(c.Name, platform.Newest)
	for _, m := range newest.Methods {
		if m.Name == p.Utf8(name) {
			_, declared := c.Declares(hierarchy.KeyOf(m.Name, m.Descriptor))
			return declared
		}
	}
	return true
}

// constant returns the name that an enum constant is to have, or 0 if it must go.
func (f *annotationFilter) constant(enum, name classfile.Index, isInArray bool) classfile.Index {
	c, p := f.ofPlatform(enum), f.class.Pool
	if c == nil {
		return name
	}
	field := classfile.Ref{Owner: c.Name, Name: p.Utf8(name), Descriptor: p.Utf8(enum)}
	r := f.class.View.Resolve(c, classfile.Handle{Kind: classfile.RefGetStatic, Ref: field})
	switch {
	case r.Status != program.NoMember && r.Status != program.NoClass:
		return name
	case c.Name == "javax/lang/model/SourceVersion" && !c.Missing:
		return p.AddUtf8("RELEASE_" + strconv.Itoa(f.class.Target)) // An annotation processor for a version serves the older ones too.
	case c.Name == "java/lang/annotation/ElementType" && isInArray: // The target has no such elements.
		return 0
	case f.reports(r.Finding()):
		return 0
	}
	return name
}

// keepsClass is false for a class literal that must go.
func (f *annotationFilter) keepsClass(descriptor classfile.Index) bool {
	c := f.ofPlatform(descriptor)
	return c == nil || !f.reports(f.class.View.ResolveClass(c).Finding())
}

// reports returns whether a value is certain to be missing where reflection reads it. A device may have what its JDK lacks.
func (f *annotationFilter) reports(finding *diag.Finding) bool {
	if finding == nil || !f.isVisible {
		return false
	}
	var from unit.Origin
	if f.method != nil {
		from = f.class.OriginOf(f.method)
	}
	f.unit.Report(f.class, from, finding)
	return f.class.PlatformHas(program.ClassFiles)
}

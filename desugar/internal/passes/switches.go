package passes

import (
	"errors"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

// lowerSwitches replaces the sites of pattern switches by a helper that tries the labels in turn:
//
//	static int switch$(Object selector, int restart) {
//		if (selector == null) return -1;
//		switch (restart) {
//		case 0: if (selector instanceof Circle) return 0;
//		case 1: if ("dot".equals(selector)) return 1;
//		}
//		return 2;
//	}
func lowerSwitches(u *unit.Unit, c *unit.Class) error {
	return u.ReplaceCallSites(c, "java/lang/runtime/SwitchBootstraps", "switch$", func(site classfile.Dynamic, signature *classfile.MethodType) func(*classfile.Asm) {
		if len(signature.Params) != 2 {
			return func(a *classfile.Asm) { a.Fail(errors.New("invalid switch site")) }
		}
		s := patternSwitch{class: c, selector: signature.Params[0], byName: site.Bootstrap.Name == "enumSwitch"}
		if c.Target >= abi.PatternsRelease && s.linksOnJava21(site) {
			return nil
		}
		signature.Params[0] = s.selector.Erased()
		return func(a *classfile.Asm) { s.emit(a, site.Args) }
	})
}

type patternSwitch struct {
	class    *unit.Class
	selector classfile.Type
	byName   bool // String labels are the names of enum constants.
}

// linksOnJava21 reports whether every Java that has pattern switches can link the site.
// Later ones also take primitive labels, and selectors that are primitive or narrower than Object.
func (s patternSwitch) linksOnJava21(site classfile.Dynamic) bool {
	p := s.class.Pool
	for _, label := range site.Args {
		_, _, isEnum := enumLabel(p, label)
		if tag := p.Tag(label); tag != classfile.TagClass && tag != classfile.TagString && tag != classfile.TagInteger && !isEnum {
			return false
		}
	}
	return s.byName || s.selector == classfile.Object
}

func (s patternSwitch) emit(a *classfile.Asm, labels []classfile.Index) {
	selector, restart := a.Params()[0], a.Params()[1]
	if s.selector.IsReference() {
		present := a.NewLabel()
		a.Load(selector)
		a.Branch(classfile.Ifnonnull, present)
		emit.ReturnInt(a, -1)
		a.Bind(present, classfile.EntryFrame)
	}
	tests := make([]classfile.Label, len(labels)+1) // The last label is for a selector that matches none.
	for i := range tests {
		tests[i] = a.NewLabel()
	}
	a.Load(restart)
	a.Tableswitch(tests[len(labels)], tests[:len(labels)]...)
	for i, label := range labels {
		a.Bind(tests[i], classfile.EntryFrame)
		s.emitTest(a, label, tests[i+1])
		emit.ReturnInt(a, i)
	}
	a.Bind(tests[len(labels)], classfile.EntryFrame)
	emit.ReturnInt(a, len(labels))
}

// emitTest goes to next unless the selector matches a label.
func (s patternSwitch) emitTest(a *classfile.Asm, label classfile.Index, next classfile.Label) {
	p := a.Pool()
	push := func() {
		a.Load(a.Params()[0])
		a.Box(s.selector)
	}
	requireInstance := func(className string) {
		push()
		a.Instanceof(className)
		a.Branch(classfile.Ifeq, next)
	}
	requireEqual := func(pushLabel, pushValue func()) {
		pushLabel()
		pushValue()
		a.Invokevirtual(emit.ObjectEquals)
		a.Branch(classfile.Ifeq, next)
	}
	// Comparing names does not initialise the enum, and still works if the constant has since been removed.
	requireName := func(name string) {
		requireEqual(func() { a.LdcString(name) }, func() {
			push()
			a.Checkcast("java/lang/Enum")
			a.Invokevirtual(emit.Method("java/lang/Enum", "name", "()Ljava/lang/String;"))
		})
	}
	enum, name, isEnum := enumLabel(p, label)
	switch tag, primitive := p.Tag(label), primitiveClassOf(p, label); {
	case tag == classfile.TagClass:
		requireInstance(p.ClassName(label))
	case tag == classfile.TagString && s.byName:
		requireName(p.StringValue(label))
	case isEnum:
		requireInstance(s.class.View.Types().Replace(enum)) // The label has the name in a string, which the type map left alone.
		requireName(name)
	case tag == classfile.TagInteger:
		s.emitIntegerTest(a, p.Integer(label), push, next)
	case primitive == "":
		requireEqual(func() {
			a.Ldc(label)
			a.Box(p.TypeOf(label))
		}, push)
	case !s.holdsPrimitive():
		requireInstance(primitive.Box())
	case s.primitive() != primitive:
		emit.ExactnessTest(a, s.primitive(), primitive, next, func() {
			a.Load(a.Params()[0])
			a.Convert(a.Params()[0].Type, s.selector)
			a.Convert(s.selector, s.primitive())
		})
	}
}

// primitive returns the selector's type, unboxed if it is a wrapper.
func (s patternSwitch) primitive() classfile.Type {
	t, _ := s.selector.Unboxed()
	return t
}

func (s patternSwitch) holdsPrimitive() bool { return !s.primitive().IsReference() }

// emitIntegerTest matches a Number by its intValue and a Character by its code.
func (s patternSwitch) emitIntegerTest(a *classfile.Asm, value int32, push func(), next classfile.Label) {
	matches := a.NewLabel()
	holders := []classfile.Type{classfile.Int, classfile.Char}
	if s.holdsPrimitive() {
		holders = []classfile.Type{s.primitive()}
	}
	for _, t := range holders {
		holder, other := "java/lang/Number", a.NewLabel()
		if t == classfile.Char || t == classfile.Boolean {
			holder = t.Box()
		} else {
			t = classfile.Int
		}
		push()
		a.Instanceof(holder)
		a.Branch(classfile.Ifeq, other)
		push()
		a.Convert(classfile.Object, t)
		a.Iconst(value)
		a.Branch(classfile.IfIcmpeq, matches)
		a.Bind(other, classfile.EntryFrame)
	}
	a.Branch(classfile.Goto, next)
	a.Bind(matches, classfile.EntryFrame)
}

// primitiveClassOf returns the type that a constant such as int.class stands for, or "".
func primitiveClassOf(p *classfile.Pool, i classfile.Index) classfile.Type {
	if d := p.Dynamic(i); d.Bootstrap.Owner == emit.ConstantBootstraps && d.Bootstrap.Name == "primitiveClass" && classfile.Type(d.Name).Box() != "" {
		return classfile.Type(d.Name)
	}
	return ""
}

// enumLabel decodes the constant EnumDesc.of(ClassDesc.of("a.Enum"), "NAME").
func enumLabel(p *classfile.Pool, i classfile.Index) (enum, name string, ok bool) {
	argumentsOf := func(i classfile.Index, factory string, count int) []classfile.Index {
		d := p.Dynamic(i)
		if d.Bootstrap.Owner != emit.ConstantBootstraps || d.Bootstrap.Name != "invoke" || len(d.Args) != 1+count {
			return nil
		}
		if h := p.Handle(d.Args[0]); h.Owner != factory || h.Name != "of" {
			return nil
		}
		return d.Args[1:]
	}
	if outer := argumentsOf(i, "java/lang/Enum$EnumDesc", 2); outer != nil {
		if inner := argumentsOf(outer[0], "java/lang/constant/ClassDesc", 1); inner != nil {
			return strings.ReplaceAll(p.StringValue(inner[0]), ".", "/"), p.StringValue(outer[1]), true
		}
	}
	return "", "", false
}

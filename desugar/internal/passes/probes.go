package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/probe"
	"example.com/desugar/desugar/internal/unit"
)

func programLacksSealedClasses(c *unit.Class) bool {
	return c.IsInput() && c.View.ProgramTargetIsBelow(abi.SealedRelease)
}

// answerProbes lets a library that looks for records, sealed classes or nests by name find the lowered ones:
//
//	owner.getMethod(name)              =>  Probes.ownerOf(owner, name).getMethod(name)
//	method.invoke(type)                =>  method.invoke(Probes.receiverOf(method, type))
//	lookup.findVirtual(owner, ...)     =>  ProbeHandles.onClass(lookup.findVirtual(Probes.ownerOf(owner, name), ...))
//	Class.forName("java.lang.Record")  =>  Class.forName("desugar.runtime.records.Record")
//	type.getSuperclass().getName()     =>  Probes.getName(Probes.getSuperclass(type))
//	JAVA_VERSION >= 16                 =>  JAVA_VERSION >= 0, in a method that looks for records
//
// Each call stays in the class, whose rights of access it needs. What it is about is decided when it runs.
func answerProbes(u *unit.Unit, c *unit.Class) error {
	p := prober{unit: u, class: c, kinds: probesIn(c, c.Class)}
	namesClass, namesMethod := reflectionIn(c)
	p.invokes = p.kinds&probe.AnyMethod != 0 || namesMethod && invokesProbeOfNeighbour(c)
	mayGuardNewerCode := predatesRecords(c) && namesClass && (probe.CallsNewerMethod(c.Class) || namesClassForRecords(c))
	if p.kinds == 0 && !p.invokes && !mayGuardNewerCode {
		return nil
	}
	for _, m := range c.Methods {
		if err := p.rewrite(m); err != nil {
			return err
		}
	}
	return nil
}

const methodClass = "java/lang/reflect/Method"

// reflectionIn rules out most classes in one pass over the pool. namesMethod is also true of a Lookup, which can take a Method.
func reflectionIn(c *unit.Class) (namesClass, namesMethod bool) {
	for i := range c.Pool.All(classfile.TagClass) {
		name := c.Pool.ClassName(i)
		namesClass = namesClass || name == emit.ClassClass
		namesMethod = namesMethod || name == methodClass || name == emit.LookupClass && c.Pool.Mentions("unreflect")
	}
	return namesClass, namesMethod
}

// probesIn returns the ways in which a class looks for something that c's program has lowered.
func probesIn(c *unit.Class, other *classfile.Class) probe.Kinds {
	kinds := probe.In(other)
	if kinds != 0 && !c.View.ProgramTargetIsBelow(abi.RecordsRelease) {
		kinds &^= probe.Records
	}
	if kinds != 0 && !c.View.ProgramTargetIsBelow(abi.NestsRelease) {
		kinds &^= probe.NestMethod
	}
	return kinds
}

// invokesProbeOfNeighbour reports whether a class may invoke a Method that another one has looked
// up: one that it is nested with, or one of its package that has the Method in a field or returns it.
func invokesProbeOfNeighbour(c *unit.Class) bool {
	var neighbours []string
	invokes := false
	for _, ref := range c.Pool.Refs() {
		invokes = invokes || ref.Owner == methodClass && ref.Name == "invoke" || ref.Owner == emit.LookupClass && ref.Name == "unreflect"
		if strings.HasSuffix(ref.Descriptor, methodClass+";") {
			neighbours = append(neighbours, ref.Owner)
		}
	}
	if !invokes || probe.IsDesugared(c.Class) {
		return false
	}
	for _, inner := range c.InnerClasses() {
		neighbours = append(neighbours, inner.Name, inner.Outer)
	}
	neighbours = append(neighbours, c.EnclosingMethod().Owner)
	slices.Sort(neighbours)
	return slices.ContainsFunc(slices.Compact(neighbours), func(name string) bool {
		other := neighbourNamed(c, name)
		return other != nil && probesIn(c, other)&probe.AnyMethod != 0
	})
}

// neighbourNamed reads another class of the same package and container, or returns nil.
func neighbourNamed(c *unit.Class, name string) *classfile.Class {
	if name == "" || name == c.Name || !classfile.SamePackage(name, c.Name) {
		return nil
	}
	return c.Neighbour(name)
}

func predatesRecords(c *unit.Class) bool { return c.Release() < abi.RecordsRelease }

// namesClassForRecords reports whether a class has the name of a neighbour that calls the newer methods, in order to load it on a newer Java.
func namesClassForRecords(c *unit.Class) bool {
	for i := range c.Pool.All(classfile.TagString) {
		if isClassForRecords(c, c.Pool.StringValue(i)) {
			return true
		}
	}
	return false
}

func isClassForRecords(c *unit.Class, text string) bool {
	end := strings.LastIndexByte(c.Name, '/')
	if end < 0 || len(text) <= end || text[end] != '.' || text[0] != c.Name[0] {
		return false
	}
	other := neighbourNamed(c, strings.ReplaceAll(text, ".", "/"))
	return other != nil && probe.CallsNewerMethod(other)
}

// A prober rewrites the methods of one class.
type prober struct {
	unit  *unit.Unit
	class *unit.Class
	kinds probe.Kinds
	// invokes says that a Method which the class invokes may be a stand-in's.
	invokes bool

	method *classfile.Member
	editor *classfile.Editor // It is nil until the method needs an edit.
}

func (p *prober) rewrite(m *classfile.Member) error {
	code := probe.CodeOf(p.class.Class, m)
	p.method, p.editor = m, nil
	looksForRecords := false
	for i, in := range code.Instructions {
		if call := code.Call(i); call.Name != "" {
			p.rewriteCall(in.PC, call)
			looksForRecords = looksForRecords || probe.IsNewerMethod(call.Ref) && predatesRecords(p.class)
		} else if text := code.Text(i); text != "" {
			kind := probe.KindOfText(text) & p.kinds
			if kind == probe.LoadsComponent || kind&probe.LoadsRecord != 0 && code.LoadsByName(i) {
				p.renameClass(in.PC, text)
			}
			looksForRecords = looksForRecords || kind&^probe.NestMethod != 0 || isClassForRecords(p.class, text)
		}
	}
	for i, in := range code.Instructions {
		if looksForRecords && code.TestsForRecordsVersion(i) {
			p.edit().Instead(in.PC).Iconst(0)
		}
	}
	if p.editor == nil {
		return nil
	}
	p.class.DropUnusedConstants()
	return p.editor.Commit()
}

func (p *prober) edit() *classfile.Editor {
	if p.editor == nil {
		p.editor, _ = p.class.Edit(p.method) // The code has been decoded before without an error.
	}
	return p.editor
}

// renameClass puts the support class's name into a string that has the name of Record or RecordComponent.
func (p *prober) renameClass(pc int, text string) {
	name := strings.TrimSuffix(strings.TrimPrefix(text, "[L"), ";")
	s, a := backport.SupportClassFor(strings.ReplaceAll(name, ".", "/")), p.edit().Instead(pc)
	a.Fail(p.unit.UseSupportClass(p.class, s))
	a.LdcString(strings.Replace(text, name, classfile.BinaryName(s.Name), 1))
}

func (p *prober) rewriteCall(pc int, call classfile.Handle) {
	operands := call.Type().Params
	// replaceOperand passes two operands to a method of Probes, whose result takes the place of one of them.
	replaceOperand := func(name string, first, second, replaced int) {
		a := p.edit().Before(pc)
		values := a.Spill(operands[min(first, second):]...)
		at := func(operand int) classfile.Local { return values[operand-min(first, second)] }
		a.Load(at(first), at(second))
		p.invoke(a, abi.ProbesClass, name, classfile.MethodDescriptor(operands[replaced], operands[first], operands[second]))
		a.Store(at(replaced))
		a.Unspill(values...)
	}
	if owner, isLookup := probe.OwnerOperand(call); isLookup && p.kinds&probe.AnyMethod != 0 {
		replaceOperand("ownerOf", owner, owner+1, owner)
	} else if method, receiver, isInvocation := probe.InvocationOperands(call); isInvocation && p.invokes {
		replaceOperand("receiverOf", method, receiver, receiver)
	}
	if p.invokes && probe.GivesHandle(call) {
		handle := call.Type().Result
		p.invoke(p.edit().After(pc), abi.ProbeHandlesClass, "onClass", classfile.MethodDescriptor(handle, handle))
	}
	isName := call.Name == "getName" || call.Name == "getCanonicalName" || call.Name == "getTypeName"
	if call.Owner == emit.ClassClass && (isName && p.kinds&probe.ComparesName != 0 || probe.IsTypeTest(call.Name) && p.kinds&(probe.LoadsRecord|probe.ComparesName) != 0) {
		p.invoke(p.edit().Instead(pc), abi.ProbesClass, call.Name, call.Type().Descriptor())
	}
}

func (p *prober) invoke(a *classfile.Asm, className, name, descriptor string) {
	a.Fail(p.unit.UseSharedClass(p.class, className))
	a.Invokestatic(emit.Method(className, name, descriptor))
}

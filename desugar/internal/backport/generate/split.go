package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/desugar/classfile"
)

const backportPackage = "desugar/backport/"

// A library holds the compiled sources, split into small classes so that a program gets only what it uses.
type library struct {
	compiled  map[string]*classfile.Class
	classes   map[string]*classfile.Class // by their new names
	backports []backport
	changes   []change
	support   []supportClass
}

// split gives each public method of a @Backports class a class of its own.
func split(compiled map[string]*classfile.Class) (*library, error) {
	l := &library{compiled: compiled, classes: map[string]*classfile.Class{}}
	errs := []error{l.findSupportClasses()}
	for _, name := range slices.Sorted(maps.Keys(compiled)) {
		c := compiled[name]
		owners, isContainer := ownersOf(c)
		switch {
		case c.Flags.Has(classfile.AccAnnotation) && strings.HasPrefix(name, backportPackage):
		case !isContainer:
			errs = append(errs, l.addWhole(c))
		case c.Method(classfile.ClassInitName, "()V") != nil || c.Pool.Mentions("$deserializeLambda$"):
			errs = append(errs, fmt.Errorf("%s is taken apart, so it can have no state and no serializable lambda", name))
		default:
			for _, m := range c.Methods {
				if m.Flags.Has(classfile.AccPublic|classfile.AccStatic) && len(owners) > 0 {
					errs = append(errs, l.addBackport(c, m, owners))
				}
			}
		}
	}
	slices.SortFunc(l.backports, func(a, b backport) int {
		return cmp.Or(cmp.Compare(a.Owner, b.Owner), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Descriptor, b.Descriptor))
	})
	for i := 1; i < len(l.backports); i++ {
		if l.backports[i].Ref == l.backports[i-1].Ref {
			errs = append(errs, fmt.Errorf("%v has two backports", l.backports[i].Ref))
		}
	}
	return l, errors.Join(append(errs, l.addChanges(), l.dropUnused(), l.checkSharedMembers())...)
}

// ownersOf returns the classes that a @Backports annotation names.
func ownersOf(c *classfile.Class) (owners []string, isContainer bool) {
	for _, a := range c.AnnotationsIn(c.Attributes, classfile.AttrInvisibleAnnotations) {
		if a.Type != classfile.TypeOf(backportPackage+"Backports") {
			continue
		}
		isContainer = true
		for _, element := range a.Elements {
			for _, value := range element.Values {
				owners = append(owners, value.Type.ClassName())
			}
		}
	}
	return owners, isContainer
}

func (l *library) isContainer(name string) bool {
	c := l.compiled[name]
	if c == nil {
		return false
	}
	_, is := ownersOf(c)
	return is
}

// newName renames a class that is nested in a container, so that it becomes a top-level class.
func (l *library) newName(name string) string {
	for cut := len(name) - 1; cut > 0; cut-- {
		if name[cut] == '$' && l.isContainer(name[:cut]) {
			return strings.ReplaceAll(name[:cut+1], "$", "_") + name[cut+1:]
		}
	}
	return name
}

func (l *library) addBackport(container *classfile.Class, m *classfile.Member, owners []string) error {
	_, simple := classfile.SplitName(owners[0])
	stem := backportPackage + strings.ReplaceAll(simple, "$", "") + "_" + m.Name
	name := stem
	for n := 2; l.classes[name] != nil; n++ {
		name = stem + strconv.Itoa(n)
	}
	c := classfile.New(container.Major, classfile.AccPublic|classfile.AccFinal|classfile.AccSuper, name, classfile.ObjectClass)
	method, err := copyMember(c, container, m)
	if err != nil {
		return err
	}
	before := len(l.backports)
	for _, owner := range owners {
		inJDK := c.Ref(method)
		inJDK.Descriptor = l.inJDKNames(withoutCaller(container, m))
		if b, ok := backportOf(owner, inJDK); ok {
			b.method = c.Ref(method)
			l.backports = append(l.backports, b)
		}
	}
	if len(l.backports) == before {
		return fmt.Errorf("%v replaces no member of %v; a method that is not a backport must not be public", container.Ref(m), owners)
	}
	if l.backports[before].kind == instance {
		if err := checkReceiver(c, method); err != nil {
			return err
		}
	}
	return l.finish(c, map[classfile.Ref]classfile.Ref{container.Ref(m): c.Ref(method)})
}

// withoutCaller returns a method's descriptor, less a last parameter that is marked as @Backports.Caller.
func withoutCaller(c *classfile.Class, m *classfile.Member) string {
	t := classfile.MethodTypeOf(m.Descriptor)
	for i, annotations := range c.ParameterAnnotations(m.Attributes, classfile.AttrInvisibleParameterAnnotations) {
		if slices.ContainsFunc(annotations, func(a classfile.Annotation) bool { return a.Type.ClassName() == backportPackage+"Backports$Caller" }) {
			t.Params = t.Params[:i]
		}
	}
	return t.Descriptor()
}

// checkReceiver makes a backport's method throw for a null receiver before it does anything else.
func checkReceiver(c *classfile.Class, m *classfile.Member) error {
	e, err := c.Edit(m)
	if err != nil {
		return err
	}
	a := e.OnEntry()
	a.Aload(0)
	a.Invokevirtual(classfile.Ref{Owner: classfile.ObjectClass, Name: "getClass", Descriptor: "()Ljava/lang/Class;"})
	a.Op(classfile.Pop)
	return e.Commit()
}

func (l *library) addWhole(from *classfile.Class) error {
	c := classfile.New(from.Major, from.Flags|classfile.AccPublic, from.Name, from.Super, from.Interfaces...)
	for _, m := range slices.Concat(from.Fields, from.Methods) {
		if _, err := copyMember(c, from, m); err != nil {
			return err
		}
	}
	if strings.HasPrefix(c.Name, runtimePackage) {
		if err := copyDeclarations(c, from); err != nil {
			return err
		}
	}
	return l.finish(c, map[classfile.Ref]classfile.Ref{})
}

// copyMember copies a member without the attributes that only reflection reads, unless it is in the API of a support class. It
// makes the member public unless it is private, since two class loaders may each have some of a package's backport classes.
func copyMember(c, from *classfile.Class, m *classfile.Member) (*classfile.Member, error) {
	bare := &classfile.Member{Name: m.Name, Descriptor: m.Descriptor, Flags: m.Flags}
	isAPI := strings.HasPrefix(from.Name, runtimePackage) && m.Flags.HasAny(classfile.AccPublic|classfile.AccProtected)
	for _, a := range m.Attributes {
		if a.Name == classfile.AttrCode || a.Name == classfile.AttrConstantValue || isAPI && (a.Name == classfile.AttrSignature || a.Name == classfile.AttrExceptions) {
			bare.Attributes = append(bare.Attributes, a)
		}
	}
	if !m.Flags.Has(classfile.AccPrivate) && m.Name != classfile.ClassInitName {
		bare.Flags = m.Flags&^classfile.AccProtected | classfile.AccPublic
	}
	return c.ImportMember(from, bare)
}

// finish gives a class its own copies of the containers' methods that it needs, and adds it.
func (l *library) finish(c *classfile.Class, copies map[classfile.Ref]classfile.Ref) error {
	for grew := true; grew; {
		grew = false
		for _, ref := range c.Pool.Refs() {
			if _, done := copies[ref]; done || !l.isContainer(ref.Owner) {
				continue
			}
			from := l.compiled[ref.Owner]
			m := from.Method(ref.Name, ref.Descriptor)
			if m == nil || !m.Flags.Has(classfile.AccStatic) || c.IsInterface() {
				return fmt.Errorf("%s uses %v; only classes can use a container, and only its static methods", c.Name, ref)
			}
			copied, err := copyMember(c, from, m)
			if err != nil {
				return err
			}
			copied.Flags = copied.Flags&^classfile.AccPublic | classfile.AccPrivate
			for copied.Name = m.Name; c.Method(copied.Name, copied.Descriptor) != copied; {
				copied.Name += "$"
			}
			copies[ref], grew = c.Ref(copied), true
			break
		}
	}
	c.Pool.ReplaceRefs(func(ref classfile.Ref) classfile.Ref { return cmp.Or(copies[ref], ref) })
	err := errors.Join(c.RenameTypes(l.newName), c.Prune())
	l.classes[c.Name] = c
	return err
}

func topLevelOf(className string) string {
	topLevel, _, _ := strings.Cut(className, "$")
	return topLevel
}

// dropUnused keeps only the classes that some backport or support class needs.
func (l *library) dropUnused() error {
	needs := map[string][]string{}
	for name, c := range l.classes {
		_ = c.RenameTypes(func(used string) string { // Nothing is renamed: this only visits the names.
			if strings.HasPrefix(used, "desugar/") && topLevelOf(used) != topLevelOf(name) {
				needs[topLevelOf(name)] = append(needs[topLevelOf(name)], topLevelOf(used))
			}
			return used
		})
	}
	done := map[string]bool{}
	var visit func(topLevel string) error
	visit = func(topLevel string) error {
		if done[topLevel] {
			return nil
		} else if l.classes[topLevel] == nil {
			return fmt.Errorf("%s is a container used as a type", topLevel)
		}
		done[topLevel] = true
		for _, needed := range needs[topLevel] {
			if err := visit(needed); err != nil {
				return fmt.Errorf("%s: %w", topLevel, err)
			}
		}
		return nil
	}
	// The passes call these classes directly.
	roots := l.classesOfChanges()
	for _, simple := range []string{
		"AssertionErrors", "Declarations", "Delegation", "Gate", "JvmRelease", "Launcher", "MissingClasses", "NestLookups", "NestReflection",
		"Overrides", "ProgramOverrides", "Proxies", "ReflectedMembers", "SuppliedMaps", "TimeFormats", "WidenedClasses", "WidenedTypes",
	} {
		roots = append(roots, backportPackage+simple)
	}
	roots = append(roots, runtimePackage+"records/Probes", runtimePackage+"records/ProbeHandles", runtimePackage+"lang/annotation/ElementTypes")
	roots = append(roots, backportPackage+"LookupStrategies")
	for _, b := range l.backports {
		roots = append(roots, b.method.Owner)
	}
	for _, s := range l.support {
		roots = append(roots, topLevelOf(s.name))
	}
	for _, root := range roots {
		if err := visit(root); err != nil {
			return err
		}
	}
	maps.DeleteFunc(l.classes, func(name string, _ *classfile.Class) bool { return !done[topLevelOf(name)] })
	return nil
}

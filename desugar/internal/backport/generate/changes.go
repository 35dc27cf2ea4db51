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
	"example.com/desugar/desugar/internal/platform"
)

// A change is a backport.Change, with the names of constants in place of their values.
type change struct {
	classfile.Ref
	form, guard  string
	releases     []int
	onAndroid    int
	downTo       int
	operand      int
	wanted       []string // Each gives a row of its own.
	method       classfile.Ref
	takesRelease bool
	steps        []step
	overload     classfile.Ref
}

// These are in the order in which the changes of one member are tried.
var (
	guards = []string{"Regex", "Separator", "DatePattern", "OfText", "OfType", "HoldsBuilders", "MayHoldBuilders", "NamesType", "Always"}
	forms  = []string{"StandIn", "Call", "InPlace", "Creation", "Operation"}
)

var operations = []string{"isInstance", "cast", "adapt", "restore"}

// addChanges adds the members that have a @Changed annotation, or are in a class that has one.
func (l *library) addChanges() error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(l.compiled)) {
		c := l.compiled[name]
		for _, m := range c.Methods {
			isRow := m.Flags.Has(classfile.AccPublic) && (m.Flags.Has(classfile.AccStatic) || m.Name == classfile.InitName)
			if row, owners := readChanged(c, m); isRow && owners != nil {
				if err := l.addChange(c, m, row, owners); err != nil {
					errs = append(errs, fmt.Errorf("%v: %w", c.Ref(m), err))
				}
			}
		}
	}
	slices.SortStableFunc(l.changes, func(a, b change) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Descriptor, b.Descriptor),
			slices.Index(guards, a.guard)-slices.Index(guards, b.guard), slices.Index(forms, a.form)-slices.Index(forms, b.form))
	})
	return errors.Join(errs...)
}

// readChanged returns what the annotations say about a method. Its own @Changed overrides that of its class.
func readChanged(c *classfile.Class, m *classfile.Member) (row change, owners []string) {
	row.form, row.guard, row.onAndroid = "Call", "Always", platform.Newest
	for _, attributes := range []classfile.Attributes{c.Attributes, m.Attributes} {
		for _, a := range c.AnnotationsIn(attributes, classfile.AttrInvisibleAnnotations) {
			switch marker := markerOf(a); marker {
			case "$InPlace":
				row.form = "InPlace"
			case "$HoldsBuilders", "$MayHoldBuilders":
				row.guard = marker[1:]
			case "$NamesType":
				row.guard, row.wanted = marker[1:], wantedBy(c.Pool, a)
			case "":
				owners = row.readElements(c.Pool, a, owners)
			}
		}
	}
	for i, annotations := range c.ParameterAnnotations(m.Attributes, classfile.AttrInvisibleParameterAnnotations) {
		for _, a := range annotations {
			if marker := markerOf(a); marker == "$Release" {
				row.takesRelease = true
			} else {
				row.guard, row.operand, row.wanted = marker[1:], i, wantedBy(c.Pool, a)
			}
		}
	}
	return row, owners
}

func wantedBy(p *classfile.Pool, guard classfile.Annotation) (wanted []string) {
	for _, element := range guard.Elements {
		if element.Tag == 's' {
			wanted = append(wanted, p.Utf8(element.Constant))
		}
		for _, class := range element.Values {
			wanted = append(wanted, class.Type.ClassName())
		}
	}
	return wanted
}

// markerOf returns "" for @Changed, and "$Name" for an annotation that is nested in it.
func markerOf(a classfile.Annotation) string {
	return strings.TrimPrefix(a.Type.ClassName(), backportPackage+"Changed")
}

func (row *change) readElements(p *classfile.Pool, a classfile.Annotation, owners []string) []string {
	for _, element := range a.Elements {
		switch element.Name {
		case "in":
			row.releases = nil
			for _, value := range element.Values {
				row.releases = append(row.releases, int(p.Integer(value.Constant)))
			}
		case "of":
			owners = nil
			for _, value := range element.Values {
				owners = append(owners, value.Type.ClassName())
			}
		case "downTo":
			row.downTo = int(p.Integer(element.Constant))
		case "onAndroid":
			row.onAndroid = int(p.Integer(element.Constant))
		}
	}
	return owners
}

func (l *library) addChange(c *classfile.Class, m *classfile.Member, row change, owners []string) (err error) {
	// Overloads that differ only in a guard cannot have one name in Java.
	signature := c.Ref(m)
	signature.Name, _, _ = strings.Cut(m.Name, "_")
	signature.Descriptor = l.inJDKNames(m.Descriptor)
	t := classfile.MethodTypeOf(signature.Descriptor)
	if row.takesRelease {
		t.Params = t.Params[:len(t.Params)-1]
		signature.Descriptor = t.Descriptor()
	}
	switch {
	case row.releases == nil:
		return errors.New("no @Changed says in which release")
	case m.Name == classfile.InitName:
		row.form, row.method, signature.Name = "StandIn", c.Ref(m), "create"
	case row.form == "InPlace":
		err = l.readSteps(c, m, &row)
	default:
		row.method, err = l.addMethodClass(c, m, owners[0])
		if signature.Name == "create" {
			row.form = "Creation"
		} else if slices.Contains(operations, signature.Name) {
			row.form = "Operation"
		}
	}
	before := len(l.changes)
	for _, owner := range owners {
		row.Ref = classfile.Ref{Owner: owner, Name: signature.Name, Descriptor: signature.Descriptor}
		if row.form != "Operation" {
			member, ok := backportOf(owner, signature)
			if !ok || member.kind == field {
				continue
			}
			row.Ref = member.Ref
		}
		for i := range max(1, len(row.wanted)) {
			l.changes = append(l.changes, row)
			l.changes[len(l.changes)-1].wanted = row.wanted[i:min(i+1, len(row.wanted))]
		}
	}
	if len(l.changes) == before {
		return fmt.Errorf("it replaces no member of %v", owners)
	}
	return err
}

// addMethodClass gives a method of a container a class of its own.
func (l *library) addMethodClass(container *classfile.Class, m *classfile.Member, owner string) (classfile.Ref, error) {
	_, simple := classfile.SplitName(owner)
	stem := backportPackage + strings.ReplaceAll(simple, "$", "") + "_" + m.Name
	name := stem
	for n := 2; l.classes[name] != nil; n++ {
		name = stem + strconv.Itoa(n)
	}
	c := classfile.New(container.Major, classfile.AccPublic|classfile.AccFinal|classfile.AccSuper, name, classfile.ObjectClass)
	method, err := copyMember(c, container, m)
	if err != nil {
		return classfile.Ref{}, err
	}
	return c.Ref(method), l.finish(c, map[classfile.Ref]classfile.Ref{container.Ref(m): c.Ref(method)})
}

// classesOfChanges returns the top-level classes that the changes name.
func (l *library) classesOfChanges() (names []string) {
	for _, row := range l.changes {
		names = append(names, row.method.Owner)
		for _, s := range row.steps {
			names = append(names, s.method.Owner)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

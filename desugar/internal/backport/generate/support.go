package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/platform"
)

const runtimePackage = "desugar/runtime/"

type supportClass struct {
	replaces, name, outermost string
	release, downTo           int
}

// findSupportClasses reads the @Replaces annotations.
func (l *library) findSupportClasses() error {
	var errs []error
	for name := range l.compiled {
		topLevel := topLevelOf(name)
		s, isSupport := replacedBy(l.compiled[topLevel])
		if !isSupport {
			continue
		}
		s.name, s.replaces = name, s.outermost+name[len(topLevel):]
		s.release, _, _ = platform.Releases(s.outermost)
		if _, isAPI := platform.Lookup(s.replaces, platform.Newest); isAPI {
			l.support = append(l.support, s)
		}
		if !strings.HasPrefix(name, runtimePackage) || !strings.HasPrefix(s.outermost, "java") || s.release == 0 {
			errs = append(errs, fmt.Errorf("%s must lie under %s, and replace a public class under java or javax", name, runtimePackage))
		}
	}
	slices.SortFunc(l.support, func(a, b supportClass) int { return cmp.Compare(a.replaces, b.replaces) })
	return errors.Join(errs...)
}

func replacedBy(c *classfile.Class) (s supportClass, found bool) {
	for _, a := range c.AnnotationsIn(c.Attributes, classfile.AttrInvisibleAnnotations) {
		if a.Type != classfile.TypeOf(backportPackage+"Replaces") {
			continue
		}
		s.downTo, found = 8, true
		for _, element := range a.Elements {
			if element.Name == "downTo" {
				s.downTo = int(c.Pool.Integer(element.Constant))
			} else {
				s.outermost = element.Type.ClassName()
			}
		}
	}
	return s, found
}

// inJDKNames returns a descriptor with each support class replaced by the JDK's class.
func (l *library) inJDKNames(descriptor string) string {
	return classfile.RenameIn(descriptor, func(name string) string {
		if i := slices.IndexFunc(l.support, func(s supportClass) bool { return s.name == name }); i >= 0 {
			return l.support[i].replaces
		}
		return name
	})
}

// copyDeclarations gives a class under desugar.runtime what reflection needs, since users' classes extend it and name it in their signatures.
func copyDeclarations(c, from *classfile.Class) error {
	for _, a := range from.Attributes {
		if a.Name == classfile.AttrSignature || a.Name == classfile.AttrInnerClasses || a.Name == classfile.AttrEnclosingMethod {
			imported, err := c.ImportAttribute(from, a)
			if err != nil {
				return err
			}
			c.Attributes = append(c.Attributes, imported)
		}
	}
	c.RemoveInnerClasses(func(inner classfile.InnerClass) bool { return topLevelOf(inner.Name) != topLevelOf(c.Name) })
	return nil
}

// checkSharedMembers finds a member under desugar.runtime that is used from another package with a backport class in its descriptor.
// That could not link, since each package has its own copy of a backport class.
func (l *library) checkSharedMembers() error {
	var errs []error
	for name, c := range l.classes {
		for _, ref := range c.Pool.Refs() {
			if strings.HasPrefix(ref.Owner, runtimePackage) && topLevelOf(ref.Owner) != topLevelOf(name) && strings.Contains(ref.Descriptor, backportPackage) {
				errs = append(errs, fmt.Errorf("%s uses %v, whose descriptor must not name a class of %s", name, ref, backportPackage))
			}
		}
	}
	return errors.Join(errs...)
}

func (l *library) appendSupportClasses(table []byte) []byte {
	table = append(table, "\nvar supportClasses = [...]SupportClass{\n"...)
	for _, s := range l.support {
		table = fmt.Appendf(table, "{%q, %q, %q, %d, %d},\n", s.replaces, s.name, s.outermost, s.release, s.downTo)
	}
	return append(table, "}\n"...)
}

// appendSupportList adds the support classes to the manual's page.
func (l *library) appendSupportList(page []byte) []byte {
	page = append(page, `
## Whole classes

Each of these has a [support class](support-classes.md), as have the public classes that are nested in it.

| class | since | oldest target |
|---|---|---|
`...)
	for _, s := range l.support {
		if s.replaces == s.outermost {
			page = fmt.Appendf(page, "| `%s` | %d | %d |\n", strings.ReplaceAll(classfile.BinaryName(s.replaces), "$", "."), s.release, s.downTo)
		}
	}
	return page
}

package desugar

import (
	"path"
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/input"
)

// A supportClass stands in for a class of the JDK that the language itself
// needs. Each jar that uses one gets a copy; since all copies are alike and have
// one name, jars that were desugared separately agree on it. The names never
// change. Each has a package of its own, so that a sealed jar cannot split one.
type supportClass struct {
	replaces, name string
	release        int // the first that has the real one outside a preview
	firstPreview   int
	flags          classfile.Flags
	super          string
	constructor    string // passes its arguments on to the superclass
	abstract       []classfile.Ref
}

var supportClasses = [...]supportClass{{
	replaces: recordClass, name: "desugar/runtime/records/Record", release: recordsRelease, firstPreview: 14,
	flags: classfile.AccAbstract, super: classfile.ObjectClass, constructor: "()V",
	abstract: []classfile.Ref{objectEquals, objectHashCode, method(classfile.ObjectClass, "toString", "()Ljava/lang/String;")},
}, {
	replaces: "java/lang/MatchException", name: "desugar/runtime/patterns/MatchException", release: patternsRelease, firstPreview: 19,
	flags: classfile.AccFinal, super: "java/lang/RuntimeException", constructor: "(Ljava/lang/String;Ljava/lang/Throwable;)V",
}}

// supportFor returns the support class that has, or replaces, a name.
func supportFor(name string) *supportClass {
	for i := range supportClasses {
		if s := &supportClasses[i]; s.name == name || s.replaces == name {
			return s
		}
	}
	return nil
}

// build returns the class, in the oldest version, so that any jar's copy serves all.
func (s *supportClass) build() *classfile.Class {
	c := classfile.New(classfile.MajorOf(OldestTarget), classfile.AccPublic|classfile.AccSuper|classfile.AccSynthetic|s.flags, s.name, s.super)
	_, _ = c.AddMethod(classfile.AccPublic, classfile.InitName, s.constructor, func(a *classfile.Asm) { // too small to fail
		a.LoadArguments()
		a.Invokespecial(method(s.super, classfile.InitName, s.constructor))
		a.Return(classfile.Void)
	})
	for _, m := range s.abstract {
		_, _ = c.AddMethod(classfile.AccPublic|classfile.AccAbstract, m.Name, m.Descriptor, nil)
	}
	return c
}

func (s *supportClass) header(name string) *hierarchy.Header {
	c := s.build()
	c.Name = name
	return input.NewHeader(c)
}

func (s *supportClass) filesFor(use sharedUse) ([]file, error) {
	data, err := s.build().Bytes()
	return []file{{path: use.dir + s.name + ".class", data: data, inOwnPackage: true}}, err
}

// substituteSupportTypes replaces java.lang.Record and java.lang.MatchException wherever the class names them.
func substituteSupportTypes(_ *unit, c *class) error {
	for i := range supportClasses {
		s := &supportClasses[i]
		mentions := func(m *classfile.Member) bool { return classfile.NamesClass(m.Descriptor, s.replaces) }
		if c.target >= s.release || c.release() < s.firstPreview && len(c.origins) == 0 ||
			!c.Pool.Mentions(s.replaces) && !slices.ContainsFunc(c.Methods, mentions) && !slices.ContainsFunc(c.Fields, mentions) {
			continue
		}
		used := false
		err := c.RenameTypes(func(name string) string {
			if name != s.replaces {
				return name
			}
			used = true
			return s.name
		})
		if err != nil {
			return err
		}
		if used {
			basePath, _ := input.SplitVersion(c.host.entry.Path)
			dir, _ := path.Split(basePath)
			pkg, _ := classfile.SplitName(classfile.DecodeText(c.Name))
			root, _ := input.RootOf(dir, pkg)
			c.edited, c.host.edited, c.host.shared = true, true, append(c.host.shared, sharedUse{class: s, dir: root})
		}
	}
	return nil
}

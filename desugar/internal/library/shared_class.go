package library

import (
	"errors"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
)

// A SharedClass is a class, with those nested in it, that serves many input classes. Each container that uses one gets a copy.
type SharedClass struct {
	// Name is in backport.Package if each copy moves to the package of its users.
	Name  string
	Scope Scope
	// Needs are the shared classes that it refers to. They may refer back to it.
	Needs []*SharedClass
	// Files holds the class files, that of the top-level class first.
	Files [][]byte
	// Small is the class if it is just one short method, of which a caller does better to have its own copy.
	Small *classfile.Class

	cycle []sharedKey // the backport classes that were named together with it
}

// A Scope says how many copies of a shared class a container has.
type Scope uint8

// The scopes.
const (
	// PerPackage puts a copy in each package that uses it, so that no module gains a package.
	PerPackage Scope = iota
	// PerProgram keeps one name everywhere, so that separately desugared jars can pass its instances to each other.
	PerProgram
)

// NameIn returns the name by which the code of a package refers to the class.
func (s *SharedClass) NameIn(pkg string) string { return moveTo(pkg, s.Name) }

func moveTo(pkg, className string) string {
	if simple, moves := strings.CutPrefix(className, backport.Package); moves {
		return pkg + simple
	}
	return className
}

// A File is a class file of a shared class.
type File struct {
	ClassName string
	Data      []byte
}

// FilesFor returns the class files for the users in a package.
func (s *SharedClass) FilesFor(pkg string) ([]File, error) {
	if s.Scope == PerProgram {
		pkg, _ = classfile.SplitName(s.Name)
	}
	files := make([]File, len(s.Files))
	for i, data := range s.Files {
		c, err := classfile.Parse(data)
		if err == nil && c.Pool.Mentions(backport.Package) {
			data, err = renamed(c, func(name string) string { return moveTo(pkg, name) })
		}
		if err != nil {
			return nil, err
		}
		files[i] = File{c.Name, data}
	}
	return files, nil
}

// renamed renames the types in a class, and returns its class file.
func renamed(c *classfile.Class, rename func(string) string) ([]byte, error) {
	if err := errors.Join(c.RenameTypes(rename), c.Prune()); err != nil {
		return nil, err
	}
	return c.Bytes()
}

package unit

import (
	"cmp"
	"path"
	"slices"
	"strconv"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/internal/arena"
)

// Arena returns the memory for the classes that are generated for this one.
func (c *Class) Arena() *arena.Arena { return c.file.Arena }

// NewEmptyClass returns a final class of this one's version, for [Unit.AddClass].
func (c *Class) NewEmptyClass(flags classfile.Flags, name string) *classfile.Class {
	return classfile.NewIn(c.Arena(), c.Major, flags|classfile.AccFinal|classfile.AccSuper, name, classfile.ObjectClass)
}

// AddClass adds a class that was generated for the code at from in c. All later passes see it.
func (u *Unit) AddClass(c *Class, from Origin, made *classfile.Class) *Class {
	abi.Mark(made)
	added := &Class{Class: made, View: c.View, Target: c.Target, Input: c.Input, origin: from, file: c.file}
	if c.Target != 0 { // Without a target, no later pass asks for the header.
		added.Header = c.View.Link(input.NewHeader(made))
	}
	added.edits.initial = made.Revision()
	c.file.generated, u.classes = append(c.file.generated, added), append(u.classes, added)
	return added
}

// Generated returns the classes that have been generated for the input class.
func (c *Class) Generated() []*Class { return c.file.generated }

// IsClassNameTaken reports whether some other class has a name that a class generated for the input class would get.
func (c *Class) IsClassNameTaken(name string) bool { return c.file.IsTaken(name) }

// Neighbour reads another input class of the same package as it was compiled, or returns nil.
func (c *Class) Neighbour(name string) *classfile.Class { return c.file.Neighbour(name) }

// NextClassName returns a name for the input class's next generated class of a kind, such as [abi.LambdaInfix]. Numbers count from 1.
func (c *Class) NextClassName(infix string) string {
	f := c.file
	if f.lastNumbers == nil {
		f.lastNumbers = map[string]int{}
	}
	number, begun := f.lastNumbers[infix]
	if !begun {
		number = f.ReservedNumbers(infix)
	}
	for {
		number++
		if name := f.Name + infix + strconv.Itoa(number); !f.IsTaken(name) {
			f.lastNumbers[infix] = number
			return name
		}
	}
}

// A SharedUse asks for a copy of a shared class in a container.
type SharedUse struct {
	Class *library.SharedClass
	// Dir is the directory that holds Package, in which the class's users are.
	// For a class of the whole program, Dir is the top of all packages and Package is empty.
	Dir, Package string
}

// SharedUses returns the shared classes that the input class and its generated classes need.
func (c *Class) SharedUses() []SharedUse { return c.file.sharedUses }

// Use asks for a copy of a shared class, and of all that it needs, where this class can reach it. It returns the name of that copy.
func (c *Class) Use(shared *library.SharedClass) string {
	pkg, _ := classfile.SplitName(c.file.Name)
	dir, _ := path.Split(c.file.Entry.Path)
	c.file.sharedUses.Add(shared, dir, pkg)
	return shared.NameIn(pkg)
}

// InvokeShared emits the call of a static method of a backport class, which is given by its simple name, such as "Launcher".
func (u *Unit) InvokeShared(a *classfile.Asm, c *Class, simpleName, name, descriptor string) {
	shared, err := u.library.Class(c.View, simpleName)
	if shared == nil {
		a.Fail(cmp.Or(err, c.CannotLower("code that needs the backport class %s", simpleName)))
		return
	}
	a.Invokestatic(classfile.Ref{Owner: c.Use(shared), Name: name, Descriptor: descriptor})
}

// InvokeRuntime emits the call of a static method of a class that has one name in the whole program.
func (u *Unit) InvokeRuntime(a *classfile.Asm, c *Class, method classfile.Ref) {
	a.Fail(u.UseSharedClass(c, method.Owner))
	a.Invokestatic(method)
}

// UsesShared reports whether a pass has asked for a class that has one name in the whole program, for this class or another of its input class.
func (c *Class) UsesShared(name string) bool {
	return slices.ContainsFunc(c.file.sharedUses, func(use SharedUse) bool { return use.Class.Name == name })
}

// UseSupportClass asks for a copy of a support class.
func (u *Unit) UseSupportClass(c *Class, s *backport.SupportClass) error {
	shared, err := u.library.SupportClass(c.View, s)
	if err == nil {
		c.Use(shared)
	}
	return err
}

// UseSharedClass asks for a copy of a class that has one name in the whole program, and replaces none of the JDK.
func (u *Unit) UseSharedClass(c *Class, name string) error {
	return u.UseSupportClass(c, &backport.SupportClass{Name: name, Outermost: name})
}

// SharedUses is a set of uses that has, with each class, all that it needs.
type SharedUses []SharedUse

// Add asks for a shared class for the users in a package, which lies in dir.
func (uses *SharedUses) Add(shared *library.SharedClass, dir, pkg string) {
	use := SharedUse{Class: shared, Dir: dir, Package: pkg}
	if shared.Scope == library.PerProgram {
		baseDir, _ := input.SplitVersion(dir)
		use.Dir, _ = input.RootOf(baseDir, classfile.DecodeText(pkg))
		use.Package = ""
		pkg, _ = classfile.SplitName(shared.Name)
		dir = use.Dir + pkg
	}
	if !slices.Contains(*uses, use) {
		*uses = append(*uses, use)
		for _, needed := range shared.Needs {
			uses.Add(needed, dir, pkg)
		}
	}
}

package program

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/internal/arena"
	"example.com/desugar/lambdaclass"
)

// An InputClass is a class file of the inputs. Its methods say how it stands to the
// files around it, which decides the names of the classes that are generated for it.
type InputClass struct {
	Name    string
	Entry   *input.Entry
	Arena   *arena.Arena // It takes the other classes that have to be read.
	program *Program
}

// IsStale reports whether an earlier run generated the class in an entry for an
// input class that has since been compiled again or, in a directory, deleted.
func (p *Program) IsStale(e *input.Entry, c *classfile.Class, in *arena.Arena) bool {
	if !abi.IsGenerated(c) {
		return false
	}
	mayUse := func(e *input.Entry) bool {
		user, err := p.store.Peek(e, in)
		return err != nil || abi.IsInterfaceWithoutBodies(user.Class) || user.Pool.HasClass(c.Name)
	}
	userName := abi.InputClassOf(c.Name)
	user := e.Container.Find(input.SiblingPath(e.Path, userName))
	if user == nil && (e.Container.Dir == "" || e.Container.Loose) || user != nil && mayUse(user) {
		return false
	}
	return !slices.ContainsFunc(p.misnamedCopies(e, userName), mayUse)
}

// misnamedCopies returns the files beside e that hold a class under another name, such as "Cart 2.class".
func (p *Program) misnamedCopies(e *input.Entry, className string) []*input.Entry {
	find, _ := p.misnamed.LoadOrStore(e.Container, sync.OnceValue(func() map[string][]*input.Entry {
		copies := map[string][]*input.Entry{}
		for _, other := range e.Container.Entries {
			if other.Kind != input.Class || other.Shadowed {
				continue
			}
			if header, err := p.store.Header(other); err == nil { // An error is reported when that entry has its turn.
				if proper := input.SiblingPath(other.Path, header.Name); proper != other.Path {
					copies[proper] = append(copies[proper], other)
				}
			}
		}
		return copies
	}))
	return find.(func() map[string][]*input.Entry)()[input.SiblingPath(e.Path, className)]
}

// EarlierCopies returns the other files that hold a class of this name, and have the first
// claim to the generated names. There are none unless this class's own file is misnamed.
func (c InputClass) EarlierCopies() []*input.Entry {
	proper := input.SiblingPath(c.Entry.Path, c.Name)
	if proper == c.Entry.Path {
		return nil
	}
	copies := c.program.misnamedCopies(c.Entry, c.Name)
	copies = slices.Clone(copies[:max(0, slices.Index(copies, c.Entry))])
	if e := c.Entry.Container.Find(proper); e != nil {
		copies = append(copies, e)
	}
	return copies
}

// IsTaken reports whether some other class has the name that a class generated for this one would get.
func (c InputClass) IsTaken(name string) bool {
	p := c.program
	entries := []*input.Entry{c.Entry.Container.Find(input.SiblingPath(c.Entry.Path, name))}
	if !strings.HasSuffix(name, abi.CompanionSuffix) { // A companion is meant to shadow those in other versions of the jar.
		entries = append(append(entries, p.FindInput(name)), c.Entry.VariantsOf(name)...)
	}
	for i, e := range entries {
		if e == nil {
			continue
		}
		loaded, err := p.store.Peek(e, c.Arena)
		// A generated class in another input serves another copy of this class, and a JVM loads only one of the two.
		elsewhere := err == nil && i > 0 && e.Container != c.Entry.Container && abi.IsGenerated(loaded.Class)
		if err != nil || !elsewhere && !p.IsStale(e, loaded.Class, c.Arena) {
			return true
		}
	}
	return false
}

// ReservedNumbers returns how many numbers of a kind of generated class must be left to the other forms of this class,
// so that no name is made twice. Those are its earlier copies, and its forms in the lower versions of a multi-release jar.
func (c InputClass) ReservedNumbers(infix string) (count int) {
	earlier := c.EarlierCopies()
	if version := c.Entry.Version(); version != 0 {
		for _, e := range c.Entry.VariantsOf(c.Name) {
			if e.Version() < version {
				earlier = append(earlier, e)
			}
		}
	}
	for _, e := range earlier {
		older, err := c.program.store.Peek(e, c.Arena)
		if err != nil {
			continue
		}
		for wanted := mostGenerated(older.Class, infix); wanted > 0; count++ {
			if !c.IsTaken(c.Name + infix + strconv.Itoa(count+1)) {
				wanted--
			}
		}
	}
	return count
}

// mostGenerated returns an upper bound for the number of classes of one kind that the passes generate for a class.
func mostGenerated(c *classfile.Class, infix string) (count int) {
	if infix == abi.HelpersInfix {
		count++
	}
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if infix == abi.LambdaInfix && lambdaclass.IsSite(c.Pool, in.Index()) {
				count++
			}
		}
	}
	for range c.Pool.All(classfile.TagDynamic) {
		count++
	}
	return count
}

// InputClass returns the class with a name in an entry.
func (v *View) InputClass(name string, e *input.Entry, in *arena.Arena) InputClass {
	return InputClass{Name: name, Entry: e, Arena: in, program: v.program}
}

// NameTaken is the error for a class of the input that has a name which desugaring needs.
func NameTaken(className string) error {
	_, simple := classfile.SplitName(classfile.DecodeText(className))
	return diag.Refuse(diag.NameTaken, fmt.Sprintf("the input already has a class %s, a name that desugaring needs", simple), "rename that class")
}

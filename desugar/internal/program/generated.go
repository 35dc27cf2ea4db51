package program

import (
	"fmt"
	"strconv"
	"strings"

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
	copies := p.misnamedCopies(e, userName)
	return copies == nil || !copies.mayUse(c.Name)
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

// Neighbour reads a class that lies in the same directory, or else in a version of the jar. It returns nil if there is none.
func (c InputClass) Neighbour(name string) *classfile.Class {
	entries := append([]*input.Entry{c.Entry.Container.Find(input.SiblingPath(c.Entry.Path, name))}, c.Entry.VariantsOf(name)...)
	for _, e := range entries {
		if e != nil {
			loaded, _ := c.program.store.Peek(e, c.Arena) // An error is reported when that entry has its turn.
			return loaded.Class
		}
	}
	return nil
}

// ReservedNumbers returns how many numbers of a kind of generated class must be left to the other forms of this class,
// so that no name is made twice. Those are its earlier copies, and its forms in the lower versions of a multi-release jar.
func (c InputClass) ReservedNumbers(infix string) (count int) {
	if c.HasEarlierCopy() {
		count = c.program.misnamedCopies(c.Entry, c.Name).reservedBefore(c, infix)
	}
	if version := c.Entry.Version(); version != 0 {
		for _, e := range c.Entry.VariantsOf(c.Name) {
			if e.Version() < version {
				count = c.reserveFor(e, infix, count)
			}
		}
	}
	return count
}

// reserveFor returns the last number that another form of the class may use, if it starts after count.
func (c InputClass) reserveFor(other *input.Entry, infix string, count int) int {
	loaded, err := c.program.store.Peek(other, c.Arena)
	if err != nil {
		return count
	}
	for wanted := mostGenerated(loaded.Class, infix); wanted > 0; count++ {
		if !c.IsTaken(c.Name + infix + strconv.Itoa(count+1)) {
			wanted--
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

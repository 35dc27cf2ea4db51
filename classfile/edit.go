package classfile

import (
	"cmp"
	"errors"
	"slices"
)

// An Editor splices straight-line code into one method. Until [Editor.Commit]
// every pc is one of the unedited code.
//
// Each splice must leave the stack as the code after it expects. Its new
// variables lie above the method's and are dead when it ends, so no frame changes.
type Editor struct {
	// Code is the method's code. The catch types of its handlers may be changed.
	Code *Code

	frames  []Frame // nil until they are asked for
	class   *Class
	method  *Member
	splices []splice
}

type splice struct {
	pc       int
	place    place
	asm      *Asm
	handlers []Handler // These cover only this splice.
}

// A place is where a splice goes, relative to its instruction.
type place uint8

const (
	onEntry place = iota
	before
	instead
	after
)

// Edit begins an edit of a method that has code.
func (c *Class) Edit(m *Member) (*Editor, error) {
	code, err := c.Code(m)
	if err != nil {
		return nil, err
	}
	if code == nil {
		return nil, inMethod(m, &FormatError{Reason: "the method has no code"})
	}
	return &Editor{Code: code, class: c, method: m}, nil
}

// Frames returns the method's stack map frames. Their types may be changed.
func (e *Editor) Frames() (frames []Frame, err error) {
	if e.frames == nil {
		e.frames, err = e.class.Frames(e.method, e.Code)
	}
	return e.frames, err
}

func (e *Editor) splice(pc int, where place) *Asm {
	a := newAsm(e.class.Pool)
	a.locals = e.Code.MaxLocals
	e.splices = append(e.splices, splice{pc: pc, place: where, asm: a})
	return a
}

// OnEntry returns an assembler for code that runs once, when the method is entered.
func (e *Editor) OnEntry() *Asm { return e.splice(0, onEntry) }

// Before returns an assembler for code that runs before the instruction at pc, however that is reached. The given
// handlers get the first chance to catch what this code throws. Only their targets and catch types are used.
func (e *Editor) Before(pc int, handlers ...Handler) *Asm {
	a := e.splice(pc, before)
	e.splices[len(e.splices)-1].handlers = handlers
	return a
}

// Instead returns an assembler for code that replaces the instruction at pc. It must emit something.
func (e *Editor) Instead(pc int) *Asm { return e.splice(pc, instead) }

// After returns an assembler for code that runs when the instruction at pc falls through.
func (e *Editor) After(pc int) *Asm { return e.splice(pc, after) }

// Commit writes the edited code to the method. It moves branches, switches,
// handlers, frames, line and variable tables and type annotations, and widens a
// branch that no longer reaches. It drops attributes of the code that it does
// not know, since their offsets would be stale.
func (e *Editor) Commit() error {
	slices.SortStableFunc(e.splices, func(a, b splice) int { return cmp.Or(a.pc-b.pc, cmp.Compare(a.place, b.place)) })
	edited := &Code{MaxStack: e.Code.MaxStack, MaxLocals: e.Code.MaxLocals}
	for _, s := range e.splices {
		if len(s.asm.labels) > 0 {
			s.asm.Fail(errors.New("spliced code cannot have labels"))
		}
		if s.asm.err != nil {
			return inMethod(e.method, s.asm.err)
		}
		edited.MaxStack = max(edited.MaxStack, e.Code.MaxStack+s.asm.maxDepth)
		edited.MaxLocals = max(edited.MaxLocals, s.asm.locals)
	}
	if err := e.relocate(edited); err != nil {
		return inMethod(e.method, err)
	}
	return e.class.SetCode(e.method, edited)
}

// Rewrite calls replace for each instruction of the class that uses a constant
// for which uses is true. What replace emits takes the instruction's place;
// emitting nothing keeps it. Methods with no such instruction are not decoded,
// and methods that replace adds are not visited.
func (c *Class) Rewrite(uses func(Index) bool, replace func(m *Member, in Instruction, a *Asm)) error {
	for _, m := range c.Methods {
		var e *Editor
		for in := range m.ConstantUses() {
			if !uses(in.Index()) {
				continue
			}
			if e == nil {
				var err error
				if e, err = c.Edit(m); err != nil {
					return err
				}
			}
			if !c.Pool.fits(in.Index(), opcodes[in.Op].constant) {
				return inMethod(m, e.Code.malformed(in.PC+1, "constant %d is not of the kind that %s needs", in.Index(), in.Op))
			}
			a := e.Instead(in.PC)
			replace(m, in, a)
			if a.Fail(c.Pool.err); a.err != nil {
				return inMethod(m, a.err)
			}
			if len(a.bytecode) == 0 {
				e.splices = e.splices[:len(e.splices)-1]
			}
		}
		if e != nil && len(e.splices) > 0 {
			if err := e.Commit(); err != nil {
				return err
			}
		}
	}
	return nil
}

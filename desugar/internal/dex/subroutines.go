package dex

import (
	"errors"
	"slices"

	"example.com/desugar/classfile"
)

// A copyOf is the method's main code, or the copy of a subroutine for one jsr. ART's verifier cannot give a
// variable a type that depends on the caller, so each call gets a copy of its own.
type copyOf struct {
	caller      *copyOf
	start, back int32 // These are the places of its first instruction, and of the one after the jsr.
	reaches     []bool
	places      map[int32]int32 // This maps the old place of each of its instructions to the new one.
}

// owner returns the copy that an instruction belongs to. That is the outermost one that reaches it, since a
// subroutine can return to its caller's code by a branch or an exception.
func (c *copyOf) owner(place int32) (owner *copyOf) {
	for ; c != nil; c = c.caller {
		if c.reaches[place] {
			owner = c
		}
	}
	return owner
}

// leftBy returns the subroutine that a ret of this slot returns from. That is an outer one if the outer one stored
// its return address in the slot.
func (c *copyOf) leftBy(instructions []instruction, slot int64) *copyOf {
	for outer := c; outer.caller != nil; outer = outer.caller {
		if first := &instructions[outer.start]; first.op == classfile.Astore && first.operand == slot && int(outer.back) < len(instructions) {
			return outer
		}
	}
	return c
}

// inlineSubroutines removes subroutines. A jsr becomes a null, in place of the return address, and a goto. A ret
// becomes a goto.
func (m *methodTranslator) inlineSubroutines() {
	const mostInstructions, deepest = 1 << 20, 32
	old, oldSwitches, oldCatches := slices.Clone(m.instructions), m.switches, m.catchLists
	copies := []*copyOf{m.newCopy(nil, 0, 0)}
	var inlined []instruction
	var homes []*copyOf // For each new instruction, this has the copy in which its targets are looked up.
	emit := func(in instruction, home *copyOf) { inlined, homes = append(inlined, in), append(homes, home) }
	for n := 0; n < len(copies) && m.err == nil; n++ {
		c := copies[n]
		for i, in := range old {
			place := int32(i)
			if !c.reaches[place] || c.owner(place) != c || m.err != nil {
				continue
			}
			c.places[place] = int32(len(inlined))
			jump := func(to int32, home *copyOf) {
				emit(instruction{op: classfile.Goto, pc: in.pc, operand: int64(to)}, home)
			}
			switch {
			case in.op == classfile.Jsr:
				for outer, depth := c, 1; outer.caller != nil; outer, depth = outer.caller, depth+1 {
					if outer.start == int32(in.operand) {
						m.fail(errors.New("a subroutine calls itself"))
					} else if depth == deepest {
						m.fail(&classfile.LimitError{What: "the depth of subroutines", Limit: deepest})
					}
				}
				copies = append(copies, m.newCopy(c, int32(in.operand), place+1))
				emit(instruction{op: pushConstant, pc: in.pc, extra: int16(object)}, c)
				jump(int32(in.operand), copies[len(copies)-1])
			case in.op == classfile.Ret && c.caller != nil && int(c.back) < len(old):
				left := c.leftBy(old, in.operand)
				jump(left.back, left.caller)
			default:
				if emit(in, c); fallsThrough(in.op) && i+1 < len(old) && c.owner(place+1) != c {
					jump(place+1, c)
				}
			}
			if len(inlined) > mostInstructions || len(copies)*len(old) > 64*mostInstructions {
				m.fail(&classfile.LimitError{What: "the number of instructions, with subroutines inlined,", Limit: mostInstructions})
			}
		}
	}
	if m.err != nil {
		return
	}
	m.instructions, m.switches, m.catchLists = inlined, nil, nil
	for i := range inlined {
		in := &inlined[i]
		moved := func(place int32) int32 { return homes[i].owner(place).places[place] }
		if isBranch(in.op) {
			in.operand = int64(moved(int32(in.operand)))
		} else if in.op == classfile.Lookupswitch {
			s := switchTable{keys: oldSwitches[in.operand].keys}
			for _, target := range oldSwitches[in.operand].targets {
				s.targets = append(s.targets, moved(target))
			}
			in.operand, m.switches = int64(len(m.switches)), append(m.switches, s)
		}
		if in.catches != 0 {
			list := slices.Clone(oldCatches[in.catches-1])
			for n := range list {
				list[n].target = moved(list[n].target)
			}
			in.catches = m.catchListOf(list)
		}
	}
}

func (m *methodTranslator) newCopy(caller *copyOf, start, back int32) *copyOf {
	c := &copyOf{caller: caller, start: start, back: back, reaches: make([]bool, len(m.instructions)), places: map[int32]int32{}}
	for work := []int32{start}; len(work) > 0; {
		place := work[len(work)-1]
		work = work[:len(work)-1]
		if int(place) == len(m.instructions) || c.reaches[place] {
			continue
		}
		c.reaches[place] = true
		in := &m.instructions[place]
		if in.op != classfile.Jsr {
			m.eachSuccessor(in, func(next int32, _ uint8) { work = append(work, next) })
		}
		if fallsThrough(in.op) {
			work = append(work, place+1)
		}
	}
	return c
}

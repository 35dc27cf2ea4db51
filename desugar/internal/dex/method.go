package dex

import (
	"errors"
	"slices"

	"example.com/desugar/classfile"
)

// A code holds a method's instructions before layout. Its positions count units as if every goto, conditional
// branch and const-string had its shortest form.
type code struct {
	registers, ins, outs uint16
	units                []uint16
	references           []reference
	jumps                []jump
	// rare is nil for most methods.
	rare  *rareCode
	debug debugInfo
}

type rareCode struct {
	payloads   []payload
	tries      []try
	catchLists [][]catch
}

// A reference marks a unit that will hold an item's index once that is known.
type reference struct {
	position int32
	item     item
}

// A jump is a goto or a conditional branch. Its target is a place during translation, and a position in finished code.
type jump struct{ position, target int32 }

// A payload is the data table of the switch or fill-array-data at position. The offsets of its targets are written
// after its units.
type payload struct {
	position int32
	units    []uint16
	targets  []int32
}

type try struct{ start, end, catches int32 }

// A methodTranslator turns a stack machine's code into a register machine's.
//
// The registers are, in order:
//   - four scratch registers, if there are so many registers that some instructions cannot name them all;
//   - the lock of a synchronized method;
//   - one for each slot of the operand stack;
//   - the local variables;
//   - the parameters.
type methodTranslator struct {
	*translator
	methodFacts
	instructions []instruction
	places       []int32
	switches     []switchTable
	catchLists   [][]catch

	lock, stackBase, localBase, parameterBase int

	flow
	operandStack
	out code
	// payloads and tries belong to out, and finish copies them there.
	payloads  []payload
	tries     []try
	variables []classfile.LocalVariable
	lineAt    []int32 // This maps a pc to its line number plus one.
}

// methodFacts are what decoding finds out.
type methodFacts struct {
	member                                                           *classfile.Member
	id                                                               item
	ins, slots, maxStack                                             int
	locks, isStatic                                                  bool
	hasSubroutines, swaps, straddlesParameters                       bool
	accessesBytes, mayMakeBooleanArray, tracksArrays, hasLineNumbers bool
}

const scratchRegisters = 4

func (m *methodTranslator) translate(source *classfile.Member, made member) *code {
	jvm, err := m.class.Code(source)
	if jvm == nil {
		m.fail(err)
		m.fail(errors.New("the method has no code"))
		return nil
	}
	m.methodFacts = methodFacts{
		member: source, id: made.id, maxStack: jvm.MaxStack,
		locks: made.flags&accDeclaredSynchronized != 0, isStatic: classfile.Flags(made.flags).Has(classfile.AccStatic),
	}
	m.parameters = m.parameters[:0]
	if !m.isStatic {
		m.parameters = append(m.parameters, classfile.Object)
	}
	m.parameters = classfile.AppendParams(m.parameters, source.Descriptor)
	for _, t := range m.parameters {
		m.ins += t.Slots()
	}
	m.slots = m.ins
	if m.decode(jvm); m.err == nil && m.hasSubroutines {
		m.inlineSubroutines()
	}
	if m.err != nil {
		return nil
	}
	m.tracksArrays = m.accessesBytes && (m.hasBooleanArrays || m.mayMakeBooleanArray)
	m.markReached()
	m.readLines(jvm)
	if m.swaps || m.locks {
		m.maxStack++
	}
	// Loading a variable takes no stack register, so the code may use fewer than max_stack. If that makes the scratch
	// registers and their moves unnecessary, emit the code again without them.
	m.emitWithStack(m.maxStack)
	if used := m.stackUsed; m.err == nil && m.out.registers > fourBits && int(m.out.registers)-scratchRegisters-m.maxStack+used <= fourBits {
		if m.emitWithStack(used); m.stackUsed > used {
			m.emitWithStack(m.maxStack)
		}
	}
	if m.err != nil {
		return nil
	}
	return m.finish(jvm)
}

// emitWithStack emits all the code, with the given number of registers for the operand stack.
func (m *methodTranslator) emitWithStack(stack int) {
	locals := m.slots - m.ins
	// If a long or double lies across the end of the parameters, they are copied to the variables' registers, so that
	// its halves are adjacent.
	if m.straddlesParameters {
		locals = m.slots
	}
	m.lock, m.stackBase = 0, 0
	if m.locks {
		m.stackBase++
	}
	if m.stackBase+stack+locals+m.ins > fourBits {
		m.lock, m.stackBase = scratchRegisters, m.stackBase+scratchRegisters
	}
	m.localBase, m.parameterBase = m.stackBase+stack, m.stackBase+stack+locals
	if m.parameterBase+m.ins > 0xFFFF {
		m.fail(&classfile.LimitError{What: "the number of registers", Limit: 0xFFFF})
	}
	m.out.registers, m.out.ins = uint16(m.parameterBase+m.ins), uint16(m.ins)
	m.emitAll()
}

// local returns the register of a local variable's slot.
func (m *methodTranslator) local(slot int) int {
	switch {
	case m.straddlesParameters:
		return m.localBase + slot
	case slot < m.ins:
		return m.parameterBase + slot
	}
	return m.localBase + slot - m.ins
}

func (m *methodTranslator) position() int32 { return int32(len(m.out.units)) }

func (m *methodTranslator) emitPrologue() {
	slot := 0
	for _, t := range m.parameters {
		m.move(kindOf(t), m.local(slot), m.parameterBase+slot)
		slot += t.Slots()
	}
	if !m.locks {
		return
	}
	if m.isStatic {
		m.emitWithItem(opConstClass, m.lock, m.classOf(m.class.Name))
	} else {
		m.move(object, m.lock, m.local(0))
	}
	m.emit(opMonitorEnter, m.lock)
}

// cover puts the code from start on under a list of handlers. If catches is 0, that code has no handlers.
func (m *methodTranslator) cover(start, catches int32) {
	const longest = 0xFFFF / 3 // A range's length must still fit 16 bits once its instructions have grown.
	if n := len(m.tries) - 1; catches != 0 && m.lastCatches == catches && m.position()-m.tries[n].start < longest {
		m.tries[n].end = m.position()
	} else if catches != 0 {
		m.tries = append(m.tries, try{start, m.position(), catches})
	}
	m.lastCatches = catches
}

// finish replaces the places in the code by positions. The result is valid only until the next method is translated.
func (m *methodTranslator) finish(jvm *classfile.Code) *code {
	made := &m.out
	made.rare = nil
	m.setDebugInfo(&made.debug, jvm)
	for i := range made.jumps {
		made.jumps[i].target = m.instructions[made.jumps[i].target].position
	}
	if len(m.payloads) == 0 && len(m.tries) == 0 {
		return made
	}
	made.rare = &rareCode{payloads: slices.Clone(m.payloads), tries: slices.Clone(m.tries)}
	made.rare.payloads = slices.DeleteFunc(made.rare.payloads, func(p payload) bool {
		const switchSize = 3
		isIdle := len(p.targets) > 0
		for i, place := range p.targets {
			p.targets[i] = m.instructions[place].position
			isIdle = isIdle && p.targets[i] == p.position+switchSize
		}
		// If every case leads to the next instruction, the switch is dropped, since enjarify mistranslates such a switch.
		if isIdle {
			made.units[p.position] = opNop // Its other units are still zero, so they are nops too.
		}
		return isIdle
	})
	numbers := make([]int32, len(m.catchLists)+1) // This maps each list that is used to its new index plus one.
	for i := range made.rare.tries {
		t := &made.rare.tries[i]
		if numbers[t.catches] == 0 {
			list := m.catchLists[t.catches-1]
			for n := range list {
				list[n].target = m.instructions[list[n].target].handlerPosition
			}
			made.rare.catchLists = append(made.rare.catchLists, list)
			numbers[t.catches] = int32(len(made.rare.catchLists))
		}
		t.catches = numbers[t.catches] - 1
	}
	return made
}

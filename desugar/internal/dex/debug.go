package dex

import (
	"cmp"
	"encoding/binary"
	"slices"

	"example.com/desugar/classfile"
)

// debugInfo holds a method's line numbers and local variables, sorted by position.
type debugInfo struct {
	lines          []line
	variables      []variableEvent
	parameterNames []item
}

type line struct{ position, number int32 }

// A variableEvent starts the scope of a variable in a register. An event without a name ends that scope.
type variableEvent struct {
	position, register            int32
	name, variableType, signature item
}

func (m *methodTranslator) readLines(jvm *classfile.Code) {
	m.lineAt = append(m.lineAt[:0], make([]int32, len(m.places))...)
	for pc, number := range jvm.Lines() {
		if pc < len(m.lineAt) {
			m.lineAt[pc], m.hasLineNumbers = int32(number)+1, true
		}
	}
	for pc := 1; pc < len(m.lineAt) && m.hasLineNumbers; pc++ {
		if m.lineAt[pc] == 0 {
			m.lineAt[pc] = m.lineAt[pc-1]
		}
	}
}

func (d *debugInfo) isEmpty() bool {
	return len(d.lines) == 0 && len(d.variables) == 0 && !slices.ContainsFunc(d.parameterNames, item.isStored)
}

func (m *methodTranslator) setDebugInfo(d *debugInfo, jvm *classfile.Code) {
	lines := d.lines[:0]
	for i := 0; i < len(m.instructions) && m.hasLineNumbers; i++ {
		in := &m.instructions[i]
		next := line{in.position, m.lineAt[in.pc] - 1}
		if in.marks&reached == 0 || next.number < 0 || m.Release && in.marks&canThrow == 0 || in.op == unlockAndThrow {
			continue
		}
		if in.marks&isHandler != 0 {
			next.position = in.handlerPosition
		}
		n := len(lines)
		if n > 0 && lines[n-1].position == next.position { // The previous line produced no code.
			n--
			lines = lines[:n]
		}
		if n == 0 {
			next.position = 0
		}
		if n == 0 || lines[n-1].number != next.number {
			lines = append(lines, next)
		}
	}
	d.lines, d.variables = lines, d.variables[:0]
	d.parameterNames = append(d.parameterNames[:0], make([]item, len(m.parameters))...)
	if !m.isStatic {
		d.parameterNames = d.parameterNames[:len(m.parameters)-1]
	}
	if !m.Release {
		m.variables = m.class.AppendLocalVariables(m.variables[:0], jvm)
		m.addVariables(d, m.variables)
	}
}

func (m *methodTranslator) addVariables(d *debugInfo, variables []classfile.LocalVariable) {
	for _, v := range variables {
		if !classfile.ValidFieldDescriptor(string(v.Type)) || v.Slot+v.Type.Slots() > m.slots || v.Start >= v.End || v.End >= len(m.places) {
			continue // The JVM does not check these entries, and some tools leave stale ones.
		}
		if v.Start == 0 && v.Slot < m.ins && !m.straddlesParameters && m.nameParameter(d, v) {
			continue
		}
		start := variableEvent{register: int32(m.local(v.Slot)), name: m.stringOf(v.Name), variableType: m.typeOf(v.Type)}
		if v.Signature != "" {
			start.signature = m.stringOf(v.Signature)
		}
		m.eachRange(v.Start, v.End, func(from, to int32) {
			if start.position = from; from < to {
				d.variables = append(d.variables, start)
			}
			if from < to && to < m.position() {
				d.variables = append(d.variables, variableEvent{position: to, register: start.register})
			}
		})
	}
	// At the same position, one variable must end before another starts.
	slices.SortStableFunc(d.variables, func(a, b variableEvent) int {
		return cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(a.name.kind(), b.name.kind()))
	})
}

// nameParameter puts a parameter's name in the header of the debug information. It reports whether the header then
// describes the variable fully, so that it needs no events.
func (m *methodTranslator) nameParameter(d *debugInfo, v classfile.LocalVariable) bool {
	if !m.isStatic && v.Slot == 0 {
		return v.Name == "this"
	}
	if v.Signature != "" {
		return false
	}
	slot := 0
	for i, t := range m.parameters {
		if slot == v.Slot && t == v.Type {
			d.parameterNames[i-(len(m.parameters)-len(d.parameterNames))] = m.stringOf(v.Name)
			return true
		}
		slot += t.Slots()
	}
	return false
}

// eachRange visits the ranges of positions that a range of pcs was translated to. Code in a subroutine has
// several, one for each copy.
func (m *methodTranslator) eachRange(start, end int, visit func(from, to int32)) {
	positionOf := func(place int) int32 {
		if place == len(m.instructions) {
			return m.position()
		}
		return m.instructions[place].position
	}
	if !m.hasSubroutines {
		if m.places[start] != 0 && m.places[end] != 0 {
			visit(positionOf(int(m.places[start]-1)), positionOf(int(m.places[end]-1)))
		}
		return
	}
	for place := 0; place < len(m.instructions); place++ {
		first := place
		for place < len(m.instructions) && start <= int(m.instructions[place].pc) && int(m.instructions[place].pc) < end {
			place++
		}
		visit(positionOf(first), positionOf(place))
	}
}

// The opcodes of the debug information's state machine.
const (
	debugEnd = iota
	debugAdvancePC
	debugAdvanceLine
	debugStartLocal
	debugStartLocalExtended
	debugEndLocal

	debugFirstSpecial = 0x0a
	debugLineBase     = -4
	debugLineRange    = 15
)

// appendDebugInfo encodes a debug_info_item for code that has been laid out.
func (w *writer) appendDebugInfo(b []byte, d *debugInfo, l *layout) []byte {
	var address, number int32
	if len(d.lines) > 0 {
		number = d.lines[0].number
	}
	b = appendULEB(appendULEB(b, uint32(number)), uint32(len(d.parameterNames)))
	for _, name := range d.parameterNames {
		b = appendULEB(b, w.indexOrNone(name)+1)
	}
	advanceTo := func(to int32) {
		if to != address {
			b, address = appendULEB(append(b, debugAdvancePC), uint32(to-address)), to
		}
	}
	for lines, variables := d.lines, d.variables; len(lines) > 0 || len(variables) > 0; {
		if len(variables) == 0 || len(lines) > 0 && lines[0].position <= variables[0].position {
			to, step := l.address(lines[0].position), lines[0].number-number
			if step < debugLineBase || step >= debugLineBase+debugLineRange {
				b, step = appendSLEB(append(b, debugAdvanceLine), step), 0
			}
			if debugFirstSpecial+step-debugLineBase+debugLineRange*(to-address) > 0xFF {
				advanceTo(to)
			}
			b = append(b, byte(debugFirstSpecial+step-debugLineBase+debugLineRange*(to-address)))
			address, number, lines = to, lines[0].number, lines[1:]
			continue
		}
		v := &variables[0]
		variables = variables[1:]
		advanceTo(l.address(v.position))
		switch {
		case v.name == 0:
			b = appendULEB(append(b, debugEndLocal), uint32(v.register))
		case v.signature == 0:
			b = appendULEB(append(b, debugStartLocal), uint32(v.register), w.index(v.name)+1, w.index(v.variableType)+1)
		default:
			b = appendULEB(append(b, debugStartLocalExtended), uint32(v.register), w.index(v.name)+1, w.index(v.variableType)+1, w.index(v.signature)+1)
		}
	}
	return append(b, debugEnd)
}

func appendULEB(b []byte, values ...uint32) []byte {
	for _, n := range values {
		b = binary.AppendUvarint(b, uint64(n))
	}
	return b
}

func appendSLEB(b []byte, n int32) []byte {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		b = append(b, byte(n)|0x80)
	}
	return append(b, byte(n)&0x7F)
}

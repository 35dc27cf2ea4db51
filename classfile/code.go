package classfile

import (
	"fmt"
	"iter"
)

// Code is a decoded Code attribute.
type Code struct {
	MaxStack, MaxLocals int
	Bytecode            []byte
	Handlers            []Handler
	Attributes          Attributes

	offset int // of Bytecode in the parsed file
}

// A Handler is an entry of the exception table.
type Handler struct {
	Start, End, Target int
	CatchType          Index // 0 catches everything
}

const bytecodeOffset = 8 // in a Code attribute

// Code decodes a method's code. It returns nil for a method that has none.
func (c *Class) Code(m *Member) (*Code, error) {
	code, err := c.readCode(m)
	if code == nil {
		return nil, err
	}
	end, size := nextConstantUse(code.Bytecode, 0)
	for size != 0 {
		end, size = nextConstantUse(code.Bytecode, end+size)
	}
	if end != len(code.Bytecode) {
		return nil, inMethod(m, code.malformed(min(end, len(code.Bytecode)), "bad or truncated instruction"))
	}
	return code, nil
}

// readCode is like Code, but does not check the instructions.
func (c *Class) readCode(m *Member) (*Code, error) {
	a := m.Attributes.Find(AttrCode)
	if a == nil {
		return nil, nil
	}
	r := a.reader()
	code := &Code{MaxStack: r.u2(), MaxLocals: r.u2(), Bytecode: r.bytes(r.u4()), offset: r.base + bytecodeOffset}
	if n := len(code.Bytecode); n == 0 || n > maxU2 {
		r.failAt(4, "code of %d bytes", n)
	}
	code.Handlers = make([]Handler, r.count(8))
	for i := range code.Handlers {
		code.Handlers[i] = Handler{Start: r.u2(), End: r.u2(), Target: r.u2(), CatchType: r.index(c.Pool, isClass|orNone)}
	}
	code.Attributes = c.Pool.readAttributes(&r)
	if err := r.finish(); err != nil {
		return nil, inMethod(m, err)
	}
	return code, nil
}

// SetCode encodes code as the method's Code attribute.
func (c *Class) SetCode(m *Member, code *Code) error {
	switch {
	case len(code.Bytecode) > maxU2:
		return inMethod(m, errCodeTooLong)
	case max(code.MaxStack, code.MaxLocals, len(code.Handlers)) > maxU2:
		return inMethod(m, &LimitError{What: "the number of stack slots, local variables or handlers", Limit: maxU2})
	}
	size := bytecodeOffset + len(code.Bytecode) + 2 + 8*len(code.Handlers) + code.Attributes.size()
	b := appendU2(c.Pool.memory.bytes(size)[:0], code.MaxStack, code.MaxLocals)
	b = append(be.AppendUint32(b, uint32(len(code.Bytecode))), code.Bytecode...)
	b = appendU2(b, len(code.Handlers))
	for _, h := range code.Handlers {
		b = appendU2(b, h.Start, h.End, h.Target, int(h.CatchType))
	}
	code.Attributes.bindNames(c.Pool)
	m.Attributes.Set(AttrCode, code.Attributes.appendTo(b))
	return inMethod(m, c.Pool.err)
}

var errCodeTooLong = &LimitError{What: "the number of code bytes", Limit: maxU2}

// Instructions yields the instructions in order.
func (code *Code) Instructions() iter.Seq[Instruction] {
	return func(yield func(Instruction) bool) {
		for pc := 0; pc < len(code.Bytecode); {
			size := instructionSize(code.Bytecode, pc)
			if size == 0 || !yield(Instruction{PC: pc, Op: Opcode(code.Bytecode[pc]), Bytes: code.Bytecode[pc : pc+size]}) {
				return
			}
			pc += size
		}
	}
}

// ConstantUses yields those of a method's instructions that use a constant,
// without decoding the rest of its code. It stops at a malformed instruction,
// which [Class.Code] would report.
func (m *Member) ConstantUses() iter.Seq[Instruction] {
	return func(yield func(Instruction) bool) {
		bytecode := m.bytecode()
		for pc, size := nextConstantUse(bytecode, 0); size != 0; pc, size = nextConstantUse(bytecode, pc+size) {
			if !yield(Instruction{PC: pc, Op: Opcode(bytecode[pc]), Bytes: bytecode[pc : pc+size]}) {
				return
			}
		}
	}
}

func (m *Member) bytecode() []byte {
	a := m.Attributes.Find(AttrCode)
	if a == nil || len(a.Data) <= bytecodeOffset {
		return nil
	}
	bytecode := a.Data[bytecodeOffset:]
	return bytecode[:min(uint64(len(bytecode)), uint64(be.Uint32(a.Data[4:])))]
}

// Lines yields each entry of the line number tables: a pc and the source line that starts there.
func (code *Code) Lines() iter.Seq2[int, int] {
	return func(yield func(pc, line int) bool) {
		for i := range code.Attributes {
			if code.Attributes[i].Name != AttrLineNumberTable {
				continue
			}
			r := code.Attributes[i].reader()
			for range r.count(4) {
				if !yield(r.u2(), r.u2()) {
					return
				}
			}
		}
	}
}

// Line returns the source line of a method's instruction at pc, or 0 if it is not known.
func (c *Class) Line(m *Member, pc int) int {
	code, _ := c.readCode(m)
	if code == nil {
		return 0
	}
	best, bestLine := -1, 0
	for start, line := range code.Lines() {
		if start <= pc && start > best {
			best, bestLine = start, line
		}
	}
	return bestLine
}

func (code *Code) malformed(pc int, format string, args ...any) error {
	return &FormatError{Offset: code.offset + pc, Reason: fmt.Sprintf(format, args...)}
}

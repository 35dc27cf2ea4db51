package classfile

// An Instruction is one instruction of a method's code.
type Instruction struct {
	PC    int
	Op    Opcode
	Bytes []byte // the whole instruction, opcode first
}

// instructionSize returns the size of the instruction at pc, or 0 if there is no valid one.
func instructionSize(bytecode []byte, pc int) int {
	size := opcodes[bytecode[pc]].size
	if size == 0 {
		size = variableSize(bytecode, pc)
	}
	if size > len(bytecode)-pc {
		return 0
	}
	return size
}

// plainSizes has the size of each instruction that is of fixed size and uses no constant. Most instructions are
// like that, and so small a table lets a scan skip them quickly.
var plainSizes = func() (sizes [256]uint8) {
	for op := range opcodes {
		if opcodes[op].constant == 0 {
			sizes[op] = uint8(opcodes[op].size)
		}
	}
	return sizes
}()

// nextConstantUse finds the first instruction from pc on that uses a constant. If there is
// none, the size is 0, and the pc is the end of the code only if all instructions were valid.
func nextConstantUse(bytecode []byte, pc int) (at, size int) {
	for pc < len(bytecode) {
		if size = int(plainSizes[bytecode[pc]]); size == 0 {
			if size = instructionSize(bytecode, pc); size == 0 || opcodes[bytecode[pc]].constant != 0 {
				return pc, size
			}
		}
		pc += size
	}
	return pc, 0
}

func variableSize(bytecode []byte, pc int) int {
	rest, head := bytecode[pc:], 1+switchPadding(pc)
	var size int64
	switch op := Opcode(rest[0]); {
	case op == Wide && len(rest) > 1:
		if widened := Opcode(rest[1]); widened == Iinc {
			size = 6
		} else if widened >= Iload && widened <= Aload || widened >= Istore && widened <= Astore || widened == Ret {
			size = 4
		}
	case op == Tableswitch && len(rest) >= head+12:
		if cases := int64(s4(rest[head+8:])) - int64(s4(rest[head+4:])) + 1; cases > 0 {
			size = int64(head) + 12 + 4*cases
		}
	case op == Lookupswitch && len(rest) >= head+8:
		if cases := int64(s4(rest[head+4:])); cases >= 0 {
			size = int64(head) + 8 + 8*cases
		}
	}
	if size > int64(len(rest)) {
		return 0
	}
	return int(size)
}

// switchPadding returns how many bytes follow a switch's opcode at pc to align its operands.
func switchPadding(pc int) int { return 3 - pc&3 }

func s4(b []byte) int { return int(int32(be.Uint32(b))) }

// Index returns the instruction's constant, or 0 if it has none.
func (in Instruction) Index() Index {
	switch {
	case opcodes[in.Op].constant == 0:
		return 0
	case in.Op == Ldc:
		return Index(in.Bytes[1])
	}
	return Index(be.Uint16(in.Bytes[1:]))
}

// Handle returns what a field or invoke instruction does, and false for any
// other and for invokedynamic. A constructor call is a RefInvokeSpecial.
func (in Instruction) Handle(p *Pool) (Handle, bool) {
	if in.Op < Getstatic || in.Op > Invokeinterface || !p.fits(in.Index(), opcodes[in.Op].constant) {
		return Handle{}, false
	}
	kind := RefGetField
	for referenceOpcodes[kind] != in.Op {
		kind++
	}
	return Handle{Kind: kind, Ref: p.Ref(in.Index())}, true
}

// Local returns the variable of a load, store, iinc or ret, with the opcode in
// its plain form: Aload for aload_1 and for wide aload.
func (in Instruction) Local() (op Opcode, slot int, ok bool) {
	switch op := in.Op; {
	case op == Wide:
		return Opcode(in.Bytes[1]), int(be.Uint16(in.Bytes[2:])), true
	case op >= Iload && op <= Aload, op >= Istore && op <= Astore, op == Iinc, op == Ret:
		return op, int(in.Bytes[1]), true
	case op >= Iload0 && op <= Aload3:
		return Iload + (op-Iload0)/4, int(op-Iload0) % 4, true
	case op >= Istore0 && op <= Astore3:
		return Istore + (op-Istore0)/4, int(op-Istore0) % 4, true
	}
	return 0, 0, false
}

func (op Opcode) isShortBranch() bool {
	return op >= Ifeq && op <= Jsr || op == Ifnull || op == Ifnonnull
}

func (op Opcode) isSwitch() bool { return op == Tableswitch || op == Lookupswitch }

func (op Opcode) isConditional() bool { return op.isShortBranch() && op != Goto && op != Jsr }

// negated returns the conditional branch that is taken when op is not.
func (op Opcode) negated() Opcode {
	if op >= Ifnull {
		return Ifnull + ((op - Ifnull) ^ 1)
	}
	return Ifeq + ((op - Ifeq) ^ 1)
}

// FallsThrough reports whether the next instruction can run after this one.
func (op Opcode) FallsThrough() bool {
	return op != Goto && op != GotoW && op != Athrow && (op < Ret || op > Return)
}

// Targets returns where a branch goes. For a switch the default comes first.
func (in Instruction) Targets() []int {
	var targets []int
	in.eachTarget(func(_, target int) { targets = append(targets, target) })
	return targets
}

// eachTarget visits each branch target with the position of its offset in Bytes.
func (in Instruction) eachTarget(visit func(at, target int)) {
	switch {
	case in.Op.isShortBranch():
		visit(1, in.PC+int(int16(be.Uint16(in.Bytes[1:]))))
	case in.Op == GotoW || in.Op == JsrW:
		visit(1, in.PC+s4(in.Bytes[1:]))
	case in.Op.isSwitch():
		head, step := 1+switchPadding(in.PC), 4
		if in.Op == Lookupswitch {
			step = 8
		}
		visit(head, in.PC+s4(in.Bytes[head:]))
		for at := head + 12; at < len(in.Bytes); at += step {
			visit(at, in.PC+s4(in.Bytes[at:]))
		}
	}
}

// SwitchKey returns the key of a switch's nth case, counted from 0.
func (in Instruction) SwitchKey(n int) int {
	operands := in.Bytes[1+switchPadding(in.PC):]
	if in.Op == Tableswitch {
		return s4(operands[4:]) + n
	}
	return s4(operands[8+8*n:])
}

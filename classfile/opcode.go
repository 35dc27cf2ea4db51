package classfile

import "strings"

// An Opcode is the first byte of an instruction.
type Opcode uint8

// The opcodes, named as in the JVM specification; new is NewObject.
const (
	Nop Opcode = iota
	AconstNull
	IconstM1
	Iconst0
	Iconst1
	Iconst2
	Iconst3
	Iconst4
	Iconst5
	Lconst0
	Lconst1
	Fconst0
	Fconst1
	Fconst2
	Dconst0
	Dconst1
	Bipush
	Sipush
	Ldc
	LdcW
	Ldc2W
	Iload
	Lload
	Fload
	Dload
	Aload
	Iload0
	Iload1
	Iload2
	Iload3
	Lload0
	Lload1
	Lload2
	Lload3
	Fload0
	Fload1
	Fload2
	Fload3
	Dload0
	Dload1
	Dload2
	Dload3
	Aload0
	Aload1
	Aload2
	Aload3
	Iaload
	Laload
	Faload
	Daload
	Aaload
	Baload
	Caload
	Saload
	Istore
	Lstore
	Fstore
	Dstore
	Astore
	Istore0
	Istore1
	Istore2
	Istore3
	Lstore0
	Lstore1
	Lstore2
	Lstore3
	Fstore0
	Fstore1
	Fstore2
	Fstore3
	Dstore0
	Dstore1
	Dstore2
	Dstore3
	Astore0
	Astore1
	Astore2
	Astore3
	Iastore
	Lastore
	Fastore
	Dastore
	Aastore
	Bastore
	Castore
	Sastore
	Pop
	Pop2
	Dup
	DupX1
	DupX2
	Dup2
	Dup2X1
	Dup2X2
	Swap
	Iadd
	Ladd
	Fadd
	Dadd
	Isub
	Lsub
	Fsub
	Dsub
	Imul
	Lmul
	Fmul
	Dmul
	Idiv
	Ldiv
	Fdiv
	Ddiv
	Irem
	Lrem
	Frem
	Drem
	Ineg
	Lneg
	Fneg
	Dneg
	Ishl
	Lshl
	Ishr
	Lshr
	Iushr
	Lushr
	Iand
	Land
	Ior
	Lor
	Ixor
	Lxor
	Iinc
	I2l
	I2f
	I2d
	L2i
	L2f
	L2d
	F2i
	F2l
	F2d
	D2i
	D2l
	D2f
	I2b
	I2c
	I2s
	Lcmp
	Fcmpl
	Fcmpg
	Dcmpl
	Dcmpg
	Ifeq
	Ifne
	Iflt
	Ifge
	Ifgt
	Ifle
	IfIcmpeq
	IfIcmpne
	IfIcmplt
	IfIcmpge
	IfIcmpgt
	IfIcmple
	IfAcmpeq
	IfAcmpne
	Goto
	Jsr
	Ret
	Tableswitch
	Lookupswitch
	Ireturn
	Lreturn
	Freturn
	Dreturn
	Areturn
	Return
	Getstatic
	Putstatic
	Getfield
	Putfield
	Invokevirtual
	Invokespecial
	Invokestatic
	Invokeinterface
	Invokedynamic
	NewObject
	Newarray
	Anewarray
	Arraylength
	Athrow
	Checkcast
	Instanceof
	Monitorenter
	Monitorexit
	Wide
	Multianewarray
	Ifnull
	Ifnonnull
	GotoW
	JsrW
)

// An opcodeInfo describes an instruction.
type opcodeInfo struct {
	name string
	size int // 0 if it varies, or there is no such opcode
	// effect is what the instruction pops, '>', and what it pushes: I, J, F, D and
	// A (a reference), or lower-case letters for slots that are only moved.
	// It is empty where the operands decide.
	effect   string
	constant tagSet // what its pool index may point at
}

var opcodes = [256]opcodeInfo{
	Nop:             {"nop", 1, ">", 0},
	AconstNull:      {"aconst_null", 1, ">A", 0},
	IconstM1:        {"iconst_m1", 1, ">I", 0},
	Iconst0:         {"iconst_0", 1, ">I", 0},
	Iconst1:         {"iconst_1", 1, ">I", 0},
	Iconst2:         {"iconst_2", 1, ">I", 0},
	Iconst3:         {"iconst_3", 1, ">I", 0},
	Iconst4:         {"iconst_4", 1, ">I", 0},
	Iconst5:         {"iconst_5", 1, ">I", 0},
	Lconst0:         {"lconst_0", 1, ">J", 0},
	Lconst1:         {"lconst_1", 1, ">J", 0},
	Fconst0:         {"fconst_0", 1, ">F", 0},
	Fconst1:         {"fconst_1", 1, ">F", 0},
	Fconst2:         {"fconst_2", 1, ">F", 0},
	Dconst0:         {"dconst_0", 1, ">D", 0},
	Dconst1:         {"dconst_1", 1, ">D", 0},
	Bipush:          {"bipush", 2, ">I", 0},
	Sipush:          {"sipush", 3, ">I", 0},
	Ldc:             {"ldc", 2, "", isLoadable},
	LdcW:            {"ldc_w", 3, "", isLoadable},
	Ldc2W:           {"ldc2_w", 3, "", isLoadable},
	Iload:           {"iload", 2, ">I", 0},
	Lload:           {"lload", 2, ">J", 0},
	Fload:           {"fload", 2, ">F", 0},
	Dload:           {"dload", 2, ">D", 0},
	Aload:           {"aload", 2, ">A", 0},
	Iload0:          {"iload_0", 1, ">I", 0},
	Iload1:          {"iload_1", 1, ">I", 0},
	Iload2:          {"iload_2", 1, ">I", 0},
	Iload3:          {"iload_3", 1, ">I", 0},
	Lload0:          {"lload_0", 1, ">J", 0},
	Lload1:          {"lload_1", 1, ">J", 0},
	Lload2:          {"lload_2", 1, ">J", 0},
	Lload3:          {"lload_3", 1, ">J", 0},
	Fload0:          {"fload_0", 1, ">F", 0},
	Fload1:          {"fload_1", 1, ">F", 0},
	Fload2:          {"fload_2", 1, ">F", 0},
	Fload3:          {"fload_3", 1, ">F", 0},
	Dload0:          {"dload_0", 1, ">D", 0},
	Dload1:          {"dload_1", 1, ">D", 0},
	Dload2:          {"dload_2", 1, ">D", 0},
	Dload3:          {"dload_3", 1, ">D", 0},
	Aload0:          {"aload_0", 1, ">A", 0},
	Aload1:          {"aload_1", 1, ">A", 0},
	Aload2:          {"aload_2", 1, ">A", 0},
	Aload3:          {"aload_3", 1, ">A", 0},
	Iaload:          {"iaload", 1, "AI>I", 0},
	Laload:          {"laload", 1, "AI>J", 0},
	Faload:          {"faload", 1, "AI>F", 0},
	Daload:          {"daload", 1, "AI>D", 0},
	Aaload:          {"aaload", 1, "AI>A", 0},
	Baload:          {"baload", 1, "AI>I", 0},
	Caload:          {"caload", 1, "AI>I", 0},
	Saload:          {"saload", 1, "AI>I", 0},
	Istore:          {"istore", 2, "I>", 0},
	Lstore:          {"lstore", 2, "J>", 0},
	Fstore:          {"fstore", 2, "F>", 0},
	Dstore:          {"dstore", 2, "D>", 0},
	Astore:          {"astore", 2, "A>", 0},
	Istore0:         {"istore_0", 1, "I>", 0},
	Istore1:         {"istore_1", 1, "I>", 0},
	Istore2:         {"istore_2", 1, "I>", 0},
	Istore3:         {"istore_3", 1, "I>", 0},
	Lstore0:         {"lstore_0", 1, "J>", 0},
	Lstore1:         {"lstore_1", 1, "J>", 0},
	Lstore2:         {"lstore_2", 1, "J>", 0},
	Lstore3:         {"lstore_3", 1, "J>", 0},
	Fstore0:         {"fstore_0", 1, "F>", 0},
	Fstore1:         {"fstore_1", 1, "F>", 0},
	Fstore2:         {"fstore_2", 1, "F>", 0},
	Fstore3:         {"fstore_3", 1, "F>", 0},
	Dstore0:         {"dstore_0", 1, "D>", 0},
	Dstore1:         {"dstore_1", 1, "D>", 0},
	Dstore2:         {"dstore_2", 1, "D>", 0},
	Dstore3:         {"dstore_3", 1, "D>", 0},
	Astore0:         {"astore_0", 1, "A>", 0},
	Astore1:         {"astore_1", 1, "A>", 0},
	Astore2:         {"astore_2", 1, "A>", 0},
	Astore3:         {"astore_3", 1, "A>", 0},
	Iastore:         {"iastore", 1, "AII>", 0},
	Lastore:         {"lastore", 1, "AIJ>", 0},
	Fastore:         {"fastore", 1, "AIF>", 0},
	Dastore:         {"dastore", 1, "AID>", 0},
	Aastore:         {"aastore", 1, "AIA>", 0},
	Bastore:         {"bastore", 1, "AII>", 0},
	Castore:         {"castore", 1, "AII>", 0},
	Sastore:         {"sastore", 1, "AII>", 0},
	Pop:             {"pop", 1, "a>", 0},
	Pop2:            {"pop2", 1, "ab>", 0},
	Dup:             {"dup", 1, "a>aa", 0},
	DupX1:           {"dup_x1", 1, "ab>bab", 0},
	DupX2:           {"dup_x2", 1, "abc>cabc", 0},
	Dup2:            {"dup2", 1, "ab>abab", 0},
	Dup2X1:          {"dup2_x1", 1, "abc>bcabc", 0},
	Dup2X2:          {"dup2_x2", 1, "abcd>cdabcd", 0},
	Swap:            {"swap", 1, "ab>ba", 0},
	Iadd:            {"iadd", 1, "II>I", 0},
	Ladd:            {"ladd", 1, "JJ>J", 0},
	Fadd:            {"fadd", 1, "FF>F", 0},
	Dadd:            {"dadd", 1, "DD>D", 0},
	Isub:            {"isub", 1, "II>I", 0},
	Lsub:            {"lsub", 1, "JJ>J", 0},
	Fsub:            {"fsub", 1, "FF>F", 0},
	Dsub:            {"dsub", 1, "DD>D", 0},
	Imul:            {"imul", 1, "II>I", 0},
	Lmul:            {"lmul", 1, "JJ>J", 0},
	Fmul:            {"fmul", 1, "FF>F", 0},
	Dmul:            {"dmul", 1, "DD>D", 0},
	Idiv:            {"idiv", 1, "II>I", 0},
	Ldiv:            {"ldiv", 1, "JJ>J", 0},
	Fdiv:            {"fdiv", 1, "FF>F", 0},
	Ddiv:            {"ddiv", 1, "DD>D", 0},
	Irem:            {"irem", 1, "II>I", 0},
	Lrem:            {"lrem", 1, "JJ>J", 0},
	Frem:            {"frem", 1, "FF>F", 0},
	Drem:            {"drem", 1, "DD>D", 0},
	Ineg:            {"ineg", 1, "I>I", 0},
	Lneg:            {"lneg", 1, "J>J", 0},
	Fneg:            {"fneg", 1, "F>F", 0},
	Dneg:            {"dneg", 1, "D>D", 0},
	Ishl:            {"ishl", 1, "II>I", 0},
	Lshl:            {"lshl", 1, "JI>J", 0},
	Ishr:            {"ishr", 1, "II>I", 0},
	Lshr:            {"lshr", 1, "JI>J", 0},
	Iushr:           {"iushr", 1, "II>I", 0},
	Lushr:           {"lushr", 1, "JI>J", 0},
	Iand:            {"iand", 1, "II>I", 0},
	Land:            {"land", 1, "JJ>J", 0},
	Ior:             {"ior", 1, "II>I", 0},
	Lor:             {"lor", 1, "JJ>J", 0},
	Ixor:            {"ixor", 1, "II>I", 0},
	Lxor:            {"lxor", 1, "JJ>J", 0},
	Iinc:            {"iinc", 3, ">", 0},
	I2l:             {"i2l", 1, "I>J", 0},
	I2f:             {"i2f", 1, "I>F", 0},
	I2d:             {"i2d", 1, "I>D", 0},
	L2i:             {"l2i", 1, "J>I", 0},
	L2f:             {"l2f", 1, "J>F", 0},
	L2d:             {"l2d", 1, "J>D", 0},
	F2i:             {"f2i", 1, "F>I", 0},
	F2l:             {"f2l", 1, "F>J", 0},
	F2d:             {"f2d", 1, "F>D", 0},
	D2i:             {"d2i", 1, "D>I", 0},
	D2l:             {"d2l", 1, "D>J", 0},
	D2f:             {"d2f", 1, "D>F", 0},
	I2b:             {"i2b", 1, "I>I", 0},
	I2c:             {"i2c", 1, "I>I", 0},
	I2s:             {"i2s", 1, "I>I", 0},
	Lcmp:            {"lcmp", 1, "JJ>I", 0},
	Fcmpl:           {"fcmpl", 1, "FF>I", 0},
	Fcmpg:           {"fcmpg", 1, "FF>I", 0},
	Dcmpl:           {"dcmpl", 1, "DD>I", 0},
	Dcmpg:           {"dcmpg", 1, "DD>I", 0},
	Ifeq:            {"ifeq", 3, "I>", 0},
	Ifne:            {"ifne", 3, "I>", 0},
	Iflt:            {"iflt", 3, "I>", 0},
	Ifge:            {"ifge", 3, "I>", 0},
	Ifgt:            {"ifgt", 3, "I>", 0},
	Ifle:            {"ifle", 3, "I>", 0},
	IfIcmpeq:        {"if_icmpeq", 3, "II>", 0},
	IfIcmpne:        {"if_icmpne", 3, "II>", 0},
	IfIcmplt:        {"if_icmplt", 3, "II>", 0},
	IfIcmpge:        {"if_icmpge", 3, "II>", 0},
	IfIcmpgt:        {"if_icmpgt", 3, "II>", 0},
	IfIcmple:        {"if_icmple", 3, "II>", 0},
	IfAcmpeq:        {"if_acmpeq", 3, "AA>", 0},
	IfAcmpne:        {"if_acmpne", 3, "AA>", 0},
	Goto:            {"goto", 3, ">", 0},
	Jsr:             {"jsr", 3, ">A", 0},
	Ret:             {"ret", 2, ">", 0},
	Tableswitch:     {"tableswitch", 0, "I>", 0},
	Lookupswitch:    {"lookupswitch", 0, "I>", 0},
	Ireturn:         {"ireturn", 1, "I>", 0},
	Lreturn:         {"lreturn", 1, "J>", 0},
	Freturn:         {"freturn", 1, "F>", 0},
	Dreturn:         {"dreturn", 1, "D>", 0},
	Areturn:         {"areturn", 1, "A>", 0},
	Return:          {"return", 1, ">", 0},
	Getstatic:       {"getstatic", 3, "", isFieldref},
	Putstatic:       {"putstatic", 3, "", isFieldref},
	Getfield:        {"getfield", 3, "", isFieldref},
	Putfield:        {"putfield", 3, "", isFieldref},
	Invokevirtual:   {"invokevirtual", 3, "", isMethodref},
	Invokespecial:   {"invokespecial", 3, "", isMethodref},
	Invokestatic:    {"invokestatic", 3, "", isMethodref},
	Invokeinterface: {"invokeinterface", 5, "", isMethodref},
	Invokedynamic:   {"invokedynamic", 5, "", isCallSite},
	NewObject:       {"new", 3, ">A", isClass},
	Newarray:        {"newarray", 2, "I>A", 0},
	Anewarray:       {"anewarray", 3, "I>A", isClass},
	Arraylength:     {"arraylength", 1, "A>I", 0},
	Athrow:          {"athrow", 1, "A>", 0},
	Checkcast:       {"checkcast", 3, "A>A", isClass},
	Instanceof:      {"instanceof", 3, "A>I", isClass},
	Monitorenter:    {"monitorenter", 1, "A>", 0},
	Monitorexit:     {"monitorexit", 1, "A>", 0},
	Wide:            {"wide", 0, "", 0},
	Multianewarray:  {"multianewarray", 4, "", isClass},
	Ifnull:          {"ifnull", 3, "A>", 0},
	Ifnonnull:       {"ifnonnull", 3, "A>", 0},
	GotoW:           {"goto_w", 5, ">", 0},
	JsrW:            {"jsr_w", 5, ">A", 0},
}

func (op Opcode) String() string { return opcodes[op].name }

// A stackEffect is an opcode's effect, counted in slots.
type stackEffect struct {
	popped, pushed int
	gives          string
}

var effects = func() (table [256]stackEffect) {
	slots := func(letters string) int {
		return len(letters) + strings.Count(letters, "J") + strings.Count(letters, "D")
	}
	for op := range opcodes {
		takes, gives, _ := strings.Cut(opcodes[op].effect, ">")
		table[op] = stackEffect{slots(takes), slots(gives), gives}
	}
	return table
}()

package dex

// An opcode is the low byte of an instruction's first unit. Of each family only
// the first is named; the others follow it in the order that the comment gives.
type opcode = uint16

const (
	opNop               opcode = 0x00
	opMove              opcode = 0x01 // plain, /from16 and /16, for each of narrow, wide and object
	opMoveResult        opcode = 0x0a // one for each valueKind
	opMoveException     opcode = 0x0d
	opReturnVoid        opcode = 0x0e
	opReturn            opcode = 0x0f // one for each valueKind
	opConst4            opcode = 0x12
	opConst16           opcode = 0x13
	opConst             opcode = 0x14
	opConstHigh16       opcode = 0x15
	opConstWide16       opcode = 0x16
	opConstWide32       opcode = 0x17
	opConstWide         opcode = 0x18
	opConstWideHigh16   opcode = 0x19
	opConstString       opcode = 0x1a
	opConstStringJumbo  opcode = 0x1b
	opConstClass        opcode = 0x1c
	opMonitorEnter      opcode = 0x1d
	opMonitorExit       opcode = 0x1e
	opCheckCast         opcode = 0x1f
	opInstanceOf        opcode = 0x20
	opArrayLength       opcode = 0x21
	opNewInstance       opcode = 0x22
	opNewArray          opcode = 0x23
	opFilledNewArray    opcode = 0x24 // plain, /range
	opFillArrayData     opcode = 0x26
	opThrow             opcode = 0x27
	opGoto              opcode = 0x28
	opGoto16            opcode = 0x29
	opGoto32            opcode = 0x2a
	opPackedSwitch      opcode = 0x2b
	opSparseSwitch      opcode = 0x2c
	opCmplFloat         opcode = 0x2d // cmpl and cmpg; for float and double
	opCmpLong           opcode = 0x31
	opIfEq              opcode = 0x32 // eq, ne, lt, ge, gt, le
	opIfEqz             opcode = 0x38 // the same conditions as opIfEq
	opAget              opcode = 0x44 // this and the next five have one opcode for each variant
	opAput              opcode = 0x4b
	opIget              opcode = 0x52
	opIput              opcode = 0x59
	opSget              opcode = 0x60
	opSput              opcode = 0x67
	opInvokeVirtual     opcode = 0x6e
	opInvokeSuper       opcode = 0x6f
	opInvokeDirect      opcode = 0x70
	opInvokeStatic      opcode = 0x71
	opInvokeInterface   opcode = 0x72
	opInvokeVirtualRng  opcode = 0x74 // the five above, with /range
	opNegInt            opcode = 0x7b
	opNegLong           opcode = 0x7d
	opNegFloat          opcode = 0x7f
	opNegDouble         opcode = 0x80
	opIntToLong         opcode = 0x81 // all conversions, in the JVM's order
	opIntToByte         opcode = 0x8d // to byte, char and short
	opAddInt            opcode = 0x90 // one for each operator
	opAddLong           opcode = 0x9b
	opAddFloat          opcode = 0xa6
	opAddDouble         opcode = 0xab
	opAddInt2addr       opcode = 0xb0 // the four families above, with /2addr
	opAddIntLit16       opcode = 0xd0 // one for each operator, with reverse subtraction and no shifts
	opAddIntLit8        opcode = 0xd8 // one for each operator, with reverse subtraction
	opInvokePolymorphic opcode = 0xfa // plain, /range
	opInvokeCustom      opcode = 0xfc // plain, /range
	opConstMethodHandle opcode = 0xfe
	opConstMethodType   opcode = 0xff
)

// The first unit of a payload says what kind it is.
const (
	packedSwitchPayload = 0x0100
	sparseSwitchPayload = 0x0200
	arrayDataPayload    = 0x0300
)

// The operators of arithmetic, as offsets in a family.
const (
	add opcode = iota
	subtract
	multiply
	divide
	remainder
	and
	or
	xor
	shiftLeft
	shiftRight
	shiftRightUnsigned
)

// The variants of a field or array access. The first three are the valueKinds.
const (
	booleanVariant opcode = 3 + iota
	byteVariant
	charVariant
	shortVariant
)

// variantLetters has the letter of a type for each variant.
const variantLetters = "IJLZBCS"

// These say how many registers an operand of each width can name.
const (
	fourBits  = 1 << 4
	eightBits = 1 << 8
)

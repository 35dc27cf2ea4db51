package classfile

import (
	"cmp"
	"errors"
	"slices"
)

// maxNesting bounds recursion over annotations, signatures and dynamic constants.
const maxNesting = 256

// A textRole says whether a Utf8 that an attribute uses can hold class names.
type textRole bool

const (
	plainText textRole = false
	typeText  textRole = true // a descriptor or a signature
)

// An indexWalker finds the pool indexes in an attribute and checks their kinds.
// It is the one place that knows where the attributes keep them.
type indexWalker struct {
	reader
	pool *Pool
	// visit gets each index with the offset of its two bytes, or -1 for ldc's one byte.
	visit func(at int, i Index, role textRole)
	// unknown, if set, gets each attribute whose layout is not known.
	unknown func(data []byte)
}

func (w *indexWalker) walk(a *Attribute) error {
	w.reader = a.reader()
	w.attribute(a.Name, 0)
	return w.finish()
}

func (w *indexWalker) use(want tagSet, role textRole) Index {
	i := w.index(w.pool, want)
	if i != 0 {
		w.visit(w.pos-2, i, role)
	}
	return i
}

func (w *indexWalker) constants(wants ...tagSet) {
	for _, want := range wants {
		w.use(want, plainText)
	}
}

func (w *indexWalker) table(want tagSet) {
	for range w.count(2) {
		w.constants(want)
	}
}

func (w *indexWalker) attribute(name string, depth int) {
	switch name {
	case AttrCode:
		w.code(depth)
	case AttrLineNumberTable:
		w.bytes(4 * w.count(4))
	case AttrLocalVariableTable, AttrLocalVariableTypeTable:
		for range w.count(10) {
			w.bytes(4)
			w.constants(isUtf8)
			w.use(isUtf8, typeText)
			w.bytes(2)
		}
	case AttrStackMapTable:
		for range w.count(1) {
			readFrameEntry(&w.reader, func(bool) { w.verificationType() })
		}
	case AttrSignature:
		w.use(isUtf8, typeText)
	case AttrSourceFile:
		w.constants(isUtf8)
	case AttrConstantValue:
		w.constants(isLoadable)
	case AttrNestHost, AttrModuleMainClass:
		w.constants(isClass)
	case AttrExceptions, AttrNestMembers, AttrPermittedSubclasses:
		w.table(isClass)
	case AttrModulePackages:
		w.table(isPackage)
	case AttrEnclosingMethod:
		w.constants(isClass, isNameAndType|orNone)
	case AttrInnerClasses:
		for range w.count(innerClassSize) {
			w.constants(isClass, isClass|orNone, isUtf8|orNone)
			w.bytes(2)
		}
	case AttrMethodParameters:
		for range w.u1() {
			w.constants(isUtf8 | orNone)
			w.bytes(2)
		}
	case AttrRecord:
		for range w.count(6) {
			w.constants(isUtf8)
			w.use(isUtf8, typeText)
			w.nestedAttributes(depth)
		}
	case AttrModule:
		w.module()
	case AttrVisibleAnnotations, AttrInvisibleAnnotations, AttrVisibleParameterAnnotations, AttrInvisibleParameterAnnotations,
		AttrVisibleTypeAnnotations, AttrInvisibleTypeAnnotations, AttrAnnotationDefault:
		// The JVM loads a class whose annotations are malformed, so those are treated like an unknown attribute.
		trial := *w
		trial.annotationAttribute(name)
		if trial.finish() != nil {
			w.opaque()
		}
		w.pos = len(w.data)
	case AttrBootstrapMethods, AttrSourceDebugExtension, AttrDeprecated, AttrSynthetic:
		w.pos = len(w.data) // the pool owns the bootstrap methods; the others hold no index
	default:
		w.opaque()
	}
}

func (w *indexWalker) opaque() {
	if data := w.bytes(len(w.data) - w.pos); w.unknown != nil {
		w.unknown(data)
	}
}

func (w *indexWalker) nestedAttributes(depth int) {
	for range w.count(6) {
		name := w.pool.Utf8(w.use(isUtf8, plainText))
		length := w.u4()
		if w.bytes(length); w.err != nil {
			return
		}
		whole := w.data
		w.data, w.pos = w.data[:w.pos], w.pos-length
		if depth == 0 {
			w.attribute(name, 1)
		} else {
			w.opaque()
		}
		if w.finish() != nil {
			return
		}
		w.data = whole
	}
}

func (w *indexWalker) code(depth int) {
	w.bytes(4)
	length := w.u4()
	start := w.pos
	bytecode := w.bytes(length)
	pc, size := nextConstantUse(bytecode, 0)
	for ; size != 0; pc, size = nextConstantUse(bytecode, pc+size) {
		in, at := Instruction{Op: Opcode(bytecode[pc]), Bytes: bytecode[pc:]}, start+pc+1
		if !w.pool.fits(in.Index(), opcodes[in.Op].constant) {
			w.failAt(at, "constant %d is not of the kind that %s needs", in.Index(), in.Op)
			return
		}
		if in.Op == Ldc {
			at = -1
		}
		w.visit(at, in.Index(), plainText)
	}
	if pc != len(bytecode) {
		w.failAt(start+min(pc, len(bytecode)), "bad or truncated instruction")
	}
	for range w.count(8) {
		w.bytes(6)
		w.constants(isClass | orNone)
	}
	w.nestedAttributes(depth)
}

func (w *indexWalker) verificationType() {
	switch VerificationKind(w.u1()) {
	case ObjectKind:
		w.constants(isClass)
	case UninitializedKind:
		w.bytes(2)
	}
}

func (w *indexWalker) module() {
	w.constants(isModule)
	w.bytes(2)
	w.constants(isUtf8 | orNone)
	for range w.count(6) { // requires
		w.constants(isModule)
		w.bytes(2)
		w.constants(isUtf8 | orNone)
	}
	for range 2 { // exports, opens
		for range w.count(6) {
			w.constants(isPackage)
			w.bytes(2)
			w.table(isModule)
		}
	}
	w.table(isClass)       // uses
	for range w.count(4) { // provides
		w.constants(isClass)
		w.table(isClass)
	}
}

func (w *indexWalker) annotationAttribute(name string) {
	tables := 1
	switch name {
	case AttrAnnotationDefault:
		w.elementValue(0)
		return
	case AttrVisibleParameterAnnotations, AttrInvisibleParameterAnnotations:
		tables = w.u1()
	}
	for range tables {
		for range w.count(4) {
			if name == AttrVisibleTypeAnnotations || name == AttrInvisibleTypeAnnotations {
				w.typeAnnotationTarget()
			}
			w.annotation(0)
		}
	}
}

// Values of a type annotation's target_type (JVMS 4.7.20).
const (
	targetLocalVariable    = 0x40
	targetResourceVariable = 0x41
	targetCatch            = 0x42
	targetInstanceof       = 0x43
	targetNew              = 0x44
	targetCast             = 0x47
	targetLast             = 0x4B
)

// typeAnnotationTarget skips target_type, target_info and target_path.
func (w *indexWalker) typeAnnotationTarget() {
	switch target := w.u1(); {
	case target >= 0x13 && target <= 0x15:
	case target <= 0x01 || target == 0x16:
		w.bytes(1)
	case target >= 0x10 && target <= 0x17 || target >= targetCatch && target < targetCast:
		w.bytes(2)
	case target >= targetCast && target <= targetLast:
		w.bytes(3)
	case target == targetLocalVariable || target == targetResourceVariable:
		w.bytes(6 * w.count(6))
	default:
		w.failAt(w.pos-1, "unknown type annotation target %#x", target)
	}
	w.bytes(2 * w.u1())
}

// annotation returns the index of the annotation's type.
func (w *indexWalker) annotation(depth int) Index {
	annotationType := w.use(isUtf8, typeText)
	for range w.count(5) {
		w.constants(isUtf8)
		w.elementValue(depth)
	}
	return annotationType
}

func (w *indexWalker) elementValue(depth int) {
	if depth > maxNesting {
		w.failAt(w.pos, "annotations nested more than %d deep", maxNesting)
	}
	switch tag := w.u1(); tag {
	case 'B', 'C', 'D', 'F', 'I', 'J', 'S', 'Z':
		w.constants(isNumber)
	case 's':
		w.constants(isUtf8)
	case 'c':
		w.use(isUtf8, typeText)
	case 'e':
		w.use(isUtf8, typeText)
		w.constants(isUtf8)
	case '@':
		w.annotation(depth + 1)
	case '[':
		for range w.count(3) {
			w.elementValue(depth + 1)
		}
	default:
		w.failAt(w.pos-1, "unknown annotation element tag %#x", tag)
	}
}

// eachAttribute calls f for the attributes of the members and of the class, until one fails.
func (c *Class) eachAttribute(f func(*Attribute) error) error {
	for _, members := range c.memberTables() {
		for _, m := range members {
			for i := range m.Attributes {
				if err := f(&m.Attributes[i]); err != nil {
					if isMethodDescriptor(m.Descriptor) {
						return inMethod(m, err)
					}
					return err
				}
			}
		}
	}
	for i := range c.Attributes {
		if err := f(&c.Attributes[i]); err != nil {
			return err
		}
	}
	return nil
}

// Check decodes every attribute that the package knows, code included, and
// reports the first that is malformed. It does not verify the code.
func (c *Class) Check() error {
	w := indexWalker{pool: c.Pool, visit: func(int, Index, textRole) {}}
	return c.eachAttribute(w.walk)
}

// EachConstant visits the constants that an attribute uses, as far as its layout is known and it is well formed.
func (a *Attribute) EachConstant(p *Pool, visit func(Index)) {
	w := indexWalker{pool: p, visit: func(_ int, i Index, _ textRole) { visit(i) }}
	_ = w.walk(a)
}

// mapIndexes passes an attribute's two-byte indexes through replace, copying its data if one changes.
func (a *Attribute) mapIndexes(p *Pool, replace func(Index, textRole) Index) error {
	var edited []byte
	var narrow error
	w := indexWalker{pool: p, visit: func(at int, i Index, role textRole) {
		switch replacement := replace(i, role); {
		case replacement == i:
		case at < 0:
			narrow = errors.New("the constant of an ldc cannot move")
		default:
			if edited == nil {
				edited = slices.Clone(a.Data)
			}
			be.PutUint16(edited[at:], uint16(replacement))
		}
	}}
	err := cmp.Or(w.walk(a), narrow)
	if err == nil && edited != nil {
		a.Data = edited
	}
	return err
}

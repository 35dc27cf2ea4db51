package classfile

// An Index is a position in the constant pool. Zero means no constant.
type Index uint16

// A Tag is the kind of a constant.
type Tag uint8

// The kinds of constant.
const (
	TagNone               Tag = 0 // an index that holds no constant
	TagUtf8               Tag = 1
	TagInteger            Tag = 3
	TagFloat              Tag = 4
	TagLong               Tag = 5
	TagDouble             Tag = 6
	TagClass              Tag = 7
	TagString             Tag = 8
	TagFieldref           Tag = 9
	TagMethodref          Tag = 10
	TagInterfaceMethodref Tag = 11
	TagNameAndType        Tag = 12
	TagMethodHandle       Tag = 15
	TagMethodType         Tag = 16
	TagDynamic            Tag = 17
	TagInvokeDynamic      Tag = 18
	TagModule             Tag = 19
	TagPackage            Tag = 20
)

// IsRef reports whether the tag is that of a field or method reference.
func (t Tag) IsRef() bool { return isRef.has(t) }

type tagSet uint32

const (
	orNone        tagSet = 1 << TagNone // index 0 is allowed
	isUtf8        tagSet = 1 << TagUtf8
	isClass       tagSet = 1 << TagClass
	isNameAndType tagSet = 1 << TagNameAndType
	isHandle      tagSet = 1 << TagMethodHandle
	isModule      tagSet = 1 << TagModule
	isPackage     tagSet = 1 << TagPackage
	isFieldref    tagSet = 1 << TagFieldref
	isCallSite    tagSet = 1 << TagInvokeDynamic
	isWide        tagSet = 1<<TagLong | 1<<TagDouble
	isMethodref   tagSet = 1<<TagMethodref | 1<<TagInterfaceMethodref
	isRef                = isFieldref | isMethodref
	isDynamic            = 1<<TagDynamic | isCallSite
	isNumber             = 1<<TagInteger | 1<<TagFloat | isWide
	isLoadable           = isNumber | isClass | 1<<TagString | isHandle | 1<<TagMethodType | 1<<TagDynamic
)

func (s tagSet) has(t Tag) bool { return s>>t&1 != 0 }

// constantLayouts gives the size of each kind of constant, including its tag, and what its indexes may point at.
// first is for the index right after the tag, and last for the one that ends the constant.
var constantLayouts = [TagPackage + 1]struct {
	size        int
	first, last tagSet
}{
	TagUtf8:               {size: 3},
	TagInteger:            {size: 5},
	TagFloat:              {size: 5},
	TagLong:               {size: 9},
	TagDouble:             {size: 9},
	TagClass:              {size: 3, last: isUtf8},
	TagString:             {size: 3, last: isUtf8},
	TagFieldref:           {size: 5, first: isClass, last: isNameAndType},
	TagMethodref:          {size: 5, first: isClass, last: isNameAndType},
	TagInterfaceMethodref: {size: 5, first: isClass, last: isNameAndType},
	TagNameAndType:        {size: 5, first: isUtf8, last: isUtf8},
	TagMethodHandle:       {size: 4, last: isRef},
	TagMethodType:         {size: 3, last: isUtf8},
	TagDynamic:            {size: 5, last: isNameAndType},
	TagInvokeDynamic:      {size: 5, last: isNameAndType},
	TagModule:             {size: 3, last: isUtf8},
	TagPackage:            {size: 3, last: isUtf8},
}

// A Ref is a symbolic reference to a field or method; its descriptor tells which.
type Ref struct {
	Owner, Name, Descriptor string
	Interface               bool // an InterfaceMethodref
}

// IsMethod reports whether the reference is to a method.
func (r Ref) IsMethod() bool { return isMethodDescriptor(r.Descriptor) }

// A ReferenceKind says what a method handle does with its member.
type ReferenceKind uint8

// The kinds of method handle.
const (
	RefGetField ReferenceKind = 1 + iota
	RefGetStatic
	RefPutField
	RefPutStatic
	RefInvokeVirtual
	RefInvokeStatic
	RefInvokeSpecial
	RefNewInvokeSpecial
	RefInvokeInterface
)

var referenceOpcodes = [...]Opcode{
	RefGetField: Getfield, RefGetStatic: Getstatic, RefPutField: Putfield, RefPutStatic: Putstatic,
	RefInvokeVirtual: Invokevirtual, RefInvokeStatic: Invokestatic, RefInvokeSpecial: Invokespecial,
	RefNewInvokeSpecial: Invokespecial, RefInvokeInterface: Invokeinterface,
}

// A Handle is a member with a way to use it: a MethodHandle constant, or what
// a field or invoke instruction does.
type Handle struct {
	Kind ReferenceKind
	Ref
}

// HasReceiver reports whether the handle's first operand is the object that it works on.
func (h Handle) HasReceiver() bool {
	return h.Kind != RefGetStatic && h.Kind != RefPutStatic && h.Kind != RefInvokeStatic && h.Kind != RefNewInvokeSpecial
}

// Type returns what the handle takes, its receiver first, and what it gives (JVMS 5.4.3.5).
func (h Handle) Type() MethodType {
	var t MethodType
	switch h.Kind {
	case RefGetField, RefGetStatic:
		t.Result = Type(h.Descriptor)
	case RefPutField, RefPutStatic:
		t = MethodType{Params: []Type{Type(h.Descriptor)}, Result: Void}
	case RefNewInvokeSpecial:
		t = MethodType{Params: MethodTypeOf(h.Descriptor).Params, Result: TypeOf(h.Owner)}
	default:
		t = MethodTypeOf(h.Descriptor)
	}
	if h.HasReceiver() {
		t.Params = append([]Type{TypeOf(h.Owner)}, t.Params...)
	}
	return t
}

// effect returns how many slots the handle's instruction pops, and what it pushes.
func (h Handle) effect() (popped int, result Type) {
	switch h.Kind {
	case RefGetField, RefGetStatic:
		result = Type(h.Descriptor)
	case RefPutField, RefPutStatic:
		popped, result = Type(h.Descriptor).Slots(), Void
	default:
		popped, result = methodSlots(h.Descriptor)
	}
	if h.HasReceiver() || h.Kind == RefNewInvokeSpecial {
		popped++
	}
	return popped, result
}

// A Dynamic is a dynamically computed call site or constant.
type Dynamic struct {
	Name, Descriptor string
	Bootstrap        Handle
	Args             []Index // the bootstrap method's static arguments
}

package dex

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// A Class is a translated class. It shares no memory with the class file.
type Class struct {
	// Name is the internal name.
	Name string
	// Follows puts the class into the main dex file if a class in that file refers to it.
	Follows bool

	flags                                                      uint32
	self, super, interfaces, source, annotations, staticValues item
	// members holds static fields, instance fields, direct methods and virtual methods. Each list is sorted by index.
	members [4][]member
}

const (
	staticFields = iota
	instanceFields
	directMethods
	virtualMethods
)

type member struct {
	id, annotations, parameterAnnotations item
	flags                                 uint32
	code                                  packedCode
}

// These are the access flags that only dex has, and masks of the JVM's flags that dex keeps.
const (
	accConstructor          = 0x10000
	accDeclaredSynchronized = 0x20000

	classFlags       = classfile.AccPublic | classfile.AccFinal | classfile.AccInterface | classfile.AccAbstract | classfile.AccSynthetic | classfile.AccAnnotation | classfile.AccEnum
	visibilityFlags  = classfile.AccPublic | classfile.AccPrivate | classfile.AccProtected
	fieldFlags       = visibilityFlags | classfile.AccStatic | classfile.AccFinal | classfile.AccVolatile | classfile.AccTransient | classfile.AccSynthetic | classfile.AccEnum
	constructorFlags = visibilityFlags | classfile.AccStrict | classfile.AccVarargs | classfile.AccSynthetic
	methodFlags      = constructorFlags | classfile.AccStatic | classfile.AccFinal | classfile.AccSynchronized | classfile.AccBridge | classfile.AccNative | classfile.AccAbstract
)

// withSynthetic turns the Synthetic attribute, which classes before Java 5 use, into the flag.
func withSynthetic(flags classfile.Flags, attributes classfile.Attributes) classfile.Flags {
	if attributes.Find(classfile.AttrSynthetic) != nil {
		return flags | classfile.AccSynthetic
	}
	return flags
}

// A translator works on one class at a time, and keeps its buffers for the next.
type translator struct {
	names
	class     *classfile.Class
	constants []item // This caches the item of each constant, by its index in the class's pool.
	calls     []call // This caches the call of each method reference in the same way.
	// copies are the methods that privateCopyOf adds.
	copies []*classfile.Member
	// hasBooleanArrays says that some descriptor in the class names an array of booleans.
	hasBooleanArrays bool
	parts            []item
	words            []uint32
	slab             wordSlab
	method           methodTranslator
}

func newTranslator(p *Program) *translator {
	t := &translator{names: names{Program: p, recent: make([]recentItem, 1<<14)}}
	t.method.translator = t
	return t
}

// Translate returns a class in dex form. Its error is an [*UnsupportedError] or says that the class is malformed.
// An error inside a method is wrapped in a [classfile.MethodError].
func (p *Program) Translate(c *classfile.Class) (*Class, error) {
	t := p.translators.Get().(*translator)
	defer p.translators.Put(t)
	t.class, t.err, t.copies, t.hasBooleanArrays = c, nil, nil, c.Pool.Mentions("[Z")
	t.constants = append(t.constants[:0], make([]item, c.Pool.Len())...)
	t.calls = append(t.calls[:0], make([]call, c.Pool.Len())...)

	out := &Class{Name: strings.Clone(c.Name), flags: uint32(withSynthetic(c.Flags, c.Attributes) & classFlags), self: t.classOf(c.Name), annotations: t.classAnnotations()}
	if c.IsInterface() {
		out.flags |= uint32(classfile.AccAbstract) // Old compilers left this flag off interfaces.
	}
	if c.Super != "" {
		out.super = t.classOf(c.Super)
	}
	if source := c.SourceFile(); source != "" {
		out.source = t.stringOf(source)
	}
	var interfaces []item
	for _, name := range c.Interfaces {
		interfaces = append(interfaces, t.classOf(name))
	}
	out.interfaces = t.listOf(typeListItem, interfaces)
	t.addFields(out)
	if t.err != nil {
		return nil, t.err
	}
	err := t.addMethods(out, c.Methods)
	// Methods must be sorted, so if translating them made private copies, start again with the copies included.
	if err == nil && t.copies != nil {
		err = t.addMethods(out, slices.Concat(c.Methods, t.copies))
	}
	if err != nil {
		return nil, err
	}
	return out, nil
}

func (t *translator) addMethods(out *Class, methods []*classfile.Member) error {
	out.members[directMethods], out.members[virtualMethods] = nil, nil
	for _, m := range t.sorted(methods) {
		if t.addMethod(out, m); t.err != nil {
			if _, placed := errors.AsType[*classfile.MethodError](t.err); placed {
				return t.err
			}
			return &classfile.MethodError{Name: m.Name, Descriptor: m.Descriptor, Err: t.err}
		}
	}
	return nil
}

// sorted returns members in the order that their indexes will have.
func (t *translator) sorted(members []*classfile.Member) []*classfile.Member {
	compare := func(a, b *classfile.Member) int {
		if a.Name != b.Name {
			return compareText(a.Name, b.Name)
		}
		if a.Descriptor[0] != '(' {
			return compareText(a.Descriptor, b.Descriptor)
		}
		// No type's descriptor is a prefix of another's, so a list of parameters can be compared as one string.
		paramsA, resultA := splitDescriptor(a.Descriptor)
		paramsB, resultB := splitDescriptor(b.Descriptor)
		return cmp.Or(compareText(string(resultA), string(resultB)), compareText(paramsA, paramsB))
	}
	members = slices.Clone(members)
	slices.SortFunc(members, compare)
	for i := 1; i < len(members); i++ {
		if members[i-1].Name == members[i].Name && members[i-1].Descriptor == members[i].Descriptor {
			t.fail(errors.New("the class has two members " + classfile.DecodeText(members[i].Name+" "+members[i].Descriptor)))
		}
	}
	return members
}

func splitDescriptor(descriptor string) (params string, result classfile.Type) {
	end := strings.LastIndexByte(descriptor, ')')
	return descriptor[1:end], classfile.Type(descriptor[end+1:])
}

func (t *translator) addFields(out *Class) {
	var statics []*classfile.Member
	valued := 0
	for _, f := range t.sorted(t.class.Fields) {
		list := instanceFields
		if f.Flags.Has(classfile.AccStatic) {
			if list, statics = staticFields, append(statics, f); f.Attributes.Constant(classfile.AttrConstantValue) != 0 {
				valued = len(statics)
			}
		}
		out.members[list] = append(out.members[list], member{id: t.memberOf(t.class.Ref(f)), flags: uint32(withSynthetic(f.Flags, f.Attributes) & fieldFlags), annotations: t.memberAnnotations(f)})
	}
	if valued == 0 {
		return
	}
	e := t.encoder()
	e.uleb(valued)
	for _, f := range statics[:valued] {
		e.fieldValue(classfile.Type(f.Descriptor), f.Attributes.Constant(classfile.AttrConstantValue))
	}
	out.staticValues = e.finish(arrayItem)
}

func (t *translator) addMethod(out *Class, m *classfile.Member) {
	made := member{id: t.memberOf(t.class.Ref(m)), annotations: t.memberAnnotations(m), parameterAnnotations: t.parameterAnnotations(m)}
	switch flags := withSynthetic(m.Flags, m.Attributes) & methodFlags; {
	case m.Name == classfile.ClassInitName:
		made.flags = uint32(classfile.AccStatic|flags&classfile.AccSynthetic) | accConstructor
	case m.Name == classfile.InitName:
		made.flags = uint32(flags&constructorFlags) | accConstructor
	case flags.Has(classfile.AccAbstract): // Some class file versions allow the flags below here, but ART rejects the file.
		made.flags = uint32(flags &^ (classfile.AccStrict | classfile.AccSynchronized))
	case flags.Has(classfile.AccSynchronized) && !flags.Has(classfile.AccNative):
		made.flags = uint32(flags&^classfile.AccSynchronized) | accDeclaredSynchronized // The code takes the lock itself.
	default:
		made.flags = uint32(flags)
	}
	if flags := classfile.Flags(made.flags); !flags.HasAny(classfile.AccAbstract | classfile.AccNative) {
		if t.class.IsInterface() && m.Name != classfile.ClassInitName && t.MinAPI < DefaultMethodsAPI {
			t.fail(&UnsupportedError{What: "code in an interface", API: DefaultMethodsAPI})
		}
		if code := t.method.translate(m, made); code != nil {
			made.code = t.pack(code)
		}
	}
	list := virtualMethods
	if made.flags&(uint32(classfile.AccStatic|classfile.AccPrivate)|accConstructor) != 0 {
		list = directMethods
	}
	out.members[list] = append(out.members[list], made)
}

// constant returns the item for a string, class, member reference, method type or method handle of the class's pool.
func (t *translator) constant(i classfile.Index) item {
	if t.constants[i] != 0 {
		return t.constants[i]
	}
	switch p := t.class.Pool; p.Tag(i) {
	case classfile.TagUtf8:
		t.constants[i] = t.stringOf(p.Utf8(i))
	case classfile.TagString:
		t.constants[i] = t.stringOf(p.StringValue(i))
	case classfile.TagClass:
		t.constants[i] = t.classOf(p.ClassName(i))
	case classfile.TagMethodType:
		t.constants[i] = t.protoOf(p.MethodType(i))
	case classfile.TagMethodHandle:
		t.constants[i] = t.handleOf(p.Handle(i))
	case classfile.TagFieldref, classfile.TagMethodref, classfile.TagInterfaceMethodref:
		t.constants[i] = t.memberOf(p.Ref(i))
	case classfile.TagDynamic:
		t.fail(&UnsupportedError{What: "a dynamic constant"})
	default:
		t.fail(errors.New("a constant is of the wrong kind"))
	}
	return t.constants[i]
}

// handleKinds gives dex's numbers for the JVM's kinds of method handle.
var handleKinds = [...]int{
	classfile.RefPutStatic: 0, classfile.RefGetStatic: 1, classfile.RefPutField: 2, classfile.RefGetField: 3, classfile.RefInvokeStatic: 4,
	classfile.RefInvokeVirtual: 5, classfile.RefNewInvokeSpecial: 6, classfile.RefInvokeSpecial: 7, classfile.RefInvokeInterface: 8,
}

func (t *translator) handleOf(h classfile.Handle) item {
	if (h.Kind == classfile.RefInvokeVirtual || h.Kind == classfile.RefInvokeInterface) && t.ownFlags(h.Ref).Has(classfile.AccPrivate) {
		h.Kind = classfile.RefInvokeSpecial
	}
	return t.items.internParts(handleItem, makeItem(literalPart, handleKinds[h.Kind]), t.memberOf(h.Ref))
}

// ownFlags returns the flags of a method that the class itself declares, and 0 for any other method. It sets
// AccSuper's bit so that the flags of a declared method are never 0.
func (t *translator) ownFlags(ref classfile.Ref) classfile.Flags {
	if ref.Owner != t.class.Name {
		return 0
	}
	if m := t.class.Method(ref.Name, ref.Descriptor); m != nil {
		return m.Flags | classfile.AccSuper
	}
	return 0
}

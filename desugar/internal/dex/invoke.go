package dex

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// A call holds what is needed to translate the calls of one method reference. It is worked out once for each class.
type call struct {
	method, proto item // proto is set only if the method is signature polymorphic.
	slots         int  // This counts the parameters, without the receiver.
	result        value
	returns       bool
	// own holds the method's flags if the class itself declares it, and is 0 otherwise.
	own                     classfile.Flags
	isConstructor, ofObject bool
}

func callOf(descriptor string) (c call) {
	var buffer [16]classfile.Type
	for _, t := range classfile.AppendParams(buffer[:0], descriptor) {
		c.slots += t.Slots()
	}
	if _, result := splitDescriptor(descriptor); result != classfile.Void {
		c.result, c.returns = valueOf(result), true
	}
	return c
}

// objectMethods are the methods of Object that javac may call through an interface. Old versions of ART do not
// find them there.
var objectMethods = [...][2]string{
	{"toString", "()Ljava/lang/String;"}, {"hashCode", "()I"}, {"equals", "(Ljava/lang/Object;)Z"}, {"getClass", "()Ljava/lang/Class;"},
	{"notify", "()V"}, {"notifyAll", "()V"}, {"wait", "()V"}, {"wait", "(J)V"}, {"wait", "(JI)V"},
}

// IsPolymorphic reports whether a call needs invoke-polymorphic. Below [MethodHandlesAPI] it is
// written as a plain call, which fails with NoSuchMethodError.
func IsPolymorphic(ref classfile.Ref) bool { return polymorphicResult(ref) != "" }

// polymorphicResult returns the declared result of a signature polymorphic method, and "" for any other.
func polymorphicResult(ref classfile.Ref) classfile.Type {
	startsWith := func(starts ...string) bool {
		return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(ref.Name, start) })
	}
	switch {
	case ref.Owner == "java/lang/invoke/MethodHandle" && (ref.Name == "invoke" || ref.Name == "invokeExact"):
		return classfile.Object
	case ref.Owner != "java/lang/invoke/VarHandle" || ref.Name == "getClass":
	case startsWith("compareAndSet", "weakCompareAndSet"):
		return classfile.Boolean
	case startsWith("set"):
		return classfile.Void
	case startsWith("get", "compareAndExchange"):
		return classfile.Object
	}
	return ""
}

func (m *methodTranslator) callAt(i classfile.Index) *call {
	c := &m.calls[i]
	if c.method != 0 {
		return c
	}
	ref := m.class.Pool.Ref(i)
	*c = callOf(ref.Descriptor)
	c.own, c.isConstructor = m.ownFlags(ref), ref.Name == classfile.InitName
	if result := polymorphicResult(ref); result != "" && m.MinAPI >= MethodHandlesAPI {
		c.proto, ref.Descriptor = m.protoOf(ref.Descriptor), classfile.MethodDescriptor(result, "["+classfile.Object)
	}
	if c.ofObject = ref.Interface && slices.Contains(objectMethods[:], [2]string{ref.Name, ref.Descriptor}); c.ofObject {
		ref.Owner = classfile.ObjectClass
	}
	c.method = m.memberOf(ref)
	return c
}

func (m *methodTranslator) emitInvoke(jvm classfile.Opcode, i classfile.Index) {
	tag := m.class.Pool.Tag(i)
	if tag != classfile.TagMethodref && tag != classfile.TagInterfaceMethodref {
		m.fail(errWrongConstant)
		return
	}
	c := m.callAt(i)
	op, target, slots := opInvokeVirtual, c.method, c.slots+1
	switch {
	case jvm == classfile.Invokestatic:
		op, slots = opInvokeStatic, c.slots
	case c.isConstructor || c.own.Has(classfile.AccPrivate):
		op = opInvokeDirect
	case c.proto != 0:
		op = opInvokePolymorphic
	case jvm == classfile.Invokeinterface && !c.ofObject:
		op = opInvokeInterface
	// In an interface, invoke-super also reaches its own methods, since ART starts its search at the interface that is named.
	case jvm == classfile.Invokespecial && (c.own == 0 || m.class.IsInterface()):
		op = opInvokeSuper
	case jvm == classfile.Invokespecial && !(c.own | m.class.Flags).Has(classfile.AccFinal):
		op, target = opInvokeDirect, m.privateCopyOf(m.class.Pool.Ref(i))
	}
	if tag == classfile.TagInterfaceMethodref && !c.ofObject && op != opInvokeInterface && m.MinAPI < DefaultMethodsAPI {
		m.fail(&UnsupportedError{What: "a static, super or private call of an interface's method", API: DefaultMethodsAPI})
	}
	m.emitCall(op, target, slots, c.proto)
	m.emitMoveResult(c)
}

// privateCopyOf returns a private copy of a method of the class. Dex has no other way to call that method without
// virtual dispatch.
func (t *translator) privateCopyOf(ref classfile.Ref) item {
	original := t.class.Method(ref.Name, ref.Descriptor)
	if original.Flags.HasAny(classfile.AccAbstract | classfile.AccNative | classfile.AccStatic) {
		t.fail(&UnsupportedError{What: "a non-virtual call of an abstract, native or static method of the same class"})
	}
	ref.Name += "$nonvirtual"
	if !slices.ContainsFunc(t.copies, func(m *classfile.Member) bool { return m.Name == ref.Name && m.Descriptor == ref.Descriptor }) {
		private := *original
		private.Name, private.Flags = ref.Name, original.Flags&^visibilityFlags|classfile.AccPrivate|classfile.AccSynthetic
		private.Attributes = slices.DeleteFunc(slices.Clone(original.Attributes), func(a classfile.Attribute) bool { return a.Name != classfile.AttrCode })
		t.copies = append(t.copies, &private)
	}
	return t.memberOf(ref)
}

func (m *methodTranslator) emitInvokeCustom(in *instruction) {
	p, i := m.class.Pool, classfile.Index(in.operand)
	if p.Tag(i) != classfile.TagInvokeDynamic {
		m.fail(errWrongConstant)
		return
	}
	site := p.Dynamic(i)
	if m.MinAPI < MethodHandlesAPI {
		m.fail(&UnsupportedError{What: "a call site that is linked by " + classfile.BinaryName(site.Bootstrap.Owner+"/"+site.Bootstrap.Name), API: MethodHandlesAPI})
	}
	e := m.encoder()
	e.uleb(3 + len(site.Args))
	e.item(m.handleOf(site.Bootstrap))
	e.item(m.stringOf(site.Name))
	e.item(m.protoOf(site.Descriptor))
	for _, arg := range site.Args {
		e.fieldValue(p.TypeOf(arg), arg)
	}
	// The JVM links each invokedynamic instruction separately, so each gets a call site of its own.
	c := callOf(site.Descriptor)
	m.emitCall(opInvokeCustom, m.items.internParts(callSiteItem, e.finish(arrayItem), m.id, makeItem(literalPart, int(m.next))), c.slots, 0)
	m.emitMoveResult(&c)
}

// emitCall pops arguments that fill the given number of slots, and emits an instruction that takes their registers
// as a list or as a range.
func (m *methodTranslator) emitCall(op opcode, target item, slots int, proto item) {
	const longestList = 5
	first := m.below(len(m.stack), slots)
	arguments := m.stack[first:]
	if m.stack = m.stack[:first]; m.err != nil {
		return
	}
	fitsList, isRange, next := slots <= longestList, true, 0
	for i := range arguments {
		v := &arguments[i]
		if v.isConstant {
			m.sendHome(v)
		}
		fitsList = fitsList && v.register+v.kind.slots() <= fourBits
		isRange, next = isRange && (i == 0 || v.register == next), v.register+v.kind.slots()
	}
	if !fitsList && !isRange && slots <= min(longestList, scratchRegisters) {
		fitsList, next = true, 0
		for i := range arguments {
			if v := &arguments[i]; v.register+v.kind.slots() > fourBits {
				m.move(v.kind, next, v.register)
				v.register, next = next, next+v.kind.slots()
			}
		}
	}
	// If the result goes straight into a variable, free that variable now: no move may come between the call and its move-result.
	if store := &m.instructions[m.next]; store.op >= classfile.Istore && store.op <= classfile.Astore {
		m.vacate(m.local(int(store.operand)), kindsByType[store.op-classfile.Istore].slots())
	}
	if fitsList {
		list, n := 0, 0
		for _, v := range arguments {
			for half := range v.kind.slots() {
				list, n = list|(v.register+half)<<(4*n), n+1
			}
		}
		m.emitWithItem(op, slots<<4|list>>16, target, uint16(list))
	} else {
		for i := 0; i < len(arguments) && !isRange; i++ {
			m.sendHome(&arguments[i])
		}
		if slots >= eightBits {
			m.fail(errStack)
		}
		m.emitWithItem(rangeFormOf(op), slots, target, uint16(arguments[0].register))
	}
	if proto != 0 {
		m.out.references = append(m.out.references, reference{m.position(), proto})
		m.out.units = append(m.out.units, 0)
	}
	m.out.outs = max(m.out.outs, uint16(slots))
}

func rangeFormOf(op opcode) opcode {
	if op >= opInvokeVirtual && op <= opInvokeInterface {
		return op + opInvokeVirtualRng - opInvokeVirtual
	}
	return op + 1
}

func (m *methodTranslator) emitMoveResult(c *call) {
	switch next := m.instructions[m.next].op; {
	case !c.returns:
	case (next == classfile.Pop || next == classfile.Pop2) && m.nextIsInBlock():
		m.push(value{kind: c.result.kind, isConstant: true}) // The result is popped at once, so a placeholder will do.
	default:
		m.emit(opMoveResult+opcode(c.result.kind), m.produce(c.result, eightBits))
	}
}

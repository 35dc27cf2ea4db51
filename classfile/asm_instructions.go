package classfile

import (
	"fmt"
	"slices"
	"strings"
)

// Op emits instructions that have no operands.
func (a *Asm) Op(ops ...Opcode) {
	for _, op := range ops {
		if opcodes[op].size != 1 {
			a.Fail(fmt.Errorf("opcode %d is not an instruction without operands", op))
		}
		a.emit(op)
	}
}

// Iconst pushes an int.
func (a *Asm) Iconst(v int32) {
	switch {
	case v >= -1 && v <= 5:
		a.emit(Opcode(int32(Iconst0) + v))
	case v == int32(int8(v)):
		a.emit(Bipush, byte(v))
	case v == int32(int16(v)):
		a.emit(Sipush, byte(v>>8), byte(v))
	default:
		a.Ldc(a.pool.AddInteger(v))
	}
}

// Ldc pushes a constant of the pool.
func (a *Asm) Ldc(i Index) {
	slots := a.pool.TypeOf(i).Slots()
	switch {
	case slots == 2:
		a.emitIndexed(Ldc2W, i)
	case i > 0xFF:
		a.emitIndexed(LdcW, i)
	default:
		a.emit(Ldc, byte(i))
	}
	a.grow(slots)
}

// LdcString pushes a string.
func (a *Asm) LdcString(text string) { a.Ldc(a.pool.AddString(text)) }

// LdcClass pushes the Class object of any type.
func (a *Asm) LdcClass(t Type) {
	if t.IsReference() {
		a.Ldc(a.pool.AddClass(t.ClassName()))
		return
	}
	a.Getstatic(Ref{Owner: t.Box(), Name: "TYPE", Descriptor: "Ljava/lang/Class;"})
}

// typed returns the variant for t of a load, store or return whose int variant is op.
func typed(op Opcode, t Type) Opcode {
	if t.IsReference() {
		return op + 4
	}
	return op + Opcode(1+strings.Index("JFD", string(t)))
}

func (a *Asm) emitLocal(plain, short Opcode, l Local) {
	switch op := typed(plain, l.Type); {
	case l.Slot < 4:
		a.emit(short + 4*(op-plain) + Opcode(l.Slot))
	case l.Slot <= 0xFF:
		a.emit(op, byte(l.Slot))
	default:
		a.emit(Wide)
		a.emit(op, byte(l.Slot>>8), byte(l.Slot))
	}
}

// Load pushes variables.
func (a *Asm) Load(locals ...Local) {
	for _, l := range locals {
		a.emitLocal(Iload, Iload0, l)
	}
}

// Aload pushes the reference in a slot.
func (a *Asm) Aload(slot int) { a.Load(Local{Slot: slot, Type: Object}) }

// Store pops a value into a variable.
func (a *Asm) Store(l Local) { a.emitLocal(Istore, Istore0, l) }

// Spill pops values, the last type on top, into new variables.
func (a *Asm) Spill(types ...Type) []Local {
	locals := make([]Local, len(types))
	for i, t := range types {
		locals[i] = a.NewLocal(t)
	}
	for _, l := range slices.Backward(locals) {
		a.Store(l)
	}
	return locals
}

// Unspill pushes spilled values back. It clears the variables that held
// references, which would keep their objects alive until the method returns.
func (a *Asm) Unspill(locals ...Local) {
	for _, l := range locals {
		a.Load(l)
		if l.Type.IsReference() {
			a.Op(AconstNull)
			a.Store(l)
		}
	}
}

// Discard pops a value of any type; for Void it does nothing.
func (a *Asm) Discard(t Type) {
	if t != Void {
		a.emit(Pop + Opcode(t.Slots()-1))
	}
}

// Return returns a value of any type, or nothing for Void.
func (a *Asm) Return(t Type) {
	if t == Void {
		a.emit(Return)
		return
	}
	a.emit(typed(Ireturn, t))
}

// New pushes an uninitialised object.
func (a *Asm) New(className string) { a.emitIndexed(NewObject, a.pool.AddClass(className)) }

// Checkcast casts the reference on top.
func (a *Asm) Checkcast(className string) { a.emitIndexed(Checkcast, a.pool.AddClass(className)) }

// Instanceof tests the reference on top.
func (a *Asm) Instanceof(className string) { a.emitIndexed(Instanceof, a.pool.AddClass(className)) }

// Anewarray pops a length and pushes an array of references.
func (a *Asm) Anewarray(elementClass string) { a.emitIndexed(Anewarray, a.pool.AddClass(elementClass)) }

// ArrayOf pushes an array of n references. It calls push for each index, which must push that element.
func (a *Asm) ArrayOf(elementClass string, n int, push func(i int)) {
	a.Iconst(int32(n))
	a.Anewarray(elementClass)
	for i := range n {
		a.Op(Dup)
		a.Iconst(int32(i))
		push(i)
		a.Op(Aastore)
	}
}

// Access emits the field or invoke instruction of a handle. For a
// RefNewInvokeSpecial that is just the constructor's invokespecial.
func (a *Asm) Access(h Handle) {
	if h.Kind < RefGetField || h.Kind > RefInvokeInterface {
		a.Fail(fmt.Errorf("no method handle has kind %d", h.Kind))
		return
	}
	op := referenceOpcodes[h.Kind]
	popped, result := h.effect()
	a.emitIndexed(op, a.pool.AddRef(h.Ref))
	if op == Invokeinterface {
		a.bytecode = append(a.bytecode, byte(popped), 0)
	}
	a.grow(result.Slots() - popped)
}

// Getfield emits getfield.
func (a *Asm) Getfield(field Ref) { a.Access(Handle{RefGetField, field}) }

// Putfield emits putfield.
func (a *Asm) Putfield(field Ref) { a.Access(Handle{RefPutField, field}) }

// Getstatic emits getstatic.
func (a *Asm) Getstatic(field Ref) { a.Access(Handle{RefGetStatic, field}) }

// Putstatic emits putstatic.
func (a *Asm) Putstatic(field Ref) { a.Access(Handle{RefPutStatic, field}) }

// Invokestatic emits invokestatic.
func (a *Asm) Invokestatic(method Ref) { a.Access(Handle{RefInvokeStatic, method}) }

// Invokespecial emits invokespecial.
func (a *Asm) Invokespecial(method Ref) { a.Access(Handle{RefInvokeSpecial, method}) }

// Invokevirtual emits invokevirtual, or invokeinterface for a method of an interface.
func (a *Asm) Invokevirtual(method Ref) {
	if method.Interface {
		a.Access(Handle{RefInvokeInterface, method})
		return
	}
	a.Access(Handle{RefInvokeVirtual, method})
}

// Invokedynamic emits invokedynamic.
func (a *Asm) Invokedynamic(site Dynamic) {
	a.emitIndexed(Invokedynamic, a.pool.AddDynamic(site))
	a.bytecode = append(a.bytecode, 0, 0)
	popped, result := methodSlots(site.Descriptor)
	a.grow(result.Slots() - popped)
}

// Call does what a method handle does, with the operands that push pushes.
func (a *Asm) Call(h Handle, push func()) {
	if h.Kind == RefNewInvokeSpecial {
		a.New(h.Owner)
		a.Op(Dup)
	}
	push()
	a.Access(h)
}

// Construct pushes a new object, made from the arguments that push pushes.
func (a *Asm) Construct(className string, params []Type, push func()) {
	a.Call(Handle{RefNewInvokeSpecial, Constructor(className, params...)}, push)
}

// Constructor returns a reference to a constructor.
func Constructor(className string, params ...Type) Ref {
	return Ref{Owner: className, Name: InitName, Descriptor: MethodDescriptor(Void, params...)}
}

package lambdaclass

import (
	"errors"
	"slices"
	"strconv"

	"example.com/desugar/classfile"
	"example.com/desugar/internal/arena"
)

// A Lambda is the class for one site.
type Lambda struct {
	Site
	Name  string
	Major uint16
	// SourceFile is the file that stack traces name for the class, or "".
	SourceFile string

	// Via is a static method through which the class reaches Impl, if it may not call Impl itself. It takes Impl's
	// operands, or their erasures, and it may narrow the receiver.
	Via classfile.Handle
	// ByHandle makes the class call Impl through a method handle that the site passes in. The capturing class then
	// needs no accessor.
	ByHandle bool
	// Shared makes a site that captures nothing always give the same instance.
	Shared bool
	// Form is how instances are serialized.
	Form Form
}

const (
	generated    = classfile.AccSynthetic
	methodHandle = "java/lang/invoke/MethodHandle"
)

// Build returns the class.
func (l Lambda) Build() (*classfile.Class, error) { return l.BuildIn(nil) }

// BuildIn is Build in an arena. Only this module's own pipeline has one.
func (l Lambda) BuildIn(in *arena.Arena) (*classfile.Class, error) {
	c := classfile.NewIn(in, l.Major, classfile.AccFinal|classfile.AccSuper|generated, l.Name, classfile.ObjectClass, l.Interfaces()...)
	b := &builder{Lambda: l, class: c}
	for i, t := range l.fieldTypes() {
		b.fields = append(b.fields, c.Ref(c.AddField(classfile.AccPrivate|classfile.AccFinal|generated, "arg$"+strconv.Itoa(i+1), t)))
	}
	b.method(0, classfile.InitName, l.constructor().Descriptor, b.emitConstructor)
	for _, descriptor := range l.descriptors() {
		flags := classfile.AccPublic
		if descriptor != l.Descriptor {
			flags |= classfile.AccBridge
		}
		b.method(flags, l.Method, descriptor, func(a *classfile.Asm) { b.emitCall(a, classfile.MethodTypeOf(descriptor)) })
	}
	if l.isShared() {
		b.addSharedInstance()
	}
	if l.Form != nil {
		l.Form.addTo(b)
	}
	if l.SourceFile != "" {
		c.Attributes.SetConstant(classfile.AttrSourceFile, c.Pool.AddUtf8(l.SourceFile))
	}
	return c, b.err
}

// EmitSite emits the replacement for the invokedynamic instruction. It has no branch, and leaves the same type on
// the stack, so the frames of the capturing class only move.
func (l Lambda) EmitSite(a *classfile.Asm) {
	if l.isShared() {
		a.Invokestatic(l.sharedGetter())
		return
	}
	if l.ByHandle {
		a.Ldc(a.Pool().AddHandle(l.Impl))
	}
	types, slots := l.fieldTypes(), 0
	for _, t := range types {
		slots += t.Slots()
	}
	switch slots { // The new object must be moved below its arguments on the stack.
	case 0:
		a.New(l.Name)
		a.Op(classfile.Dup)
	case 1:
		a.New(l.Name)
		a.Op(classfile.DupX1, classfile.Swap)
	case 2:
		a.New(l.Name)
		a.Op(classfile.DupX2, classfile.DupX2, classfile.Pop)
	default:
		captures := a.Spill(types...)
		a.New(l.Name)
		a.Op(classfile.Dup)
		a.Unspill(captures...)
	}
	a.Invokespecial(l.constructor())
	// Without the cast the verifier would load the interface, which may be an absent, optional one.
	a.Checkcast(l.Interface)
}

func (l Lambda) fieldTypes() []classfile.Type {
	if l.ByHandle {
		return append(slices.Clip(l.Captures), classfile.TypeOf(methodHandle))
	}
	return l.Captures
}

func (l Lambda) constructor() classfile.Ref { return classfile.Constructor(l.Name, l.fieldTypes()...) }

func (l Lambda) isShared() bool { return l.Shared && len(l.fieldTypes()) == 0 }

func (l Lambda) sharedGetter() classfile.Ref {
	return classfile.Ref{Owner: l.Name, Name: "shared$", Descriptor: classfile.MethodDescriptor(classfile.TypeOf(l.Interface))}
}

type builder struct {
	Lambda
	class  *classfile.Class
	fields []classfile.Ref
	err    error
}

func (b *builder) method(flags classfile.Flags, name, descriptor string, emit func(*classfile.Asm)) {
	_, err := b.class.AddMethod(flags|generated, name, descriptor, emit)
	b.err = errors.Join(b.err, err)
}

func (b *builder) loadField(a *classfile.Asm, i int) {
	a.Aload(0)
	a.Getfield(b.fields[i])
}

// emitConstructor writes: Lambda(A a, ...) { super(); this.arg$1 = a; ... }
func (b *builder) emitConstructor(a *classfile.Asm) {
	a.Aload(0)
	a.Invokespecial(classfile.Ref{Owner: classfile.ObjectClass, Name: classfile.InitName, Descriptor: "()V"})
	for i, param := range a.Params() {
		a.Aload(0)
		a.Load(param)
		a.Putfield(b.fields[i])
	}
	a.Return(classfile.Void)
}

// emitCall writes: R method(P p, ...) { return (R) impl(arg$1, ..., (Q) p, ...); }
func (b *builder) emitCall(a *classfile.Asm, method classfile.MethodType) {
	impl, instantiated := b.Impl.Type(), classfile.MethodTypeOf(b.Instantiated)
	call := b.Impl
	if b.ByHandle {
		b.loadField(a, len(b.Captures))
		call = classfile.Handle{Kind: classfile.RefInvokeVirtual, Ref: classfile.Ref{Owner: methodHandle, Name: "invoke", Descriptor: impl.Descriptor()}}
	} else if b.Via != (classfile.Handle{}) {
		call = b.Via
		if receiver := call.Type().Params; b.Impl.HasReceiver() && receiver[0] != classfile.Object {
			impl.Params[0] = receiver[0]
		}
	}
	a.Call(call, func() {
		for i := range b.Captures {
			b.loadField(a, i)
		}
		for i, param := range a.Params() {
			a.Load(param)
			from := param.Type
			if checked := instantiated.Params[i]; from.IsReference() && checked.IsReference() {
				a.Cast(from, checked)
				from = checked
			}
			a.Convert(from, impl.Params[len(b.Captures)+i])
		}
	})
	if call == b.Via && impl.Result.IsReference() {
		a.Cast(classfile.MethodTypeOf(call.Descriptor).Result, impl.Result)
	}
	a.Convert(impl.Result, method.Result)
	a.Return(method.Result)
}

// addSharedInstance writes:
//
//	private static Lambda instance;
//	static { shared$(); }
//	static Interface shared$() { if (instance == null) instance = new Lambda(); return instance; }
//
// The class's initialisation lock makes the instance unique. A final field would
// not do: the interface's initialiser runs first, and may evaluate this very site.
func (b *builder) addSharedInstance() {
	instance := b.class.Ref(b.class.AddField(classfile.AccPrivate|classfile.AccStatic|generated, "instance", classfile.TypeOf(b.Name)))
	getter := b.sharedGetter()
	b.method(classfile.AccStatic, getter.Name, getter.Descriptor, func(a *classfile.Asm) {
		made := a.NewLabel()
		a.Getstatic(instance)
		a.Branch(classfile.Ifnonnull, made)
		a.Construct(b.Name, nil, func() {})
		a.Putstatic(instance)
		a.Bind(made, classfile.EntryFrame)
		a.Getstatic(instance)
		a.Return(classfile.Object)
	})
	b.method(classfile.AccStatic, classfile.ClassInitName, "()V", func(a *classfile.Asm) {
		a.Invokestatic(getter)
		a.Op(classfile.Pop)
		a.Return(classfile.Void)
	})
}

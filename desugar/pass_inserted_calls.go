package desugar

import "example.com/desugar/classfile"

var requireNonNull = method("java/util/Objects", "requireNonNull", "(Ljava/lang/Object;)Ljava/lang/Object;")

const addSuppressedName, addSuppressedDescriptor = "addSuppressed", "(Ljava/lang/Throwable;)V"

// lowerInsertedCalls replaces, for Java 6 and 5, the Java 7 calls that javac adds
// on its own: the null checks, and try-with-resources' addSuppressed.
func lowerInsertedCalls(_ *unit, c *class) error {
	isInserted := func(i classfile.Index) bool {
		ref := c.Pool.Ref(i)
		if ref != requireNonNull && (ref.Name != addSuppressedName || ref.Descriptor != addSuppressedDescriptor) {
			return false
		}
		owner := c.view.Lookup(ref.Owner)
		_, present := owner.Resolve(ref.Name, ref.Descriptor)
		return !present && (ref == requireNonNull || owner.Extends(throwableClass))
	}
	helpers := map[string]classfile.Ref{}
	return c.rewrite(methodTags, isInserted, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		name := c.Pool.Ref(in.Index()).Name
		if _, built := helpers[name]; !built {
			descriptor, emit := requireNonNull.Descriptor, emitRequireNonNull
			if name == addSuppressedName {
				descriptor, emit = classfile.WithReceiver(throwableClass, addSuppressedDescriptor), emitAddSuppressed
			}
			helpers[name] = c.addHelper(a, name+"$", descriptor, c.originAt(m, in.PC), emit)
		}
		a.Invokestatic(helpers[name])
	})
}

// emitRequireNonNull writes: if (o == null) throw new NullPointerException(); return o;
func emitRequireNonNull(a *classfile.Asm) {
	present := a.NewLabel()
	a.Aload(0)
	a.Branch(classfile.Ifnonnull, present)
	a.Construct("java/lang/NullPointerException", nil, func() {})
	a.Op(classfile.Athrow)
	a.Bind(present, classfile.EntryFrame)
	a.Aload(0)
	a.Return(classfile.Object)
}

// emitAddSuppressed calls addSuppressed on a JVM that has it. An older one has nowhere to keep the exception.
func emitAddSuppressed(a *classfile.Asm) {
	call := classfile.Handle{Kind: classfile.RefInvokeVirtual, Ref: method(throwableClass, addSuppressedName, addSuppressedDescriptor)}
	emitReflectiveCall(a, call, func() { a.LdcClass(throwableType) }, func() { a.Return(classfile.Void) })
}

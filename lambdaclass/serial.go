package lambdaclass

import "example.com/desugar/classfile"

// A Form is a way to serialize a lambda.
type Form interface{ addTo(*builder) }

// AsSerializedLambda is the JDK's form. The capturing class's $deserializeLambda$ reads it, both before and after desugaring.
type AsSerializedLambda struct {
	// Impl is the implementation as the JVM would report it.
	Impl classfile.Handle
}

// addTo writes: private Object writeReplace() { return new SerializedLambda(Outer.class, ..., new Object[] {arg$1, ...}); }
func (f AsSerializedLambda) addTo(b *builder) {
	const text = classfile.String
	params := []classfile.Type{"Ljava/lang/Class;", text, text, text, classfile.Int, text, text, text, text, "[" + classfile.Object}
	b.method(classfile.AccPrivate|classfile.AccFinal, "writeReplace", "()Ljava/lang/Object;", func(a *classfile.Asm) {
		a.Construct("java/lang/invoke/SerializedLambda", params, func() {
			a.LdcClass(classfile.TypeOf(b.CapturingClass))
			a.LdcString(b.Interface)
			a.LdcString(b.Method)
			a.LdcString(b.Descriptor)
			a.Iconst(int32(f.Impl.Kind))
			a.LdcString(f.Impl.Owner)
			a.LdcString(f.Impl.Name)
			a.LdcString(f.Impl.Descriptor)
			a.LdcString(b.Instantiated)
			a.ArrayOf(classfile.ObjectClass, len(b.Captures), func(i int) {
				b.loadField(a, i)
				a.Box(b.Captures[i])
			})
		})
		a.Return(classfile.Object)
	})
}

// AsItself serializes a lambda as an ordinary object, for a Java that has no SerializedLambda.
type AsItself struct {
	// SerialVersionUID keeps a stream from being read as another lambda that has
	// come to have the same class name. See [Fingerprint].
	SerialVersionUID int64
}

func (f AsItself) addTo(b *builder) {
	b.class.PinSerialVersion(f.SerialVersionUID)
	if b.isShared() {
		b.method(classfile.AccPrivate, "readResolve", "()Ljava/lang/Object;", func(a *classfile.Asm) {
			a.Invokestatic(b.sharedGetter())
			a.Return(classfile.Object)
		})
	}
}

// Refused is for a lambda that was not compiled as serializable although its interface is.
type Refused struct{}

func (Refused) addTo(b *builder) {
	refuse := func(a *classfile.Asm) {
		a.Construct("java/io/NotSerializableException", []classfile.Type{classfile.String}, func() { a.LdcString("Non-serializable lambda") })
		a.Op(classfile.Athrow)
	}
	b.method(classfile.AccPrivate, "writeObject", "(Ljava/io/ObjectOutputStream;)V", refuse)
	b.method(classfile.AccPrivate, "readObject", "(Ljava/io/ObjectInputStream;)V", refuse)
}

package passes

import (
	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

// keepRecordSerialization makes the class serialize as a record does: by its
// components alone, with version 0 by default, and back through the canonical constructor.
func keepRecordSerialization(u *unit.Unit, c *unit.Class, names []string, types []classfile.Type) error {
	for _, ignored := range []*classfile.Member{
		c.Method("writeObject", "(Ljava/io/ObjectOutputStream;)V"), c.Method("readObject", "(Ljava/io/ObjectInputStream;)V"),
		c.Method("readObjectNoData", "()V"), c.Field("serialPersistentFields", "[Ljava/io/ObjectStreamField;"),
	} {
		if ignored != nil && ignored.Flags.Has(classfile.AccPrivate) {
			u.RenameMember(c, ignored, c.FreeMethodName(ignored.Name+"$ignored"))
		}
	}
	if _, heeded := c.SerialVersionHolder(); !heeded && u.FreeSerialVersionName(c) {
		c.PinSerialVersion(0)
	}
	const resolveName, resolveDescriptor = "readResolve", "()Ljava/lang/Object;"
	flags, declared := classfile.AccPrivate, c.Method(resolveName, resolveDescriptor)
	if declared != nil {
		flags = declared.Flags & (classfile.AccPublic | classfile.AccProtected | classfile.AccPrivate)
		u.RenameMember(c, declared, c.FreeMethodName(resolveName+"$declared"))
	}
	// try { r = new R(this.a, ...); } catch (Exception e) { throw new InvalidObjectException(e.getMessage()).initCause(e); }
	_, err := c.AddMethod(flags, resolveName, resolveDescriptor, unit.Origin{}, func(a *classfile.Asm) {
		start, refused := a.Mark(), a.NewLabel()
		a.Construct(c.Name, types, func() {
			for i, name := range names {
				a.Aload(0)
				a.Getfield(classfile.Ref{Owner: c.Name, Name: name, Descriptor: string(types[i])})
			}
		})
		a.Catch(start, a.Mark(), refused, "java/lang/Exception")
		if declared != nil && !declared.Flags.Has(classfile.AccStatic) {
			a.Invokespecial(c.Ref(declared))
		}
		a.Return(classfile.Object)

		a.Bind(refused, classfile.Holding(emit.ThrowableType))
		cause := a.Spill(emit.ThrowableType)
		a.Construct("java/io/InvalidObjectException", []classfile.Type{classfile.String}, func() {
			a.Load(cause...)
			a.Invokevirtual(emit.Method(emit.ThrowableClass, "getMessage", "()Ljava/lang/String;"))
		})
		a.Load(cause...)
		a.Invokevirtual(emit.Method(emit.ThrowableClass, "initCause", "(Ljava/lang/Throwable;)Ljava/lang/Throwable;"))
		a.Op(classfile.Athrow)
	})
	return err
}

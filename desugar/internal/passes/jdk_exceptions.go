package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

const jdkExceptionsClass = abi.RuntimePackage + "lang/JdkExceptions"

// thrownByNewerJVMs are the support classes whose counterparts in the JDK come out of code that is not lowered, such as setAccessible.
var thrownByNewerJVMs = []string{
	abi.RuntimePackage + "io/UncheckedIOException", abi.RuntimePackage + "lang/IllegalCallerException", abi.RuntimePackage + "lang/reflect/InaccessibleObjectException",
	abi.RuntimePackage + "lang/WrongThreadException",
}

func mayExpectJDKException(c *unit.Class) bool {
	isExpected := func(name string) bool { return c.UsesShared(name) && c.Pool.HasClass(name) }
	return len(c.SharedUses()) > 0 && c.PlatformHas(program.StackMapVerifier) && c.Release() >= abi.InvokedynamicRelease && slices.ContainsFunc(thrownByNewerJVMs, isExpected)
}

// acceptJDKExceptions lets code that expects a support class's exception get that of a newer JVM too, as a copy:
//
//	catch (InaccessibleObjectException e) {   =>  catch (RuntimeException any) { e = JdkExceptions.filter(any, new Class[] {InaccessibleObjectException.class});
//	e instanceof InaccessibleObjectException  =>  JdkExceptions.convert(e) instanceof InaccessibleObjectException
func acceptJDKExceptions(u *unit.Unit, c *unit.Class) error {
	isThrown := func(i classfile.Index) bool { return slices.Contains(thrownByNewerJVMs, c.Pool.ClassName(i)) }
	err := c.Rewrite([]classfile.Tag{classfile.TagClass}, isThrown, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		if in.Op != classfile.Instanceof && in.Op != classfile.Checkcast {
			return
		}
		u.InvokeRuntime(a, c, emit.Method(jdkExceptionsClass, "convert", classfile.MethodDescriptor(classfile.Object, classfile.Object)))
		if name := c.Pool.ClassName(in.Index()); in.Op == classfile.Instanceof {
			a.Instanceof(name)
		} else {
			a.Checkcast(name)
		}
	})
	for _, m := range c.Methods {
		if err == nil && m.Attributes.Find(classfile.AttrCode) != nil {
			err = widenHandlers(u, c, m, isThrown)
		}
	}
	return err
}

func widenHandlers(u *unit.Unit, c *unit.Class, m *classfile.Member, isThrown func(classfile.Index) bool) error {
	e, err := c.Edit(m)
	if err != nil || !slices.ContainsFunc(e.Code.Handlers, func(h classfile.Handler) bool { return isThrown(h.CatchType) }) {
		return err
	}
	frames, err := e.Frames()
	if err != nil {
		return err
	}
	compiled, widened := slices.Clone(e.Code.Handlers), map[int]bool{}
	for i, h := range compiled {
		if isThrown(h.CatchType) && !slices.ContainsFunc(classesCaughtAt(c, compiled, h.Target), func(t classfile.Type) bool { return c.CannotLoad(t.ClassName()) }) {
			e.Code.Handlers[i].CatchType = c.Pool.AddClass("java/lang/RuntimeException")
		}
	}
	for i, h := range compiled {
		if h == e.Code.Handlers[i] || widened[h.Target] {
			continue
		}
		widened[h.Target] = true
		a := e.Before(h.Target, emit.HandlersAfter(e.Code.Handlers, i)...)
		emit.ClassArray(a, classesCaughtAt(c, compiled, h.Target))
		u.InvokeRuntime(a, c, emit.Method(jdkExceptionsClass, "filter", classfile.MethodDescriptor(emit.ThrowableType, emit.ThrowableType, "["+emit.ClassType)))
		if at := slices.IndexFunc(frames, func(f classfile.Frame) bool { return f.PC == h.Target && len(f.Stack) == 1 }); at >= 0 {
			a.Checkcast(frames[at].Stack[0].Class)
			frames[at].Stack = []classfile.VerificationType{classfile.VerificationTypeOf(emit.ThrowableType)}
		}
	}
	return e.Commit()
}

// classesCaughtAt has several classes for a multi-catch.
func classesCaughtAt(c *unit.Class, handlers []classfile.Handler, target int) (classes []classfile.Type) {
	for _, h := range handlers {
		t := emit.ThrowableType
		if h.CatchType != 0 {
			t = classfile.TypeOf(c.Pool.ClassName(h.CatchType))
		}
		if h.Target == target && !slices.Contains(classes, t) {
			classes = append(classes, t)
		}
	}
	return classes
}

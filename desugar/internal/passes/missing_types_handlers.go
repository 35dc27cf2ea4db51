package passes

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

// filterHandlers makes each handler for a missing exception catch Throwable, and rethrow what it was not meant for.
// It returns the pcs of those handlers, for [holdThrowables].
func filterHandlers(u *unit.Unit, c *unit.Class, e *classfile.Editor, frames []classfile.Frame) map[int]bool {
	compiled := slices.Clone(e.Code.Handlers)
	nameOf := func(h classfile.Handler) string { return c.Pool.ClassName(h.CatchType) }
	filtered := map[int]bool{}
	for i, h := range compiled {
		if c.CannotLoad(nameOf(h)) {
			e.Code.Handlers[i].CatchType = c.Pool.AddClass(emit.ThrowableClass)
		}
	}
	for i, h := range compiled {
		if h == e.Code.Handlers[i] || filtered[h.Target] {
			continue
		}
		filtered[h.Target] = true
		var names []string // A multi-catch has one entry for each of its classes.
		for j, other := range e.Code.Handlers {
			if other.Target == h.Target {
				names = append(names, strings.ReplaceAll(nameOf(compiled[j]), "/", "."))
			}
		}
		a := e.Before(h.Target, emit.HandlersAfter(e.Code.Handlers, i)...)
		if !slices.Contains(names, "") { // An entry without a class is for any exception.
			filter, err := u.Helper(unit.Helper{Name: "catch$", Descriptor: classfile.MethodDescriptor(emit.ThrowableType, emit.ThrowableType, classfile.String), Emit: emitCatchFilter}, c)
			a.Fail(err)
			a.LdcString(";" + strings.Join(slices.Compact(names), ";") + ";")
			a.Invokestatic(filter)
		}
		if at := slices.IndexFunc(frames, func(f classfile.Frame) bool { return f.PC == h.Target && len(f.Stack) == 1 }); at >= 0 {
			a.Checkcast(frames[at].Stack[0].Class)
		}
	}
	return filtered
}

// holdThrowables gives the frames of filtered handlers what those now catch.
func holdThrowables(frames []classfile.Frame, filtered map[int]bool) {
	for i := range frames {
		if filtered[frames[i].PC] {
			frames[i].Stack = []classfile.VerificationType{classfile.VerificationTypeOf(emit.ThrowableType)}
		}
	}
}

// emitCatchFilter writes:
//
//	static Throwable catch$(Throwable t, String names) {
//		for (Class c = t.getClass(); c != null; c = c.getSuperclass())
//			if (names.contains(";" + c.getName() + ";")) return t;
//		throw t;
//	}
func emitCatchFilter(a *classfile.Asm) {
	concat := emit.Method(emit.StringClass, "concat", "(Ljava/lang/String;)Ljava/lang/String;")
	thrown, names, class := a.Params()[0], a.Params()[1], a.NewLocal(emit.ClassType)
	loop, next, other := a.NewLabel(), a.NewLabel(), a.NewLabel()
	inLoop := classfile.Shape{Locals: []classfile.Local{class}}
	a.Load(thrown)
	a.Invokevirtual(emit.ObjectGetClass)
	a.Store(class)

	a.Bind(loop, inLoop)
	a.Load(class)
	a.Branch(classfile.Ifnull, other)
	a.Load(names)
	a.LdcString(";")
	a.Load(class)
	a.Invokevirtual(emit.Method(emit.ClassClass, "getName", "()Ljava/lang/String;"))
	a.Invokevirtual(concat)
	a.LdcString(";")
	a.Invokevirtual(concat)
	a.Invokevirtual(emit.Method(emit.StringClass, "contains", "(Ljava/lang/CharSequence;)Z"))
	a.Branch(classfile.Ifeq, next)
	a.Load(thrown)
	a.Return(emit.ThrowableType)

	a.Bind(next, inLoop)
	a.Load(class)
	a.Invokevirtual(emit.Method(emit.ClassClass, "getSuperclass", "()Ljava/lang/Class;"))
	a.Store(class)
	a.Branch(classfile.Goto, loop)

	a.Bind(other, inLoop)
	a.Load(thrown)
	a.Op(classfile.Athrow)
}

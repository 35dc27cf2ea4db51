package desugar

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// filterHandlers makes each handler for an unloadable exception catch Throwable,
// and throw on whatever it was not for. It returns the handlers' pcs, at which
// the frames must then hold a Throwable.
func (s *shield) filterHandlers(m *classfile.Member, e *classfile.Editor, frames []classfile.Frame) map[int]bool {
	c, compiled := s.class, slices.Clone(e.Code.Handlers)
	nameOf := func(h classfile.Handler) string { return c.Pool.ClassName(h.CatchType) }
	filtered := map[int]bool{}
	for i, h := range compiled {
		if c.isUnloadable(nameOf(h)) {
			s.require(c, c.originAt(m, h.Target), c.view.missingClass(c.view.Lookup(nameOf(h))))
			e.Code.Handlers[i].CatchType = c.Pool.AddClass(throwableClass)
		}
	}
	for i, h := range compiled {
		if h == e.Code.Handlers[i] || filtered[h.Target] {
			continue
		}
		filtered[h.Target] = true
		var names []string // a multi-catch has several entries
		var later []classfile.Handler
		for j, other := range e.Code.Handlers {
			if other.Target == h.Target {
				names = append(names, strings.ReplaceAll(nameOf(compiled[j]), "/", "."))
			} else if j > i && other.Start <= h.Start && h.Start < other.End {
				later = append(later, other)
			}
		}
		a := e.Before(h.Target, later...)
		if !slices.Contains(names, "") { // otherwise it is for any exception
			if s.filter == (classfile.Ref{}) {
				descriptor := classfile.MethodDescriptor(throwableType, throwableType, classfile.String)
				s.filter = s.addFilter(a, descriptor)
			}
			a.LdcString(";" + strings.Join(slices.Compact(names), ";") + ";")
			a.Invokestatic(s.filter)
		}
		if at := slices.IndexFunc(frames, func(f classfile.Frame) bool { return f.PC == h.Target && len(f.Stack) == 1 }); at >= 0 {
			a.Checkcast(frames[at].Stack[0].Class)
		}
	}
	return filtered
}

// addFilter writes:
//
//	static Throwable catch$(Throwable t, String names) {
//		for (Class c = t.getClass(); c != null; c = c.getSuperclass())
//			if (names.contains(";" + c.getName() + ";")) return t;
//		throw t;
//	}
func (s *shield) addFilter(user *classfile.Asm, descriptor string) classfile.Ref {
	concat := method(stringClass, "concat", "(Ljava/lang/String;)Ljava/lang/String;")
	return s.addHelper(s.class, user, "catch$", descriptor, origin{}, func(a *classfile.Asm) {
		thrown, names, class := a.Params()[0], a.Params()[1], a.NewLocal(classType)
		loop, next, other := a.NewLabel(), a.NewLabel(), a.NewLabel()
		inLoop := classfile.Shape{Locals: []classfile.Local{class}}
		a.Load(thrown)
		a.Invokevirtual(objectGetClass)
		a.Store(class)

		a.Bind(loop, inLoop)
		a.Load(class)
		a.Branch(classfile.Ifnull, other)
		a.Load(names)
		a.LdcString(";")
		a.Load(class)
		a.Invokevirtual(method(classClass, "getName", "()Ljava/lang/String;"))
		a.Invokevirtual(concat)
		a.LdcString(";")
		a.Invokevirtual(concat)
		a.Invokevirtual(method(stringClass, "contains", "(Ljava/lang/CharSequence;)Z"))
		a.Branch(classfile.Ifeq, next)
		a.Load(thrown)
		a.Return(throwableType)

		a.Bind(next, inLoop)
		a.Load(class)
		a.Invokevirtual(method(classClass, "getSuperclass", "()Ljava/lang/Class;"))
		a.Store(class)
		a.Branch(classfile.Goto, loop)

		a.Bind(other, inLoop)
		a.Load(thrown)
		a.Op(classfile.Athrow)
	})
}

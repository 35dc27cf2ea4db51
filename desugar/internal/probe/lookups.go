package probe

import (
	"strings"

	"example.com/desugar/classfile"
)

// A Lookup is a call of Class.getMethod or getDeclaredMethod whose operands are all constants.
type Lookup struct {
	PC          int
	Owner, Name string
	Params      []classfile.Type
}

// LookupAt returns the lookup that an instruction completes. It knows the code that compilers write for one expression:
//
//	Owner.class.getMethod("name", A.class, int.class)
//	Class.forName("Owner").getMethod("name")
func (c Code) LookupAt(i int) (l Lookup, found bool) {
	if call := c.Call(i); call.Owner != classClass || call.Name != "getMethod" && call.Name != "getDeclaredMethod" {
		return l, false
	}
	l.PC = c.Instructions[i].PC
	const perElement = 4 // These are dup, the index, the class and aastore.
	for i--; c.op(i) == classfile.Aastore && c.op(i-perElement+1) == classfile.Dup; i -= perElement {
		param := c.classLiteral(i - 1)
		if param == "" {
			return l, false
		}
		l.Params = append([]classfile.Type{param}, l.Params...)
	}
	if c.op(i) != classfile.Anewarray {
		return l, false
	}
	l.Name, l.Owner = c.Text(i-2), c.classLiteral(i-3).ClassName()
	if l.Owner == "" {
		l.Owner = c.ClassLoadedByName(i - 4)
	}
	return l, l.Name != "" && l.Owner != ""
}

// ClassLoadedByName returns the class whose name an instruction loads for Class.forName(String), or "".
func (c Code) ClassLoadedByName(i int) string {
	if call := c.Call(i + 1); call.Owner != classClass || call.Name != "forName" || len(call.Type().Params) != 1 {
		return ""
	}
	return strings.ReplaceAll(c.Text(i), ".", "/")
}

// classLiteral returns the type whose Class an instruction pushes, or "".
func (c Code) classLiteral(i int) classfile.Type {
	if constant := c.loaded(i, classfile.TagClass); constant != 0 {
		return classfile.TypeOf(c.pool.ClassName(constant))
	}
	if field := c.member(i); field.Name == "TYPE" {
		for _, t := range [...]classfile.Type{classfile.Boolean, classfile.Byte, classfile.Char, classfile.Short, classfile.Int, classfile.Long, classfile.Float, classfile.Double} {
			if t.Box() == field.Owner {
				return t
			}
		}
	}
	return ""
}

// HasFallback reports whether the method goes on if reflection fails at pc. It does unless the first handler that takes the exception only throws.
func (c Code) HasFallback(pc int, exception string) bool {
	for _, h := range c.handlers {
		switch caught := c.pool.ClassName(h.CatchType); {
		case pc < h.Start || pc >= h.End:
		case caught == exception || caught == "java/lang/ReflectiveOperationException" || caught == "java/lang/Exception" || caught == "java/lang/Throwable":
			return !c.onlyThrows(h.Target)
		}
	}
	return false
}

func (c Code) onlyThrows(pc int) bool {
	for _, in := range c.Instructions {
		if in.PC >= pc && (len(in.Targets()) > 0 || in.Op >= classfile.Ireturn && in.Op <= classfile.Return || in.Op == classfile.Athrow) {
			return in.Op == classfile.Athrow
		}
	}
	return false
}

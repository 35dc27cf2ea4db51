package probe

import (
	"maps"
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// A Lookup is a call of Class.getMethod or getDeclaredMethod, or of Lookup.findVirtual or findStatic, whose operands are all constants.
type Lookup struct {
	PC          int
	Owner, Name string
	Params      []classfile.Type
	GivesHandle bool
}

// IsLookup reports whether a method is one of those that a [Lookup] calls.
func IsLookup(method classfile.Ref) bool {
	return method.Owner == classClass && (method.Name == "getMethod" || method.Name == "getDeclaredMethod") ||
		method.Owner == "java/lang/invoke/MethodHandles$Lookup" && (method.Name == "findVirtual" || method.Name == "findStatic")
}

// Lookups returns the lookups of a method. A class counts as a constant if it is a literal or comes from
// Class.forName of a constant, also by way of a local variable that can have no other value there.
func (c Code) Lookups() (lookups []Lookup) {
	e := evaluation{Code: c, locals: map[int]constant{}}
	isTarget, stores := map[int]bool{}, map[int]int{}
	for _, h := range c.handlers {
		isTarget[h.Target] = true
	}
	for _, in := range c.Instructions {
		for _, pc := range in.Targets() {
			isTarget[pc] = true
		}
		if op, slot, _ := in.Local(); op == classfile.Astore {
			stores[slot]++
		}
	}
	for i, in := range c.Instructions {
		if isTarget[in.PC] {
			e.stack = nil
			maps.DeleteFunc(e.locals, func(slot int, _ constant) bool { return stores[slot] > 1 || slot < c.parameterSlots })
		}
		switch call := c.Call(i); {
		case IsLookup(call.Ref):
			params, name, owner := e.pop(), e.pop(), e.pop()
			if params.elements != nil && !slices.Contains(*params.elements, "") && name.text != "" && owner.class.ClassName() != "" {
				lookups = append(lookups, Lookup{in.PC, owner.class.ClassName(), name.text, *params.elements, call.Owner != classClass})
			}
			e.stack = nil
		case call.Owner == "java/lang/invoke/MethodType" && call.Name == "methodType":
			e.makeMethodType(call.Type().Params)
		default:
			e.step(i)
		}
	}
	return lookups
}

// A constant is what is known of a value. The zero value is any other.
type constant struct {
	text     string
	class    classfile.Type
	number   int               // This is one more than a small int, so that 0 means unknown.
	elements *[]classfile.Type // of an array of classes, or the parameters of a method type
}

// An evaluation follows constants through straight-line code. It forgets the stack at any instruction that it does not know.
type evaluation struct {
	Code
	stack  []constant
	locals map[int]constant
}

func (e *evaluation) pop() (top constant) {
	if len(e.stack) > 0 {
		top, e.stack = e.stack[len(e.stack)-1], e.stack[:len(e.stack)-1]
	}
	return top
}

func (e *evaluation) push(values ...constant) { e.stack = append(e.stack, values...) }

// makeMethodType follows a call whose first operand is the result type. The others are classes, or an array of them.
func (e *evaluation) makeMethodType(operands []classfile.Type) {
	params := []classfile.Type{}
	for _, operand := range slices.Backward(operands[min(1, len(operands)):]) {
		if value := e.pop(); operand.IsArray() && value.elements != nil {
			params = slices.Concat(*value.elements, params)
		} else {
			params = slices.Insert(params, 0, value.class)
		}
	}
	e.pop()
	e.push(constant{elements: &params})
}

func (e *evaluation) step(i int) {
	in := e.Instructions[i]
	switch op, slot, _ := in.Local(); {
	case e.Text(i) != "" || e.classLiteral(i) != "":
		e.push(constant{text: e.Text(i), class: e.classLiteral(i)})
	case e.ClassLoadedByName(i-1) != "" && e.pop().text != "":
		e.push(constant{class: classfile.TypeOf(e.ClassLoadedByName(i - 1))})
	case in.Op >= classfile.Iconst0 && in.Op <= classfile.Iconst5:
		e.push(constant{number: int(in.Op-classfile.Iconst0) + 1})
	case in.Op == classfile.Bipush:
		e.push(constant{number: int(int8(in.Bytes[1])) + 1})
	case in.Op == classfile.Dup:
		top := e.pop()
		e.push(top, top)
	case in.Op == classfile.Anewarray && len(e.stack) > 0 && e.stack[len(e.stack)-1].number > 0:
		e.push(constant{elements: new(make([]classfile.Type, e.pop().number-1))})
	case in.Op == classfile.Aastore:
		if value, index, array := e.pop(), e.pop(), e.pop(); array.elements != nil && index.number > 0 && index.number <= len(*array.elements) {
			(*array.elements)[index.number-1] = value.class
		}
	case op == classfile.Aload:
		e.push(e.locals[slot])
	case op == classfile.Astore:
		e.locals[slot] = constant{class: e.pop().class}
	default:
		e.stack = nil
	}
}

// ClassLoadedByName returns the class whose name an instruction loads for Class.forName(String), or "".
func (c Code) ClassLoadedByName(i int) string {
	if c.Text(i) == "" {
		return ""
	}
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
		for _, t := range [...]classfile.Type{classfile.Boolean, classfile.Byte, classfile.Char, classfile.Short, classfile.Int, classfile.Long, classfile.Float, classfile.Double, classfile.Void} {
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

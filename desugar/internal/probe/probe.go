// Package probe finds the code by which a library that was built for an older Java looks for records, sealed classes and nests.
// Such code has their names as strings, and hands those to reflection.
package probe

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
)

// Kinds is a set of the ways in which a class looks.
type Kinds uint8

// The kinds.
const (
	// RecordMethod, SealedMethod and NestMethod look up a method of Class by its name.
	RecordMethod Kinds = 1 << iota
	SealedMethod
	NestMethod
	// LoadsRecord loads java.lang.Record by its name, and ComparesName compares a class's name with that one.
	LoadsRecord
	ComparesName
	// LoadsComponent loads RecordComponent by its name.
	LoadsComponent

	// AnyMethod has the kinds that look up a method, and Records those that are about records.
	AnyMethod = RecordMethod | SealedMethod | NestMethod
	Records   = RecordMethod | LoadsRecord | ComparesName | LoadsComponent
)

// The names of the JDK's classes, as reflection has them.
const (
	RecordName    = "java.lang.Record"
	ComponentName = "java.lang.reflect.RecordComponent"
)

// KindOfText returns the kinds that a string constant may belong to.
func KindOfText(text string) Kinds {
	switch text {
	case "isRecord", "getRecordComponents":
		return RecordMethod
	case "isSealed", "getPermittedSubclasses":
		return SealedMethod
	case "getNestHost", "getNestMembers", "isNestmateOf":
		return NestMethod
	case RecordName:
		return LoadsRecord | ComparesName
	case ComponentName, "[L" + ComponentName + ";":
		return LoadsComponent
	}
	return 0
}

// In returns the ways in which a class looks. It returns 0 for a class that has been desugared, and so finds lowered classes.
func In(c *classfile.Class) Kinds {
	for i := range c.Pool.All(classfile.TagString) {
		if KindOfText(c.Pool.StringValue(i)) != 0 {
			return search(c)
		}
	}
	return 0
}

// IsDesugared reports whether a class is desugar's own, or has been led to the lowered classes by an earlier run.
func IsDesugared(c *classfile.Class) bool {
	return strings.HasPrefix(c.Name, "desugar/") || strings.Contains(c.Name, abi.BackportPrefix) ||
		c.Pool.HasClass(abi.ProbesClass) || c.Pool.HasClass(abi.ProbeHandlesClass)
}

// evidence is what a class's code has. The name alone proves nothing: a bytecode
// generator has it too, and so does code that only wants to learn the version of Java.
type evidence struct {
	names Kinds
	// namesClass is for Class.class itself, and keepsMethod for a lookup whose result is used.
	namesClass, keepsMethod bool
	keepsRecord, testsTypes bool
	getsSuperclass          bool
}

func search(c *classfile.Class) (kinds Kinds) {
	if IsDesugared(c) {
		return 0
	}
	var e evidence
	for _, m := range c.Methods {
		code := CodeOf(c, m)
		for i := range code.Instructions {
			e.note(code, i)
		}
	}
	if e.namesClass && e.keepsMethod {
		kinds = e.names & AnyMethod
	}
	if e.keepsRecord || e.testsTypes || kinds&RecordMethod != 0 {
		kinds |= e.names & LoadsRecord
	}
	if e.keepsMethod {
		kinds |= e.names & LoadsComponent
	}
	if e.getsSuperclass {
		kinds |= e.names & ComparesName
	}
	return kinds
}

func (e *evidence) note(code Code, i int) {
	switch call, text := code.Call(i), code.Text(i); {
	case call.Owner == classClass && IsTypeTest(call.Name):
		e.testsTypes, e.getsSuperclass = true, e.getsSuperclass || call.Name == "getSuperclass"
	case call.Name != "":
		_, isLookup := OwnerOperand(call)
		e.keepsMethod = e.keepsMethod || isLookup && code.keepsResult(i)
	case text == "java.lang.Class" || code.loadsClass(i, classClass):
		e.namesClass = true
	case text == RecordName:
		e.noteRecordName(code, i)
	case KindOfText(text) != 0:
		e.names |= KindOfText(text)
		e.namesClass = e.namesClass || code.Call(i-1).Name == "getClass"
	}
}

func (e *evidence) noteRecordName(code Code, i int) {
	switch user := code.nextCall(i); {
	case code.LoadsByName(i):
		e.names |= LoadsRecord
		e.keepsRecord = e.keepsRecord || code.Call(user).Type().Result == classType && code.keepsResult(user)
	case code.Call(user).Name != classfile.InitName:
		e.names |= ComparesName
	}
}

const (
	classClass = "java/lang/Class"

	classType  classfile.Type = "L" + classClass + ";"
	optional   classfile.Type = "Ljava/util/Optional;"
	methodType classfile.Type = "Ljava/lang/reflect/Method;"
	handleType classfile.Type = "Ljava/lang/invoke/MethodHandle;"
)

// IsTypeTest reports whether a method of Class, which is given by its name, can tell a record by its superclass.
func IsTypeTest(name string) bool {
	return name == "getSuperclass" || name == "isInstance" || name == "isAssignableFrom"
}

// OwnerOperand returns the place of the class among the operands of a call that looks up a method in it. The name comes next.
// Such a call is known by its types, so that a library's own helper counts as Class.getMethod and Lookup.findVirtual do.
func OwnerOperand(call classfile.Handle) (int, bool) {
	if t := call.Type(); t.Result == methodType || t.Result == handleType || t.Result == optional {
		i := slices.Index(t.Params, classfile.String) - 1
		return i, i >= 0 && t.Params[i] == classType
	}
	return 0, false
}

// InvocationOperands returns the places of the Method and of its receiver among the operands of a call that may invoke it.
func InvocationOperands(call classfile.Handle) (method, receiver int, ok bool) {
	params := call.Type().Params
	method, receiver = slices.Index(params, methodType), slices.Index(params, classfile.Object)
	isOfJDK := strings.HasPrefix(call.Owner, "java/")
	return method, receiver, method >= 0 && receiver >= 0 && call.Name != classfile.InitName && (!isOfJDK || method == 0 && call.Name == "invoke")
}

// GivesHandle reports whether a call gives the handle of a method that it looks up, or that it gets as a Method.
func GivesHandle(call classfile.Handle) bool {
	_, isLookup := OwnerOperand(call)
	t := call.Type()
	return t.Result == handleType && (isLookup || slices.Contains(t.Params, methodType))
}

// IsNewerMethod reports whether a member is one of the methods of Class for records and sealed classes.
func IsNewerMethod(member classfile.Ref) bool {
	return member.Owner == classClass && KindOfText(member.Name)&(RecordMethod|SealedMethod) != 0
}

// CallsNewerMethod reports whether a class calls such a method directly, as one that was compiled for a newer Java can.
func CallsNewerMethod(c *classfile.Class) bool { return calls(c, RecordMethod|SealedMethod) }

// CallsRecordMethod is CallsNewerMethod for the methods that are about records.
func CallsRecordMethod(c *classfile.Class) bool { return calls(c, RecordMethod) }

func calls(c *classfile.Class, kinds Kinds) bool {
	for _, ref := range c.Pool.Refs() {
		if ref.Owner == classClass && KindOfText(ref.Name)&kinds != 0 {
			return true
		}
	}
	return false
}

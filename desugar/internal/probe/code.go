package probe

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
)

// Code is the instructions of one method. Its methods take a place in that list, which may lie outside it.
type Code struct {
	Instructions []classfile.Instruction
	pool         *classfile.Pool
	handlers     []classfile.Handler
	// parameterSlots is the number of local variables that the receiver and the parameters take.
	parameterSlots int
}

// CodeOf decodes a method. The result is empty if it has no valid code, or is the copy of a backport.
func CodeOf(c *classfile.Class, m *classfile.Member) Code {
	code, _ := c.Code(m)
	if code == nil || strings.HasPrefix(m.Name, abi.BackportHelperPrefix) {
		return Code{}
	}
	return Code{slices.Collect(code.Instructions()), c.Pool, code.Handlers, slotsOf(c.Ref(m), m.Flags)}
}

func slotsOf(method classfile.Ref, flags classfile.Flags) (slots int) {
	if !flags.Has(classfile.AccStatic) {
		slots++
	}
	for _, param := range classfile.MethodTypeOf(method.Descriptor).Params {
		slots += param.Slots()
	}
	return slots
}

func (c Code) op(i int) classfile.Opcode {
	if i < 0 || i >= len(c.Instructions) {
		return classfile.Nop
	}
	return c.Instructions[i].Op
}

// loaded returns the constant that an ldc loads if it has the tag, or else 0.
func (c Code) loaded(i int, tag classfile.Tag) classfile.Index {
	if op := c.op(i); (op == classfile.Ldc || op == classfile.LdcW) && c.pool.Tag(c.Instructions[i].Index()) == tag {
		return c.Instructions[i].Index()
	}
	return 0
}

// Text returns the string that an instruction loads, or "".
func (c Code) Text(i int) string {
	if constant := c.loaded(i, classfile.TagString); constant != 0 {
		return c.pool.StringValue(constant)
	}
	return ""
}

func (c Code) loadsClass(i int, name string) bool {
	return c.pool.ClassName(c.loaded(i, classfile.TagClass)) == name
}

func (c Code) member(i int) (use classfile.Handle) {
	if c.op(i) != classfile.Nop {
		use, _ = c.Instructions[i].Handle(c.pool)
	}
	return use
}

// Call returns the method that an instruction calls. For any other instruction it has no name.
func (c Code) Call(i int) classfile.Handle {
	if use := c.member(i); use.Name != "" && use.IsMethod() {
		return use
	}
	return classfile.Handle{}
}

// nextCall returns the place of the first call after an instruction that can take a string, or the end of the code.
func (c Code) nextCall(i int) int {
	for ; i < len(c.Instructions); i++ {
		if call := c.Call(i); call.Name != "" && (call.Name == "equals" || slices.Contains(call.Type().Params, classfile.String)) {
			break
		}
	}
	return i
}

func (c Code) keepsResult(call int) bool {
	next := c.op(call + 1)
	return next != classfile.Pop && next != classfile.Ifnull && next != classfile.Ifnonnull
}

// LoadsByName reports whether the string that an instruction loads goes to a
// method that loads the class of that name: one of the JDK's, or a helper of the library.
func (c Code) LoadsByName(i int) bool {
	call := c.Call(c.nextCall(i))
	if call.Name == "" || call.Name == classfile.InitName || call.Name == "equals" {
		return false
	}
	result := call.Type().Result
	return result == classType || !strings.HasPrefix(call.Owner, "java/") && (result == classfile.Boolean || result == classfile.Void || result == optional)
}

// TestsForRecordsVersion reports whether an instruction pushes the number of a Java release that brought records or sealed
// classes, in order to compare the running one with it. Only the name of the other operand, or of the method, can tell that.
func (c Code) TestsForRecordsVersion(i int) bool {
	const lastWithoutPreview = 13
	if c.op(i) != classfile.Bipush || c.Instructions[i].Bytes[1] < lastWithoutPreview || c.Instructions[i].Bytes[1] > abi.SealedRelease {
		return false
	}
	if next := c.op(i + 1); next >= classfile.IfIcmplt && next <= classfile.IfIcmple {
		return isAboutVersion(c.member(i - 1))
	}
	return c.Call(i+1).Descriptor == "(I)Z" && isAboutVersion(c.Call(i+1))
}

func isAboutVersion(member classfile.Handle) bool {
	_, owner := classfile.SplitName(member.Owner)
	name := strings.ToLower(owner + " " + member.Name)
	return slices.ContainsFunc([]string{"version", "java", "jdk", "jvm", "jre"}, func(word string) bool { return strings.Contains(name, word) })
}

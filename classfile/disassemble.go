package classfile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Disassemble returns a class as text. It shows constants by value, never by
// index, and escapes whatever a terminal would not print as it is.
func (c *Class) Disassemble() (string, error) {
	if err := c.Check(); err != nil {
		return "", err
	}
	d := &disassembler{class: c, pool: c.Pool}
	d.line(0, "%sclass %s", flagWords(c.Flags, classFlagWords), printable(c.Name))
	d.line(1, "version %d.%d", c.Major, c.Minor)
	if c.Super != "" {
		d.line(1, "extends %s", printable(c.Super))
	}
	for _, name := range c.Interfaces {
		d.line(1, "implements %s", printable(name))
	}
	d.attributes(1, c.Attributes)
	for _, f := range c.Fields {
		d.line(1, "%sfield %s %s", flagWords(f.Flags, fieldFlagWords), printable(f.Name), printable(f.Descriptor))
		d.attributes(2, f.Attributes)
	}
	for _, m := range c.Methods {
		d.WriteByte('\n')
		d.line(1, "%smethod %s", flagWords(m.Flags, methodFlagWords), printable(m.Name+m.Descriptor))
		d.attributes(2, m.Attributes)
		if err := d.code(m); err != nil {
			return "", err
		}
	}
	return d.String(), nil
}

type disassembler struct {
	strings.Builder
	class *Class
	pool  *Pool
}

func (d *disassembler) line(indent int, format string, args ...any) {
	d.WriteString(strings.Repeat("  ", indent) + strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

// The words for each flag bit, lowest first; "-" for none.
const (
	classFlagWords  = "public private protected static final - - - - interface abstract - synthetic annotation enum module"
	fieldFlagWords  = "public private protected static final - volatile transient - - - - synthetic - enum -"
	methodFlagWords = "public private protected static final synchronized bridge varargs native - abstract strict synthetic - - -"
)

func flagWords(flags Flags, words string) string {
	var b strings.Builder
	for bit, word := range strings.Fields(words) {
		if flags>>bit&1 != 0 && word != "-" {
			b.WriteString(word + " ")
		}
	}
	return b.String()
}

// printable decodes text, with Java's escapes for what is not printable.
func printable(modified string) string {
	var b strings.Builder
	units := TextUnits(modified)
	for i := 0; i < len(units); i++ {
		r := rune(units[i])
		if i+1 < len(units) {
			if pair := utf16.DecodeRune(r, rune(units[i+1])); pair != unicode.ReplacementChar && unicode.IsPrint(pair) {
				r, i = pair, i+1
			}
		}
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case unicode.IsPrint(r):
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, `\u%04x`, r)
		}
	}
	return b.String()
}

func (r Ref) String() string {
	if r.IsMethod() {
		return printable(r.Owner + "." + r.Name + r.Descriptor)
	}
	return printable(r.Owner + "." + r.Name + ":" + r.Descriptor)
}

func (h Handle) String() string {
	if h.Kind == RefNewInvokeSpecial || int(h.Kind) >= len(referenceOpcodes) {
		return "new " + h.Ref.String()
	}
	return referenceOpcodes[h.Kind].String() + " " + h.Ref.String()
}

// Describe returns a constant as the disassembler shows it.
func (p *Pool) Describe(i Index) string {
	budget := maxNesting // dynamic constants that share arguments could otherwise print without end
	return p.describe(i, &budget)
}

func (p *Pool) describe(i Index, budget *int) string {
	switch tag := p.Tag(i); tag {
	case TagNone:
		return "none"
	case TagUtf8:
		return printable(p.Utf8(i))
	case TagInteger:
		return strconv.Itoa(int(p.Integer(i)))
	case TagLong:
		return fmt.Sprint(p.Long(i), "L")
	case TagFloat:
		return fmt.Sprint(p.Float(i), "f")
	case TagDouble:
		return fmt.Sprint(p.Double(i), "d")
	case TagString:
		return `"` + printable(p.StringValue(i)) + `"`
	case TagFieldref, TagMethodref, TagInterfaceMethodref:
		return p.Ref(i).String()
	case TagNameAndType:
		return p.Describe(p.first(i)) + ":" + p.Describe(p.last(i))
	case TagMethodHandle:
		return p.Handle(i).String()
	case TagDynamic, TagInvokeDynamic:
		if *budget--; *budget < 0 {
			return "..."
		}
		dynamic := p.Dynamic(i)
		args := make([]string, len(dynamic.Args))
		for n, arg := range dynamic.Args {
			args[n] = p.describe(arg, budget)
		}
		return fmt.Sprintf("%s by %s [%s]", p.Describe(p.last(i)),
			printable(dynamic.Bootstrap.Owner+"."+dynamic.Bootstrap.Name), strings.Join(args, ", "))
	}
	return p.Describe(p.last(i))
}

func (d *disassembler) attributes(indent int, as Attributes) {
	for i := range as {
		switch a := &as[i]; a.Name {
		case AttrCode, AttrBootstrapMethods, AttrStackMapTable, AttrLineNumberTable: // shown with the instructions
		case AttrInnerClasses:
			for _, inner := range d.class.InnerClasses() {
				d.line(indent, "InnerClass %s%s outer=%s name=%s", flagWords(inner.Flags, classFlagWords),
					printable(inner.Name), printable(inner.Outer), printable(inner.SimpleName))
			}
		case AttrLocalVariableTable, AttrLocalVariableTypeTable:
			r := a.reader()
			for range r.count(10) {
				start, length, name, descriptor := r.u2(), r.u2(), Index(r.u2()), Index(r.u2())
				d.line(indent, "local %d %s %s from %d to %d", r.u2(), d.pool.Describe(name), d.pool.Describe(descriptor), start, start+length)
			}
		default:
			d.line(indent, "%s %s", printable(a.Name), d.constantsIn(a))
		}
	}
}

// constantsIn lists what an attribute names, in order; failing that, its size.
func (d *disassembler) constantsIn(a *Attribute) string {
	var parts []string
	a.EachConstant(d.pool, func(i Index) { parts = append(parts, d.pool.Describe(i)) })
	if parts == nil && len(a.Data) > 0 {
		return fmt.Sprintf("(%d bytes)", len(a.Data))
	}
	return strings.Join(parts, " ")
}

func (d *disassembler) code(m *Member) error {
	code, err := d.class.Code(m)
	if code == nil {
		return err
	}
	frames, err := d.class.Frames(m, code)
	if err != nil {
		return err
	}
	lines := map[int]int{}
	for pc, line := range code.Lines() {
		lines[pc] = line
	}
	d.line(2, "stack %d, locals %d", code.MaxStack, code.MaxLocals)
	for in := range code.Instructions() {
		if line, ok := lines[in.PC]; ok {
			d.line(2, "line %d", line)
		}
		for ; len(frames) > 0 && frames[0].PC <= in.PC; frames = frames[1:] {
			d.line(2, "frame %v %v", frames[0].Locals, frames[0].Stack)
		}
		d.line(2, "%5d: %s", in.PC, d.instruction(in))
	}
	for _, h := range code.Handlers {
		caught := "any"
		if h.CatchType != 0 {
			caught = d.pool.Describe(h.CatchType)
		}
		d.line(2, "catch %s from %d to %d at %d", caught, h.Start, h.End, h.Target)
	}
	d.attributes(2, code.Attributes)
	return nil
}

func (d *disassembler) instruction(in Instruction) string {
	op, slot, usesLocal := in.Local()
	switch targets := in.Targets(); {
	case op == Iinc:
		return fmt.Sprintf("iinc %d %d", slot, signed(in.Bytes[len(in.Bytes)/3*2:]))
	case usesLocal:
		return fmt.Sprintf("%s %d", op, slot)
	case in.Op.isSwitch():
		var cases strings.Builder
		for n, target := range targets[1:] {
			fmt.Fprintf(&cases, " %d:%d", in.SwitchKey(n), target)
		}
		return fmt.Sprintf("%s%s default:%d", in.Op, &cases, targets[0])
	case targets != nil:
		return fmt.Sprintf("%s %d", in.Op, targets[0])
	case in.Op == Bipush || in.Op == Sipush:
		return fmt.Sprintf("%s %d", in.Op, signed(in.Bytes[1:]))
	case in.Op == Newarray:
		return "newarray " + newarrayElement(in).JavaName()
	case in.Op == Multianewarray:
		return fmt.Sprintf("%s %s %d", in.Op, d.pool.Describe(in.Index()), in.Bytes[3])
	case in.Index() != 0:
		return in.Op.String() + " " + d.pool.Describe(in.Index())
	}
	return in.Op.String()
}

// signed reads an operand of one or two bytes.
func signed(operand []byte) int {
	if len(operand) == 1 {
		return int(int8(operand[0]))
	}
	return int(int16(be.Uint16(operand)))
}

func (v VerificationType) String() string {
	switch v.Kind {
	case TopKind:
		return "top"
	case NullKind:
		return "null"
	case UninitializedThisKind:
		return "uninitializedThis"
	case UninitializedKind:
		return fmt.Sprintf("uninitialized@%d", v.New)
	case ObjectKind:
		return printable(v.Class)
	}
	return v.Type().JavaName()
}

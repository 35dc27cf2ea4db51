package passes

import (
	"slices"
	"strconv"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

// widenedClassesClass is the backport class whose methods of Class know what a stand-in means.
const widenedClassesClass = "WidenedClasses"

// lowerLiterals decides what each literal of a widened type gives, since no class can be both of the things that one is used for.
// It is the older type where it is seen to describe a member or a value for other code. Elsewhere it is a
// stand-in, the support class, which can be implemented and told from the older type. It reports whether there is any stand-in.
func (w widening) lowerLiterals() (hasStandIns bool, err error) {
	c, p := w.class, w.class.Pool
	isLiteral := func(in classfile.Instruction) bool {
		return (in.Op == classfile.Ldc || in.Op == classfile.LdcW) && w.typeFor(p.ClassName(in.Index())) != nil
	}
	for _, m := range c.Methods {
		literals := slices.DeleteFunc(slices.Collect(m.ConstantUses()), func(in classfile.Instruction) bool { return !isLiteral(in) })
		if len(literals) == 0 || unit.IsHelper(m, "") && !strings.HasPrefix(m.Name, "lambda$") {
			continue // The literals in the passes' own helpers describe members.
		}
		e, err := c.Edit(m)
		if err != nil {
			return false, err
		}
		describing := w.describingLiterals(e, isLiteral)
		for _, in := range literals {
			switch name := p.ClassName(in.Index()); {
			case describing[in.PC]:
				continue
			case name == executableClass:
				w.unit.InvokeShared(e.Instead(in.PC), c, widenedClassesClass, "executable", classfile.MethodDescriptor(emit.ClassType))
			default:
				e.Instead(in.PC).LdcClass(classfile.TypeOf(w.keep(name)))
			}
			hasStandIns = true
		}
		if err := e.Commit(); err != nil {
			return false, err
		}
	}
	return hasStandIns, nil
}

// describingLiterals returns the pcs of the literals that are compared with a class, or go to a library or to the JDK's method handles.
func (w widening) describingLiterals(e *classfile.Editor, isLiteral func(classfile.Instruction) bool) map[int]bool {
	c, describing := w.class, map[int]bool{}
	older := map[int]string{} // The trace carries a literal's pc in place of the name of its class.
	note := func(values []classfile.VerificationType, takesObject bool) {
		for _, value := range values {
			if pc, err := strconv.Atoi(value.Class); err == nil && (takesObject || older[pc] != classfile.ObjectClass) {
				describing[pc] = true
			}
		}
	}
	_ = e.Trace(classfile.Tracer{ // In code that cannot be followed, the literals that are left become stand-ins.
		Before: func(in classfile.Instruction, s *classfile.State) {
			stack := classfile.Values(s.Stack)
			top := func(n int) []classfile.VerificationType { return stack[max(0, len(stack)-n):] }
			call, isUse := in.Handle(c.Pool)
			switch {
			case in.Op == classfile.IfAcmpeq || in.Op == classfile.IfAcmpne, isUse && call.Name == "equals":
				if operands := top(2); len(operands) == 2 && (operands[0].Class == emit.ClassClass) != (operands[1].Class == emit.ClassClass) {
					note(operands, true)
				}
			case !isUse || !call.IsMethod():
			case call.Name == "asInterfaceInstance": // It needs an interface to implement.
			case strings.HasPrefix(call.Owner, "java/lang/invoke/Method") || call.Owner == "java/lang/reflect/Array" || call.Name == "newUpdater":
				note(top(len(classfile.MethodTypeOf(call.Descriptor).Params)), true)
			case call.Owner != c.Input.Name && c.Lookup(call.Owner) != nil && !c.Lookup(call.Owner).Platform:
				note(top(len(classfile.MethodTypeOf(call.Descriptor).Params)), false)
			}
		},
		After: func(in classfile.Instruction, s *classfile.State) {
			if isLiteral(in) {
				s.Stack[len(s.Stack)-1].Class, older[in.PC] = strconv.Itoa(in.PC), w.widen(c.Pool.ClassName(in.Index()))
			}
		},
	})
	return describing
}

var methodsOfStandIns = []string{"isInstance", "isAssignableFrom", "cast", "asSubclass", "getMethod", "getDeclaredMethod", "getConstructor", "getDeclaredConstructor"}

// redirectClassMethods is for a class that has a stand-in:
//
//	invokevirtual Class.isInstance(Object)Z  =>  invokestatic WidenedClasses.isInstance(Class, Object)Z
func redirectClassMethods(u *unit.Unit, c *unit.Class) error {
	isRedirected := func(ref classfile.Ref) bool {
		return ref.Owner == emit.ClassClass && slices.Contains(methodsOfStandIns, ref.Name)
	}
	redirect := func(a *classfile.Asm, method classfile.Ref) {
		u.InvokeShared(a, c, widenedClassesClass, method.Name, classfile.WithReceiver(method.Owner, method.Descriptor))
	}
	err := c.Rewrite(unit.MethodTags, func(i classfile.Index) bool { return isRedirected(c.Pool.Ref(i)) }, func(_ *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		redirect(a, c.Pool.Ref(in.Index()))
	})
	if err != nil {
		return err
	}
	return c.ReplaceHandles(func(h classfile.Handle) (classfile.Handle, error) {
		if !isRedirected(h.Ref) {
			return h, nil
		}
		helper, err := u.Helper(unit.Helper{Name: h.Name + "$", Descriptor: h.Type().Descriptor(), Key: h, Emit: func(a *classfile.Asm) {
			a.LoadArguments()
			redirect(a, h.Ref)
			a.Return(h.Type().Result)
		}}, c)
		return emit.StaticCall(helper), err
	})
}

package passes

import (
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/unit"
)

func mayReflectOnNestmates(c *unit.Class) bool {
	// The class that is generated for a method reference makes the call that the reference names.
	return c.TargetIsBelow(abi.NestsRelease) && c.Release() >= abi.NestsRelease && (c.Pool.Mentions(emit.LookupClass) || abi.NestHostOf(c.Class) != "")
}

// lowerNestReflection keeps the access to a nestmate's private members that reflection, method handles and field updaters grant.
// The call stays in the class, whose other rights it needs, and gets an object that has access if the member is a nestmate's:
//
//	field.get(o)                   =>  NestReflection.open(field, Caller.class).get(o)
//	lookup.findStatic(owner, ...)  =>  NestLookups.lookupFor(lookup, owner).findStatic(owner, ...)
//
// A lookup may be handed to any class, so its calls are changed even outside a nest.
func lowerNestReflection(u *unit.Unit, c *unit.Class) error {
	isInNest, hasUpdater := abi.NestHostOf(c.Class) != "", false
	isReflective := func(i classfile.Index) bool {
		if !strings.HasPrefix(c.Pool.ClassName(c.Pool.RefClass(i)), "java/") {
			return false
		}
		ref := c.Pool.Ref(i)
		hasUpdater = hasUpdater || ref.Name == "newUpdater" && strings.HasPrefix(ref.Owner, "java/util/concurrent/atomic/")
		return isInNest && (openerOf(ref) != "" || ref == classNewInstance) || isMemberLookup(ref)
	}
	err := c.Rewrite(unit.MethodTags, isReflective, func(m *classfile.Member, in classfile.Instruction, a *classfile.Asm) {
		switch call, _ := in.Handle(c.Pool); {
		case call.Ref == classNewInstance:
			u.InvokeHelper(a, c, unit.Helper{Name: "newInstance$", Descriptor: call.Type().Descriptor(), From: u.OriginAt(c, m, in.PC), Emit: func(a *classfile.Asm) {
				emitNewInstance(u, a, c)
			}})
		case call.Owner == emit.LookupClass:
			emitLookupCall(u, a, c, call)
		default:
			member := classfile.TypeOf(call.Owner)
			arguments := a.Spill(classfile.MethodTypeOf(call.Descriptor).Params...)
			a.LdcClass(classfile.TypeOf(c.Name))
			u.InvokeShared(a, c, "NestReflection", openerOf(call.Ref), classfile.MethodDescriptor(member, member, emit.ClassType))
			a.Unspill(arguments...)
			a.Access(call)
		}
	})
	if hasUpdater && isInNest {
		openVolatileFields(u, c)
	}
	return err
}

var classNewInstance = emit.Method(emit.ClassClass, "newInstance", "()Ljava/lang/Object;")

// openerOf returns the method of NestReflection that prepares the receiver of a reflective call, or "" for any other call.
func openerOf(ref classfile.Ref) string {
	isField := ref.Owner == "java/lang/reflect/Field" && strings.HasPrefix(ref.Descriptor, "(Ljava/lang/Object;")
	switch {
	case isField && strings.HasPrefix(ref.Name, "set"):
		return "openToWrite"
	case isField && strings.HasPrefix(ref.Name, "get"),
		ref.Owner == "java/lang/reflect/Method" && ref.Name == "invoke",
		ref.Owner == "java/lang/reflect/Constructor" && ref.Name == "newInstance":
		return "open"
	}
	return ""
}

// emitNewInstance writes: Object made = NestReflection.newInstance(type, Caller.class); return made != null ? made : type.newInstance();
func emitNewInstance(u *unit.Unit, a *classfile.Asm, c *unit.Class) {
	made := a.NewLabel()
	a.LoadArguments()
	a.LdcClass(classfile.TypeOf(c.Name))
	u.InvokeShared(a, c, "NestReflection", "newInstance", classfile.MethodDescriptor(classfile.Object, emit.ClassType, emit.ClassType))
	a.Op(classfile.Dup)
	a.Branch(classfile.Ifnonnull, made)
	a.Op(classfile.Pop)
	a.LoadArguments()
	a.Invokevirtual(classNewInstance)
	a.Bind(made, classfile.Holding(classfile.Object))
	a.Return(classfile.Object)
}

func emitLookupCall(u *unit.Unit, a *classfile.Asm, c *unit.Class, call classfile.Handle) {
	if c.View.Lookup(emit.LookupClass).Missing {
		return // The link check reports the class.
	}
	if call.Name == "findVirtual" {
		u.InvokeShared(a, c, "NestLookups", call.Name, call.Type().Descriptor())
		return
	}
	lookup, params := classfile.TypeOf(emit.LookupClass), classfile.MethodTypeOf(call.Descriptor).Params
	name, subject := "lookupFor", params
	switch {
	case strings.HasPrefix(call.Name, "unreflect"):
		subject = []classfile.Type{"Ljava/lang/reflect/Member;"}
	case call.Name == "findConstructor":
		subject = params[:1]
	case call.Name == "bind":
		name = "lookupForReceiver"
	}
	arguments := a.Spill(params...)
	for _, argument := range arguments[:len(subject)] {
		a.Load(argument)
	}
	u.InvokeShared(a, c, "NestLookups", name, classfile.MethodDescriptor(lookup, append([]classfile.Type{lookup}, subject...)...))
	a.Unspill(arguments...)
	a.Access(call)
}

// openVolatileFields gives the package access to those private volatile fields of the class's nestmates that the nest names in a string.
// A field updater checks the class that makes it, and offers no other way in. An accessor would initialise the field's class too early.
func openVolatileFields(u *unit.Unit, c *unit.Class) {
	texts := unit.PassState(u, stringConstantsOf)
	for _, nestmate := range u.Classes() {
		for _, field := range nestmate.Fields {
			if nestmate.Name != c.Name && field.Flags&(classfile.AccVolatile|classfile.AccStatic) == classfile.AccVolatile && (*texts)[field.Name] {
				field.Flags &^= classfile.AccPrivate
			}
		}
	}
}

func stringConstantsOf(u *unit.Unit) *map[string]bool {
	texts := map[string]bool{}
	for _, c := range u.Classes() {
		for i := range c.Pool.All(classfile.TagString) {
			texts[c.Pool.StringValue(i)] = true
		}
	}
	return &texts
}

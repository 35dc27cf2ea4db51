package library

import (
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
)

// A Reason says why a member is replaced. Each pass asks for the reasons that it deals with, joined by |.
type Reason uint8

// The reasons.
const (
	// Missing is for a member that the target lacks, or for a super call of a default method that is abstract there.
	Missing Reason = 1 << iota
	// NarrowedResult is for a method that the target has only with a wider result.
	NarrowedResult
	// SpecifiedDefault is for a default method that any class may count on, whichever Java it was compiled for.
	SpecifiedDefault
	// Changed is for a member that behaves differently on the target than on the Java that a class was compiled for.
	Changed
	// LibraryTypes is for a member that does not do with a replacement library's types what it does with the JDK's.
	LibraryTypes
	// PrimitivePattern is for the methods that javac calls to match a primitive pattern.
	PrimitivePattern
	// ProxyQuery is for the methods that must take a generated proxy for one of the JDK's.
	ProxyQuery
)

// A rule replaces some members for one reason.
type rule struct {
	reason Reason
	// names picks the rule's members. It is nil if the rule is for whatever does not link.
	names func(*program.View, classfile.Ref) bool
	// replace may still return nil.
	replace func(*Library, Use) (*Replacement, error)
}

// rules are tried in order, and the first replacement counts.
var rules = [...]rule{
	{reason: Missing, replace: (*Library).missingMember},
	{reason: NarrowedResult, replace: widerResult},
	{reason: SpecifiedDefault, names: isRemove, replace: iteratorRemove},
	{reason: Changed, names: isChanged, replace: changedMember},
	{reason: LibraryTypes, names: isLibraryCall, replace: libraryCall},
	{reason: PrimitivePattern, names: isExactConversion, replace: exactConversion},
	{reason: ProxyQuery, names: isProxyQuery, replace: proxyQuery},
}

func (l *Library) applyRules(reasons Reason, use Use) (*Replacement, error) {
	for i := range rules {
		if rule := &rules[i]; rule.reason&reasons != 0 && (rule.names == nil || rule.names(use.View, use.Ref)) {
			if r, err := rule.replace(l, use); r != nil || err != nil {
				return r, err
			}
		}
	}
	return nil, nil
}

// IsForUnresolved reports whether one of the reasons applies to whatever does not link.
func (r Reason) IsForUnresolved() bool { return r&unresolvedReasons != 0 }

// IsForNamed reports whether one of the reasons applies to the members that a rule names.
func (r Reason) IsForNamed() bool { return r&^unresolvedReasons != 0 }

const unresolvedReasons = Missing | NarrowedResult

// Names is a quick test of whether a rule for the reason names a member.
func (r Reason) Names(v *program.View, member classfile.Ref) bool {
	for i := range rules {
		if rule := &rules[i]; rule.reason&r != 0 && rule.names != nil && rule.names(v, member) {
			return true
		}
	}
	return false
}

// widerResult finds the older form of a method whose result a later JDK narrowed:
//
//	ByteBuffer.flip()ByteBuffer  =>  ByteBuffer.flip()Buffer
//
// The source is the same for both. The compiler's own JDK chose between them.
func widerResult(_ *Library, use Use) (*Replacement, error) {
	if len(use.OwnerClass.Unknown) > 0 || !use.IsMethod() || use.View.Resolve(use.OwnerClass, use.Handle).Status != program.NoMember {
		return nil, nil
	}
	t := classfile.MethodTypeOf(use.Descriptor)
	if !t.Result.IsReference() || t.Result.IsArray() {
		return nil, nil
	}
	result := use.View.Lookup(t.Result.ClassName())
	if !result.Platform {
		return nil, nil
	}
	for _, super := range append(result.Superclass.Lineage(), result.AllInterfaces()...) {
		t.Result = classfile.TypeOf(super.Name)
		older := use.Handle
		older.Descriptor = t.Descriptor()
		found, _ := use.OwnerClass.Resolve(older.Name, older.Descriptor)
		if found.Flags.Has(classfile.AccPublic) && !found.Flags.Has(classfile.AccStatic) && found.Class.Platform {
			return &Replacement{Call: older, Form: WiderResult}, nil
		}
	}
	return nil, nil
}

func isRemove(_ *program.View, ref classfile.Ref) bool {
	return ref.Name == "remove" && ref.Descriptor == "()V"
}

// iteratorRemove supplies the default of Iterator.remove, whose specification says that it only throws.
func iteratorRemove(_ *Library, use Use) (*Replacement, error) {
	if r := use.View.Resolve(use.OwnerClass, use.Handle); r.Status != program.NoBody || r.Class.Name != "java/util/Iterator" {
		return nil, nil
	}
	return &Replacement{
		Call: emit.StaticCall(emit.Method("", abi.RunTimeCallPrefix+"remove", use.Type().Erased().Descriptor())),
		Body: func(a *classfile.Asm) { emit.Throw(a, "java/lang/UnsupportedOperationException", "remove") },
	}, nil
}

// ExactConversions is the class whose methods javac calls to match a primitive pattern.
const ExactConversions = "java/lang/runtime/ExactConversionsSupport"

func isExactConversion(_ *program.View, ref classfile.Ref) bool { return testedConversion(ref) != "" }

// testedConversion returns the type that a method such as isIntToByteExact converts to, or "".
func testedConversion(ref classfile.Ref) classfile.Type {
	if ref.Owner != ExactConversions || !ref.IsMethod() || len(classfile.MethodTypeOf(ref.Descriptor).Params) != 1 {
		return ""
	}
	for _, t := range [...]classfile.Type{classfile.Byte, classfile.Short, classfile.Char, classfile.Int, classfile.Long, classfile.Float, classfile.Double} {
		if strings.HasSuffix(strings.ToLower(ref.Name), "to"+t.JavaName()+"exact") {
			return t
		}
	}
	return ""
}

// exactConversion writes the test as a helper: isIntToByteExact(n) becomes isIntToByteExact$(n).
func exactConversion(_ *Library, use Use) (*Replacement, error) {
	return &Replacement{Call: emit.StaticCall(emit.Method("", use.Name+"$", use.Descriptor)), Body: func(a *classfile.Asm) {
		inexact := a.NewLabel()
		emit.ExactnessTest(a, a.Params()[0].Type, testedConversion(use.Ref), inexact, a.LoadArguments)
		emit.ReturnInt(a, 1)
		a.Bind(inexact, classfile.EntryFrame)
		emit.ReturnInt(a, 0)
	}}, nil
}

var (
	methodIsDefault = emit.Method("java/lang/reflect/Method", "isDefault", "()Z")
	proxyQueries    = [...]classfile.Ref{
		emit.Method("java/lang/reflect/Proxy", "isProxyClass", "(Ljava/lang/Class;)Z"),
		emit.Method("java/lang/reflect/Proxy", "getInvocationHandler", "(Ljava/lang/Object;)Ljava/lang/reflect/InvocationHandler;"),
		emit.Method("java/lang/reflect/InvocationHandler", "invokeDefault", "(Ljava/lang/Object;Ljava/lang/reflect/Method;[Ljava/lang/Object;)Ljava/lang/Object;"),
		methodIsDefault,
	}
)

// proxyQueryOf returns the method of proxyQueries that a reference means, or the zero Ref.
func proxyQueryOf(v *program.View, ref classfile.Ref) classfile.Ref {
	for _, query := range proxyQueries {
		if v.Reaches(ref, query) && (query != methodIsDefault || v.ProgramTargetIsBelow(abi.DefaultMethodsRelease)) {
			return query
		}
	}
	return classfile.Ref{}
}

func isProxyQuery(v *program.View, ref classfile.Ref) bool {
	return proxyQueryOf(v, ref) != classfile.Ref{}
}

func proxyQuery(l *Library, use Use) (*Replacement, error) {
	query := proxyQueryOf(use.View, use.Ref)
	if query.Name == "invokeDefault" { // Where its backport can run, that serves the JDK's own proxies too.
		if r, err := l.missingMember(use); r != nil || err != nil {
			return r, err
		}
	}
	return l.methodOf("Proxies", use.View, classfile.Handle{Kind: use.Kind, Ref: query})
}

// methodOf returns the static method of a backport class that has a call's name and takes its operands.
// It returns nil if the target cannot run that class.
func (l *Library) methodOf(simpleName string, v *program.View, call classfile.Handle) (*Replacement, error) {
	shared, err := l.sharedClass(v, backportPlan{topLevel: backport.Package + simpleName})
	if shared == nil {
		return nil, err
	}
	return &Replacement{Call: emit.StaticCall(emit.Method(shared.Name, call.Name, call.Type().Descriptor())), Shared: shared}, nil
}

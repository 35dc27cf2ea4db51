package library

import (
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
)

var backportKinds = map[classfile.ReferenceKind]backport.Kind{
	classfile.RefInvokeStatic: backport.Static, classfile.RefGetStatic: backport.Field,
	classfile.RefInvokeVirtual: backport.Instance, classfile.RefInvokeInterface: backport.Instance, classfile.RefInvokeSpecial: backport.Instance,
}

// missingMember looks for a member that the target lacks in each class of the JDK that could declare
// it, nearest first. In each, a built-in backport comes before a replacement library's static method.
func (l *Library) missingMember(use Use) (*Replacement, error) {
	v := use.View
	kind, hasKind := backportKinds[use.Kind]
	status := v.Resolve(use.OwnerClass, use.Handle).Status
	if !hasKind || status != program.NoClass && status != program.NoMember && status != program.NoBody || v.LacksTypeIn(use.Descriptor) {
		return nil, nil
	}
	isVirtual := kind == backport.Instance && use.Kind != classfile.RefInvokeSpecial
	if use.Name == classfile.InitName {
		kind = backport.Constructor
	}
	for _, declarer := range possibleDeclarers(use.OwnerClass, kind, isVirtual) {
		var overridable classfile.Ref
		if isVirtual && !declarer.Flags.Has(classfile.AccFinal) && !declarer.Missing {
			overridable = classfile.Ref{Owner: declarer.Name, Name: use.Name, Descriptor: v.Types().LoweredDescriptor(use.Descriptor), Interface: declarer.IsInterface()}
		}
		if r, err := l.builtInBackport(use, declarer, kind, overridable); r != nil || err != nil {
			return r, err
		}
		if body := libraryMethod(v.Types(), declarer, kind, use.Ref); body != (classfile.Ref{}) {
			return l.callOf(v, backportPlan{overridable: overridable, body: body})
		}
	}
	return nil, nil
}

func possibleDeclarers(owner *hierarchy.Class, kind backport.Kind, isVirtual bool) []*hierarchy.Class {
	isUnknownSuperclass := func(super *hierarchy.Class) bool { return super != owner && owner.Extends(super.Name) }
	switch {
	case backport.IsShared(owner.Name) && owner.Flags.Has(classfile.AccFinal):
		return append([]*hierarchy.Class{owner}, owner.PlatformSupertypes(true)...) // A support class may leave a member to a backport.
	case kind == backport.Constructor:
		return []*hierarchy.Class{owner}
	case !isVirtual && slices.ContainsFunc(owner.Unknown, isUnknownSuperclass):
		return nil // That superclass may have the member. Only a virtual call looks for it at run time.
	case kind != backport.Instance && owner.IsInterface():
		return []*hierarchy.Class{owner}
	}
	return owner.PlatformSupertypes(kind == backport.Instance)
}

func (l *Library) builtInBackport(use Use, declarer *hierarchy.Class, kind backport.Kind, overridable classfile.Ref) (*Replacement, error) {
	types := use.View.Types()
	b := backport.Find(types.Original(declarer.Name), use.Name, types.OriginalRef(use.Ref).Descriptor)
	if b == nil || b.Kind != kind && b.Kind != backport.Factory && b.Kind != backport.Completion {
		return nil, nil
	}
	body := b.Method
	body.Descriptor = types.LoweredDescriptor(body.Descriptor)
	if b.TakesCaller() {
		overridable = classfile.Ref{}
	}
	r, err := l.callOf(use.View, backportPlan{topLevel: body.Owner, overridable: overridable, body: body})
	switch {
	case r == nil:
	case b.Owner == "javax/net/ssl/SSLParameters":
		r.IsPartial = strings.HasPrefix(b.Name, "set") && b.Name != "setEnableRetransmissions"
	case b.TakesCaller():
		r.TakesCaller = true
	case b.Kind == backport.Factory:
		r.Form = Factory
	case b.Kind == backport.Completion:
		r.Form = Completion
	case b.Kind == backport.Constructor:
		r.Form = ConstructorArgument
		if _, has := use.OwnerClass.Resolve(classfile.InitName, backport.OlderConstructor(use.Owner, body).Descriptor); !has {
			return nil, nil
		}
		if use.Owner == "java/lang/AssertionError" {
			return l.assertionFactory(use, r)
		}
	}
	return r, err
}

// assertionFactory keeps a null message, which the older constructor cannot. That one still serves a subclass.
func (l *Library) assertionFactory(use Use, constructor *Replacement) (*Replacement, error) {
	const class = backport.Package + "AssertionErrors"
	create := emit.Method(class, "create", classfile.MethodDescriptor(classfile.TypeOf(use.Owner), classfile.MethodTypeOf(use.Descriptor).Params...))
	r, err := l.callOf(use.View, backportPlan{topLevel: class, body: create})
	if r == nil {
		return constructor, err
	}
	r.Form, r.ForSubclass = Factory, constructor
	return r, nil
}

// libraryMethod returns the static method by which a replacement library offers a member of the JDK, or the zero Ref.
func libraryMethod(types *program.TypeMap, declarer *hierarchy.Class, kind backport.Kind, member classfile.Ref) classfile.Ref {
	switch {
	case !types.HasLibraries():
	case kind == backport.Static:
		return types.UtilityMethod([]string{declarer.Name}, member.Name, member.Descriptor)
	case kind == backport.Instance:
		// The method may be with a supertype or with its result: Iterables has
		// Collection.removeIf, and Spliterators has Collection.spliterator.
		var related []string
		for _, super := range declarer.PlatformSupertypes(true) {
			related = append(related, super.Name)
		}
		related = append(related, classfile.MethodTypeOf(member.Descriptor).Result.ClassName())
		return types.UtilityMethod(related, member.Name, classfile.WithReceiver(declarer.Name, member.Descriptor))
	}
	return classfile.Ref{}
}

// callOf returns the call of a plan's dispatcher, or without one of its body. It returns nil if the target cannot run the plan's classes.
func (l *Library) callOf(v *program.View, plan backportPlan) (*Replacement, error) {
	r := &Replacement{Call: emit.StaticCall(plan.body), IsBackport: true}
	switch {
	case plan.hasDispatcher():
		r.Call.Ref = plan.dispatcher()
	case plan.topLevel == "":
		return r, nil
	default:
		plan.body = classfile.Ref{} // Without a dispatcher, all methods of the class share one copy of it.
	}
	var err error
	if r.Shared, err = l.sharedClass(v, plan); r.Shared == nil {
		return nil, err
	}
	return r, nil
}

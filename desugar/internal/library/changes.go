package library

import (
	"iter"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/emit"
	"example.com/desugar/desugar/internal/program"
)

// ChangesOf yields the changes of the member that a reference means, in the order in which to try them.
// It leaves out those that lie outside the releases from the view's target to compiledFor.
func ChangesOf(v *program.View, compiledFor int, ref classfile.Ref) iter.Seq[*backport.Change] {
	return func(yield func(*backport.Change) bool) {
		original := ref
		if v.Types().HasLibraries() {
			original = v.Types().OriginalRef(ref)
		}
		changes := backport.ChangesOf(original.Name, original.Descriptor)
		for i := range changes {
			c := &changes[i]
			if c.DownTo <= v.Target() && c.Releases.Between(v.Target(), ExpectedRelease(v, compiledFor, c)) && means(v, ref, original.Owner, c) && !yield(c) {
				return
			}
		}
	}
}

// ExpectedRelease returns the release whose behaviour a change must give to a class.
func ExpectedRelease(v *program.View, compiledFor int, c *backport.Change) int {
	if !v.Platform.Has(program.ClassFiles) {
		return min(compiledFor, c.OnAndroid)
	}
	return compiledFor
}

func means(v *program.View, ref classfile.Ref, originalOwner string, c *backport.Change) bool {
	if originalOwner != c.Owner && (ref.Name == classfile.InitName || ref.Interface || c.Form == backport.Operation || !isExtensible(v, c)) {
		return false
	}
	if v.Types().SupportClassFor(c.Owner) != nil && c.Form != backport.Operation {
		return false // A support class has the newest behaviour.
	}
	owner := v.Lookup(ref.Owner)
	found, has := owner.Resolve(ref.Name, ref.Descriptor)
	if originalOwner != c.Owner {
		// On the target, the class of the JDK may itself only inherit the member.
		inherited, _ := v.Lookup(c.Owner).Resolve(ref.Name, ref.Descriptor)
		return has && (found.Class.Name == c.Owner || found.Class == inherited.Class && owner.Extends(c.Owner))
	}
	// A member that the target lacks goes to a backport, which has the newest behaviour, but does not look at the operands.
	return has || !owner.Missing && (c.Form == backport.Operation || c.Form == backport.StandIn || c.Guard != backport.Always)
}

// isExtensible spares the search through the supertypes of a class, which has to read them, for members such as Object.toString.
func isExtensible(v *program.View, c *backport.Change) bool {
	return c.Guard != backport.OfType && !v.Lookup(c.Owner).Flags.HasAny(classfile.AccFinal|classfile.AccInterface)
}

func isChanged(v *program.View, ref classfile.Ref) bool {
	const anyRelease = 62
	for range ChangesOf(v, anyRelease, ref) {
		return true
	}
	return false
}

// changedMember returns the code of the use's change, or nil if it has none or the target cannot run it.
func changedMember(l *Library, use Use) (*Replacement, error) {
	c := use.Change
	if c == nil {
		return nil, nil
	}
	if c.Form != backport.InPlace {
		r, err := l.changeMethod(use.View, c.Method)
		if r != nil {
			r.Form = map[backport.Form]Form{backport.StandIn: Superclass, backport.Creation: Factory}[c.Form]
		}
		return r, err
	}
	r := &Replacement{Form: Spliced, IsBackport: true}
	if c.Overload.Name != "" {
		r.Call = use.Handle
		r.Call.Name, r.Call.Descriptor = c.Overload.Name, use.View.Types().ReplaceIn(c.Overload.Descriptor)
		// A later pass finds the backport of a method, but that of a constructor may not serve a subclass.
		if _, has := use.OwnerClass.Resolve(r.Call.Name, r.Call.Descriptor); !has && use.Name == classfile.InitName {
			return nil, nil
		}
	}
	for _, step := range c.Steps {
		var part *Replacement
		if step.Kind == backport.PushResult {
			var err error
			if part, err = l.changeMethod(use.View, step.Method); part == nil {
				return nil, err
			}
		}
		r.Steps = append(r.Steps, part)
	}
	return r, nil
}

func (l *Library) changeMethod(v *program.View, method classfile.Ref) (*Replacement, error) {
	shared, err := l.sharedClass(v, backportPlan{topLevel: method.Owner})
	if shared == nil {
		return nil, err
	}
	call := emit.StaticCall(emit.Method(shared.Name, method.Name, v.Types().LoweredDescriptor(method.Descriptor)))
	if method.Name == classfile.InitName {
		call.Kind = classfile.RefInvokeSpecial
	}
	return &Replacement{Call: call, Shared: shared, IsBackport: true}, nil
}

// IsBackportClass reports whether a class is a backport class, of this run or of an earlier one. Those know the old behaviour.
func IsBackportClass(className string) bool {
	return backport.IsBuiltIn(className) || strings.Contains(className, abi.BackportPrefix)
}

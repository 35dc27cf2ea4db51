// Package library replaces members of the JDK that the target lacks, or has with other behaviour.
//
// [Library.Replacement] is the one place that decides what a use of a member becomes. It goes through the table in
// rules.go. A replacement may need a [SharedClass], which the library lowers once for each run and target.
package library

import (
	"fmt"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
)

// A Library finds replacements for one run. The one that [New] returns is safe for concurrent use.
type Library struct {
	*cache
	// search is set in the copy that a [Lowerer] is given, and belongs to one goroutine.
	search *cycleSearch
}

type cache struct {
	lower      Lowerer
	classFiles func(topLevel string) [][]byte

	replacements  sync.Map // of *Replacement, by replacementKey
	sharedClasses sync.Map // of *SharedClass, by sharedKey
	obstacles     sync.Map // of the string that says why a target cannot run a class, by sharedKey
}

// A Lowerer sends the classes of a backport through the passes, which must ask the given library for their replacements.
type Lowerer func(l *Library, v *program.View, classes []*classfile.Class) (*Lowered, error)

// Lowered is the result of a [Lowerer].
type Lowered struct {
	// Classes has each class that was given, followed by those generated for it.
	Classes []*classfile.Class
	// Needs are the shared classes that the passes made them use.
	Needs []*SharedClass
	// Obstacle says why the view's platform cannot run the classes. If it is set, the rest is not.
	Obstacle string
}

// New returns a library.
func New(lower Lowerer) *Library {
	return &Library{cache: &cache{lower: lower, classFiles: backport.ClassFiles}}
}

// A Use is an instruction, or a method handle, that names a member.
type Use struct {
	classfile.Handle
	View *program.View
	// OwnerClass is the class that it names.
	OwnerClass *hierarchy.Class
	// IsOwn says that the use is in OwnerClass itself. The answer is then not remembered, since another class of that name may differ.
	IsOwn bool
	// Change is the one that the class with the code needs for the reason Changed, or nil.
	Change *backport.Change
}

// A Replacement is a call that does what a use of a member did.
type Replacement struct {
	// Call takes the operands of the use, with the exceptions that Form lists.
	Call classfile.Handle
	Form Form
	// Shared is set if the called method is in a class that the run must write.
	Shared *SharedClass
	// Body is set if the called method is to be a helper of the class with the use. Call then has no owner.
	Body func(*classfile.Asm)
	// Steps has, for the form Spliced, the call of each step of the change that makes one.
	Steps []*Replacement
	// ForSubclass is what takes the place of a Factory where that cannot serve, as in super(...). It is usually nil.
	ForSubclass *Replacement
	// TakesCaller says that Call has one more parameter, for the lookup of the class with the use.
	TakesCaller bool
	// IsPartial says that the call serves only some arguments, so the use is still a finding.
	IsPartial bool
	// IsBackport says that the report counts the use as backported.
	IsBackport bool
}

// A Form says how the call of a replacement fits in.
type Form uint8

// The forms.
const (
	// SameType takes the same operands and gives the same result.
	SameType Form = iota
	// WiderResult gives a supertype of the result, which needs a cast.
	WiderResult
	// ConstructorArgument turns a constructor's arguments into the one argument of an older constructor.
	ConstructorArgument
	// Factory makes a new object in place of the one that a constructor would have initialised.
	Factory
	// Completion takes an object that an older constructor has initialised, and the arguments of the newer one.
	Completion
	// Spliced follows the steps of a change, which make its operands. It has no name if they give the result.
	Spliced
	// Superclass is a constructor of the class that is to be the superclass.
	Superclass
)

type replacementKey struct {
	view    *program.View
	reasons Reason
	use     classfile.Handle
	change  *backport.Change
}

// Replacement returns what a use becomes for one of the reasons, or nil.
func (l *Library) Replacement(reasons Reason, use Use) (*Replacement, error) {
	// While a backport is being lowered, an answer may hold the provisional name of a class in a cycle.
	remembers := !use.IsOwn && l.search == nil
	if remembers {
		if known, ok := l.replacements.Load(replacementKey{use.View, reasons, use.Handle, use.Change}); ok {
			return known.(*Replacement), nil
		}
	}
	use.Ref = program.CloneRef(use.Ref)
	r, err := l.applyRules(reasons, use)
	if remembers && err == nil {
		l.replacements.Store(replacementKey{use.View, reasons, use.Handle, use.Change}, r)
	}
	return r, err
}

// Class returns a backport class that a pass calls by itself, such as "Launcher". It returns nil if the view's platform cannot run it.
func (l *Library) Class(v *program.View, simpleName string) (*SharedClass, error) {
	return l.sharedClass(v, backportPlan{topLevel: backport.Package + simpleName})
}

// SupportClass returns a support class, with the others of its top-level class, as the program's target needs it.
func (l *Library) SupportClass(v *program.View, s *backport.SupportClass) (*SharedClass, error) {
	key := keyOf(v, backportPlan{topLevel: backport.TopLevelOf(s.Name)})
	shared, err := l.sharedClass(key.view, key.plan)
	if shared == nil && err == nil {
		obstacle, _ := l.obstacles.Load(key)
		message := fmt.Sprintf("%s cannot be supplied on this platform: %v", classfile.BinaryName(s.Outermost), obstacle)
		err = diag.Refuse(diag.CannotLower, message, fmt.Sprintf("use --target %d, or a --lib that has all of the target's classes", s.Release))
	}
	return shared, err
}

// InternalSharedClass returns one of [backport.InternalSharedClasses], or nil if the program's target cannot run it.
func (l *Library) InternalSharedClass(v *program.View, name string) (*SharedClass, error) {
	return l.sharedClass(v, backportPlan{topLevel: name})
}

package backport

import (
	"sync"

	"example.com/desugar/classfile"
)

// A Change is a member of the JDK whose behaviour changed, with the code that gives the newer behaviour on an older Java.
// Changed.java says how one is written.
type Change struct {
	Owner, Name, Descriptor string
	Form                    Form
	// Releases are those that changed the member.
	Releases Releases
	// OnAndroid is the newest of them that matters there.
	OnAndroid int
	// DownTo is the oldest target on which it matters, or 0 for any.
	DownTo int

	Guard Guard
	// Operand is the one that the guard looks at. A receiver counts as the first.
	Operand int
	// Wanted is the constant for [OfText], or the class for [OfType].
	Wanted string

	// Method is a static method, or for StandIn a constructor.
	Method classfile.Ref
	// TakesRelease says that Method's last parameter is the release that the caller was compiled for.
	TakesRelease bool
	// Steps turn the operands of an InPlace change into those of Overload, which is a member of Owner.
	// If Overload has no name, they give the result.
	Steps    []Step
	Overload classfile.Ref
}

// A Form says how the code of a change takes the place of a use. Of several that fit, the first counts.
type Form uint8

// The forms.
const (
	StandIn   Form = iota // A subclass of Owner becomes the superclass of the class with the use.
	Call                  // The method takes the same operands. It cannot serve a super call.
	InPlace               // The steps are spliced in.
	Creation              // The method returns the object in place of a constructor.
	Operation             // The method is one of the operations on a type that others gained as a supertype.
)

// A Guard says which uses of a member need a change.
type Guard uint8

// The guards. Changed.java documents them.
const (
	Regex Guard = iota
	Separator
	DatePattern
	OfText
	OfType
	HoldsBuilders
	MayHoldBuilders
	NamesType
	Always
)

// A Step pushes one value.
type Step struct {
	Kind   StepKind
	Number int
	Method classfile.Ref
}

// A StepKind says where the value of a step comes from.
type StepKind uint8

// The kinds of step.
const (
	PushOperand StepKind = iota // Number says which.
	PushNumber
	PushRelease
	PushResult // Method is static, and takes the values that were pushed last.
)

// Releases is a set of Java releases, with a bit for each.
type Releases uint64

// Between reports whether the set has a release that is newer than target, and no newer than compiledFor.
func (r Releases) Between(target, compiledFor int) bool {
	return r>>(target+1)<<(target+1)&(1<<(compiledFor+1)-1) != 0
}

// A Gain is a type of the JDK with the older types that later got it as a supertype.
type Gain struct {
	Supertype string
	Releases  Releases
	Subtypes  []Subtype
}

// A Subtype is a type of a [Gain], with the release from which on it has the supertype.
type Subtype struct {
	Name    string
	Release int
}

// Gains returns the gains that the platform index shows.
func Gains() []Gain { return gains[:] }

// Changes returns all changes. Those of one member are together, in the order in which to try them.
func Changes() []Change { return changes[:] }

// ChangesOf returns the changes of the members that have a name and a descriptor, in any class.
func ChangesOf(name, descriptor string) []Change {
	// Every reference of every class is asked about, and few get past this test.
	if name == "" || changedShapes[len(descriptor)%len(changedShapes)]&shapeOf(name) == 0 {
		return nil
	}
	return changesByMember()[[2]string{name, descriptor}]
}

func shapeOf(name string) uint64 {
	return 1 << ((len(name)*7 + int(name[0]) + int(name[len(name)-1])) % 64)
}

var changedShapes = func() (byLength [128]uint64) {
	for i := range changes {
		byLength[len(changes[i].Descriptor)%len(byLength)] |= shapeOf(changes[i].Name)
	}
	return byLength
}()

var changesByMember = sync.OnceValue(func() map[[2]string][]Change {
	byMember := make(map[[2]string][]Change, len(changes))
	for i := range changes {
		member := [2]string{changes[i].Name, changes[i].Descriptor}
		byMember[member] = changes[i-len(byMember[member]) : i+1]
	}
	return byMember
})

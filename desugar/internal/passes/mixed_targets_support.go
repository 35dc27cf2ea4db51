package passes

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// A typeUse says what a class does with a support class, or with the class of the JDK that it replaces.
type typeUse struct {
	name string
	// makes is true for extending or constructing it. It is false for any use that depends on an object having the type.
	makes bool
}

// supportUses holds the uses of those types in the inputs, and in the dependencies that were lowered otherwise. It is
// for the whole run, since an object can pass as an Object through any number of classes that never name its type.
type supportUses struct {
	// hasOlderCode reports whether the program has a support class that the target does not need.
	hasOlderCode func() bool
	reached      sync.Map // of the dependencies, as *hierarchy.Class

	mu    sync.Mutex
	users map[typeUse]string
}

// checkSupportClasses finds a program in which some code makes a Record or MatchException, and other code expects the other class of that name.
func checkSupportClasses(c *unit.Class, refuse refusal) {
	if backport.IsBuiltIn(c.Name) {
		return // Its findings do not reach the user.
	}
	type key struct{}
	all := hierarchy.Fact(c.View.Hierarchy, key{}, func() *supportUses { return newSupportUses(c.View) })
	if !c.View.HasDependencies() && !all.hasOlderCode() {
		return // All classes get the same types.
	}
	all.add(c, c.Class, false, refuse)
	if !c.TargetIsBelow(abi.PatternsRelease) && !all.hasOlderCode() {
		return
	}
	for open := all.newlyReached(c, c.Class, nil); len(open) > 0; {
		next := open[len(open)-1]
		open = open[:len(open)-1]
		if declaration := c.View.Declaration(next.Name); declaration != nil {
			all.add(c, declaration, staysNewer(c, next), refuse)
			open = all.newlyReached(c, declaration, open)
		}
	}
}

func newSupportUses(v *program.View) *supportUses {
	return &supportUses{users: map[typeUse]string{}, hasOlderCode: sync.OnceValue(func() bool {
		return slices.ContainsFunc(abi.LanguageClasses[:], func(s abi.LanguageClass) bool {
			return (v.Target() == 0 || v.Target() >= s.Release) && v.Declaration(s.Name) != nil
		})
	})}
}

// newlyReached appends the dependencies that a class names, and that have to be read. A build for one target has none.
func (all *supportUses) newlyReached(c *unit.Class, from *classfile.Class, open []*hierarchy.Class) []*hierarchy.Class {
	for i := range from.Pool.All(classfile.TagClass) {
		name := from.Pool.ClassName(i)
		if strings.HasPrefix(name, "java/") {
			continue
		}
		other := c.Lookup(name)
		if other == nil || other.Platform || other.Missing || !staysNewer(c, other) && (!all.hasOlderCode() || !c.View.IsDependency(name)) {
			continue
		}
		if _, isKnown := all.reached.LoadOrStore(other, true); !isKnown {
			open = append(open, other)
		}
	}
	return open
}

// add notes the uses in a class. isFinal says that it keeps the JDK's classes even if the target lacks them.
func (all *supportUses) add(c *unit.Class, user *classfile.Class, isFinal bool, refuse refusal) {
	for i := range abi.LanguageClasses {
		s := &abi.LanguageClasses[i]
		if user.Name == s.Name {
			continue
		}
		for _, use := range usesOf(user, s.Name) {
			all.note(user.Name, use, s.Replaces, refuse)
		}
		if isFinal || !c.TargetIsBelow(s.Release) {
			for _, use := range usesOf(user, s.Replaces) {
				all.note(user.Name, use, s.Name, refuse)
			}
		}
	}
}

// note refuses the first use that clashes with an earlier use of the type's counterpart.
func (all *supportUses) note(user string, use typeUse, counterpart string, refuse refusal) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.users[use] != "" {
		return
	}
	all.users[use] = strings.Clone(user)
	made, expected := use, typeUse{counterpart, !use.makes}
	if !use.makes {
		made, expected = expected, made
	}
	if maker, expecter := all.users[made], all.users[expected]; maker != "" && expecter != "" {
		refuse(maker, fmt.Sprintf("it makes a %s, but %s expects a %s", classfile.BinaryName(made.name), classfile.BinaryName(expecter), classfile.BinaryName(expected.name)))
	}
}

func usesOf(c *classfile.Class, name string) (uses []typeUse) {
	inMember := func(m *classfile.Member) bool { return classfile.NamesClass(m.Descriptor, name) }
	makes, expects := c.Super == name, slices.ContainsFunc(c.Fields, inMember) || slices.ContainsFunc(c.Methods, inMember)
	if c.Pool.Mentions(name) {
		for _, ref := range c.Pool.Refs() {
			makes = makes || ref.Owner == name && ref.Name == classfile.InitName
		}
		expects = expects || hasInDescriptor(c.Pool, name) ||
			slices.ContainsFunc(c.Methods, func(m *classfile.Member) bool { return codeExpects(c, m, name) })
	}
	if makes {
		uses = append(uses, typeUse{name, true})
	}
	if expects {
		uses = append(uses, typeUse{name, false})
	}
	return uses
}

func hasInDescriptor(p *classfile.Pool, name string) bool {
	for i := range p.All(classfile.TagClass, classfile.TagNameAndType, classfile.TagMethodType) {
		var descriptor string
		switch p.Tag(i) {
		case classfile.TagNameAndType:
			_, descriptor = p.NameAndType(i)
		case classfile.TagMethodType:
			descriptor = p.MethodType(i)
		default:
			if array := p.ClassName(i); strings.HasPrefix(array, "[") {
				descriptor = array
			}
		}
		if classfile.NamesClass(descriptor, name) {
			return true
		}
	}
	return false
}

// codeExpects reports whether a method names a type in a handler, in a frame, or in an instruction that does not construct it.
func codeExpects(c *classfile.Class, m *classfile.Member, name string) bool {
	for in := range m.ConstantUses() {
		if ref := c.Pool.Ref(in.Index()); ref.Owner == name && ref.Name != classfile.InitName || in.Op != classfile.NewObject && c.Pool.ClassName(in.Index()) == name {
			return true
		}
	}
	code, _ := c.Code(m)
	if code == nil {
		return false
	}
	frames, _ := c.Frames(m, code)
	isIt := func(t classfile.VerificationType) bool { return t.Class == name }
	inFrame := func(f classfile.Frame) bool {
		return slices.ContainsFunc(f.Locals, isIt) || slices.ContainsFunc(f.Stack, isIt)
	}
	isCaught := func(h classfile.Handler) bool { return c.Pool.ClassName(h.CatchType) == name }
	return slices.ContainsFunc(code.Handlers, isCaught) || slices.ContainsFunc(frames, inFrame)
}

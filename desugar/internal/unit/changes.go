package unit

import (
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/program"
)

// ExpectsNewerBehaviour reports whether the class was compiled for a newer Java than its target.
func (c *Class) ExpectsNewerBehaviour() bool {
	return c.TargetIsBelow(c.Release()) && !library.IsBackportClass(c.Name)
}

// A Mender gives one class the behaviour that members of the JDK have on the Java that it was compiled for.
type Mender struct {
	unit     *Unit
	class    *Class
	builders builderUse
	// named has a bit for each class of the watch list that the class names, once it has been searched.
	named       uint64
	hasSearched bool
	namesAsked  int
}

// NewMender returns the mender of a class.
func (u *Unit) NewMender(c *Class) *Mender { return &Mender{unit: u, class: c} }

// A Site is a use of a member, with what is known about its operands. For a method reference that is nothing.
type Site struct {
	classfile.Handle
	// operands are the verifier's types. That of a constant string has its index in the pool as New.
	operands []classfile.VerificationType
	// uninitialized is as in a replacedSite.
	uninitialized int
	// isSuper marks the call of the superclass's constructor.
	isSuper bool
	// report is nil unless the site is an instruction.
	report func(*diag.Finding)
}

// CallWith returns the site of a call whose one operand is of a known type.
func CallWith(call classfile.Handle, operand classfile.Type) Site {
	return Site{Handle: call, operands: []classfile.VerificationType{classfile.VerificationTypeOf(operand)}}
}

// A mend is a change with its code.
type mend struct {
	*backport.Change
	*library.Replacement
}

// mayApply is the part of a change's guard that needs no look at the site.
func (m *Mender) mayApply(change *backport.Change) bool {
	switch change.Guard {
	case backport.OfType:
		return m.MayName(change.Wanted)
	case backport.OfText, backport.NamesType:
		return m.class.Pool.Mentions(change.Wanted)
	case backport.HoldsBuilders:
		return m.useOfBuilders() == holdsBuilders
	case backport.MayHoldBuilders:
		return m.useOfBuilders() >= mayHoldBuilders
	}
	return true
}

func (m *Mender) applies(change *backport.Change, site Site) bool {
	c := m.class
	var operand classfile.VerificationType
	if change.Operand < len(site.operands) {
		operand = site.operands[change.Operand]
	}
	switch change.Guard {
	case backport.OfType:
		return operand.Class == change.Wanted
	case backport.OfText:
		return operand.Kind == classfile.ObjectKind && operand.New > 0 && c.Pool.StringValue(classfile.Index(operand.New)) == change.Wanted
	case backport.Regex, backport.Separator, backport.DatePattern:
		if operand.Kind != classfile.ObjectKind || operand.New <= 0 {
			return operand.New != quoted || change.Guard != backport.Regex
		}
		text, expected := c.Pool.StringValue(classfile.Index(operand.New)), library.ExpectedRelease(c.View, c.Release(), change)
		literal := library.ReadLiteral(change.Guard, text, strings.Contains(site.Descriptor, ";I)Ljava/util/regex/"))
		if c.Target < literal.Since && literal.Since <= expected && c.PlatformHas(program.ClassFiles) {
			site.report(c.lackingSyntax(site.Ref, text, literal))
		}
		return literal.Releases.Between(c.Target, expected)
	}
	return m.mayApply(change)
}

// mendsAt returns what a site needs. Each mend but the last only adjusts the operands.
func (m *Mender) mendsAt(site Site) (mends []mend) {
	c := m.class
	if !c.ExpectsNewerBehaviour() {
		return nil
	}
	var unserved *backport.Change
	for change := range library.ChangesOf(c.View, c.Release(), site.Ref) {
		if !site.suits(change.Form) || !m.applies(change, site) {
			continue
		}
		r := m.unit.replacement(c, library.Changed, site.Handle, change)
		if r == nil || r.Form == library.Factory && site.report != nil && site.uninitialized == 0 {
			unserved = change
			continue
		}
		if mends = append(mends, mend{change, r}); r.Form != library.Spliced || r.Call != site.Handle || change.Guard == backport.OfType {
			return mends
		}
	}
	if unserved != nil && mends == nil && site.report != nil && c.PlatformHas(program.ClassFiles) && c.Resolve(site.Handle).Status == program.Found {
		site.report(c.unservedChange(site.Ref, unserved))
	}
	return mends
}

func (site Site) suits(form backport.Form) bool {
	switch form {
	case backport.StandIn:
		return site.isSuper
	case backport.Call:
		return site.Kind != classfile.RefInvokeSpecial // The method would call the override that made this call.
	}
	return true
}

func (c *Class) lackingSyntax(member classfile.Ref, text string, literal library.Literal) *diag.Finding {
	goal, flag := c.View.Platform.Goal()
	message := fmt.Sprintf("the pattern %q needs %s, which %s lacks", classfile.DecodeText(text), literal.Lacking, goal)
	return &diag.Finding{Code: diag.CannotLower, Symbols: diag.SymbolsOf(member), Describe: func() (string, string) {
		return message, fmt.Sprintf("use %s %d, or write the pattern without it; if the code is never reached there,", flag, literal.Since)
	}}
}

func (c *Class) unservedChange(member classfile.Ref, change *backport.Change) *diag.Finding {
	goal, flag := c.View.Platform.Goal()
	release := c.Release()
	for !change.Releases.Between(release-1, release) {
		release--
	}
	message := fmt.Sprintf("%s changed in Java %d, and this use of it cannot be given that behaviour on %s", diag.DescribeMember(member), release, goal)
	return &diag.Finding{Code: diag.CannotLower, Symbols: diag.SymbolsOf(member), Describe: func() (string, string) {
		return message, fmt.Sprintf("use %s %d, or do without it; if the older behaviour will do,", flag, release)
	}}
}

// Emit emits a use of a member with the behaviour that the class expects. It emits nothing, and returns false, if the use needs no change.
func (m *Mender) Emit(a *classfile.Asm, site Site) bool {
	mends := m.mendsAt(site)
	m.emit(a, site, mends)
	return mends != nil
}

func (m *Mender) emit(a *classfile.Asm, site Site, mends []mend) {
	c := m.class
	for i, mend := range mends {
		release := int32(library.ExpectedRelease(c.View, c.Release(), mend.Change))
		if mend.Replacement.Form == library.Spliced {
			m.unit.report.Backported.Add(1)
			if m.emitSteps(a, site, mend, release); i == len(mends)-1 && mend.Call.Name != "" {
				a.Access(mend.Call)
			}
			continue
		}
		if mend.TakesRelease {
			a.Iconst(release)
		}
		call, err := m.unit.Substitute(c, Origin{}, site.Handle, mend.Replacement)
		if a.Fail(err); mend.Replacement.Form == library.Superclass {
			c.Super = call.Owner
		}
		if mend.Replacement.Form != library.Factory {
			site.uninitialized = 0
		}
		replacedSite{mend.Replacement, site.Handle, site.uninitialized}.emit(a, call)
	}
}

func (m *Mender) emitSteps(a *classfile.Asm, site Site, mend mend, release int32) {
	steps, operands := mend.Change.Steps, site.operandTypes()
	// The operands that the steps begin with, and do not need again, stay where they are.
	kept := 0
	isKept := func(s backport.Step) bool { return s.Kind == backport.PushOperand && s.Number == kept }
	for kept < len(steps) && isKept(steps[kept]) && !slices.ContainsFunc(steps[kept+1:], isKept) {
		kept++
	}
	spilled := a.Spill(operands[kept:]...)
	for i := kept; i < len(steps); i++ {
		switch step := steps[i]; step.Kind {
		case backport.PushOperand:
			a.Load(spilled[step.Number-kept])
		case backport.PushNumber:
			a.Iconst(int32(step.Number))
		case backport.PushRelease:
			a.Iconst(release)
		case backport.PushResult:
			call, err := m.unit.Link(m.class, Origin{}, site.Handle, mend.Replacement.Steps[i])
			a.Fail(err)
			a.Access(call)
		}
	}
}

// operandTypes leaves out the object that a constructor initialises.
func (site Site) operandTypes() []classfile.Type {
	if site.Name == classfile.InitName {
		return classfile.MethodTypeOf(site.Descriptor).Params
	}
	return site.Type().Params
}

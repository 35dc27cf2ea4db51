package passes

import (
	"slices"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// Lower runs the passes over a unit. It stops at the first that fails, which the unit then has reported.
func (t Table) Lower(u *unit.Unit) {
	for _, c := range u.Classes() {
		if c.Flags.Has(classfile.AccModule) {
			lowerModuleDescriptor(c)
			return
		}
		if c.Header.Cyclic {
			u.Refuse(c, unit.Origin{}, diag.Refuse(diag.CyclicHierarchy, "a supertype of the class is its own supertype", "compile the classes again, together"))
			return
		}
	}
	hasSpare := slices.ContainsFunc(u.Classes(), (*unit.Class).IsSpare)
	for i := range t {
		when := t[i].When
		if t[i].Phase >= Linking && hasSpare {
			when = unlessSpare(&t[i])
		}
		if !u.Apply(when, t[i].Run) {
			return
		}
	}
}

// unlessSpare narrows a late pass to the classes that the target loads. No other class has to link there, but one
// that is lowered, or has support classes, still gets the backports for the Java that does load it.
func unlessSpare(p *Pass) func(*unit.Class) bool {
	return func(c *unit.Class) bool {
		return (!c.IsSpare() || p.Phase != Checking && (hadNewerPlatform(c) || c.View.SharesSupportClasses())) && p.When(c)
	}
}

// LowerBackport is the [library.Lowerer]. A backport goes through the same passes, on the same platform, as the user's
// code. But none of the user's options apply to it, and any finding means that the target cannot run it.
func (t Table) LowerBackport(l *library.Library, v *program.View, compiled []*classfile.Class) (*library.Lowered, error) {
	inputs := make([]*unit.Class, len(compiled))
	for i, c := range compiled {
		data, err := c.Bytes()
		if err == nil {
			inputs[i], err = unit.ClassInMemory(v, c.Name+".class", data)
		}
		if err != nil {
			return nil, err
		}
	}
	findings := &diag.Collector{Policy: diag.Policy{Strict: true}}
	if t.Lower(unit.New(unit.Options{}, l, findings, inputs...)); findings.Refused() {
		return &library.Lowered{Obstacle: findings.Diagnostics()[0].Message}, nil
	}
	lowered := &library.Lowered{}
	for _, c := range inputs {
		lowered.Classes = append(lowered.Classes, c.Class)
		for _, made := range c.Generated() {
			lowered.Classes = append(lowered.Classes, made.Class)
		}
		for _, use := range c.SharedUses() {
			lowered.Needs = append(lowered.Needs, use.Class)
		}
	}
	return lowered, nil
}

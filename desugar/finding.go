package desugar

import (
	"fmt"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/hierarchy"
)

// A finding is something missing: an error, unless the user has accepted it.
type finding struct {
	code Code
	// symbols are the Java names by which Options.AllowMissing can accept it; the first is the narrowest.
	symbols []string
	// subject is the class, as an owner with no name, or the member that the platform lacks.
	subject classfile.Ref
	// describe returns the message, and the remedy up to the words about --allow-missing.
	// It is put off because most findings are accepted unseen.
	describe func() (message, remedy string)
}

// require reports a finding, if there is one, about the code at from.
func (u *unit) require(c *class, from origin, f *finding) {
	if f == nil || u.ignores(f) {
		return
	}
	if from.method == deserializerName && hasSerializedLambda(c) {
		return // it repeats sites that are reported, or exempt, where they were written
	}
	why := cause{code: f.code, symbol: f.symbols[0]}
	checksFirst := libraryOf(c.Name) != nil && c.view.twins() != nil // it passes work to the JDK's classes where there are any
	if u.allows(f.symbols...) || f.code != SerialVersion && (checksFirst || c.view.isExempt(c.asCompiled(), from, 0)) {
		if !u.Detailed {
			return
		}
		why.severity = SeverityAllowed
	}
	switch {
	case u.android == nil || !f.isOfPlatform():
		why.message, why.remedy = f.describe()
	case why.severity == SeverityAllowed:
		return
	default:
		why = u.deviceWarning(f)
	}
	why.remedy += " add --allow-missing '" + strings.ReplaceAll(why.symbol, "'", "?") + "'"
	if why.severity == SeverityAllowed {
		why.remedy = ""
	}
	u.add(why, c.locate(from))
}

// ignores reports whether nobody will hear of a finding, wherever it is.
func (u *unit) ignores(f *finding) bool {
	return !u.Detailed && u.allows(f.symbols...) || u.android != nil && f.isOfPlatform() && u.deviceWarning(f) == cause{}
}

func javaMember(ref classfile.Ref) string {
	return classfile.BinaryName(ref.Owner) + "." + classfile.DecodeText(ref.Name)
}

// describeMember returns "method java.util.List.of(Object, int[])".
func describeMember(ref classfile.Ref) string {
	if !ref.IsMethod() {
		return "field " + javaMember(ref)
	}
	short := func(t classfile.Type) string { return t.JavaName()[strings.LastIndexByte(t.JavaName(), '.')+1:] }
	t := classfile.MethodTypeOf(ref.Descriptor)
	params := make([]string, len(t.Params))
	for i, param := range t.Params {
		params[i] = short(param)
	}
	if ref.Name == classfile.InitName {
		return fmt.Sprintf("constructor %s(%s)", classfile.BinaryName(ref.Owner), strings.Join(params, ", "))
	}
	return fmt.Sprintf("method %s %s(%s)", short(t.Result), javaMember(ref), strings.Join(params, ", "))
}

// requireSupertypes reports missing classes whose methods could decide which default runs.
func (u *unit) requireSupertypes(c *class, missing []*hierarchy.Class, from origin) {
	for _, super := range missing {
		if c.view.lacks(super) {
			continue // the link check has it
		}
		name := classfile.BinaryName(super.Name)
		u.require(c, from, &finding{code: MissingSupertype, symbols: []string{name}, describe: func() (string, string) {
			return fmt.Sprintf("cannot find the supertype %s, so its subclasses and lambdas may get the wrong default methods", name),
				"put the jar that defines it on --classpath; if it is optional,"
		}})
	}
}

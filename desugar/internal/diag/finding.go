package diag

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/desugar/classfile"
)

// A Finding says that something which the code needs is missing. It is an error unless the user has accepted it.
type Finding struct {
	Code string
	// Symbols are the Java names by which the user can accept it. The first is the narrowest.
	Symbols []string
	// Describe returns the message, and the remedy up to the words about --allow-missing.
	// It is a function because most findings are accepted, and their text is never needed.
	Describe func() (message, remedy string)
	// Warning is set if the platform is not known well enough to refuse the input, as with Android's
	// devices. It returns what can be said for certain in place of the error, or the zero Cause.
	Warning func() Cause
}

// A Policy says which findings the user accepts, and how much they want to hear.
type Policy struct {
	// AllowMissing lists globs of the symbols to accept.
	AllowMissing []string
	// Detailed lists accepted findings and replaced sites in the report.
	Detailed bool
	// Strict makes an error of a finding that would only be a warning.
	Strict bool
}

// Validate checks the globs.
func (p *Policy) Validate() error {
	for _, glob := range p.AllowMissing {
		if _, err := path.Match(normalGlob(glob), ""); err != nil {
			return Usagef("%q is not a valid glob", glob)
		}
	}
	return nil
}

// normalGlob lets a glob have slashes for dots, as the JVM's own messages do.
func normalGlob(glob string) string { return strings.ReplaceAll(strings.TrimSpace(glob), "/", ".") }

// Allows reports whether AllowMissing covers one of the Java names.
func (p *Policy) Allows(names ...string) bool {
	for _, glob := range p.AllowMissing {
		for _, name := range names {
			for _, spelling := range [...]string{name, strings.ReplaceAll(name, "$", ".")} {
				if matches, _ := path.Match(normalGlob(glob), spelling); matches {
					return true
				}
			}
		}
	}
	return false
}

// Ignores reports whether a finding would be left out of the report, wherever it was found. f may be nil.
func (p *Policy) Ignores(f *Finding) bool {
	return f == nil || !p.Detailed && p.Allows(f.Symbols...) || p.onlyWarns(f) && f.Warning() == Cause{}
}

// IgnoresAll reports whether every finding would be left out of the report, so that there is no need to look for any.
func (p *Policy) IgnoresAll() bool { return !p.Detailed && slices.Contains(p.AllowMissing, "*") }

func (p *Policy) onlyWarns(f *Finding) bool { return f.Warning != nil && !p.Strict }

// causeOf returns the diagnostic for a finding that is not ignored, or false if there is none after all.
// isExempt says that the code itself accepts the finding.
func (p *Policy) causeOf(f *Finding, isExempt bool) (Cause, bool) {
	why := Cause{Code: f.Code, Symbol: f.Symbols[0]}
	switch isAccepted := isExempt || p.Allows(f.Symbols...); {
	case isAccepted && (!p.Detailed || p.onlyWarns(f)):
		return why, false
	case isAccepted:
		why.Severity = Allowed
		why.Message, _ = f.Describe()
		return why, true
	case p.onlyWarns(f):
		why = f.Warning()
	default:
		why.Message, why.Remedy = f.Describe()
	}
	why.Remedy += " add --allow-missing '" + strings.ReplaceAll(why.Symbol, "'", "?") + "'"
	return why, true
}

// SymbolOf returns the name by which a user accepts a member: "java.util.List.of".
func SymbolOf(member classfile.Ref) string {
	return classfile.BinaryName(member.Owner) + "." + classfile.DecodeText(member.Name)
}

// SymbolsOf returns the symbols of a member and of its class.
func SymbolsOf(member classfile.Ref) []string {
	return []string{SymbolOf(member), classfile.BinaryName(member.Owner)}
}

// DescribeMember returns a member as a message names it: "method List java.util.List.of(Object, int[])".
func DescribeMember(member classfile.Ref) string {
	if !member.IsMethod() {
		return "field " + SymbolOf(member)
	}
	short := func(t classfile.Type) string { return t.JavaName()[strings.LastIndexByte(t.JavaName(), '.')+1:] }
	t := classfile.MethodTypeOf(member.Descriptor)
	params := make([]string, len(t.Params))
	for i, param := range t.Params {
		params[i] = short(param)
	}
	if member.Name == classfile.InitName {
		return fmt.Sprintf("constructor %s(%s)", classfile.BinaryName(member.Owner), strings.Join(params, ", "))
	}
	return fmt.Sprintf("method %s %s(%s)", short(t.Result), SymbolOf(member), strings.Join(params, ", "))
}

package unit

import (
	"fmt"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/hierarchy"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/lambdaclass"
)

// Policy returns what the user accepts.
func (u *Unit) Policy() *diag.Policy { return &u.report.Policy }

// Report reports a finding about the code at from. It does nothing if f is nil.
func (u *Unit) Report(c *Class, from Origin, f *diag.Finding) {
	if u.report.Ignores(f) || f.Code == diag.MissingClass && c.postdates(f.Symbols[0]) {
		return
	}
	if from.Method == abi.DeserializerName && c.PlatformHas(program.SerializedLambdas) {
		return // This method repeats sites, and those are reported, or exempt, where they were written.
	}
	// A replacement library checks whether the JDK has a class before it passes work on to it.
	isExempt := f.Code != diag.SerialVersion &&
		(c.View.Types().LibraryOf(c.Name) != nil || c.View.IsExempt(c.AsCompiled(), from.Method, from.Descriptor))
	u.report.AddFinding(f, isExempt, c.locate(from))
}

// postdates reports whether the JDK had dropped a class before the Java that this one was compiled for. It then means a library's class of that name.
func (c *Class) postdates(binaryName string) bool {
	_, last, wasInJDK := platform.Releases(strings.ReplaceAll(binaryName, ".", "/"))
	return wasInJDK && last < min(c.Release(), platform.Newest) && !strings.HasPrefix(binaryName, "java.")
}

// ReportUnknownSupertypes reports classes that were not found, and whose methods could decide which default method runs.
func (u *Unit) ReportUnknownSupertypes(c *Class, from Origin, unknown []*hierarchy.Class) {
	for _, super := range unknown {
		if !c.View.Lacks(super) { // The link check reports those that the platform lacks.
			u.reportNotFound(c, from, super, "cannot find the supertype %s, so its subclasses and lambdas may get the wrong default methods")
		}
	}
}

// ReportUnseen reports classes that were not found, where a question about them cannot be left to run time.
func (u *Unit) ReportUnseen(c *Class, from Origin, unseen []*hierarchy.Class, question string) {
	for _, class := range unseen {
		u.reportNotFound(c, from, class, "cannot find %s, so it is not known %s", question)
	}
}

// reportNotFound gives format the name of the missing class as its first argument.
func (u *Unit) reportNotFound(c *Class, from Origin, missing *hierarchy.Class, format string, args ...any) {
	name := classfile.BinaryName(missing.Name)
	u.Report(c, from, &diag.Finding{Code: diag.MissingSupertype, Symbols: []string{name}, Describe: func() (string, string) {
		return fmt.Sprintf(format, append([]any{name}, args...)...), "put the jar that defines it on --classpath; if it is optional,"
	}})
}

// Refuse reports an error that the user cannot accept, and lets the pass go on to find others. A pass that cannot go on returns the error instead.
func (u *Unit) Refuse(c *Class, from Origin, err error) {
	u.report.Add(diag.CauseOf(err), c.locate(from))
}

// CannotLower returns the error for a construct that has no equivalent on the target.
func (c *Class) CannotLower(format string, args ...any) error {
	what := fmt.Sprintf(format, args...)
	if c.UsesPreview() {
		what += fmt.Sprintf(", in a class that uses preview features of Java %d,", c.Release())
	}
	goal, flag := c.View.Platform.Goal()
	return diag.Refuse(diag.CannotLower, what+" cannot be lowered to "+goal, "raise "+flag+", or compile the class for an older Java")
}

// CountLambda counts a lambda site that has been removed.
func (u *Unit) CountLambda() { u.report.Lambdas.Add(1) }

// ListSite lists a dynamic call site or constant in a detailed report, with the name of the class or method that replaced it, if any.
func (u *Unit) ListSite(c *Class, from Origin, constant classfile.Index, replacement string) {
	if !u.report.Detailed {
		return
	}
	dynamic := c.Pool.Dynamic(constant)
	site := diag.Site{Location: c.locate(from), Bootstrap: diag.SymbolOf(dynamic.Bootstrap.Ref), Replacement: classfile.BinaryName(replacement)}
	site.Detail = fmt.Sprintf("%s %s by %s", classfile.DecodeText(dynamic.Name), classfile.DecodeText(dynamic.Descriptor), site.Bootstrap)
	if lambdaclass.IsSite(c.Pool, constant) {
		if lambda, err := lambdaclass.SiteOf(c.Class, constant); err == nil {
			site.Detail = fmt.Sprintf("lambda %s -> %s", classfile.BinaryName(lambda.Interface), diag.SymbolOf(lambda.Impl.Ref))
		}
	}
	u.report.AddSite(site)
}

// RefuseMixedTargets reports that c would not work with another class, which was lowered for another target.
func (u *Unit) RefuseMixedTargets(c *Class, other, what string) {
	message := fmt.Sprintf("%s and the code that uses it are lowered for different targets: %s", classfile.BinaryName(other), what)
	u.Refuse(c, c.Origin(), diag.Refuse(diag.MixedTargets, message, "desugar the originals of both, for the same target and with the same libraries"))
}

package desugar

import (
	"errors"

	"example.com/desugar/desugar/internal/diag"
)

// A Report says what a run found and did.
type Report struct {
	Target    int `json:"target,omitempty"`
	MinAPI    int `json:"minApi,omitempty"`
	DexFiles  int `json:"dexFiles,omitempty"`
	Classes   int `json:"classes"`   // read from the inputs
	Changed   int `json:"changed"`   // of those
	Generated int `json:"generated"` // new classes
	Lambdas   int `json:"lambdas"`   // sites removed
	// Backported counts the uses of newer members of the JDK that went to a backport or a replacement library.
	Backported int `json:"backported"`
	// Proxies are the names of the proxy classes that were written.
	Proxies []string `json:"proxies,omitempty"`

	Diagnostics []Diagnostic `json:"diagnostics"`
	// Sites is filled only if Options.Detailed is set.
	Sites []Site `json:"sites,omitempty"`
}

// A Site is a dynamic call site or constant.
type Site struct {
	Location
	// Bootstrap is the method that links it: "java.lang.invoke.LambdaMetafactory.metafactory".
	Bootstrap string `json:"bootstrap"`
	// Detail is, for a lambda, its interface and implementation, and otherwise its name and type.
	Detail string `json:"detail"`
	// Replacement is the class or method that took its place in a rewrite.
	Replacement string `json:"replacement,omitempty"`
}

func (s Site) String() string {
	text := s.Location.String() + ": " + Printable(s.Detail)
	if s.Replacement != "" {
		return text + " => " + Printable(s.Replacement)
	}
	return text
}

// finish returns the report of a run and its error, given how the run ended.
func finish(found *diag.Collector, err error) (*Report, error) {
	report := &Report{
		Classes: int(found.Classes.Load()), Changed: int(found.Changed.Load()), Generated: int(found.Generated.Load()),
		Lambdas: int(found.Lambdas.Load()), Backported: int(found.Backported.Load()), DexFiles: int(found.DexFiles.Load()),
		Proxies: found.Proxies(), Diagnostics: []Diagnostic{},
	}
	if found.Refused() { // Nothing is written, and how far the workers had come is a matter of timing.
		report.Changed, report.Generated = 0, 0
	}
	for _, s := range found.Sites() {
		report.Sites = append(report.Sites, Site{Location(s.Location), s.Bootstrap, s.Detail, s.Replacement})
	}
	var errs []Diagnostic
	for _, d := range found.Diagnostics() {
		public := Diagnostic{Severity(d.Severity), Code(d.Code), d.Symbol, d.Message, d.Remedy, make([]Location, len(d.Locations))}
		for i, l := range d.Locations {
			public.Locations[i] = Location(l)
		}
		if report.Diagnostics = append(report.Diagnostics, public); public.Severity == SeverityError {
			errs = append(errs, public)
		}
	}
	if usage, ok := errors.AsType[*diag.UsageError](err); ok {
		err = &UsageError{usage.Reason}
	} else if err == nil && errs != nil {
		err = &Error{Diagnostics: errs}
	}
	return report, err
}

package desugar

// A Report says what a run found and did.
type Report struct {
	Target    int `json:"target,omitempty"`
	MinAPI    int `json:"minApi,omitempty"`
	DexFiles  int `json:"dexFiles,omitempty"`
	Classes   int `json:"classes"`   // read from the inputs
	Changed   int `json:"changed"`   // of those
	Generated int `json:"generated"` // new classes
	Lambdas   int `json:"lambdas"`   // sites removed
	// Backported counts the uses of newer members of the JDK that went to a helper or a library.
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

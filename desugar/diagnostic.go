package desugar

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"example.com/desugar/desugar/internal/diag"
)

// A Severity says what a diagnostic means for the run.
type Severity string

// The severities.
const (
	SeverityError   Severity = diag.Error   // nothing is written
	SeverityWarning Severity = diag.Warning // the output is written, but the user should know something about it
	SeverityAllowed Severity = diag.Allowed // an error that the user accepted; listed only in a detailed report
)

// A Code names the kind of a diagnostic. Codes are stable; messages are not.
type Code string

// The codes. docs/diagnostics.md explains each.
const (
	BadArchive       Code = diag.BadArchive
	BadClass         Code = diag.BadClass
	NewerClass       Code = diag.NewerClass
	OverLimit        Code = diag.OverLimit
	TooLarge         Code = diag.TooLarge
	CyclicHierarchy  Code = diag.CyclicHierarchy
	UnsafePath       Code = diag.UnsafePath
	DuplicateClass   Code = diag.DuplicateClass
	NameTaken        Code = diag.NameTaken
	MissingClass     Code = diag.MissingClass
	MissingMember    Code = diag.MissingMember
	MissingSupertype Code = diag.MissingSupertype
	MissingNestmate  Code = diag.MissingNestmate
	MissingDefault   Code = diag.MissingDefault
	MissingProvider  Code = diag.MissingProvider
	ClassResource    Code = diag.ClassResource
	UnknownRecords   Code = diag.UnknownRecords
	InstanceMain     Code = diag.InstanceMain
	MixedTargets     Code = diag.MixedTargets
	StaleClasses     Code = diag.StaleClasses
	BadProxy         Code = diag.BadProxy
	CannotLower      Code = diag.CannotLower
	SerialVersion    Code = diag.SerialVersion
	SignatureRemoved Code = diag.SignatureRemoved
	SharedPackage    Code = diag.SharedPackage
	RuntimeWritten   Code = diag.RuntimeWritten
)

// A Diagnostic is one cause, with every place where it was found.
type Diagnostic struct {
	Severity Severity `json:"severity"`
	Code     Code     `json:"code"`
	// Symbol is the class or member concerned, in the form that Options.AllowMissing takes.
	Symbol    string     `json:"symbol,omitempty"`
	Message   string     `json:"message"`
	Remedy    string     `json:"remedy,omitempty"`
	Locations []Location `json:"locations"`
}

// A Location is a place in the input. All fields but File may be empty.
type Location struct {
	// File is an archive, with "!" before each one inside it, or a file on disk.
	File string `json:"file"`
	// Entry is a path in the archive.
	Entry  string `json:"entry,omitempty"`
	Class  string `json:"class,omitempty"`
	Method string `json:"method,omitempty"` // its name and descriptor
	Source string `json:"source,omitempty"`
	Line   int    `json:"line,omitempty"`
}

// String returns "app.jar!com/acme/Cart.total(I)J (Cart.java:12)".
func (l Location) String() string {
	text := l.File
	inside := cmp.Or(l.Class, l.Entry)
	if l.Class != "" && strings.Contains(l.Entry, "META-INF/versions/") { // The class's name does not say which version is meant.
		if inside = l.Entry; l.Method != "" {
			inside = strings.TrimSuffix(inside, ".class")
		}
	}
	if inside != "" {
		text += "!" + inside
	}
	if l.Method != "" {
		text += "." + l.Method
	}
	if l.Line > 0 {
		text += fmt.Sprintf(" (%s:%d)", cmp.Or(l.Source, "line"), l.Line)
	}
	return Printable(text)
}

// shownLocations is how many places a diagnostic's text lists.
const shownLocations = 3

// String returns the diagnostic as the command prints it, on several lines.
func (d Diagnostic) String() string {
	text := fmt.Sprintf("%s: %s [%s]", d.Severity, Printable(d.Message), d.Code)
	if len(d.Locations) == 1 {
		text = d.Locations[0].String() + ": " + text
	} else {
		for _, l := range d.Locations[:min(len(d.Locations), shownLocations)] {
			text += "\n  at " + l.String()
		}
		if more := len(d.Locations) - shownLocations; more > 0 {
			text += fmt.Sprintf("\n  and %d more", more)
		}
	}
	if d.Remedy != "" {
		text += "\n  fix: " + Printable(d.Remedy)
	}
	return text
}

// Printable escapes what a terminal would not show as it is. Names in class
// files and archives can hold any character.
func Printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, `\u%04x`, r)
		}
	}
	return b.String()
}

// An Error says that the input cannot be handled as asked.
type Error struct {
	// Diagnostics are those of the report that are errors.
	Diagnostics []Diagnostic
}

func (e *Error) Error() string {
	texts := make([]string, len(e.Diagnostics))
	for i, d := range e.Diagnostics {
		texts[i] = d.String()
	}
	return strings.Join(texts, "\n")
}

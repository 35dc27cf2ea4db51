// Package diag gathers what a run has to tell: diagnostics with their locations, the
// findings that the user has accepted, and counts. Package desugar turns them into its Report.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/input"
)

// The severities. Package desugar documents them.
const (
	Error   = "error"
	Warning = "warning"
	Allowed = "allowed"
)

// The codes. Each has a constant in package desugar, and a row in docs/diagnostics.md.
const (
	BadArchive       = "bad-archive"
	BadClass         = "bad-class"
	NewerClass       = "newer-class"
	OverLimit        = "over-limit"
	TooLarge         = "too-large"
	CyclicHierarchy  = "cyclic-hierarchy"
	UnsafePath       = "unsafe-path"
	DuplicateClass   = "duplicate-class"
	NameTaken        = "name-taken"
	MissingClass     = "missing-class"
	MissingMember    = "missing-member"
	MissingSupertype = "missing-supertype"
	MissingNestmate  = "missing-nestmate"
	MissingDefault   = "missing-default"
	MissingProvider  = "missing-provider"
	ClassResource    = "class-resource"
	UnknownRecords   = "unknown-records"
	InstanceMain     = "instance-main"
	MixedTargets     = "mixed-targets"
	StaleClasses     = "stale-classes"
	BadProxy         = "bad-proxy"
	CannotLower      = "cannot-lower"
	SerialVersion    = "serial-version"
	SignatureRemoved = "signature-removed"
	SharedPackage    = "shared-package"
	RuntimeWritten   = "runtime-written"
)

// A Cause is a diagnostic without its locations. An empty Severity means Error.
type Cause struct {
	Severity, Code          string
	Symbol, Message, Remedy string
}

// A Location is a place in the input. Package desugar documents the fields.
type Location struct {
	File, Entry   string
	Class, Method string
	Source        string
	Line          int
}

func (l Location) compare(other Location) int {
	return cmp.Or(cmp.Compare(l.File, other.File), cmp.Compare(l.Entry, other.Entry), cmp.Compare(l.Line, other.Line),
		cmp.Compare(l.Method, other.Method))
}

// A Refusal is an error that carries its own diagnostic.
type Refusal struct{ Cause }

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a [*Refusal].
func Refuse(code, message, remedy string) error {
	return &Refusal{Cause{Code: code, Message: message, Remedy: remedy}}
}

// CauseOf returns the diagnostic for an error that is the input's fault.
func CauseOf(err error) Cause {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Cause
	}
	why := Cause{Code: BadClass, Message: err.Error(), Remedy: "rebuild the file, or fetch it again"}
	switch {
	case Is[*classfile.VersionError](err):
		why.Code, why.Remedy = NewerClass, fmt.Sprintf("compile it with --release %d or lower, or use a newer desugar", classfile.ReleaseOf(classfile.NewestMajor))
	case Is[*classfile.LimitError](err):
		why.Code, why.Remedy = TooLarge, "split the method or the class"
	case Is[*input.LimitError](err):
		why.Code, why.Remedy = OverLimit, ""
	case Is[*archive.FormatError](err):
		why.Code = BadArchive
	case errors.Is(err, fs.ErrInvalid):
		why.Code, why.Remedy = UnsafePath, ""
	}
	return why
}

// Is reports whether an error is, or wraps, one of a type.
func Is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// A UsageError reports arguments that make no sense, whatever the inputs hold.
type UsageError struct{ Reason string }

func (e *UsageError) Error() string { return e.Reason }

// Usagef returns a [*UsageError].
func Usagef(format string, args ...any) error {
	return &UsageError{Reason: fmt.Sprintf(format, args...)}
}

package classfile

import (
	"errors"
	"fmt"
)

// A FormatError reports bytes that break the class file format.
type FormatError struct {
	Offset int // from the start of the file; within an edited attribute, from that attribute's start
	Reason string
}

func (e *FormatError) Error() string {
	return fmt.Sprintf("malformed class file at offset %d: %s", e.Offset, e.Reason)
}

// A VersionError reports a class file that is newer than this package.
type VersionError struct{ Major uint16 }

func (e *VersionError) Error() string {
	return fmt.Sprintf("class file version %d (Java %d) is newer than version %d (Java %d), the newest supported",
		e.Major, ReleaseOf(e.Major), NewestMajor, ReleaseOf(NewestMajor))
}

// A LimitError reports something that has outgrown what the format can hold.
type LimitError struct {
	What  string
	Limit int
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("%s would exceed the JVM's limit of %d", e.What, e.Limit)
}

// A MethodError names the method in which an error arose.
type MethodError struct {
	Name, Descriptor string
	Err              error
}

func (e *MethodError) Error() string {
	return fmt.Sprintf("method %s: %v", DecodeText(e.Name+e.Descriptor), e.Err)
}

func (e *MethodError) Unwrap() error { return e.Err }

func inMethod(m *Member, err error) error {
	if _, named := errors.AsType[*MethodError](err); named || err == nil {
		return err
	}
	return &MethodError{Name: m.Name, Descriptor: m.Descriptor, Err: err}
}

package driver

import (
	"errors"
	"fmt"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/internal/arena"
)

// transformResource lowers a class file that is kept under another name, for the program to define by itself.
// There is no telling in which loader it does that, so the result must need no other class.
func (l *lowering) transformResource(res *result, in *arena.Arena) error {
	e := res.entry
	if l.target == 0 || l.isForDex || e.Dormant || e.Shadowed || e.Size() > input.MaxClassSize || e.Size() == 0 || e.Zip != nil && !e.Zip.Readable() {
		return nil
	}
	// An entry of an archive is read to its end in any case, to check it.
	head := &headWriter{stops: e.Zip == nil}
	if err := e.CopyTo(head); err != nil && !errors.Is(err, errHeadIsFull) {
		return err
	}
	res.isVerified = true
	if !classfile.HasMagic(head.bytes[:head.length]) {
		return nil
	}
	loaded, err := l.store.Take(e, in)
	if err != nil {
		return nil // Other formats have the same magic number.
	}
	c := l.newClass(e, loaded, in)
	if !c.IsLowered() {
		return nil
	}
	name, hasNestmates := classfile.BinaryName(loaded.Header.Name), l.lacksNests && abi.NestHostOf(loaded.Class) != ""
	if !hasNestmates {
		l.passes.Lower(l.newUnit(c.Class))
	}
	if hasNestmates || len(c.Generated()) > 0 || len(c.SharedUses()) > 0 {
		l.reportClassResource(e, name)
		return nil
	}
	l.report.Classes.Add(1)
	res.lowered, err = l.encode(c, in)
	res.isFresh = false // No class was ever generated for it.
	return err
}

func (l *lowering) reportClassResource(e *input.Entry, className string) {
	f := &diag.Finding{Code: diag.ClassResource, Symbols: []string{className}, Describe: func() (string, string) {
		return fmt.Sprintf("this resource is the class %s, which on Java %d would need other classes that its loader may not find", className, l.target),
			"name it like a class file; if it is never loaded there,"
	}}
	if !l.report.Ignores(f) {
		l.report.AddFinding(f, false, diag.Location{File: e.Container.Name, Entry: e.Path})
	}
}

// A headWriter keeps the first bytes that are written to it.
type headWriter struct {
	bytes  [4]byte
	length int
	stops  bool // It then fails with errHeadIsFull, so that no more is read.
}

var errHeadIsFull = errors.New("the head is full")

func (w *headWriter) Write(data []byte) (int, error) {
	if w.length += copy(w.bytes[w.length:], data); w.stops && w.length == len(w.bytes) {
		return 0, errHeadIsFull
	}
	return len(data), nil
}

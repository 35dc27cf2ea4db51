// Package unit holds the classes that are being edited, and is all that a pass can reach.
//
// A pass edits a [Class] as it would any [classfile.Class], and the edit is noticed by itself. Through the [Unit] it
// adds helpers and classes, replaces members and reports findings. It knows all other classes only as read-only headers, from Class.View.
//
// [New], [NewClass], [ClassInMemory], [Unit.Apply], [Class.HasNewVersion] and [Class.SharedUses] are for the code that runs the passes.
package unit

import (
	"errors"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/library"
	"example.com/desugar/desugar/internal/proxyclass"
)

// A Unit is a nest or a lone class, with the classes generated for them. One goroutine owns it, so the passes need no locks.
type Unit struct {
	Options
	classes   []*Class
	library   *library.Library
	report    *diag.Collector
	passState any
}

// Options are the user's choices that passes heed.
type Options struct {
	// KeepLambdas leaves alone the lambda sites that the target can link.
	KeepLambdas bool
	// CacheStateless makes each lambda site that captures nothing give one shared instance.
	CacheStateless bool
	// Proxies are the proxy classes that the run generates.
	Proxies []Proxy
}

// A Proxy is a generated class that takes the place of one that Proxy.newProxyInstance would make.
type Proxy struct {
	proxyclass.Proxy
	// Supersedes is the name that the class has with the opposite setting of CallDefaults, which an earlier run may have used.
	Supersedes string
}

// New returns the unit of some input classes.
func New(options Options, l *library.Library, report *diag.Collector, inputs ...*Class) *Unit {
	return &Unit{Options: options, classes: inputs, library: l, report: report}
}

// Classes returns the input classes, and then those generated so far.
func (u *Unit) Classes() []*Class { return u.classes }

// Apply runs a pass over each class for which when is true, but not over the classes that this very pass generates.
// If the pass returns an error, Apply reports it and returns false.
func (u *Unit) Apply(when func(*Class) bool, pass func(*Unit, *Class) error) bool {
	u.passState = nil
	for _, c := range u.classes {
		if !when(c) {
			continue
		}
		if err := pass(u, c); err != nil {
			u.fail(c, err)
			return false
		}
	}
	return true
}

// PassState returns what the current pass keeps from one class of the unit to the next. The first call creates it. No other pass can see it.
func PassState[T any](u *Unit, create func(*Unit) *T) *T {
	if u.passState == nil {
		u.passState = create(u)
	}
	return u.passState.(*T)
}

func (u *Unit) fail(c *Class, err error) {
	var from Origin
	if inMethod, ok := errors.AsType[*classfile.MethodError](err); ok {
		from = Origin{Method: inMethod.Name, Descriptor: inMethod.Descriptor}
		if m := c.Method(inMethod.Name, inMethod.Descriptor); m != nil {
			from = c.OriginOf(m)
		}
		err = inMethod.Err
	}
	u.Refuse(c, from, err)
}

// Package parallel runs work on a bounded number of goroutines, and turns a panic in it into an error.
package parallel

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Each calls work for 0 to n-1, on at most limit goroutines at once. It returns
// the first error in that order, so that timing never chooses among several.
func Each(limit, n int, work func(i int) error) error {
	var taken atomic.Int64
	errs := make([]error, n)
	takeAll := func() {
		for i := int(taken.Add(1)) - 1; i < n; i = int(taken.Add(1)) - 1 {
			errs[i] = Guard(func() error { return work(i) })
		}
	}
	var others sync.WaitGroup
	for range min(n, limit) - 1 {
		others.Go(takeAll)
	}
	takeAll()
	others.Wait()
	return cmp.Or(errs...)
}

// A PanicError reports a bug in this module.
type PanicError struct {
	Value any
	Stack []byte
}

func (e *PanicError) Error() string {
	return fmt.Sprintf("internal error: %v; please report it: %s", e.Value, e.Stack)
}

// Guard calls work, and returns a [*PanicError] if that panics. A bug must
// not take down the caller's process, or leave half-written output behind.
func Guard(work func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &PanicError{Value: value, Stack: debug.Stack()}
		}
	}()
	return work()
}

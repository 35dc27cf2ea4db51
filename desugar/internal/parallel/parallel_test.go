package parallel_test

import (
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"
	"testing"

	"example.com/desugar/desugar/internal/parallel"
)

func TestEachKeepsWithinItsLimit(t *testing.T) {
	for _, limit := range []int{0, 1, 3} {
		var running, calls atomic.Int64
		err := parallel.Each(limit, 200, func(int) error {
			defer running.Add(-1)
			calls.Add(1)
			now := running.Add(1)
			if runtime.Gosched(); now > int64(max(limit, 1)) {
				return fmt.Errorf("%d calls ran at once", now)
			}
			return nil
		})
		if err != nil || calls.Load() != 200 {
			t.Errorf("limit %d: %d calls, error %v", limit, calls.Load(), err)
		}
	}
}

func TestEachReturnsTheFirstFailureEvenAPanic(t *testing.T) {
	err := parallel.Each(4, 100, func(i int) error {
		if i == 10 {
			panic("bug")
		}
		if i > 10 {
			return errors.New("later")
		}
		return nil
	})
	if bug, ok := errors.AsType[*parallel.PanicError](err); !ok || bug.Value != "bug" {
		t.Errorf("got %v, want the panic", err)
	}
}

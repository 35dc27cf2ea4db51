package desugar

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"example.com/desugar/desugar/dex"
	"example.com/desugar/desugar/internal/input"
)

// A run is the state that one call's goroutines share.
type run struct {
	Options
	collector
	passes []pass

	ctx      context.Context
	stop     context.CancelCauseFunc
	store    input.Store
	workers  *semaphore.Weighted
	program  program
	nests    sync.Map // of *nest, by nestKey
	misnamed sync.Map // see misnamedCopies

	android     *dex.Program  // nil unless the run writes dex
	substitutes []*substitute // for Options.Proxies
	// writesProxies says that the run must know default methods at any target, even those of desugared interfaces.
	writesProxies bool

	dealt       atomic.Int64 // the weight of the batches made so far
	progressMu  sync.Mutex
	done, total int64
}

// execute does a run's common beginning and end around its work.
func execute(ctx context.Context, options Options, work func(*run) error) (*Report, error) {
	if len(options.Proxies) == 0 {
		options.Proxies = nil // all else asks only whether it is nil
	}
	r := &run{Options: options, passes: passes, writesProxies: options.Proxies != nil}
	if err := r.validate(); err != nil {
		return r.finish(r.Target, err)
	}
	r.Jobs = cmp.Or(r.Jobs, runtime.GOMAXPROCS(0))
	r.workers = semaphore.NewWeighted(int64(r.Jobs))
	r.ctx, r.stop = context.WithCancelCause(ctx)
	defer r.stop(nil)
	defer r.store.Close()
	return r.finish(r.Target, work(r))
}

// targetIsBelow reports whether the run has a target, and one older than release.
func (r *run) targetIsBelow(release int) bool { return r.Target != 0 && r.Target < release }

func (r *run) lacksDefaults() bool { return r.targetIsBelow(defaultMethodsRelease) }

// check stops the run for an error of the machine. For a fault in the input it
// goes on, to find all the others.
func (r *run) check(err error) {
	if err = r.absorb(err); err != nil {
		r.stop(err)
	}
}

// begin makes the containers the program.
func (r *run) begin(containers ...*input.Container) {
	r.program.init(r, containers)
	for _, outer := range containers {
		outer.Walk(func(c *input.Container) {
			for _, e := range c.Entries {
				r.total += weight(e)
			}
		})
	}
	if r.Proxies != nil && len(containers) > 0 {
		r.check(r.makeSubstitutes(containers[0]))
	}
}

func (r *run) advance(bytes int64) {
	if r.Progress != nil {
		r.progressMu.Lock()
		defer r.progressMu.Unlock()
		r.done += bytes
		r.Progress(r.done, r.total)
	}
}

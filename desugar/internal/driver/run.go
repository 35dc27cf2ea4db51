// Package driver carries out one call of package desugar, from opening the inputs to putting the output in place.
//
// A run has a job for each input. The pipeline deals a job's entries out to the workers. Lowering takes each
// class through the passes, and a sink stores the results. Each exported function returns the report even if it fails.
package driver

import (
	"cmp"
	"context"
	"runtime"

	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/parallel"
	"example.com/desugar/desugar/internal/passes"
	"example.com/desugar/desugar/internal/program"
)

// Options say what a run does.
type Options struct {
	Program program.Options
	Policy  diag.Policy
	Passes  passes.Table
	// Package desugar documents the rest.
	RemoveLambdas  bool
	CacheStateless bool
	SharedRuntime  bool
	Proxies        []Proxy
	Jobs           int
	Progress       func(done, total int64)
}

// A run is the state of one call.
type run struct {
	Options
	*pipeline
	store    *input.Store
	lowering *lowering // It is nil until the inputs are open.
	// unservedLibraries are the inputs whose support for records the target cannot run.
	unservedLibraries []*input.Container
}

// execute does the common beginning and end of a run around its work.
func execute(ctx context.Context, options Options, work func(*run) error) (*diag.Collector, error) {
	options.Jobs = cmp.Or(options.Jobs, runtime.GOMAXPROCS(0))
	options.Program.NeedsDefaults = options.Program.NeedsDefaults || len(options.Proxies) > 0
	report := &diag.Collector{Policy: options.Policy}
	r := &run{Options: options, pipeline: newPipeline(ctx, report, options.Jobs, options.Progress), store: &input.Store{Workers: options.Jobs, Target: options.Program.Target}}
	defer r.stop(nil)
	defer r.store.Close()
	return report, report.Absorb(parallel.Guard(func() error { return work(r) }))
}

// begin makes the containers the program.
func (r *run) begin(containers ...*input.Container) {
	for _, c := range containers {
		c.Walk(r.promoteRecordSupport)
	}
	r.lowering = newLowering(&r.Options, program.New(r.ctx, r.store, containers, r.Program, r.check), r.store, r.report)
	r.lowering.runtimeNeed = newRuntimeNeed(containers)
	r.start(r.lowering, containers)
	if len(containers) > 0 {
		r.check(r.lowering.planProxies(r.Proxies, containers[0]))
	}
}

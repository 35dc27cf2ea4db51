package driver

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
	"example.com/desugar/desugar/internal/parallel"
)

// runJobs reads the inputs, stages their results, and puts those in place if nothing was refused.
func (r *run) runJobs(jobs []*job) error {
	mayWriteOtherPackages := r.Program.TargetIsBelow(abi.PatternsRelease) || len(r.Proxies) > 0
	for _, j := range jobs {
		if j.form == input.ClassFile && !j.selected && j.destination != "" && mayWriteOtherPackages {
			j.widenToPackageRoot()
		}
	}
	// The outputs are locked before anything is read, since a run in place must see what the run before
	// it left. They are always locked in the same order, so that two runs cannot deadlock.
	stages := map[string]*output.Stage{}
	for _, j := range slices.SortedFunc(slices.Values(jobs), func(a, b *job) int { return cmp.Compare(a.destination, b.destination) }) {
		if j.stage = stages[j.destination]; j.stage == nil && j.destination != "" {
			stage, err := output.Begin(r.ctx, j.destination, j.asArchive && j.within == "")
			if err != nil {
				return err
			}
			defer stage.Close()
			j.stage, stages[j.destination] = stage, stage
		}
	}
	if err := r.open(jobs); err != nil {
		return err
	}
	if err := r.refuseIncrementalBuild(jobs); err != nil {
		return err
	}
	r.eachJob(len(jobs), func(i int) error { return r.runJob(jobs[i], jobs) })
	if err := context.Cause(r.ctx); err != nil || r.report.Refused() {
		return err
	}
	r.store.Close() // Windows cannot replace a file that is open.
	return output.Commit(slices.Collect(maps.Values(stages))...)
}

// eachJob runs several jobs at once, so that the workers stay busy from one to the next. Their errors go to check.
func (r *run) eachJob(n int, runJob func(i int) error) {
	r.check(parallel.Each(r.Jobs+1, n, func(i int) error {
		r.check(runJob(i))
		return nil
	}))
}

func (r *run) open(jobs []*job) error {
	if jobs[0].container != nil {
		return nil // The run has made the container itself.
	}
	containers := make([]*input.Container, len(jobs))
	err := parallel.Each(r.Jobs, len(jobs), func(i int) (err error) {
		switch j := jobs[i]; {
		case j.selected:
			j.container, err = input.OpenSelected(j.path, j.files)
		case j.form == input.ClassFile:
			j.container, err = input.OpenClassFiles(j.path, j.files...)
		case j.form == input.Tree:
			j.container, err = r.store.OpenTree(r.ctx, j.path, input.TreeOptions{Skip: output.IsStage, KeepLinks: !j.asArchive})
		default:
			j.container, err = r.store.OpenArchive(r.ctx, j.path, true)
		}
		containers[i] = jobs[i].container
		return err
	})
	if err == nil {
		r.begin(containers...)
	}
	return err
}

func (r *run) runJob(j *job, all []*job) error {
	c := j.container
	switch {
	case j.stage == nil:
		return r.transform(c, &discardSink{r.pipeline})
	case !j.asArchive:
		return r.transform(c, newTreeSink(r.pipeline, r.Program.Target, j, all))
	}
	attributes := output.Attributes{Permissions: 0o644}
	if c.Zip != nil {
		attributes.Permissions = c.Info.Mode().Perm()
	}
	_, err := stageArchive(r.pipeline, r.Program.Target, c, j.inPlace, func() (*output.File, error) { return j.stage.Create(j.within, attributes) })
	return err
}

package driver

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
	"example.com/desugar/desugar/internal/parallel"
	"example.com/desugar/desugar/internal/platform"
)

// runJobs reads the inputs, stages their results, and puts those in place if nothing was refused.
func (r *run) runJobs(jobs []*job) error {
	mayWriteOtherPackages := r.Program.TargetIsBelow(platform.Newest) || len(r.Proxies) > 0
	for _, j := range jobs {
		if j.form == input.ClassFile && !j.selected && j.destination != "" {
			j.widenToPackageRoot(mayWriteOtherPackages)
		}
		if err := checkNotForAndroid(j); err != nil {
			return err
		}
	}
	// The outputs are locked before anything is read, since a run in place must see what the run before
	// it left. They are always locked in the same order, so that two runs cannot deadlock.
	stages, locks, protect := map[string]*output.Stage{}, output.Locks{}, r.protectDependencies()
	for _, j := range slices.SortedFunc(slices.Values(jobs), func(a, b *job) int { return cmp.Compare(a.destination, b.destination) }) {
		if j.stage = stages[j.destination]; j.stage == nil && j.destination != "" {
			stage, err := locks.Begin(r.ctx, j.destination, j.asArchive && j.within == "")
			if err != nil {
				return err
			}
			defer stage.Close()
			if stage.InPlace = j.inPlace; !j.inPlace {
				stage.Protect = protect
			}
			j.stage, stages[j.destination] = stage, stage
		}
	}
	if err := r.open(jobs); err != nil {
		return err
	}
	if err := r.refuseIncrementalBuild(jobs); err != nil {
		return err
	}
	// Something may be replaced, so the dependencies must be known. They are found beside the work, while the inputs are open.
	var search sync.WaitGroup
	if slices.ContainsFunc(jobs, func(j *job) bool { return j.stage != nil && !j.inPlace && exists(j.destination) }) {
		search.Go(func() { r.lowering.program.Dependencies() })
	}
	r.eachJob(len(jobs), func(i int) error { return r.runJob(jobs[i], jobs) })
	search.Wait()
	r.check(r.refuseBlindLibraries())
	runtimeStage, err := r.stageRuntimeBeside(jobs, &locks)
	if runtimeStage != nil {
		defer runtimeStage.Close()
		stages[abi.RuntimeJar] = runtimeStage
	}
	if err != nil {
		return err
	}
	return r.commit(jobs, slices.Collect(maps.Values(stages))...)
}

// commit puts the stages in place, unless the run has failed or its inputs are no longer what it read.
func (r *run) commit(jobs []*job, stages ...*output.Stage) error {
	checkInputs := func() error {
		return parallel.Each(r.Jobs, len(jobs), func(i int) error {
			copiesResources := jobs[i].stage != nil && !jobs[i].inPlace
			return r.store.CheckUnchanged(jobs[i].container, !copiesResources)
		})
	}
	if err := context.Cause(r.ctx); err != nil {
		return err
	}
	if r.report.Refused() {
		return checkInputs() // A file that is being written looks damaged, so this is the better explanation.
	}
	r.store.Close() // Windows cannot replace a file that is open.
	return output.Commit(checkInputs, stages...)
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
		j := jobs[i]
		if err := r.store.CheckWhole(j.path); err != nil {
			return err
		}
		switch {
		case j.selected:
			j.container, err = input.OpenSelected(j.path, j.files)
		case j.form == input.ClassFile:
			j.container, err = input.OpenClassFiles(j.path, j.files...)
		case j.form == input.Tree:
			j.container, err = r.store.OpenTree(r.ctx, j.path, input.TreeOptions{Skip: output.IsStage, KeepLinks: !j.asArchive})
		default:
			j.container, err = r.store.OpenArchive(r.ctx, j.path, true)
		}
		if containers[i] = j.container; err == nil {
			j.container.RunsAsJar = j.asArchive
		}
		return err
	})
	if err == nil {
		r.begin(containers...)
	}
	return err
}

func (r *run) runJob(j *job, all []*job) error {
	c := j.container
	defer r.lowering.runtimeNeed.leave(c)
	switch {
	case j.stage == nil:
		return r.transform(c, &discardSink{r.pipeline})
	case !j.asArchive:
		return r.transform(c, newTreeSink(r.pipeline, j, all))
	}
	attributes := output.Attributes{Permissions: 0o666}
	if c.Zip != nil {
		attributes.Permissions = c.Info.Mode().Perm()
	}
	if j.inPlace {
		attributes.Original = c.Info
	}
	_, err := stageArchive(r.pipeline, c, j.inPlace, func() (*output.File, error) { return j.stage.Create(j.within, attributes) })
	return err
}

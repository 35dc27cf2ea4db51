package desugar

import (
	"cmp"
	"context"
	"io"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/output"
)

// runJobs reads the inputs, stages their results, and puts those in place if nothing was refused.
func (r *run) runJobs(jobs []*job) error {
	for _, j := range jobs {
		if j.form == input.ClassFile && !j.selected && j.destination != "" && (r.targetIsBelow(patternsRelease) || r.Proxies != nil) {
			j.widenToPackageRoot()
		}
	}
	// Locks come before reading, which for a run in place must see what the run
	// before it left. They are taken in one order, so that two runs cannot deadlock.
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
	var group errgroup.Group
	group.SetLimit(r.Jobs + 1)
	for _, j := range jobs {
		group.Go(func() error {
			r.check(r.runJob(j, jobs))
			return nil
		})
	}
	_ = group.Wait() // check has kept the error
	if err := context.Cause(r.ctx); err != nil || r.refused.Load() {
		return err
	}
	r.store.Close() // Windows cannot replace a file that is open
	return output.Commit(slices.Collect(maps.Values(stages))...)
}

func (r *run) open(jobs []*job) error {
	if jobs[0].container != nil {
		return nil // the run has made it
	}
	containers := make([]*input.Container, len(jobs))
	err := input.InParallel(len(jobs), func(i int) (err error) {
		switch j := jobs[i]; j.form {
		case input.ClassFile:
			if j.selected {
				j.container, err = input.OpenSelected(j.path, j.files)
			} else {
				j.container, err = input.OpenClassFiles(j.path, j.files...)
			}
		case input.Tree:
			j.container, err = r.store.OpenTree(r.ctx, j.path, input.TreeOptions{Skip: output.IsStage, KeepLinks: !j.asArchive})
		case input.ArchiveFile:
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
		return r.transform(c, &discardSink{r})
	case !j.asArchive:
		return r.transform(c, r.newTreeSink(j, all))
	}
	attributes := output.Attributes{Permissions: 0o644}
	if c.Zip != nil {
		attributes.Permissions = c.Info.Mode().Perm()
	}
	_, err := r.stageArchive(c, j.inPlace, func() (*output.File, error) { return j.stage.Create(j.within, attributes) })
	return err
}

// stageArchive writes a container as an archive file. One that needs no change
// is copied, or in place left alone.
func (r *run) stageArchive(c *input.Container, inPlace bool, create func() (*output.File, error)) (changed bool, err error) {
	var file *output.File
	open := func() (w io.Writer, err error) {
		file, err = create()
		return file, err
	}
	err = r.transform(c, r.newZipSink(c, open))
	if changed = file != nil; !changed && err == nil && !inPlace && !r.refused.Load() {
		if _, err = open(); err == nil {
			_, err = io.Copy(file, c.Zip.Whole())
		}
	}
	if file == nil {
		return false, err
	}
	return changed, file.Finish(err)
}

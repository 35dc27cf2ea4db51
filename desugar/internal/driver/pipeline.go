package driver

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/parallel"
	"example.com/desugar/desugar/internal/unit"
	"example.com/desugar/internal/arena"
)

// A pipeline sends the entries of containers through a fixed number of workers, and the results into sinks.
type pipeline struct {
	ctx    context.Context
	stop   context.CancelCauseFunc
	report *diag.Collector

	classes    classTransformer
	numWorkers int
	workers    *semaphore.Weighted
	// archives bounds the archives that are being written to disk, as each holds a file open.
	archives *semaphore.Weighted

	// Work is measured by the weights of entries.
	total      int64
	dealt      atomic.Int64
	progress   func(done, total int64)
	progressMu sync.Mutex
	done       int64
}

// A classTransformer is what the workers do with classes.
type classTransformer interface {
	// transformClass fills in the result for a class file. Its bytes may be in the arena.
	transformClass(res *result, in *arena.Arena) error
	// transformResource does the same for any other file, which may be a class file too.
	transformResource(res *result, in *arena.Arena) error
	// sharedFiles returns the shared classes that a container needs and does not have. It does its work through each.
	sharedFiles(c *input.Container, uses map[unit.SharedUse]bool, each func(n int, work func(i int) error) error) ([]file, error)
	// metadataOf returns what keeps a container's descriptions of its classes true.
	metadataOf(c *input.Container) *metadata
}

func newPipeline(ctx context.Context, report *diag.Collector, workers int, progress func(done, total int64)) *pipeline {
	p := &pipeline{report: report, numWorkers: workers, workers: semaphore.NewWeighted(int64(workers)), progress: progress}
	const mostArchives = 32
	p.archives = semaphore.NewWeighted(mostArchives)
	p.ctx, p.stop = context.WithCancelCause(ctx)
	return p
}

// start tells the pipeline of all the containers that will go through it.
func (p *pipeline) start(classes classTransformer, containers []*input.Container) {
	p.classes = classes
	for _, outer := range containers {
		outer.Walk(func(c *input.Container) {
			for _, e := range c.Entries {
				p.total += weight(e)
			}
		})
	}
}

// check stops the run for an error of the machine. After a fault in the input the run goes on, to find all the others.
func (p *pipeline) check(err error) {
	if err = p.report.Absorb(err); err != nil {
		p.stop(err)
	}
}

// isWriting reports whether output can still come of the run.
func (p *pipeline) isWriting() bool { return !p.report.Refused() && p.ctx.Err() == nil }

// each calls work for 0 to n-1 on the workers. The caller must not be one of them.
func (p *pipeline) each(n int, work func(i int) error) error {
	return parallel.Each(p.numWorkers, n, func(i int) error { return p.asWorker(func() error { return work(i) }) })
}

// pack compresses new files on the workers.
func (p *pipeline) pack(files []file) error {
	return p.each(len(files), func(i int) error {
		files[i].packed = archive.Pack(files[i].data, false)
		return nil
	})
}

func (p *pipeline) asWorker(work func() error) error {
	if p.workers.Acquire(p.ctx, 1) != nil {
		return context.Cause(p.ctx)
	}
	defer p.workers.Release(1)
	return work()
}

// A batch is a run of entries that one goroutine works through.
type batch struct {
	results []result
	weight  int64
	done    chan struct{}
}

// weight estimates the work on an entry, in bytes of content.
func weight(e *input.Entry) int64 {
	const perEntry = 512
	if e.Kind == input.Archive || e.Kind == input.Directory {
		return perEntry // The entries of an archive are counted by themselves.
	}
	return perEntry + e.Size()
}

// transform sends a container through the workers and into a sink. It keeps a
// bounded number of batches ahead of the sink, so memory does not grow with the container.
func (p *pipeline) transform(c *input.Container, s sink) error {
	ahead := 4 * p.numWorkers
	shared, meta := map[unit.SharedUse]bool{}, p.classes.metadataOf(c)
	var queue []*batch
	for rest := c.Entries; len(rest) > 0 && p.ctx.Err() == nil || len(queue) > 0; {
		if len(rest) > 0 && len(queue) < ahead && p.ctx.Err() == nil {
			b := p.nextBatch(rest)
			rest, queue = rest[len(b.results):], append(queue, b)
			go p.work(b, s, meta)
			continue
		}
		b := queue[0]
		queue[0], queue = nil, queue[1:]
		<-b.done
		for i := 0; i < len(b.results) && p.isWriting(); i++ {
			for _, use := range b.results[i].shared {
				shared[use] = true
			}
			if !meta.holdsBack(&b.results[i]) {
				p.check(s.accept(&b.results[i]))
			}
		}
		p.advance(b.weight)
	}
	if p.isWriting() {
		files, err := p.classes.sharedFiles(c, shared, p.each)
		if err == nil {
			files, err = meta.settle(meta.placeSupportClasses(p.ctx, files), s)
		}
		if p.check(err); p.isWriting() {
			p.check(s.finish(files))
		}
	}
	return context.Cause(p.ctx)
}

// nextBatch takes the next entries. It takes fewer as the run nears its end, so that the workers finish together. An archive is a batch of its own.
func (p *pipeline) nextBatch(entries []*input.Entry) *batch {
	const lightest, heaviest, batchesPerWorker = 16 << 10, 512 << 10, 8
	limit := min(max((p.total-p.dealt.Load())/int64(p.numWorkers*batchesPerWorker), lightest), heaviest)
	b, n := &batch{done: make(chan struct{}), weight: weight(entries[0])}, 1
	for ; n < len(entries) && b.weight < limit && entries[0].Nested == nil && entries[n].Nested == nil; n++ {
		b.weight += weight(entries[n])
	}
	p.dealt.Add(b.weight)
	b.results = make([]result, n)
	for i := range b.results {
		b.results[i].entry = entries[i]
	}
	return b
}

func (p *pipeline) work(b *batch, s sink, meta *metadata) {
	defer close(b.done)
	res := &b.results[0]
	err := parallel.Guard(func() error {
		if res.entry.Nested != nil {
			return s.prepareArchive(res) // This only waits for batches of its own, so it takes no worker.
		}
		return p.asWorker(func() error {
			in := arena.Borrow()
			defer in.Return()
			for i := 0; i < len(b.results) && p.ctx.Err() == nil; i++ {
				in.Reset()
				res = &b.results[i]
				p.workOn(res, in, s, meta)
			}
			return nil
		})
	})
	if diag.Is[*parallel.PanicError](err) {
		err = fmt.Errorf("%s!%s: %w", res.entry.Container.Name, res.entry.Path, err)
	}
	p.check(err)
}

func (p *pipeline) workOn(res *result, in *arena.Arena, s sink, meta *metadata) {
	switch res.entry.Kind {
	case input.Class:
		p.check(p.classes.transformClass(res, in))
	case input.Resource:
		p.check(p.classes.transformResource(res, in))
	}
	if res.changed = res.isChange(); p.report.Refused() {
		p.check(verify(res)) // Every damaged entry is reported, whichever was found first.
	} else if !meta.setAside(res) {
		p.check(s.prepare(res))
	}
}

func (p *pipeline) advance(weight int64) {
	if p.progress != nil {
		p.progressMu.Lock()
		defer p.progressMu.Unlock()
		p.done += weight
		p.progress(p.done, p.total)
	}
}

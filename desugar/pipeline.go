package desugar

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"

	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/input"
)

// A piece is what becomes of one entry.
type piece struct {
	entry *input.Entry
	outcome
	// original is the entry's content, if that has been read.
	original []byte
	// dropped leaves the entry out.
	dropped bool

	// A zipSink puts these in place of the bytes, while the piece waits for its turn.
	packed  *archive.Packed
	changed bool
	// A dexSink does likewise.
	dex []dexClass
}

// isChange reports whether the piece is more than a copy of its entry.
func (p *piece) isChange() bool {
	return p.content != nil || len(p.added) > 0 || p.dropped && !p.entry.Shadowed
}

// An outcome is what the passes made of a class.
type outcome struct {
	// content replaces the entry's, unless it is nil.
	content []byte
	// added are new files that go beside the entry.
	added  []file
	shared []sharedUse
	// fresh says that the class was changed, and does not use classes that an earlier run made for it.
	fresh bool
}

// A file is a new entry.
type file struct {
	path   string
	data   []byte
	packed archive.Packed
	// inOwnPackage marks a support class, which does not lie beside its users.
	inOwnPackage bool
}

// A sink receives the pieces of one container.
type sink interface {
	// prepare does the costly part of storing a piece. Calls come in any order, and at the
	// same time. The bytes in the piece are valid only during the call.
	prepare(p *piece) error
	// prepareArchive is prepare for an archive in the container, which it must transform.
	prepareArchive(p *piece) error
	// accept takes the prepared pieces in the container's order.
	accept(p *piece) error
	// finish ends the container, with files that belong to no one entry.
	finish(shared []file) error
}

// A batch is a run of entries that one goroutine works through.
type batch struct {
	pieces []piece
	weight int64
	done   chan struct{}
}

// weight estimates the work on an entry, in bytes of content.
func weight(e *input.Entry) int64 {
	const perEntry = 512
	if e.Kind == input.Archive || e.Kind == input.Directory {
		return perEntry // an archive's entries count for it
	}
	return perEntry + e.Size()
}

// transform sends a container through the workers and into a sink. It keeps a
// bounded number of batches ahead of the sink, so memory does not grow with the container.
func (r *run) transform(c *input.Container, s sink) error {
	ahead := 4 * r.Jobs
	shared := map[sharedUse]bool{}
	for _, s := range r.substitutes {
		for i := 0; s.container == c && i < len(s.shared); i++ {
			shared[s.shared[i]] = true
		}
	}
	var queue []*batch
	for rest := c.Entries; len(rest) > 0 && r.ctx.Err() == nil || len(queue) > 0; {
		if len(rest) > 0 && len(queue) < ahead && r.ctx.Err() == nil {
			b := r.nextBatch(rest)
			rest, queue = rest[len(b.pieces):], append(queue, b)
			go r.work(b, s)
			continue
		}
		b := queue[0]
		queue[0], queue = nil, queue[1:]
		<-b.done
		for i := 0; i < len(b.pieces) && r.isWriting(); i++ {
			for _, use := range b.pieces[i].shared {
				shared[use] = true
			}
			r.check(s.accept(&b.pieces[i]))
		}
		r.advance(b.weight)
	}
	if r.isWriting() {
		files, err := r.sharedFiles(c, slices.Collect(maps.Keys(shared)))
		r.check(cmp.Or(err, s.finish(files)))
	}
	return context.Cause(r.ctx)
}

// isWriting reports whether output can still come of the run.
func (r *run) isWriting() bool { return !r.refused.Load() && r.ctx.Err() == nil }

// nextBatch takes some entries, fewer as the run nears its end, so that the workers finish together. An archive is a batch of its own.
func (r *run) nextBatch(entries []*input.Entry) *batch {
	const lightest, heaviest, batchesPerWorker = 16 << 10, 512 << 10, 8
	limit := min(max((r.total-r.dealt.Load())/int64(r.Jobs*batchesPerWorker), lightest), heaviest)
	b, n := &batch{done: make(chan struct{}), weight: weight(entries[0])}, 1
	for ; n < len(entries) && b.weight < limit && entries[0].Nested == nil && entries[n].Nested == nil; n++ {
		b.weight += weight(entries[n])
	}
	r.dealt.Add(b.weight)
	b.pieces = make([]piece, n)
	for i := range b.pieces {
		b.pieces[i].entry = entries[i]
	}
	return b
}

func (r *run) work(b *batch, s sink) {
	defer close(b.done)
	p := &b.pieces[0]
	defer func() { // a bug must not take down the caller's process, or leave the stage behind
		if bug := recover(); bug != nil {
			r.stop(fmt.Errorf("internal error in %s!%s: %v; please report it: %s", p.entry.Container.Name, p.entry.Path, bug, debug.Stack()))
		}
	}()
	if p.entry.Nested != nil {
		r.check(s.prepareArchive(p)) // it only waits for batches of its own, so it takes no worker
		return
	}
	if err := r.workers.Acquire(r.ctx, 1); err != nil {
		return
	}
	defer r.workers.Release(1)
	arena := input.BorrowArena()
	defer input.ReturnArena(arena)
	for i := 0; i < len(b.pieces) && r.ctx.Err() == nil; i++ {
		arena.Reset()
		p = &b.pieces[i]
		if p.entry.Kind == input.Class {
			r.check(r.transformClass(p, arena))
		}
		if r.refused.Load() {
			r.check(verify(p)) // to report every damaged entry, whichever was found first
		} else {
			r.check(s.prepare(p))
		}
	}
}

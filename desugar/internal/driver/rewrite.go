package driver

import (
	"bytes"
	"cmp"
	"context"
	"io"

	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
)

// Rewrite desugars the inputs to an output.
func Rewrite(ctx context.Context, options Options, inputs []string, output string) (*diag.Collector, error) {
	return runInputs(ctx, options, inputs, func(jobs []*job) ([]*job, error) { return jobs, directTo(jobs, output) })
}

// RewriteInPlace desugars the inputs where they are.
func RewriteInPlace(ctx context.Context, options Options, inputs []string) (*diag.Collector, error) {
	return runInputs(ctx, options, inputs, func(jobs []*job) ([]*job, error) { return directInPlace(jobs), nil })
}

// Check desugars the inputs, and writes nothing.
func Check(ctx context.Context, options Options, inputs []string) (*diag.Collector, error) {
	return runInputs(ctx, options, inputs, func(jobs []*job) ([]*job, error) { return jobs, nil })
}

// runInputs runs a job for each input, once direct has given them their destinations.
func runInputs(ctx context.Context, options Options, inputs []string, direct func([]*job) ([]*job, error)) (*diag.Collector, error) {
	return execute(ctx, options, func(r *run) error {
		jobs, err := jobsFor(inputs)
		if err == nil {
			jobs, err = direct(jobs)
		}
		if err != nil {
			return err
		}
		return r.runJobs(jobs)
	})
}

// RewriteArchive desugars an archive in memory. It returns archive itself if nothing in it needs a change.
func RewriteArchive(ctx context.Context, options Options, name string, archive []byte) ([]byte, *diag.Collector, error) {
	var out bytes.Buffer
	report, err := execute(ctx, options, func(r *run) error {
		c, err := r.store.OpenZip(ctx, name, bytes.NewReader(archive), int64(len(archive)), true)
		if err != nil {
			return err
		}
		r.begin(c)
		return cmp.Or(r.transform(c, newZipSink(r.pipeline, c, func() (io.Writer, error) { return &out, nil })), r.refuseBlindLibraries())
	})
	if out.Len() == 0 {
		return archive, report, err
	}
	return out.Bytes(), report, err
}

// RewriteClasses desugars class files in memory, which are given by their paths in a jar.
func RewriteClasses(ctx context.Context, options Options, classes map[string][]byte) (map[string][]byte, *diag.Collector, error) {
	out := memorySink{}
	report, err := execute(ctx, options, func(r *run) error {
		c := input.InMemory("classes", classes)
		r.begin(c)
		return cmp.Or(r.transform(c, out), r.refuseBlindLibraries())
	})
	return out, report, err
}

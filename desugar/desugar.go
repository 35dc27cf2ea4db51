package desugar

import (
	"bytes"
	"context"
	"io"

	"example.com/desugar/desugar/internal/input"
)

// Rewrite desugars class files, archives and directories.
//
// With one input, output is the same kind of thing, except that a directory
// becomes an archive if output is named like one, and an archive a directory if
// output is one or has no extension. Classes made for a class file go beside it.
// With several inputs, output is a directory in which each keeps its name.
func Rewrite(ctx context.Context, inputs []string, output string, options Options) (*Report, error) {
	return execute(ctx, options, func(r *run) error {
		jobs, err := jobsFor(inputs)
		if err != nil {
			return err
		}
		if err := directTo(jobs, output); err != nil {
			return err
		}
		return r.runJobs(jobs)
	})
}

// RewriteInPlace desugars the inputs where they are. It does not touch a file that needs no change.
func RewriteInPlace(ctx context.Context, inputs []string, options Options) (*Report, error) {
	return execute(ctx, options, func(r *run) error {
		jobs, err := jobsFor(inputs)
		if err != nil {
			return err
		}
		return r.runJobs(directInPlace(jobs))
	})
}

// Check reports what a rewrite would, and writes nothing.
func Check(ctx context.Context, inputs []string, options Options) (*Report, error) {
	return execute(ctx, options, func(r *run) error {
		jobs, err := jobsFor(inputs)
		if err != nil {
			return err
		}
		return r.runJobs(jobs)
	})
}

// RewriteArchive desugars a jar, zip, war or aar. name is for messages. It
// returns archive itself if nothing in it needs a change.
func RewriteArchive(ctx context.Context, name string, archive []byte, options Options) ([]byte, *Report, error) {
	var out bytes.Buffer
	report, err := execute(ctx, options, func(r *run) error {
		c, err := r.store.OpenZip(ctx, name, bytes.NewReader(archive), int64(len(archive)), true)
		if err != nil {
			return err
		}
		r.begin(c)
		return r.transform(c, r.newZipSink(c, func() (io.Writer, error) { return &out, nil }))
	})
	switch {
	case err != nil:
		return nil, report, err
	case out.Len() == 0:
		return archive, report, nil
	}
	return out.Bytes(), report, nil
}

// RewriteClasses desugars class files, given by their paths in a jar
// ("com/acme/Cart.class"). It returns them, changed or not, with the classes made for them.
func RewriteClasses(ctx context.Context, classes map[string][]byte, options Options) (map[string][]byte, *Report, error) {
	out := memorySink{}
	report, err := execute(ctx, options, func(r *run) error {
		c := input.InMemory("classes", classes)
		r.begin(c)
		return r.transform(c, out)
	})
	if err != nil {
		return nil, report, err
	}
	return out, report, nil
}

package desugar

import (
	"context"

	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/driver"
)

// Rewrite desugars class files, archives and directories.
//
// With one input, output is the same kind of thing, except that a directory
// becomes an archive if output is named like one, and an archive a directory if
// output is one or has no extension. Classes made for a class file go beside it.
// With several inputs, output is a directory in which each keeps its name.
func Rewrite(ctx context.Context, inputs []string, output string, options Options) (*Report, error) {
	return options.run(func(o driver.Options) (*diag.Collector, error) { return driver.Rewrite(ctx, o, inputs, output) })
}

// RewriteInPlace desugars the inputs where they are. It does not touch a file that needs no change.
func RewriteInPlace(ctx context.Context, inputs []string, options Options) (*Report, error) {
	return options.run(func(o driver.Options) (*diag.Collector, error) { return driver.RewriteInPlace(ctx, o, inputs) })
}

// RewriteSelected desugars some files of a directory, for an incremental build.
// Each keeps its place below outputDir, which may be dir itself. The rest of dir
// serves as class path.
//
// A file that no longer exists is passed over. Classes whose results depend on
// a selected one are done with it: its nestmates, and the subtypes that an
// earlier run gave forwarders for its default methods.
func RewriteSelected(ctx context.Context, dir string, files []string, outputDir string, options Options) (*Report, error) {
	return options.run(func(o driver.Options) (*diag.Collector, error) {
		return driver.RewriteSelected(ctx, o, dir, files, outputDir)
	})
}

// Check reports what a rewrite would, and writes nothing.
func Check(ctx context.Context, inputs []string, options Options) (*Report, error) {
	return options.run(func(o driver.Options) (*diag.Collector, error) { return driver.Check(ctx, o, inputs) })
}

// RewriteArchive desugars a jar, zip, war or aar. name is for messages. It
// returns archive itself if nothing in it needs a change.
func RewriteArchive(ctx context.Context, name string, archive []byte, options Options) ([]byte, *Report, error) {
	var out []byte
	report, err := options.run(func(o driver.Options) (found *diag.Collector, err error) {
		out, found, err = driver.RewriteArchive(ctx, o, name, archive)
		return found, err
	})
	if err != nil {
		return nil, report, err
	}
	return out, report, nil
}

// RewriteClasses desugars class files, given by their paths in a jar
// ("com/acme/Cart.class"). It returns them, changed or not, with the classes made for them.
func RewriteClasses(ctx context.Context, classes map[string][]byte, options Options) (map[string][]byte, *Report, error) {
	var out map[string][]byte
	report, err := options.run(func(o driver.Options) (found *diag.Collector, err error) {
		out, found, err = driver.RewriteClasses(ctx, o, classes)
		return found, err
	})
	if err != nil {
		return nil, report, err
	}
	return out, report, nil
}

// WriteRuntime writes all support classes of Options.Target as one jar, which is also
// the module desugar.runtime. It serves whatever was desugared with Options.SharedRuntime.
func WriteRuntime(ctx context.Context, output string, options Options) (*Report, error) {
	return options.run(func(o driver.Options) (*diag.Collector, error) { return driver.WriteRuntime(ctx, o, output) })
}

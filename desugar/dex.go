package desugar

import (
	"context"

	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/driver"
)

// DexOptions say what [Dex] writes.
type DexOptions struct {
	// MinAPI is the API level of the oldest device. It takes the place of Options.Target.
	MinAPI int
	// Release leaves out what only a debugger reads.
	Release bool
	// NoDesugaring translates the classes as they are.
	NoDesugaring bool
	// MainDex lists the classes that must be in classes.dex, by name or by path. Below
	// API level 21 a program can have further files only with such a list, even an empty one.
	MainDex []string
}

// Dex desugars class files, archives and directories, and writes them as classes.dex, classes2.dex
// and so on, to an archive if output is named like one and otherwise to a directory. Other files are left out.
func Dex(ctx context.Context, inputs []string, output string, dexOptions DexOptions, options Options) (*Report, error) {
	if options.Target != 0 || dexOptions.MinAPI < 1 {
		return &Report{}, &UsageError{"dex needs an API level of 1 or more, and takes no target"}
	}
	report, err := options.run(func(o driver.Options) (*diag.Collector, error) {
		return driver.Dex(ctx, o, driver.DexOptions(dexOptions), inputs, output)
	})
	report.MinAPI = dexOptions.MinAPI
	return report, err
}

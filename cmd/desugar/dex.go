package main

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/desugar/desugar"
)

// otherD8Flags begin the names of D8's flags that have no counterpart here.
var otherD8Flags = []string{
	"intermediate", "file-per-class", "classfile", "dex", "globals", "desugared-lib", "main-dex-", "pg-map", "force-", "android-platform-build",
	"art-profile", "startup-profile", "map-diagnostics", "dumpinputto", "version",
}

func newDexCommand() *cobra.Command {
	var (
		flags        runFlags
		options      desugar.DexOptions
		output       string
		minAPI       string
		debug        bool
		mainDexLists []string
	)
	cmd := &cobra.Command{
		Use:     "dex INPUT... --output OUT --min-api N",
		Short:   "Desugar and write dex, with D8's flags",
		Example: "  desugar dex app.jar --output app.zip --min-api 21 --lib android.jar --classpath 'libs/*'",
		Args:    argumentCount(1, -1),
		RunE: func(cmd *cobra.Command, inputs []string) error {
			if debug && options.Release {
				return usageError("give either --debug or --release")
			}
			var err error
			if options.MinAPI, err = strconv.Atoi(minAPI); err != nil || options.MinAPI < 1 { // an int flag would read 021 as octal
				return usageError("--min-api takes an API level of 1 or more, such as 21, not %q", minAPI)
			}
			for _, path := range mainDexLists {
				lines, err := readLines(path, "the main dex list")
				if err != nil {
					return err
				}
				options.MainDex = append([]string{}, options.MainDex...) // an empty list still counts
				for _, line := range lines {
					if name, _, _ := strings.Cut(line, "#"); name != "" {
						options.MainDex = append(options.MainDex, strings.TrimSpace(name))
					}
				}
			}
			inputs = expandWildcards(inputs)
			return flags.execute(cmd, inputs, true, func(ctx context.Context, common desugar.Options) (*desugar.Report, error) {
				return desugar.Dex(ctx, inputs, output, options, common)
			})
		},
	}
	set := cmd.Flags()
	set.StringVarP(&output, "output", "o", ".", "write to `OUT`: a zip or jar file, or a directory")
	set.StringVar(&minAPI, "min-api", "1", "run on devices from API level `N` on")
	set.BoolVar(&debug, "debug", false, "keep local variables and all line numbers (the default)")
	set.BoolVar(&options.Release, "release", false, "leave out what only a debugger reads")
	set.BoolVar(&options.NoDesugaring, "no-desugaring", false, "translate the classes as they are")
	set.StringArrayVar(&mainDexLists, "main-dex-list", nil, "put the classes that `FILE` lists in classes.dex (repeatable)")
	set.IntVar(&flags.options.Jobs, "thread-count", 0, "use `N` workers, as -j does")
	flags.addTo(cmd, "target")
	set.Lookup("lib").Usage = "take Android's own classes from `PATHS` (android.jar)"
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
			name := unknown.GetSpecifiedName()
			if slices.ContainsFunc(otherD8Flags, func(start string) bool { return strings.HasPrefix(name, start) }) {
				return usageError("D8's flag --%s is not supported", name)
			}
		}
		return usageError("%v", err)
	})
	return cmd
}

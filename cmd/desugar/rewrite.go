package main

import (
	"context"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.com/desugar/desugar"
)

// version is set by the linker in a release build.
var version string

func newRootCommand() *cobra.Command {
	var (
		flags   runFlags
		output  string
		inPlace bool
	)
	root := &cobra.Command{
		Use:   "desugar INPUT... (-o OUT | --in-place)",
		Short: "Remove lambdas from JVM class files, and lower newer Java to an older target",
		Long: `Remove lambdas from JVM class files, and lower newer Java to an older target.

An INPUT is a .class file, a jar, zip, war or aar, or a directory; @FILE holds one
argument a line. All inputs form one program. Without --target, lambdas go and
nothing else changes. With it, only what that Java lacks is lowered, and exit
status 0 means that the result links there and behaves as the input did; its
dependencies must be desugared too.

Exit status: 0 done, 1 the input cannot be handled as asked, 2 wrong usage.`,
		Example: `  desugar app.jar -o out.jar
  desugar app.jar -o out.jar --target 7 --classpath 'libs/*'
  desugar build/classes --in-place --target 8 --allow-missing 'org.slf4j.*'
  desugar a.jar b.jar -o out/
  desugar check app.jar --target 7
  desugar inspect app.jar com.acme.Cart`,
		Version:       versionText(),
		Args:          argumentCount(1, -1),
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, inputs []string) error {
			if inPlace == (output != "") {
				return usageError("give either -o OUT or --in-place")
			}
			inputs = expandWildcards(inputs)
			return flags.execute(cmd, inputs, true, func(ctx context.Context, options desugar.Options) (*desugar.Report, error) {
				if inPlace {
					return desugar.RewriteInPlace(ctx, inputs, options)
				}
				return desugar.Rewrite(ctx, inputs, output, options)
			})
		},
	}
	root.Flags().StringVarP(&output, "output", "o", "", "write to `OUT`: the same kind of thing as one input, or a directory for several")
	root.Flags().BoolVar(&inPlace, "in-place", false, "rewrite the inputs where they are")
	flags.addTo(root)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError("%v", err) })
	root.SetVersionTemplate("desugar {{.Version}}\n")
	root.AddCommand(newCheckCommand(), newInspectCommand(), newProxyCommand(), newRuntimeCommand(), newDexCommand(), newRetrolambdaCommand())
	return root
}

func versionText() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "0.1.0-dev"
}

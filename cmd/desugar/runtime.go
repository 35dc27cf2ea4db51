package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/desugar/desugar"
)

func newRuntimeCommand() *cobra.Command {
	var (
		flags  runFlags
		output string
	)
	cmd := &cobra.Command{
		Use:     "runtime --target N -o FILE",
		Short:   "Write the support classes as one jar, for output of --shared-runtime",
		Example: "  desugar runtime --target 11 -o desugar-runtime.jar",
		Args:    argumentCount(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if flags.target == "" || output == "" {
				return usageError("runtime needs --target and -o")
			}
			return flags.execute(cmd, nil, true, func(ctx context.Context, options desugar.Options) (*desugar.Report, error) {
				return desugar.WriteRuntime(ctx, output, options)
			})
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the jar to `FILE`")
	flags.addTo(cmd, "allow-missing", "remove-lambdas", "cache-stateless", "shared-runtime", "proxy", "call-defaults", "verbose")
	return cmd
}

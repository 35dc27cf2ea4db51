package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/desugar/desugar"
)

func newCheckCommand() *cobra.Command {
	var flags runFlags
	check := &cobra.Command{
		Use:     "check INPUT... --target N",
		Short:   "Say what a rewrite would refuse; write nothing",
		Example: "  desugar check app.jar --target 7 --classpath 'libs/*' --report findings.json",
		Args:    argumentCount(1, -1),
		RunE: func(cmd *cobra.Command, inputs []string) error {
			if flags.target == "" {
				return usageError("check needs --target")
			}
			inputs = expandWildcards(inputs)
			return flags.execute(cmd, inputs, false, func(ctx context.Context, options desugar.Options) (*desugar.Report, error) {
				return desugar.Check(ctx, inputs, options)
			})
		},
	}
	flags.addTo(check)
	return check
}

package main

import (
	"bufio"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/desugar/desugar"
)

func newInspectCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "inspect INPUT [CLASS]",
		Short: "List dynamic call sites, or disassemble one class",
		Example: `  desugar inspect app.jar
  desugar inspect out.jar 'com.acme.Cart$$Lambda$1'`,
		Args: argumentCount(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			out := bufio.NewWriter(cmd.OutOrStdout())
			err := errors.Join(inspect(cmd, out, args), out.Flush())
			if refusal, ok := errors.AsType[*desugar.Error](err); ok {
				cmd.PrintErrln(refusal)
				return errReported
			}
			return err
		},
	}
}

func inspect(cmd *cobra.Command, out *bufio.Writer, args []string) error {
	if len(args) == 2 {
		text, err := desugar.Disassemble(cmd.Context(), args[0], args[1])
		_, _ = out.WriteString(text) // Flush reports it
		return err
	}
	sites, err := desugar.Sites(cmd.Context(), args[0])
	for _, site := range sites {
		_, _ = fmt.Fprintln(out, site)
	}
	if err == nil && len(sites) == 0 {
		cmd.PrintErrln("desugar: no dynamic call sites")
	}
	return err
}

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/desugar/desugar"
)

// runFlags are the flags of all commands but inspect.
type runFlags struct {
	options                      desugar.Options
	target, report               string
	proxies                      []string
	quiet, verbose, callDefaults bool
}

// addTo adds the flags to a command, except for those named.
func (f *runFlags) addTo(cmd *cobra.Command, except ...string) {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SortFlags, cmd.Flags().SortFlags = false, false
	set.StringVar(&f.target, "target", "", fmt.Sprintf("lower all that Java `N` lacks (%d to %d; 1.7 means 7), and check that the result links there",
		desugar.OldestTarget, desugar.NewestTarget))
	set.StringArrayVar(&f.options.Classpath, "classpath", nil, "read dependencies from `PATHS`, a list that may have dir/* (also -cp; repeatable)")
	set.StringArrayVar(&f.options.Lib, "lib", nil, "take the platform's classes from `PATHS` (android.jar, rt.jar), not the built-in index")
	set.StringArrayVar(&f.options.AllowMissing, "allow-missing", nil, "accept missing classes and members that match `GLOB` (repeatable)")
	set.BoolVar(&f.options.RemoveLambdas, "remove-lambdas", false, "turn lambdas into classes even if the target has them")
	set.BoolVar(&f.options.CacheStateless, "cache-stateless", false, "share one instance for each lambda site that captures nothing")
	set.BoolVar(&f.options.SharedRuntime, "shared-runtime", false, "leave the support classes out; 'desugar runtime' writes them as one jar")
	set.StringArrayVar(&f.proxies, "proxy", nil, "generate the proxy class of `INTERFACES`, joined by commas, and make the inputs use it (repeatable)")
	set.BoolVar(&f.callDefaults, "call-defaults", false, "make proxies run default methods, and not send them to the handler")
	set.IntVarP(&f.options.Jobs, "jobs", "j", 0, "use `N` workers (default: one for each processor)")
	set.BoolVarP(&f.quiet, "quiet", "q", false, "print no summary")
	set.BoolVarP(&f.verbose, "verbose", "v", false, "print each site, and each finding that was allowed")
	set.StringVar(&f.report, "report", "", "write results and findings as JSON to `FILE`")
	set.VisitAll(func(flag *pflag.Flag) {
		if !slices.Contains(except, flag.Name) {
			cmd.Flags().AddFlag(flag)
		}
	})
}

// execute does a run with these flags, and tells the user how it went.
func (f *runFlags) execute(cmd *cobra.Command, inputs []string, writes bool, work func(context.Context, desugar.Options) (*desugar.Report, error)) (err error) {
	options, messages, started := f.options, cmd.ErrOrStderr(), time.Now()
	if cmd.Flags().Changed("target") {
		if options.Target, err = desugar.ParseTarget(f.target); err != nil {
			return err
		}
	}
	if f.callDefaults && f.proxies == nil {
		return usageError("--call-defaults needs --proxy")
	}
	for _, interfaces := range f.proxies {
		options.Proxies = append(options.Proxies, desugar.Proxy{Interfaces: strings.Split(interfaces, ","), CallDefaults: f.callDefaults})
	}
	if err := checkReportPath(f.report, cmd.Flags().Lookup("output"), inputs, options.Classpath, options.Lib); err != nil {
		return err
	}
	tuneMemory(inputs)
	options.Detailed = f.verbose || f.report != ""
	progress := newProgress(!f.quiet)
	options.Progress = progress.update
	report, err := work(cmd.Context(), options)
	progress.clear()

	_, refused := errors.AsType[*desugar.Error](err)
	if err != nil && !refused {
		return err
	}
	f.print(messages, report)
	if f.report != "" {
		if err := writeReport(f.report, report); err != nil {
			return err
		}
	}
	if refused {
		printRefusal(messages, report, writes)
		return errReported
	}
	if !f.quiet {
		printSummary(messages, report, inputs, writes, time.Since(started))
	}
	return nil
}

func (f *runFlags) print(w io.Writer, report *desugar.Report) {
	var text []byte
	if f.verbose {
		for _, site := range report.Sites {
			text = fmt.Appendln(text, site)
		}
	}
	for _, d := range report.Diagnostics {
		if d.Severity != desugar.SeverityAllowed || f.verbose {
			text = fmt.Appendln(text, d)
		}
	}
	if len(text) > 0 {
		_, _ = w.Write(text)
	}
}

// argumentCount accepts between least and most arguments. If most is negative, there is no upper limit.
func argumentCount(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError("there is no input; usage: %s", cmd.UseLine())
		case most >= 0 && len(args) > most:
			return usageError("too many arguments; usage: %s", cmd.UseLine())
		}
		return nil
	}
}

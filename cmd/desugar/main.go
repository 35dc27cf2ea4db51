// Command desugar removes lambdas from JVM class files, and lowers newer Java
// features to an older target. See docs/command-line.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"example.com/desugar/desugar"
)

// Exit statuses.
const (
	exitDone = iota
	exitFailed
	exitUsage
)

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	if isCompletion(args) {
		return complete(args)
	}
	// The handlers stay until the process ends: taking them down costs more than a small jar does.
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)

	args, err := expandArgumentFiles(args)
	if err == nil {
		root := newRootCommand()
		root.SetArgs(args)
		err = root.ExecuteContext(ctx)
	}
	switch _, isUsage := errors.AsType[*desugar.UsageError](err); {
	case err == nil:
		return exitDone
	case isUsage:
		fmt.Fprintf(os.Stderr, "desugar: %s\nRun 'desugar --help' for usage.\n", desugar.Printable(err.Error()))
		return exitUsage
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "desugar: interrupted; nothing was written")
	case !errors.Is(err, errReported):
		fmt.Fprintln(os.Stderr, "desugar: "+desugar.Printable(err.Error()))
	}
	return exitFailed
}

// errReported is a failure whose diagnostics have been printed.
var errReported = errors.New("failed")

func usageError(format string, args ...any) error {
	return &desugar.UsageError{Reason: fmt.Sprintf(format, args...)}
}

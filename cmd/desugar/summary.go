package main

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"example.com/desugar/desugar"
)

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

func printSummary(w io.Writer, report *desugar.Report, inputs []string, writes bool, took time.Duration) {
	classes := count(report.Classes, "class", "classes")
	text := fmt.Sprintf("%d of %s changed, %d added", report.Changed, classes, report.Generated)
	if report.Lambdas > 0 || report.Target == 0 {
		text = count(report.Lambdas, "lambda", "lambdas") + " removed; " + text
	}
	switch {
	case !writes:
		text = fmt.Sprintf("%s checked; nothing is in the way of Java %d", classes, report.Target)
	case report.MinAPI != 0:
		text = fmt.Sprintf("%s and %d generated in %s, for API level %d", classes, report.Generated, count(report.DexFiles, "dex file", "dex files"), report.MinAPI)
	case report.Target != 0:
		text += fmt.Sprintf(", for Java %d", report.Target)
		if report.Backported > 0 {
			text += ", with " + count(report.Backported, "call", "calls") + " backported"
		}
	}
	if inputs == nil {
		written := cmp.Or(strings.Join(report.Proxies, ", "), fmt.Sprintf("%s for Java %d", count(report.Generated, "support class", "support classes"), report.Target))
		_, _ = fmt.Fprintf(w, "desugar: wrote %s (%d ms)\n", desugar.Printable(written), took.Milliseconds())
		return
	}
	if writes && report.Proxies != nil {
		text += ", with " + count(len(report.Proxies), "proxy", "proxies")
	}
	// The summary names its input, since a build's log has the lines of many runs.
	subject := count(len(inputs), "input", "inputs")
	if len(inputs) == 1 {
		subject = desugar.Printable(filepath.Base(inputs[0]))
	}
	_, _ = fmt.Fprintf(w, "desugar: %s (%s, %d ms)\n", text, subject, took.Milliseconds())
}

func printRefusal(w io.Writer, report *desugar.Report, writes bool) {
	errs := 0
	for _, d := range report.Diagnostics {
		if d.Severity == desugar.SeverityError {
			errs++
		}
	}
	text := count(errs, "error", "errors")
	if writes {
		text += "; nothing was written"
	}
	_, _ = fmt.Fprintln(w, "desugar: "+text)
}

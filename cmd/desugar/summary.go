package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/term"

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
	text := fmt.Sprintf("%s removed; %d of %s changed, %d added", count(report.Lambdas, "lambda", "lambdas"), report.Changed, classes, report.Generated)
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
		_, _ = fmt.Fprintf(w, "desugar: wrote %s (%d ms)\n", desugar.Printable(strings.Join(report.Proxies, ", ")), took.Milliseconds())
		return
	}
	if writes && report.Proxies != nil {
		text += ", with " + count(len(report.Proxies), "proxy", "proxies")
	}
	// A build's log has the lines of many runs.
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

// progress shows a bar on a terminal, once a run has proved to be a long one.
// The libraries for this link in net/http or large tables, which every run would pay to start.
type progress struct {
	wanted  bool
	started time.Time
	shown   string
}

func newProgress(wanted bool) *progress {
	return &progress{wanted: wanted && term.IsTerminal(int(os.Stderr.Fd())), started: time.Now()}
}

func (p *progress) update(done, total int64) {
	const longRun, width = 500 * time.Millisecond, 30
	if !p.wanted || time.Since(p.started) < longRun {
		return
	}
	percent := min(100*done/max(total, 1), 100)
	if bar := fmt.Sprintf("desugaring [%-*s] %3d%%", width, strings.Repeat("=", int(percent*width/100)), percent); bar != p.shown {
		p.shown = bar
		fmt.Fprint(os.Stderr, "\r"+bar)
	}
}

func (p *progress) clear() {
	if p.shown != "" {
		fmt.Fprint(os.Stderr, "\r"+strings.Repeat(" ", len(p.shown))+"\r")
	}
}

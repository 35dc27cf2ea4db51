package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// progress shows a bar on a terminal, once a run has proved to be a long one. It uses no library, since those link
// in net/http or large tables, which would slow the start of every run.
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

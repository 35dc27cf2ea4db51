// Bench compares the time, peak memory and output size of desugar with those of the floor,
// Retrolambda and ProGuard. Run it with make bench.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"
)

var (
	inputNames  = flag.String("inputs", "one,lang3,guava,kotlin,scale", "the inputs; scale is 1 and 10 copies of the Kotlin compiler, without the peers")
	toolNames   = flag.String("tools", "floor,desugar,target7,retrolambda,proguard", "the tools")
	maxRuns     = flag.Int("runs", 21, "the most runs of a tool on an input")
	budget      = flag.Duration("budget", 10*time.Second, "repeat a tool on an input until it has taken this long")
	desugarPath = flag.String("desugar", "bin/desugar", "the desugar command")
	floorPath   = flag.String("floor", "bin/floor", "the floor program")
	copierPath  = flag.String("multiply", "bin/multiply", "the program that makes the scale inputs")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	var selected []tool
	for name := range strings.SplitSeq(*toolNames, ",") {
		t, ok := tools[name]
		if !ok {
			return fmt.Errorf("unknown tool %q; -h lists them", name)
		}
		selected = append(selected, t)
	}
	if *maxRuns < 1 {
		return errors.New("-runs must be at least 1")
	}
	scratch, err := os.MkdirTemp("", "desugar-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	fmt.Printf("%s/%s, %d cores; medians of interleaved runs\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	var failures []error
	for name := range strings.SplitSeq(*inputNames, ",") {
		if name == "scale" {
			failures = append(failures, benchScale(selected, scratch))
		} else {
			failures = append(failures, benchInput(name, selected, scratch))
		}
	}
	return errors.Join(failures...)
}

// benchInput sets each tool against the floor.
func benchInput(name string, selected []tool, scratch string) error {
	in, err := findInput(name, scratch)
	if err != nil {
		return err
	}
	var rows []*series
	var floor *series
	for _, t := range selected {
		rows = append(rows, newSeries(t, in, scratch))
		if t.label == tools["floor"].label {
			floor = rows[len(rows)-1]
		}
	}
	interleave(rows)
	printHeading(in.label+", "+bytesText(fileSize(in.jar)), "× floor")
	for _, row := range rows {
		printRow(row.tool.label, row, floor)
	}
	return ownFailures(rows)
}

// benchScale sets each of the project's tools on many copies against itself on one.
func benchScale(selected []tool, scratch string) error {
	const copies = 10
	one, err := kotlinCopies(1)
	if err != nil {
		return err
	}
	many, err := kotlinCopies(copies)
	if err != nil {
		return err
	}
	var rows []*series
	for _, t := range selected {
		if !t.peer {
			rows = append(rows, newSeries(t, one, scratch), newSeries(t, many, scratch))
		}
	}
	interleave(rows)
	printHeading(fmt.Sprintf("%s, %s", many.label, bytesText(fileSize(many.jar))), "× 1 copy")
	for pair := range slices.Chunk(rows, 2) {
		printRow(pair[0].tool.label+", 1 copy", pair[0], pair[0])
		printRow(fmt.Sprintf("%s, %d copies", pair[1].tool.label, copies), pair[1], pair[0])
	}
	return ownFailures(rows)
}

// ownFailures leaves out the peers: that one is absent or fails is a result like any other.
func ownFailures(rows []*series) error {
	var failures []error
	for _, row := range rows {
		if !row.tool.peer && row.err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", row.tool.label, row.err))
		}
	}
	return errors.Join(failures...)
}

const columns = "%-46s %10s %9s %10s %12s %5s\n"

func printHeading(title, ratio string) {
	fmt.Printf("\n"+columns, title, "wall", ratio, "peak RSS", "output bytes", "runs")
}

func printRow(label string, row, base *series) {
	label = "  " + label
	if row.err != nil {
		fmt.Printf("%-46s failed: %.200s\n", label, row.err)
		return
	}
	wall, ratio := median(row.walls), "-"
	if base != nil && base.err == nil {
		ratio = fmt.Sprintf("%.2f", float64(wall)/float64(median(base.walls)))
	}
	fmt.Printf(columns, label, fmt.Sprintf("%.4f s", wall.Seconds()), ratio,
		bytesText(median(row.peaks)), fmt.Sprint(row.size), fmt.Sprint(len(row.walls)))
}

func bytesText(n int64) string {
	if n < 1e5 {
		return fmt.Sprintf("%.1f kB", float64(n)/1e3)
	}
	return fmt.Sprintf("%.1f MB", float64(n)/1e6)
}

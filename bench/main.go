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
	inputNames  = flag.String("inputs", "one,lang3,guava,kotlin,scale,shapes,proxy", "the inputs; scale (the Kotlin compiler) and shapes (extreme classes) set one size against ten times that; proxy times the first call of a proxy")
	toolNames   = flag.String("tools", "floor,desugar,target7,retrolambda,proguard", "the tools")
	maxRuns     = flag.Int("runs", 21, "the most runs of a tool on an input")
	budget      = flag.Duration("budget", 10*time.Second, "repeat a tool on an input until it has taken this long")
	desugarPath = flag.String("desugar", "bin/desugar", "the desugar command")
	floorPath   = flag.String("floor", "bin/floor", "the floor program")
	copierPath  = flag.String("multiply", "bin/multiply", "the program that makes the scale inputs")
	shaperPath  = flag.String("shape", "bin/shape", "the program that makes the shapes")
	chartPath   = flag.String("chart", "", "also draw the times as SVG in this `file`")
	redrawPage  = flag.String("redraw", "", "measure nothing, and draw the first table of this Markdown `page` as SVG beside it")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if *redrawPage != "" {
		return redraw(*redrawPage)
	}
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
	var panels []panel
	for name := range strings.SplitSeq(*inputNames, ",") {
		switch name {
		case "scale":
			failures = append(failures, benchGrowth(selected, scratch, 1, kotlinCopies))
		case "proxy":
			failures = append(failures, benchProxies(scratch))
		case "shapes":
			for _, s := range shapes {
				failures = append(failures, benchGrowth(selected, scratch, 400, func(size int) (input, error) { return s.make(size, scratch) }))
			}
		default:
			p, err := benchInput(name, selected, scratch)
			panels, failures = append(panels, p), append(failures, err)
		}
	}
	if err := errors.Join(failures...); err != nil || *chartPath == "" {
		return err
	}
	return writeChart(*chartPath, panels)
}

// benchInput sets each tool against the floor.
func benchInput(name string, selected []tool, scratch string) (panel, error) {
	in, err := findInput(name, scratch)
	if err != nil {
		return panel{}, err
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
	title := in.label + ", " + bytesText(fileSize(in.jar))
	printHeading(title, "× floor")
	for _, row := range rows {
		printRow(row.tool.label, row, floor)
	}
	return panelOf(title, rows), ownFailures(rows)
}

// benchGrowth sets each of the project's tools on an input of ten times a size against itself on that size.
func benchGrowth(selected []tool, scratch string, size int, inputOf func(size int) (input, error)) error {
	const factor = 10
	one, err := inputOf(size)
	if err != nil {
		return err
	}
	many, err := inputOf(factor * size)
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
	printHeading(fmt.Sprintf("%s, %s", many.label, bytesText(fileSize(many.jar))), "× a tenth")
	for pair := range slices.Chunk(rows, 2) {
		printRow(pair[0].tool.label+", a tenth", pair[0], pair[0])
		printRow(pair[1].tool.label, pair[1], pair[0])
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

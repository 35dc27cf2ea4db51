// Bench compares the time, peak memory and output size of desugar with those of the floor,
// Retrolambda, ProGuard and D8. Run it with make bench.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"
)

var (
	inputNames  = flag.String("inputs", "one,lang3,guava,kotlin,scale,shapes,proxy", "a `list` of the inputs below")
	toolNames   = flag.String("tools", "", "a `list` of the tools below (default \""+defaultTools+"\", and with -d8 also \""+dexTools+"\")")
	baseName    = flag.String("base", "floor", "show times as multiples of this `tool`'s")
	d8Path      = flag.String("d8", "", "the `jar` of D8, with its dependencies")
	d8Flags     = flag.String("d8-jvm", strings.Join(jvmFlags, " "), "the JVM `flags` of D8 when it starts cold")
	warmUp      = flag.Duration("warm-up", time.Minute, "call a warm tool for this long before timing it")
	maxRuns     = flag.Int("runs", 21, "the most runs of a tool on an input")
	budget      = flag.Duration("budget", 10*time.Second, "repeat a tool on an input until it has taken this long")
	desugarPath = flag.String("desugar", "bin/desugar", "the desugar command")
	floorPath   = flag.String("floor", "bin/floor", "the floor program")
	copierPath  = flag.String("multiply", "bin/multiply", "the program that makes the scale inputs")
	shaperPath  = flag.String("shape", "bin/shape", "the program that makes the shapes")
	chartPath   = flag.String("chart", "", "also draw the times as SVG in this `file`")
	redrawPage  = flag.String("redraw", "", "measure nothing, and draw the first table of this Markdown `page` as SVG beside it")
)

const inputsHelp = `
Inputs:
  one, lang3, guava, kotlin, scala   one class, commons-lang3, Guava, the Kotlin compiler, Scala's library
  java21                             generated records and pattern switches
  boot                               a Spring Boot jar, without the peers
  gradle, gradle-each                all of Gradle's jars in one run, or in a run each, without the peers
  classpath                          one class with 300 jars on its class path, against none
  scale, shapes                      the Kotlin compiler and extreme classes, against a tenth of the size
  proxy                              the first call of a proxy; ignores -tools
  costs                              desugared code against the original on JDK 25; ignores -tools

Tools (check, streams, and the modes on directories and in place have --target 7):
`

func usage() {
	out := flag.CommandLine.Output()
	fmt.Fprintln(out, "Flags:")
	flag.PrintDefaults()
	fmt.Fprint(out, inputsHelp)
	for _, name := range slices.Sorted(maps.Keys(tools)) {
		fmt.Fprintf(out, "  %-34s %s\n", name, tools[name].label)
	}
}

func main() {
	flag.Usage = usage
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
	selected, err := selectTools()
	if err != nil {
		return err
	}
	if _, ok := tools[*baseName]; !ok {
		return fmt.Errorf("unknown tool %q for -base; -h lists them", *baseName)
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
		case "costs":
			failures = append(failures, benchCosts(scratch))
		case "classpath":
			failures = append(failures, benchClasspath(selected, scratch))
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

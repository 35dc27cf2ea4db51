package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"path/filepath"
	"strconv"
	"time"
)

//go:embed testdata/Costs.java
var costsSource string

// Each workload is a class in Costs.java.
var workloads = []struct{ class, label string }{
	{"LambdaCalled", "lambda, made and called"},
	{"LambdaCapturing", "capturing lambda, stored"},
	{"LambdaStateless", "stateless lambda, stored"},
	{"ConcatTwo", "concatenation of two strings"},
	{"ConcatMixed", "concatenation with int and char"},
	{"ConcatWide", "concatenation with long, double, object"},
	{"RecordEquals", "record equals"},
	{"RecordHashCode", "record hashCode"},
	{"RecordToString", "record toString"},
	{"SwitchTypes", "switch on types"},
	{"SwitchRecords", "switch with record patterns"},
	{"SwitchEnum", "guarded switch on an enum"},
	{"SwitchStrings", "guarded switch on strings"},
}

// benchCosts sets desugared code against the original on JDK 25, with a fresh JVM for each sample.
func benchCosts(scratch string) error {
	const (
		batch, steadyRuns = 10_000, 3
		columns           = "%-42s %11s %11s %6s %13s %11s %6s\n"
	)
	original, err := compile(25, scratch, "Costs", costsSource, "--release", "21")
	if err != nil {
		return err
	}
	desugared := filepath.Join(scratch, "Costs7.jar")
	if _, err := execute(*desugarPath, original, "-o", desugared, "--target", "7"); err != nil {
		return err
	}
	fmt.Printf("\n"+columns, "code on JDK 25", "first call", "--target 7", "×", "steady call", "--target 7", "×")
	for _, w := range workloads {
		first, firstAfter, errFirst := compareJars(original, desugared, *maxRuns, "Costs", w.class, "first")
		steady, steadyAfter, errSteady := compareJars(original, desugared, min(*maxRuns, steadyRuns), "Costs", w.class, strconv.Itoa(batch))
		if err := cmp.Or(errFirst, errSteady); err != nil {
			return fmt.Errorf("%s: %w", w.label, err)
		}
		fmt.Printf(columns, "  "+w.label,
			fmt.Sprintf("%.3f ms", first/1e6), fmt.Sprintf("%.3f ms", firstAfter/1e6), fmt.Sprintf("%.2f", firstAfter/first),
			fmt.Sprintf("%.2f ns", steady/batch), fmt.Sprintf("%.2f ns", steadyAfter/batch), fmt.Sprintf("%.2f", steadyAfter/steady))
	}
	return nil
}

// compareJars runs a program from two jars in turns, and returns the median nanoseconds that each reports.
func compareJars(a, b string, runs int, program ...string) (float64, float64, error) {
	var timesA, timesB []time.Duration
	for range runs {
		tookA, errA := reportedTime(a, program...)
		tookB, errB := reportedTime(b, program...)
		if err := cmp.Or(errA, errB); err != nil {
			return 0, 0, err
		}
		timesA, timesB = append(timesA, tookA), append(timesB, tookB)
	}
	return float64(median(timesA)), float64(median(timesB)), nil
}

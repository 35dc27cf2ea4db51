package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/desugar/internal/jvmtest/toolchain"
)

//go:embed testdata/Warm.java
var warmSource string

// warmFlags leave the optimising compiler on, as in a build daemon.
var warmFlags = []string{"-XX:+UseParallelGC", "-Xms1g", "-Xverify:none", "-XX:-UsePerfData"}

func warmRetrolambda(in input, dir string) (job, error) {
	jar, errJar := toolchain.Jar("retrolambda")
	properties, out, err := retrolambdaProperties(in, dir)
	if err := cmp.Or(errJar, err); err != nil {
		return job{}, err
	}
	return warm(job{command: []string{"retrolambda"}, output: out}, dir, 8, jar, properties...)
}

func warmD8(format d8Format) func(input, string) (job, error) {
	return func(in input, dir string) (job, error) {
		j, err := d8Arguments(format, in, dir)
		if err != nil {
			return job{}, err
		}
		j.command = append([]string{"d8"}, j.command...)
		return warm(j, dir, d8JDK, *d8Path, noAPIModelling)
	}
}

// warm hands a job's command to the driver, which repeats it in one JVM and times it there.
func warm(j job, dir string, release int, peerJar string, properties ...string) (job, error) {
	java, errJava := jdkTool(release, "java")
	driver, errDriver := compile(8, dir, "Warm", warmSource)
	j.clock = filepath.Join(dir, "times")
	j.command = slices.Concat([]string{java}, warmFlags, properties, []string{
		"-cp", classpath([]string{driver, peerJar}), "Warm",
		fmt.Sprint(warmUp.Nanoseconds()), fmt.Sprint(budget.Nanoseconds()), fmt.Sprint(*maxRuns), j.clock, j.output,
	}, j.command)
	return j, cmp.Or(errJava, errDriver)
}

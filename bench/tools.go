package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// A tool is a way to rewrite a jar. Its prepare does the untimed work, in a directory of its own.
type tool struct {
	label   string
	peer    bool
	whole   bool // it takes several jars, or nested ones, in one run
	prepare func(in input, dir string) (job, error)
}

// A job is the timed command and the jar or directory that it writes, if any.
type job struct {
	command []string
	output  string
	setup   []string // an untimed command before each run
	dex     bool     // the output is a zip of dex files
	jars    bool     // the output is a directory of jars
	clock   string   // the file in which the command reports its own times
}

var tools = map[string]tool{
	"floor":        {label: "floor", prepare: floor},
	"desugar":      {label: "desugar", whole: true, prepare: rewrite()},
	"target7":      {label: "desugar --target 7", whole: true, prepare: rewrite(target("7")...)},
	"target8":      {label: "desugar --target 8", whole: true, prepare: rewrite(target("8")...)},
	"target17":     {label: "desugar --target 17", whole: true, prepare: rewrite(target("17")...)},
	"j1":           {label: "desugar --target 7 -j 1", whole: true, prepare: rewrite(target("7", "-j", "1")...)},
	"j2":           {label: "desugar --target 7 -j 2", whole: true, prepare: rewrite(target("7", "-j", "2")...)},
	"streams":      {label: "desugar, streamsupport and ThreeTen", whole: true, prepare: withStreams},
	"check":        {label: "desugar check", whole: true, prepare: check},
	"inspect":      {label: "desugar inspect", prepare: inspect},
	"dex":          {label: "desugar dex", whole: true, prepare: dex},
	"in-place":     {label: "desugar, jar in place", prepare: jarInPlace},
	"dir":          {label: "desugar, directory to directory", prepare: directoryToDirectory},
	"dir-again":    {label: "desugar, over its earlier directory", prepare: directoryAgain},
	"dir-in-place": {label: "desugar, directory in place", prepare: directoryInPlace},
	"retro-mode":   {label: "desugar retrolambda", prepare: retrolambdaMode},

	"retrolambda":      {label: "Retrolambda", peer: true, prepare: retrolambda},
	"retrolambda-dir":  {label: "Retrolambda, directory to directory", peer: true, prepare: retrolambdaOnDirectory},
	"retrolambda-warm": {label: "Retrolambda, warm", peer: true, prepare: warmRetrolambda},
	"proguard":         {label: "ProGuard", peer: true, prepare: proguard},
	"d8":               {label: "D8", peer: true, prepare: d8(toDex)},
	"d8-warm":          {label: "D8, warm", peer: true, prepare: warmD8(toDex)},
	"d8-classes":       {label: "D8 to classes", peer: true, prepare: d8(toClasses)},
	"d8-classes-warm":  {label: "D8 to classes, warm", peer: true, prepare: warmD8(toClasses)},
}

const (
	defaultTools = "floor,desugar,target7,retrolambda,proguard"
	dexTools     = "dex,d8,d8-classes"
	minAPI       = "21"
)

func selectTools() ([]tool, error) {
	names := cmp.Or(*toolNames, defaultTools)
	if *toolNames == "" && *d8Path != "" {
		names += "," + dexTools
	}
	var selected []tool
	for name := range strings.SplitSeq(names, ",") {
		t, ok := tools[name]
		switch {
		case !ok:
			return nil, fmt.Errorf("unknown tool %q; -h lists them", name)
		case strings.HasPrefix(name, "d8") && fileSize(*d8Path) == 0:
			return nil, fmt.Errorf("the tool %s needs -d8 and an existing jar", name)
		}
		selected = append(selected, t)
	}
	return selected, nil
}

func floor(in input, dir string) (job, error) {
	out := filepath.Join(dir, "out.jar")
	return job{command: []string{*floorPath, in.jars[0], out}, output: out}, nil
}

func target(release string, flags ...string) []string {
	return append([]string{"--target", release, "--allow-missing", "*"}, flags...)
}

// desugar returns a command line that ends with the input's class path.
func desugar(in input, arguments ...[]string) []string {
	command := append([]string{*desugarPath}, slices.Concat(arguments...)...)
	if len(in.classpath) > 0 {
		command = append(command, "--classpath", classpath(in.classpath))
	}
	return command
}

func rewrite(flags ...string) func(input, string) (job, error) {
	return func(in input, dir string) (job, error) {
		out := filepath.Join(dir, "out")
		if len(in.jars) == 1 {
			out += ".jar"
		}
		return job{command: desugar(in, in.jars, []string{"-o", out}, flags), output: out, jars: len(in.jars) > 1}, nil
	}
}

func withStreams(in input, dir string) (job, error) {
	libraries, err := findAll(toolchain.Jar, "streamsupport", "streamsupport-cfuture", "threetenbp")
	if err != nil {
		return job{}, err
	}
	return rewrite(target("7", "--classpath", classpath(libraries))...)(in, dir)
}

func check(in input, _ string) (job, error) {
	return job{command: desugar(in, []string{"check"}, in.jars, target("7"))}, nil
}

func inspect(in input, _ string) (job, error) {
	return job{command: []string{*desugarPath, "inspect", in.jars[0]}}, nil
}

func dex(in input, dir string) (job, error) {
	out := filepath.Join(dir, "out.zip")
	flags := []string{"--output", out, "--min-api", minAPI, "--allow-missing", "*"}
	return job{command: desugar(in, []string{"dex"}, in.jars, flags), output: out, dex: true}, nil
}

func jarInPlace(in input, dir string) (job, error) {
	out := filepath.Join(dir, "out.jar")
	return job{setup: []string{"cp", in.jars[0], out}, command: desugar(in, []string{out, "--in-place"}, target("7")), output: out}, nil
}

func directoryInPlace(in input, dir string) (job, error) {
	out := filepath.Join(dir, "out")
	return job{setup: unzip(in.jars[0], out), command: desugar(in, []string{out, "--in-place"}, target("7")), output: out}, nil
}

func directoryToDirectory(in input, dir string) (job, error) {
	classes, out := filepath.Join(dir, "in"), filepath.Join(dir, "out")
	_, err := execute(unzip(in.jars[0], classes)...)
	return job{command: desugar(in, []string{classes, "-o", out}, target("7")), output: out}, err
}

func directoryAgain(in input, dir string) (job, error) {
	j, err := directoryToDirectory(in, dir)
	j.setup = j.command
	return j, err
}

func retrolambdaMode(in input, dir string) (job, error) {
	properties, out, err := retrolambdaProperties(in, dir)
	return job{command: slices.Concat([]string{*desugarPath, "retrolambda", "--allow-missing", "*"}, properties), output: out}, err
}

func classpath(paths []string) string { return strings.Join(paths, string(os.PathListSeparator)) }

package main

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// jvmFlags favour the peers: their runs are too short for the optimising compiler to pay.
var jvmFlags = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xshare:auto", "-Xverify:none", "-XX:-UsePerfData"}

// retrolambda works on directories only, so a jar is unpacked before it and packed after.
func retrolambda(in input, dir string) (job, error) {
	const script = `unzip -q "$1" -d "$2/in" && dir=$2 && shift 2 && "$@" && cd "$dir/out" && zip -qrX ../out.jar .`
	j, err := retrolambdaOnDirectory(in, dir)
	return job{
		setup:   []string{"rm", "-rf", filepath.Join(dir, "in"), j.output},
		command: append([]string{"sh", "-c", script, "sh", in.jars[0], dir}, j.command...), output: j.output + ".jar",
	}, err
}

func retrolambdaOnDirectory(in input, dir string) (job, error) {
	java, errJava := jdkTool(8, "java")
	jar, errJar := toolchain.Jar("retrolambda")
	properties, out, err := retrolambdaProperties(in, dir)
	return job{command: slices.Concat([]string{java}, jvmFlags, properties, []string{"-jar", jar}), output: out}, cmp.Or(errJava, errJar, err)
}

// retrolambdaProperties unpacks the input, and returns the options that rewrite it to the directory out.
func retrolambdaProperties(in input, dir string) (properties []string, out string, err error) {
	classes, out := filepath.Join(dir, "in"), filepath.Join(dir, "out")
	_, err = execute(unzip(in.jars[0], classes)...)
	return []string{
		"-Dretrolambda.inputDir=" + classes,
		"-Dretrolambda.outputDir=" + out,
		"-Dretrolambda.classpath=" + classpath(slices.Concat([]string{classes}, in.libraries, in.classpath)),
		"-Dretrolambda.bytecodeVersion=51",
		"-Dretrolambda.defaultMethods=true",
		"-Dretrolambda.quiet=true",
	}, out, err
}

func proguard(in input, dir string) (job, error) {
	platform, errPlatform := java8Platform()
	program, errProgram := toolchain.Program("proguard")
	out := filepath.Join(dir, "out.jar")
	return job{command: []string{
		"env", "JAVA_TOOL_OPTIONS=" + strings.Join(jvmFlags, " "), program,
		"-injars", in.jars[0], "-outjars", out,
		"-libraryjars", classpath(append([]string{platform}, in.libraries...)),
		"-target", "1.7", "-dontshrink", "-dontoptimize", "-dontobfuscate", "-dontnote", "-dontwarn",
	}, output: out}, cmp.Or(errPlatform, errProgram)
}

// A d8Format is what D8 writes.
type d8Format int

const (
	toDex d8Format = iota
	toClasses
)

const (
	d8JDK = 17
	// API modelling is work that desugar does not do, and needs a database that not every build of D8 has.
	noAPIModelling = "-Dcom.android.tools.r8.disableApiModeling"
)

func d8(format d8Format) func(input, string) (job, error) {
	return func(in input, dir string) (job, error) {
		java, errJava := jdkTool(d8JDK, "java")
		j, err := d8Arguments(format, in, dir)
		j.command = slices.Concat([]string{java}, strings.Fields(*d8Flags), []string{noAPIModelling, "-cp", *d8Path, "com.android.tools.r8.D8"}, j.command)
		return j, cmp.Or(errJava, err)
	}
}

// d8Arguments returns a job whose command still lacks the program.
func d8Arguments(format d8Format, in input, dir string) (job, error) {
	platform, err := java8Platform()
	out := filepath.Join(dir, "out.zip")
	arguments := []string{"--debug", "--min-api", minAPI, "--lib", platform, "--output", out, in.jars[0]}
	if format == toClasses {
		arguments = append(arguments, "--classfile")
	}
	for _, library := range in.libraries {
		arguments = append(arguments, "--classpath", library)
	}
	return job{command: arguments, output: out, dex: format == toDex}, err
}

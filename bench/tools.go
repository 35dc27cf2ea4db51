package main

import (
	"cmp"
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
	prepare func(in input, dir string) (job, error)
}

// A job is the timed command and the jar or directory that it writes.
type job struct {
	command []string
	output  string
}

var tools = map[string]tool{
	"floor":       {label: "floor", prepare: floor},
	"desugar":     {label: "desugar", prepare: desugar()},
	"target7":     {label: "desugar --target 7", prepare: desugar("--target", "7", "--allow-missing", "*")},
	"retrolambda": {label: "Retrolambda", peer: true, prepare: retrolambda},
	"proguard":    {label: "ProGuard", peer: true, prepare: proguard},
}

func floor(in input, dir string) (job, error) {
	out := filepath.Join(dir, "out.jar")
	return job{[]string{*floorPath, in.jar, out}, out}, nil
}

func desugar(flags ...string) func(input, string) (job, error) {
	return func(in input, dir string) (job, error) {
		out := filepath.Join(dir, "out.jar")
		return job{append([]string{*desugarPath, in.jar, "-o", out}, flags...), out}, nil
	}
}

// jvmFlags favour the peers: their runs are too short for the optimising compiler to pay.
var jvmFlags = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xshare:auto", "-Xverify:none", "-XX:-UsePerfData"}

// retrolambda works on directories only. Unpacking and packing them is not timed, which favours it.
func retrolambda(in input, dir string) (job, error) {
	java, errJava := jdk8Tool("java")
	jar, errJar := toolchain.Jar("retrolambda")
	unzip, errUnzip := toolchain.Program("unzip")
	if err := cmp.Or(errJava, errJar, errUnzip); err != nil {
		return job{}, err
	}
	classes, out := filepath.Join(dir, "in"), filepath.Join(dir, "out")
	_, err := execute(unzip, "-q", "-o", in.jar, "-d", classes)
	return job{slices.Concat([]string{java}, jvmFlags, []string{
		"-Dretrolambda.inputDir=" + classes,
		"-Dretrolambda.outputDir=" + out,
		"-Dretrolambda.classpath=" + classpath(append([]string{classes}, in.libraries...)),
		"-Dretrolambda.bytecodeVersion=51",
		"-Dretrolambda.defaultMethods=true",
		"-Dretrolambda.quiet=true",
		"-jar", jar,
	}), out}, err
}

func proguard(in input, dir string) (job, error) {
	home, errHome := toolchain.JDK(8)
	program, errProgram := toolchain.Program("proguard")
	if err := cmp.Or(errHome, errProgram); err != nil {
		return job{}, err
	}
	out := filepath.Join(dir, "out.jar")
	return job{[]string{
		"env", "JAVA_TOOL_OPTIONS=" + strings.Join(jvmFlags, " "), program,
		"-injars", in.jar, "-outjars", out,
		"-libraryjars", classpath(append([]string{filepath.Join(home, "jre/lib/rt.jar")}, in.libraries...)),
		"-target", "1.7", "-dontshrink", "-dontoptimize", "-dontobfuscate", "-dontnote", "-dontwarn",
	}, out}, nil
}

func classpath(paths []string) string { return strings.Join(paths, string(os.PathListSeparator)) }

package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// An input is one jar, or several.
type input struct {
	label     string
	jars      []string
	libraries []string // what the peers need to load its classes
	classpath []string // what desugar is given
	parts     []string // If the input is more than one plain jar, these are the plain jars that it consists of.
	separate  bool     // every tool runs once for each part
}

var inputs = map[string]func(scratch string) (input, error){
	"one":         oneClass,
	"lang3":       func(string) (input, error) { return library(toolchain.GradleJar, "commons-lang3") },
	"guava":       func(string) (input, error) { return library(toolchain.GradleJar, "guava", "failureaccess") },
	"scala":       func(string) (input, error) { return library(toolchain.Jar, "scala-library") },
	"kotlin":      kotlin,
	"boot":        springBoot,
	"java21":      java21,
	"gradle":      allOfGradle,
	"gradle-each": eachOfGradle,
}

const kotlinCompiler = "kotlin-compiler-embeddable"

// runsOf returns what each run of the tool is given.
func (in input) runsOf(t tool) []input {
	if in.parts == nil || t.whole && !in.separate {
		return []input{in}
	}
	runs := make([]input, len(in.parts))
	for i, part := range in.parts {
		runs[i] = input{jars: []string{part}}
	}
	return runs
}

func (in input) title() string { return in.label + ", " + bytesText(fileSize(in.jars...)) }

// library returns the first of the named jars, with the others as its libraries.
func library(find func(name string) (string, error), names ...string) (input, error) {
	jars, err := findAll(find, names...)
	if err != nil {
		return input{}, err
	}
	return input{label: strings.TrimSuffix(filepath.Base(jars[0]), ".jar"), jars: jars[:1:1], libraries: jars[1:]}, nil
}

func findAll(find func(name string) (string, error), names ...string) (jars []string, err error) {
	jars = make([]string, len(names))
	for i, name := range names {
		if jars[i], err = find(name); err != nil {
			return nil, err
		}
	}
	return jars, nil
}

func kotlin(scratch string) (input, error) {
	in, errJars := library(toolchain.GradleJar, kotlinCompiler, "kotlin-stdlib", "kotlin-reflect", "kotlin-script-runtime",
		"kotlin-daemon-embeddable", "kotlinx-coroutines-core-jvm")
	// Retrolambda stops at a class that it cannot load, and the jar leaves out this interface and javac's.
	stub, errStub := compile(8, scratch, "ImplicitContextKeyed",
		"package org.jetbrains.kotlin.io.opentelemetry.context; public interface ImplicitContextKeyed {}")
	home, errHome := toolchain.JDK(8)
	in.libraries = append(in.libraries, stub, filepath.Join(home, "lib/tools.jar"))
	return in, cmp.Or(errJars, errStub, errHome)
}

func allOfGradle(string) (input, error) {
	dist, err := toolchain.Gradle()
	if err != nil {
		return input{}, err
	}
	var jars []string
	err = filepath.WalkDir(filepath.Join(dist, "lib"), func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".jar") {
			jars = append(jars, path)
		}
		return err
	})
	return input{label: fmt.Sprintf("%d Gradle jars", len(jars)), jars: jars, parts: jars}, err
}

func eachOfGradle(scratch string) (input, error) {
	in, err := allOfGradle(scratch)
	in.label, in.separate = in.label+", a run for each", true
	return in, err
}

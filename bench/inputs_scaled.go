package main

import (
	"fmt"
	"os"
	"path/filepath"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// kotlinCopies returns a jar of n renamed copies of the Kotlin compiler, made once.
func kotlinCopies(n int) (input, error) {
	source, err := library(toolchain.GradleJar, kotlinCompiler)
	if err != nil {
		return input{}, err
	}
	cache := filepath.Join(toolchain.Root(), "bench")
	jar := filepath.Join(cache, fmt.Sprintf("%s-x%d.jar", source.label, n))
	in := input{label: fmt.Sprintf("%d copies of the Kotlin compiler", n), jars: []string{jar}}
	if fileSize(jar) > 0 {
		return in, nil
	}
	if err := os.MkdirAll(cache, 0o777); err != nil {
		return input{}, err
	}
	_, err = execute(*copierPath, fmt.Sprint(n), source.jars[0], jar)
	return in, err
}

// A shape is a kind of extreme input, with a label that takes its size.
type shape struct{ name, label string }

var shapes = []shape{
	{"lambdas", "one class with %d lambdas"},
	{"nest", "a nest of %d"},
	{"deep", "%d interfaces deep, a class on each"},
	{"wide", "one class with %d interfaces"},
}

func (s shape) make(size int, scratch string) (input, error) {
	jar := filepath.Join(scratch, fmt.Sprint(s.name, size, ".jar"))
	_, err := execute(*shaperPath, s.name, fmt.Sprint(size), jar)
	return input{label: fmt.Sprintf(s.label, size), jars: []string{jar}}, err
}

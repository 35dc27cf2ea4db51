package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// An input is a jar, with the libraries that the peers need to load its classes.
type input struct {
	label     string
	jar       string
	libraries []string
}

const kotlinCompiler = "kotlin-compiler-embeddable"

func findInput(name, scratch string) (input, error) {
	switch name {
	case "one":
		return oneClass(scratch)
	case "lang3":
		return fromGradle("commons-lang3")
	case "guava":
		return fromGradle("guava", "failureaccess")
	case "kotlin":
		return kotlin(scratch)
	}
	return input{}, fmt.Errorf("unknown input %q; -h lists them", name)
}

func fromGradle(names ...string) (input, error) {
	jars := make([]string, len(names))
	for i, name := range names {
		var err error
		if jars[i], err = toolchain.GradleJar(name); err != nil {
			return input{}, err
		}
	}
	return input{strings.TrimSuffix(filepath.Base(jars[0]), ".jar"), jars[0], jars[1:]}, nil
}

const oneClassSource = `public class One {
    public static void main(String[] args) throws Exception {
        java.util.concurrent.Callable<Integer> count = () -> args.length;
        Runnable newline = System.out::println;
        System.out.print(count.call());
        newline.run();
    }
}
`

func oneClass(scratch string) (input, error) {
	jar, err := compile(scratch, "One", oneClassSource)
	return input{label: "one class", jar: jar}, err
}

func kotlin(scratch string) (input, error) {
	in, errJars := fromGradle(kotlinCompiler, "kotlin-stdlib", "kotlin-reflect", "kotlin-script-runtime",
		"kotlin-daemon-embeddable", "kotlinx-coroutines-core-jvm")
	// Retrolambda stops at a class that it cannot load, and the jar leaves out this interface and javac's.
	stub, errStub := compile(scratch, "ImplicitContextKeyed",
		"package org.jetbrains.kotlin.io.opentelemetry.context; public interface ImplicitContextKeyed {}")
	home, errHome := toolchain.JDK(8)
	in.libraries = append(in.libraries, stub, filepath.Join(home, "lib/tools.jar"))
	return in, cmp.Or(errJars, errStub, errHome)
}

// compile returns a jar of the named class.
func compile(scratch, name, source string, flags ...string) (string, error) {
	javac, err := jdk8Tool("javac")
	if err != nil {
		return "", err
	}
	classes := filepath.Join(scratch, name)
	if err := os.MkdirAll(classes, 0o777); err != nil {
		return "", err
	}
	if err := os.WriteFile(classes+".java", []byte(source), 0o666); err != nil {
		return "", err
	}
	if _, err := execute(append([]string{javac, "-d", classes, classes + ".java"}, flags...)...); err != nil {
		return "", err
	}
	return classes + ".jar", pack(classes, classes+".jar")
}

// kotlinCopies returns a jar of n renamed copies of the Kotlin compiler, made once.
func kotlinCopies(n int) (input, error) {
	source, err := fromGradle(kotlinCompiler)
	if err != nil {
		return input{}, err
	}
	cache := filepath.Join(toolchain.Root(), "bench")
	in := input{
		label: fmt.Sprintf("%d copies of the Kotlin compiler", n),
		jar:   filepath.Join(cache, fmt.Sprintf("%s-x%d.jar", source.label, n)),
	}
	if fileSize(in.jar) > 0 {
		return in, nil
	}
	if err := os.MkdirAll(cache, 0o777); err != nil {
		return input{}, err
	}
	_, err = execute(*copierPath, fmt.Sprint(n), source.jar, in.jar)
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
	in := input{label: fmt.Sprintf(s.label, size), jar: filepath.Join(scratch, fmt.Sprint(s.name, size, ".jar"))}
	_, err := execute(*shaperPath, s.name, fmt.Sprint(size), in.jar)
	return in, err
}

func pack(dir, jar string) error {
	tool, err := jdk8Tool("jar")
	if err == nil {
		_, err = execute(tool, "cfM", jar, "-C", dir, ".")
	}
	return err
}

func jdk8Tool(name string) (string, error) {
	home, err := toolchain.JDK(8)
	return filepath.Join(home, "bin", name), err
}

package main

import (
	"os"
	"path/filepath"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// compile returns a jar of what the javac of a release makes of the source. The classes stay in scratch/name.
func compile(release int, scratch, name, source string, flags ...string) (string, error) {
	javac, err := jdkTool(release, "javac")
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

func pack(dir, jar string) error { return jarTool("cfM", jar, "-C", dir, ".") }

func jarTool(arguments ...string) error {
	tool, err := jdkTool(8, "jar")
	if err == nil {
		_, err = execute(append([]string{tool}, arguments...)...)
	}
	return err
}

// unzip returns the command that unpacks a jar.
func unzip(jar, dir string) []string { return []string{"unzip", "-q", "-o", jar, "-d", dir} }

func jdkTool(release int, name string) (string, error) {
	home, err := toolchain.JDK(release)
	return filepath.Join(home, "bin", name), err
}

func java8Platform() (string, error) {
	home, err := toolchain.JDK(8)
	return filepath.Join(home, "jre/lib/rt.jar"), err
}

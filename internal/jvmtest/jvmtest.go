// Package jvmtest lets tests compile, pack and run JVM programs.
//
// A function that needs a tool which is not installed skips the test, or fails it when CI=true.
// Any other trouble fails the test.
package jvmtest

import (
	"os"
	"testing"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// Slow marks a test that takes long, as one of real software does.
// With -short the test is skipped, and otherwise it runs in parallel.
func Slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out real programs")
	}
	t.Parallel()
}

// Jar returns a jar that scripts/toolchains lists, such as "scala-library" or "commons-lang3-tests".
func Jar(t testing.TB, name string) string {
	t.Helper()
	path, err := toolchain.Jar(name)
	return need(t, path, err)
}

// Jars is [Jar] for a whole classpath.
func Jars(t testing.TB, names ...string) []string {
	t.Helper()
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = Jar(t, name)
	}
	return paths
}

// GradleJar returns a library that Gradle ships, such as "guava" or "org.eclipse.jgit".
func GradleJar(t testing.TB, name string) string {
	t.Helper()
	path, err := toolchain.GradleJar(name)
	return need(t, path, err)
}

// GradleDist returns the root of the Gradle distribution.
func GradleDist(t testing.TB) string {
	t.Helper()
	path, err := toolchain.Gradle()
	return need(t, path, err)
}

// JDKTests returns the test directory of OpenJDK's sources.
func JDKTests(t testing.TB) string {
	t.Helper()
	path, err := toolchain.JDKTests()
	return need(t, path, err)
}

// KotlinDist returns the root of the Kotlin distribution.
func KotlinDist(t testing.TB) string {
	t.Helper()
	path, err := toolchain.Kotlin()
	return need(t, path, err)
}

// Program returns a program on PATH, such as "unzip".
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := toolchain.Program(name)
	return need(t, path, err)
}

func need(t testing.TB, path string, err error) string {
	t.Helper()
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	check(t, err)
	return path
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Package toolchain finds what scripts/toolchains installs, for the tests and the benchmark.
// An environment variable wins over the place where the script would install.
package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Root returns the directory that holds the toolchains and whatever is derived from them.
func Root() string {
	if root := os.Getenv("DESUGAR_TOOLCHAINS"); root != "" {
		return root
	}
	home, err := os.UserHomeDir()
	if err != nil {
		home = os.TempDir()
	}
	return filepath.Join(home, ".cache", "desugar-toolchains")
}

// JDK returns the home of JDK 7, 8, 11, 17 or 25.
func JDK(release int) (string, error) {
	home := filepath.Join(Root(), fmt.Sprint("jdk", release))
	switch release {
	case 17:
		home = "/usr/lib/jvm/java-17-openjdk-*"
	case 25:
		home = filepath.Join(Root(), "tools/lib/jvm")
	}
	return directory(fmt.Sprintf("JAVA%d_HOME", release), home)
}

// Gradle returns the root of the Gradle distribution.
func Gradle() (string, error) {
	return directory("GRADLE_DIST", filepath.Join(Root(), "tools/share/gradle-*"))
}

// Kotlin returns the root of the Kotlin distribution.
func Kotlin() (string, error) {
	return directory("KOTLIN_DIST", filepath.Join(Root(), "tools/libexec/kotlin"))
}

// JDKTests returns the test directory of OpenJDK's sources.
func JDKTests() (string, error) {
	return first("the JDK's tests", filepath.Join(Root(), "jdk-source", "test"))
}

// Jar returns a jar that scripts/toolchains lists, by ARTIFACT or ARTIFACT-CLASSIFIER.
func Jar(name string) (string, error) {
	path, err := filepath.EvalSymlinks(filepath.Join(Root(), "jars", name+".jar"))
	if err != nil {
		return "", missing(name + ".jar")
	}
	return path, nil
}

// GradleJar returns a library that Gradle ships, by its name without the version.
func GradleJar(name string) (string, error) {
	dist, err := Gradle()
	if err != nil {
		return "", err
	}
	file := name + "-[0-9]*.jar"
	return first(name+" in GRADLE_DIST", filepath.Join(dist, "lib", file), filepath.Join(dist, "lib/plugins", file))
}

// Program returns a program on PATH.
func Program(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", missing(name)
	}
	return path, nil
}

func directory(variable, fallback string) (string, error) {
	if dir := os.Getenv(variable); dir != "" {
		fallback = dir
	}
	bin, err := first(variable, filepath.Join(fallback, "bin"))
	if err != nil {
		return "", err
	}
	return filepath.Dir(bin), nil
}

func first(what string, globs ...string) (string, error) {
	for _, glob := range globs {
		if matches, _ := filepath.Glob(glob); len(matches) > 0 {
			return matches[0], nil
		}
	}
	return "", missing(what)
}

func missing(what string) error {
	return fmt.Errorf("%s is missing; scripts/toolchains installs it", what)
}

package jvmtest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// A JDK is an installed Java.
type JDK struct {
	Release int
	Home    string
}

// Java returns JDK 7, 8, 11, 17 or 25.
func Java(t testing.TB, release int) JDK {
	t.Helper()
	home, err := toolchain.JDK(release)
	return JDK{release, need(t, home, err)}
}

// JavaFor returns the oldest JDK that runs code for the target; for no target, 0, the newest.
func JavaFor(t testing.TB, target int) JDK {
	t.Helper()
	for _, release := range []int{7, 8, 11, 17} {
		if target != 0 && target <= release {
			return Java(t, release)
		}
	}
	return Java(t, 25)
}

// Tool returns the path of a program of the JDK, such as "javap".
func (j JDK) Tool(name string) string { return filepath.Join(j.Home, "bin", name) }

// Command prepares a JVM that verifies every class and is tuned for short runs.
// The arguments are JVM options, the main class and its arguments.
func (j JDK) Command(t testing.TB, classpath []string, args ...string) *exec.Cmd {
	options := []string{"-Xverify:all", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"}
	if j.Release == 7 {
		// Otherwise a version 50 class with wrong stack maps passes.
		options = append(options, "-XX:-FailOverToOldVerifier")
	}
	if len(classpath) > 0 {
		options = append(options, "-cp", Classpath(classpath...))
	}
	return Command(t, j.Tool("java"), append(options, args...)...)
}

// Run runs [JDK.Command], which must succeed, and returns its standard output.
func (j JDK) Run(t testing.TB, classpath []string, args ...string) string {
	t.Helper()
	return Output(t, j.Command(t, classpath, args...))
}

// Launch runs a start script, such as bin/gradle, in dir and with this JDK as JAVA_HOME. It must succeed.
func (j JDK) Launch(t testing.TB, dir, script string, args ...string) {
	t.Helper()
	cmd := Command(t, script, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Env, "JAVA_HOME="+j.Home)
	Output(t, cmd)
}

// Classpath joins paths with the system's separator.
func Classpath(paths ...string) string { return strings.Join(paths, string(os.PathListSeparator)) }

// Command prepares a process in a UTF-8 locale. It is killed if it hangs or outlives the test.
func Command(t testing.TB, program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), 15*time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	cmd.WaitDelay = 5 * time.Second // a grandchild may hold the pipes open
	return cmd
}

// Output runs cmd, which must succeed, and returns its standard output.
func Output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	stdout, err := output(cmd)
	check(t, err)
	return stdout
}

// Lines splits what a program printed into lines, without their line ends.
func Lines(text string) []string {
	return strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n")
}

func output(cmd *exec.Cmd) (string, error) {
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", abridge(cmd.String(), 1000), err, abridge(stdout.String(), 2000), abridge(stderr.String(), 6000))
	}
	return stdout.String(), nil
}

func abridge(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return text[:limit/2] + " [...] " + text[len(text)-limit/2:]
}

package jvmtest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// A Compiler turns sources into class files.
type Compiler struct {
	command []string
	env     []string
}

// Javac returns the compiler of a JDK, with debug information on.
func Javac(t testing.TB, release int) Compiler {
	t.Helper()
	return Compiler{command: []string{
		Java(t, release).Tool("javac"), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-g", "-nowarn", "-encoding", "UTF-8",
	}}
}

// Ecj returns the Eclipse compiler, for Java 8.
func Ecj(t testing.TB) Compiler {
	t.Helper()
	return EcjFor(t, "8")
}

// EcjFor returns the Eclipse compiler for a release, such as "1.4".
func EcjFor(t testing.TB, release string) Compiler {
	t.Helper()
	rt := filepath.Join(Java(t, 8).Home, "jre/lib/rt.jar")
	return Compiler{command: []string{
		Program(t, "ecj"), "-" + release, "-proc:none", "-bootclasspath", rt, "-g", "-nowarn", "-encoding", "UTF-8",
	}}
}

// Kotlinc returns the Kotlin compiler, for a release of Java. Its output needs [KotlinStdlib].
func Kotlinc(t testing.TB, release int) Compiler {
	t.Helper()
	return Compiler{
		command: []string{filepath.Join(KotlinDist(t), "bin/kotlinc"), "-nowarn", fmt.Sprint("-Xjdk-release=", release)},
		env:     []string{"JAVA_HOME=" + Java(t, 25).Home, "JAVA_OPTS=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"},
	}
}

// KotlinStdlib returns the runtime library that goes with [Kotlinc].
func KotlinStdlib(t testing.TB) string {
	t.Helper()
	return filepath.Join(KotlinDist(t), "lib/kotlin-stdlib.jar")
}

// Scalac returns the Scala compiler, for a release of Java. Its output needs the [Jar] "scala-library".
func Scalac(t testing.TB, release int) Compiler {
	t.Helper()
	return Compiler{command: []string{
		Java(t, 25).Tool("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
		"-cp", Classpath(Jars(t, "scala-compiler", "scala-library", "scala-reflect")...), "scala.tools.nsc.Main",
		"-usejavacp", "-nowarn", "-encoding", "UTF-8", "-release", fmt.Sprint(release),
	}}
}

// Compile returns a directory of the classes that the sources compile to.
//
// The directory is shared and must not be changed. It is cached on disk by the sources, the flags
// and the compiler's path, so a classpath among the flags should come from [Jar] or Compile.
func (c Compiler) Compile(t testing.TB, sources Files, flags ...string) string {
	t.Helper()
	args := slices.Concat(c.command[1:], flags)
	return cached(t, "classes", fmt.Sprintf("%q %q %q", c.command[0], args, sources), func(partial string) {
		cmd := Command(t, c.command[0], slices.Concat(args, []string{"-d", partial}, sources.Names())...)
		cmd.Dir = sources.WriteDir(t, t.TempDir())
		cmd.Env = append(cmd.Env, c.env...)
		Output(t, cmd)
	})
}

// CompileText is [Compiler.Compile] for sources written in the test, by file name.
func (c Compiler) CompileText(t testing.TB, sources map[string]string, flags ...string) string {
	t.Helper()
	files := Files{}
	for name, text := range sources {
		files[name] = []byte(text)
	}
	return c.Compile(t, files, flags...)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

package jvmtest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/internal/jvmtest/toolchain"
)

// Maven runs goals on a project, once for all tests, and returns its directory, which must not be changed.
func Maven(t testing.TB, project Files, goals ...string) string {
	t.Helper()
	return cached(t, "maven", fmt.Sprintf("%q %q", goals, project), func(dir string) {
		// Maven does not guard its local repository against other processes.
		held, err := lock(filepath.Join(toolchain.Root(), "maven", "repository"))
		check(t, err)
		defer held.Close()
		cmd := Command(t, Program(t, "mvn"), append([]string{"-q", "-B"}, goals...)...)
		cmd.Dir, cmd.Env = project.WriteDir(t, dir), append(cmd.Env, "JAVA_HOME="+filepath.Dir(filepath.Dir(Java(t, 17).Tool("java"))))
		Output(t, cmd)
	})
}

// Dependencies returns the jars that some artifacts need at run time, their own too. Each is given as GROUP:ARTIFACT:VERSION[:CLASSIFIER].
func Dependencies(t testing.TB, artifacts ...string) []string {
	t.Helper()
	var list strings.Builder
	for _, artifact := range artifacts {
		parts := append(strings.Split(artifact, ":"), "")
		fmt.Fprintf(&list, "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><classifier>%s</classifier></dependency>",
			parts[0], parts[1], parts[2], parts[3])
	}
	pom := "<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>example</artifactId><version>1</version><dependencies>" +
		list.String() + "</dependencies></project>"
	return JarsUnder(t, Maven(t, Files{"pom.xml": []byte(pom)}, "dependency:copy-dependencies", "-DincludeScope=runtime"))
}

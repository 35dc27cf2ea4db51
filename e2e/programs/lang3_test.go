package programs

import (
	"encoding/xml"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestCommonsLangSuiteGivesTheSameResults(t *testing.T) {
	jvmtest.Slow(t)
	before := jvmtest.Jars(t, "commons-lang3-tests", "commons-lang3")
	after := lower.Together(t, before)

	// Some of its tests watch the clock and fail on a busy machine, so a class that differs gets three tries.
	var classes []string
	var differences []string
	for try := range 3 {
		// The two runs go side by side, as the suite mostly sleeps.
		waitBefore, waitAfter := startJUnit(t, before, classes), startJUnit(t, after, classes)
		want, got := waitBefore(), waitAfter()
		if try == 0 {
			passed := len(slices.DeleteFunc(slices.Collect(maps.Values(want)), func(r result) bool { return r.outcome != "passed" }))
			if passed < 10000 {
				t.Fatalf("only %d of the original tests pass", passed)
			}
			t.Logf("%d of %d original tests pass", passed, len(want))
		}
		if classes, differences = compareResults(want, got); len(classes) == 0 {
			return
		}
		t.Logf("try %d differs in %v", try+1, classes)
	}
	expect.None(t, "tests have another result", differences)
}

type junitTest struct{ class, name string }

type result struct{ outcome, message string }

func compareResults(want, got map[junitTest]result) (classes, differences []string) {
	all := maps.Clone(want)
	maps.Copy(all, got)
	for test := range all {
		if want[test].outcome != got[test].outcome {
			classes = append(classes, test.class)
			differences = append(differences, fmt.Sprintf("%s.%s: was %q, is %q", test.class, test.name, want[test], got[test]))
		}
	}
	slices.Sort(classes)
	return slices.Compact(classes), differences
}

// startJUnit starts the named test classes, or all in the first jar, and returns a function that awaits the results.
func startJUnit(t *testing.T, jars, classes []string) func() map[junitTest]result {
	dir := t.TempDir()
	args := []string{"org.junit.platform.console.ConsoleLauncher", "execute", "--details=none", "--reports-dir=" + dir}
	if len(classes) == 0 {
		args = append(args, "--scan-classpath="+jars[0], "--include-classname=.*Test")
	}
	for _, class := range classes {
		args = append(args, "--select-class="+class)
	}
	dependencies := jvmtest.Jars(t, "junit-platform-console-standalone", "junit-pioneer", "easymock", "objenesis",
		"byte-buddy", "asm", "commons-text", "jsr305")
	// On Java 8 the suite needs no module to be opened.
	cmd := jvmtest.Java(t, 8).Command(t, slices.Concat(jars, dependencies), args...)
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr = dir, &stderr
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return func() map[junitTest]result {
		exit := cmd.Wait() // An error is normal: one test fails because it reads the library's source tree.
		report, err := os.ReadFile(filepath.Join(dir, "TEST-junit-jupiter.xml"))
		if err != nil {
			t.Fatalf("JUnit wrote no report: %v\n%s", exit, &stderr)
		}
		return parseReport(t, report)
	}
}

func parseReport(t *testing.T, report []byte) map[junitTest]result {
	var suite struct {
		Cases []struct {
			Class    string `xml:"classname,attr"`
			Name     string `xml:"name,attr"`
			Children []struct {
				XMLName xml.Name
				Message string `xml:"message,attr"`
			} `xml:",any"`
		} `xml:"testcase"`
	}
	if err := xml.Unmarshal(report, &suite); err != nil {
		t.Fatal(err)
	}
	results := map[junitTest]result{}
	for _, c := range suite.Cases {
		r := result{outcome: "passed"}
		for _, child := range c.Children {
			if kind := child.XMLName.Local; kind == "failure" || kind == "error" || kind == "skipped" {
				r = result{kind, child.Message}
			}
		}
		results[junitTest{c.Class, c.Name}] = r
	}
	return results
}

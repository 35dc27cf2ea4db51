package programs

import (
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/internal/jvmtest"
)

// A suite is a library's own tests, which are in the first jar.
type suite struct {
	java       int
	jars       []string
	classNames string // a regular expression
	options    []string
	files      jvmtest.Files // These go in the working directory.
}

// compareSuites fails for each test that has another outcome after than before.
func compareSuites(t *testing.T, leastPassed int, before, after suite) {
	// Some tests watch the clock and fail on a busy machine, so a class that differs gets three tries.
	var classes []string
	var differences []string
	for try := range 3 {
		// The two runs go side by side, as a suite mostly sleeps.
		waitBefore, waitAfter := before.start(t, classes), after.start(t, classes)
		want, got := waitBefore(), waitAfter()
		if try == 0 {
			passed := len(slices.DeleteFunc(slices.Collect(maps.Values(want)), func(r result) bool { return r.outcome != "passed" }))
			if passed < leastPassed {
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
		// A suite may enable some tests only on an old JVM.
		if before, after := want[test].outcome, got[test].outcome; before != after && (before != "skipped" || after != "passed") {
			classes = append(classes, test.class)
			differences = append(differences, fmt.Sprintf("%s.%s: was %q, is %q", test.class, test.name, want[test], got[test]))
		}
	}
	slices.Sort(classes)
	return slices.Compact(classes), differences
}

// start starts the named test classes, or all of them, and returns a function that awaits the results.
func (s suite) start(t *testing.T, classes []string) func() map[junitTest]result {
	dir, reports := s.files.WriteDir(t, t.TempDir()), t.TempDir()
	args := slices.Concat(s.options, []string{"org.junit.platform.console.ConsoleLauncher", "execute", "--details=none", "--reports-dir=" + reports})
	if len(classes) == 0 {
		args = append(args, "--scan-classpath="+s.jars[0], "--include-classname="+s.classNames)
	}
	for _, class := range classes {
		args = append(args, "--select-class="+class)
	}
	cmd := jvmtest.Java(t, s.java).Command(t, s.jars, args...)
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr = dir, &stderr
	expect.NoError(t, cmd.Start())
	return func() map[junitTest]result {
		exit := cmd.Wait() // An error is normal: some tests fail because they read the library's source tree.
		results := map[junitTest]result{}
		for _, report := range jvmtest.Read(t, reports).WithSuffix(".xml") {
			maps.Copy(results, parseReport(t, report))
		}
		if len(results) == 0 {
			t.Fatalf("JUnit reported no test: %v\n%s", exit, &stderr)
		}
		return results
	}
}

func parseReport(t *testing.T, report []byte) map[junitTest]result {
	var parsed struct {
		Cases []struct {
			Class    string `xml:"classname,attr"`
			Name     string `xml:"name,attr"`
			Children []struct {
				XMLName xml.Name
				Message string `xml:"message,attr"`
			} `xml:",any"`
		} `xml:"testcase"`
	}
	if err := xml.Unmarshal(report, &parsed); err != nil {
		t.Fatal(err)
	}
	results := map[junitTest]result{}
	for _, c := range parsed.Cases {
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

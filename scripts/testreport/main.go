// Testreport runs go test with its own arguments, and adds what go test hides without -v:
// which tests were skipped, and why. With CI=true a skip is a failure.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	cmd := exec.Command("go", append([]string{"test", "-json"}, os.Args[1:]...)...)
	cmd.Stderr = os.Stderr
	events, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		log.Fatal(err)
	}
	skipped, err := report(os.Stdout, events)
	if err != nil {
		log.Fatal(err)
	}
	if cmd.Wait() != nil {
		os.Exit(1)
	}
	if skipped > 0 && os.Getenv("CI") == "true" {
		log.Fatal("no test may be skipped when CI=true")
	}
}

type test struct{ Package, Test string }

// An event is a line of go test -json.
type event struct {
	test
	Action, Output string
}

var position = regexp.MustCompile(`^\s*\S+\.go:\d+: `)

// report prints each package's result, the output of failed tests, the skips and the totals.
func report(w io.Writer, events io.Reader) (skipped int, err error) {
	output := map[test][]string{} // of the tests still running
	skips := map[string][]string{}
	counts := map[string]int{}
	for decoder := json.NewDecoder(events); ; {
		var e event
		if err := decoder.Decode(&e); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return 0, err
		}
		switch {
		case e.Test == "":
			if e.Output != "PASS\n" && !strings.HasPrefix(e.Output, "?") {
				fmt.Fprint(w, e.Output)
			}
		case e.Action == "output":
			if !strings.HasPrefix(e.Output, "=== ") {
				output[e.test] = append(output[e.test], e.Output)
			}
		case e.Action == "pass" || e.Action == "fail" || e.Action == "skip":
			counts[e.Action]++
			switch lines := output[e.test]; e.Action {
			case "fail":
				fmt.Fprint(w, strings.Join(lines, ""))
			case "skip":
				reason := skipReason(lines)
				skips[reason] = append(skips[reason], path.Base(e.Package)+"."+e.Test)
			}
			delete(output, e.test)
		}
	}
	// A test that crashed or timed out has output but no result.
	for unfinished, lines := range output {
		fmt.Fprintf(w, "--- UNFINISHED: %s\n%s", unfinished.Test, strings.Join(lines, ""))
	}
	for _, reason := range slices.Sorted(maps.Keys(skips)) {
		fmt.Fprintf(w, "SKIPPED: %s\n", reason)
		for _, name := range slices.Sorted(slices.Values(skips[reason])) {
			fmt.Fprintf(w, "    %s\n", name)
		}
	}
	fmt.Fprintf(w, "%d passed, %d failed, %d skipped\n", counts["pass"], counts["fail"], counts["skip"])
	return counts["skip"], nil
}

// skipReason returns the last thing that a test logged.
func skipReason(lines []string) string {
	for _, line := range slices.Backward(lines) {
		if prefix := position.FindString(line); prefix != "" {
			return strings.TrimSpace(line[len(prefix):])
		}
	}
	return "no reason given"
}
